help:
  history: Our latest messages; add words to search them all
  summary: A summary of this conversation
nothingYet: We haven’t talked about anything yet.
nothingFound: I found nothing like that in our earlier messages.
summary: "**This conversation so far**"
you: You
line: "{{name}}: {{text}}"
