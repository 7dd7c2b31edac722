welcome: Hi, I'm Hearth. I can tell you about the home and look after it for you.
examples: |-
  Just write as you would to a person:
  - What's the temperature at home?
  - Turn off the kitchen light
  - Bathroom fan for 20 minutes
  - Tell me when the washer finishes
guest_examples: Just write as you would to a person, as in “turn off the light”. /me shows what is shared with you.
more: /help lists the commands.
fresh: Starting afresh. What I was asked to remember stays.
help:
  help: What I can do
  new: Start a new conversation
  stop: Stop what I'm working on
