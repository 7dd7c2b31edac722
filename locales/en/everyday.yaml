# Regular expressions for a whole message, in its plain form (language/utterance.ts).
# $when stands for any of the stretches.
framing: " ?\\b(?:tell me|do you know|let me know|give me)\\b ?"
stretches:
  today: today|this morning|this afternoon|this evening|tonight|later today|later
  tomorrow: tomorrow
  week: this week|the week|the next few days
topics:
  greeting:
    - "(?:hello|hi|hey|hiya|yo)(?: there)?|(?:good )?(?:morning|afternoon|evening)|are you there|how are you(?: doing)?|hearth|👋|are you working|(?:im|were) (?:home|back)"
  thanks:
    - "(?:(?:great|perfect|lovely|cool|nice) )?(?:thanks|thank you|thx|cheers|ta)(?: (?:a lot|so much|very much))?|🙏"
    - "(?:thanks|thank you|cheers) (?:thats )?(?:much )?(?:better|great|perfect|lovely)"
  night:
    - "good ?night|night(?:y? night)?|sleep well|(?:im|were) (?:off|going) to (?:bed|sleep)(?: now)?"
  bye:
    - "bye|goodbye|see you|(?:im|were) (?:leaving|off|heading out|going out)(?: now)?"
  agreed:
    - "ok|okay|k|great|perfect|nice|cool|good|got it|alright|lovely|brilliant|awesome|excellent|good job|well done|👍|👌"
    - "(?:thats|that is|much) (?:much )?(?:better|great|perfect|lovely|fine|good|it)|lol|haha+"
  never_mind:
    - "never ?mind|forget (?:about )?it|cancel(?: that| it)?|stop|no thanks|leave it|(?:sorry |oops )?(?:wrong (?:chat|person|number)|ignore (?:that|me|this))"
  help:
    - "help(?: me)?|what (?:else )?can (?:you do|i ask(?: you)?)|(?:who|what) are you|how does this work"
  time:
    - "what time is it(?: now)?|(?:whats|what is) the time(?: now)?|(?:the |current )?time|what time it is"
  date:
    - "(?:whats|what is) (?:the date(?: today)?|todays date)|what (?:day|date) is (?:it(?: today)?|today)|(?:the|todays) date"
  forecast:
    - "(?:(?:whats|what is|show me) )?(?:the )?(?:weather )?forecast(?: (?:for )?$when)?"
    - "(?:(?:whats|what is|hows|how is) )?(?:the )?weather (?:like |going to be (?:like )?)?(?:for )?(?!today)$when"
    - "is it (?:going to be )?(?:cold|hot|warm|sunny|wet|windy|nice|raining) (?:out |outside )?$when|what (?:should|do) i wear(?: $when)?"
    - "what will the weather be (?:like )?$when"
    - "(?:will it|is it going to) (?:rain|snow|be (?:cold|hot|warm|sunny|wet|windy|nice|dry))(?: $when)?"
    - "(?:do|will) (?:i|we) need (?:an umbrella|a (?:brolly|coat|jacket|raincoat))(?: $when)?"
    - "how (?:cold|hot|warm) (?:will it (?:be|get)|is it going to (?:be|get)) $when"
