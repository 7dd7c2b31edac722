unknown_command: I don't know that command. /help lists the ones I do.
old_button: That button no longer works. Just tell me what you'd like.
empty: That message was empty. What would you like?
forwarded: That's a forwarded message, so I haven't acted on it. If you want something done, tell me in your own words.
# Stands for the person's message, in the model's prompt and the history.
a_forward: (a forwarded message)
too_long: That's too long for me to read. Please keep it under {{limit}} characters, or send it as a document.
unknown_model: "That model isn't set up here. You can choose from: {{names}}"
no_model: I can't answer that without a language model, and none is set up. I can still work the home, as in "turn off the kitchen light".
the_search: the search
no_answer: I couldn't put an answer together. Please try asking another way.
nothing_to_say: OK.
nothing_changed: I haven't changed anything.
unchecked: I didn't check the home for your question.
left_out: "I left {{names}} unchanged."
left_out_many: "There are {{total}} more that I didn't change."
condition_unchecked: You gave a condition, and I haven't been able to check it.
call_failed: I couldn't do that.
rest_failed: I couldn't do the rest.
# For the model, which heeds this best in the language itself.
answer_in: When you answer in words, be brief and use {{language}}.
cut_off: (The answer was cut off here.)
stuck: I kept running into the same problem, so I stopped. Please try asking another way.
too_many_steps: That needed more steps than I may take, so I stopped. Try asking for one part at a time.
out_of_time: That was taking too long, so I stopped.
broke_off: Something went wrong on my side before I could finish.
too_late: |-
  I was held up for too long, so I haven't done this. Ask again if you still want it.

  {{- what}}
model_lost: I lost touch with the language model after that. If you asked for more, it isn't done.
budget_spent: You've used today's allowance for the language model. It renews at midnight.
still_working: Simple commands still work.
model:
  unavailable: I can't reach the language model right now.
  overflow: That's more than the language model can read at once. Please try something shorter.
  quota: The language model's account has run out of credit.
  rejected: The language model refused my request, so its settings need a look.
step: "Step {{step}}: {{doing}}"
activity:
  search_entities: Looking around the home…
  call_service: On it…
  remember: Making a note…
  metadata: Looking around the home…
  history: Going through the history…
  agenda: Looking it up…
  results: Working it out…
  memory: Checking my notes…
  library: Looking in the library…
  web: Searching the web…
  charts: Drawing a chart…
  other: Working on it…
left_unread: I didn't act on “{{words}}”.
guess:
  "yes": "Yes"
  "no": "No"
  gone: Things have changed since I asked, so I did nothing. Please say it again.
