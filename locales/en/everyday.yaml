# Regular expressions for a whole message, in its plain form (language/utterance.ts).
framing: " ?\\b(?:tell me|do you know|let me know|give me|mate|pal|buddy|love|dear|hearth)\\b ?"
topics:
  greeting:
    - "(?:hello|hi|hey|hiya|yo)(?: there)?|(?:good )?(?:morning|afternoon|evening)|are you there|how are you(?: doing)?|hearth|👋|are you working|(?:im|were) (?:home|back)"
  thanks:
    - "(?:(?:great|perfect|lovely|cool|nice) )?(?:thanks|thank you|thx|cheers|ta)(?: (?:a lot|so much|very much))?|🙏"
    - "(?:many )?(?:thanks|thank you|thx|cheers|ta)(?: (?:a lot|a million|(?:ever )?so much|very much|again))?(?: for (?:that|everything|(?:all )?(?:your|the) help|helping))?(?: (?:(?:thats|that is|that was|its|youre|youve been) )?(?:(?:much|really|so|very|just) )?(?:better|great|perfect|lovely|brilliant|wonderful|helpful|kind|all|it|a star|appreciated))?"
  home:
    - "(?:im|i am|were|we are) (?:back home|home|back)(?: now)?"
  fond:
    - "(?:i )?love you|i like you|youre (?:the best|great|amazing|a star|so clever)|good (?:bot|boy|girl)"
  night:
    - "good ?night|night(?:y? night)?|sleep well|(?:im|were) (?:off|going) to (?:bed|sleep)(?: now)?"
  bye:
    - "bye|goodbye|see you|(?:im|were) (?:leaving|off|heading out|going out)(?: now)?"
  agreed:
    - "ok|okay|k|great|perfect|nice|cool|good|got it|alright|lovely|brilliant|awesome|excellent|good job|well done|👍|👌"
    - "(?:thats|that is|much) (?:much )?(?:better|great|perfect|lovely|fine|good|it)|(?:lol|haha+)(?: ok| okay)?"
  never_mind:
    - "never ?mind|nvm|forget (?:about )?it|cancel(?: that| it)?|stop|no thanks|leave it|(?:sorry |oops )?(?:wrong (?:chat|person|number)|ignore (?:that|me|this))"
  help:
    - "help(?: me)?|what (?:else )?can (?:you do|i ask(?: you)?)|(?:who|what) are you|how do i use (?:you|this)"
    - "(?:what|how) (?:else |(?:(?:kinds?|sorts?) of )?things )?(?:can|could|do) you (?:do|help(?: me| us)?(?: with)?)(?: here| for me)?|what (?:are you (?:able to do|for)|(?:else )?can i (?:say|do|ask you to do|use you for)(?: here)?)"
    - "(?:.{1,40} )?how (?:does (?:this|it)|do you) work"
  time:
    - "what time is it(?: now)?|(?:whats|what is) the time(?: now)?|(?:the |current )?time|what time it is"
  date:
    - "(?:whats|what is) (?:the date(?: today)?|todays date)|what (?:day|date) is (?:it(?: today)?|today)|(?:the|todays) date"
