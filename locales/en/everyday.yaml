# Regular expressions for a whole message, in lower case, without apostrophes, and with spaces for punctuation.
# $when stands for any of the stretches.
courtesy: " ?\\b(?:hey|hi|ok|okay|hearth|please|(?:can|could) you tell me|tell me|do you know)\\b ?"
stretches:
  today: today|this morning|this afternoon|later today
  tomorrow: tomorrow
  week: this week|the week|the next few days
topics:
  greeting:
    - "(?:hello|hi|hey|hiya|yo)(?: there)?|(?:good )?(?:morning|afternoon|evening)|are you there|👋"
  thanks:
    - "(?:(?:great|perfect|lovely|cool|nice) )?(?:thanks|thank you|thx|cheers|ta)(?: (?:a lot|so much|very much))?|🙏"
  night:
    - "good ?night|night night"
  bye:
    - "bye|goodbye|see you"
  agreed:
    - "ok|okay|k|great|perfect|nice|cool|good|got it|alright|👍|👌"
  never_mind:
    - "never ?mind|forget (?:about )?it|cancel(?: that| it)?|stop|no thanks|leave it"
  help:
    - "help(?: me)?|what (?:else )?can (?:you do|i ask(?: you)?)|(?:who|what) are you|how does this work"
  time:
    - "what time is it(?: now)?|(?:whats|what is) the time(?: now)?|the time|what time it is"
  date:
    - "(?:whats|what is) (?:the date(?: today)?|todays date)|what (?:day|date) is (?:it(?: today)?|today)"
  forecast:
    - "(?:(?:whats|what is|show me) )?(?:the )?(?:weather )?forecast(?: (?:for )?$when)?"
    - "(?:(?:whats|what is|hows|how is) )?(?:the )?weather (?:like |going to be (?:like )?)?(?:for )?(?!today)$when"
    - "what will the weather be (?:like )?$when"
    - "(?:will it|is it going to) (?:rain|snow|be (?:cold|hot|warm|sunny|wet)) $when"
    - "(?:do|will) (?:i|we) need an umbrella $when"
  calendar:
    - "(?:whats|what is|anything|is there anything) (?:on|in) (?:the|my|our)(?: family)? calendar(?: (?:for )?$when)?"
    - "(?:whats|what is) (?:on|planned(?: for)?) $when"
    - "(?:what do|do) (?:i|we) have (?:anything )?(?:on|planned) $when"
    - "(?:show(?: me)?|check) (?:the|my|our) calendar(?: (?:for )?$when)?"
