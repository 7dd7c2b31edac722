# Regular expressions, matched ignoring case.
# In the name of a moisture sensor or a valve: water that belongs where it is.
outdoor_water: '\b(?:rain(?:ing|fall|drop)?|precipitation|snow|dew|weather|soil|plants?|flowers?|lawn|leaf|irrigation|sprinklers?|watering|garden|pool|hose|zone|mop|water (?:box|tank|shortage))\b'
# In a name, this overrules those.
leak: '\b(?:leak(?:s|age)?|flood(?:ing)?|overflow)\b'
speaker: '\bspeakers?\b'
# What people call each hazard.
hazards:
  smoke: '\b(?:smoke|fire)\b'
  carbon_monoxide: '\b(?:carbon monoxide|co)\b'
  gas: '\bgas\b'
  leak: '\b(?:leak(?:ing)?|flood(?:ing)?)\b'
  alarm: '\balarm\b'
lead_in: '\s*[:,]\s*|\s+(?:know,? )?(?:that |to |saying |about )?'
# After a time, this shows that the message is still to come.
that: '\s*(?:that |to |[:,])'
# Within a message, these may say when to send it, or begin a request to Hearth.
waits: '\b(?:when|whenever|once|as soon as)\b|(?:,|\band|\bthen) (?:please )?(?:remind me|set an? .*\b(?:timer|reminder))\b'
# "Tell Dad when the washer ends" is not a message to pass on now.
asks: '(?:when|whenever|if|unless|once|after|before|as soon as|whether)\b'
sentences:
  # `rest` is who, then what.
  tell:
    - "(?:tell|message|text|notify|send (?:a message|word) to) (?!me (?!and )|us )(?<rest>.+)"
    - "let (?<rest>.+? know.+)"
    - "ask (?!me |us )(?<rest>(?:the |my )?\\S+ to .+)"
  remind:
    - "remind (?<rest>.+)"
  # What, then who.
  tell_after:
    - "(?<message>.+?)[,.;] ?(?:(?:so|please|pls|can you|could you) )*(?:tell (?<who>.+)|let (?<who2>.+) know)"
  # A question for someone, which is offered to them as it was written.
  ask:
    - "ask (?<who>.+?) (?:if|whether|what|when|where|which|how|why) .+"
  # The admins are told at once.
  emergency:
    - "(?:help[,! ]*)?(?:there'?s|there is|i (?:can )?(?:see|smell)) (?:a )?(?:fire|smoke|gas)(?: in the \\w+(?: room)?)?[,! ]*(?:help)?[! ]*"
    - "(?:help[,! ]*)?(?:the (?:house|kitchen|\\w+ room) is on fire|fire[,! ]+(?:help|fire)|some(?:one|body)(?:'?s| is) breaking in|i can'?t breathe)[,! ]*(?:help)?[! ]*"
  # A message with these breaks quiet hours, as do the two kinds around it.
  urgent:
    - ".*(?<!not |n'?t |nothing )\\b(?:urgent(?:ly)?|emergency)\\b.*"
  # The admins may want to hear of these. `rest` may say what a light would mend.
  distress:
    - "(?:i'?m|i am) (?:(?:so|really|very|a bit) )?(?:scared|frightened)[,.!]* (?:(?:because|cos|and) )?(?<rest>.+)"
    - "(?<rest>.*\\bdark\\b.*?)[,.!]* (?:and )?(?:i'?m|i am) (?:(?:so|really|very|a bit) )?(?:scared|frightened)"
    - "(?:help[,!]* )?(?:i'?m|i am|i feel) (?:(?:so|really|very|a bit) )?(?:scared|frightened|afraid|hurt|bleeding|sick|locked out|lost)\\b.*"
    - "i (?:had a (?:bad dream|nightmare)|(?:hurt|cut|burnt|burned) my.*|fell(?: over| down)?|can'?t get up|need (?:my )?(?:mum|mom|dad)\\w*)|sos|emergency"
  # These three count only while there is an alert to speak of.
  on_it:
    - "(?:(?:i'?m|i am|we'?re) )?(?:on it|on my way|dealing with it|checking)(?:[,.!] ?.*)?|i(?:'?ve| have) got (?:it|this)|i'?ll (?:check|look|deal with it|sort it|take it)"
  harmless:
    - ".*\\b(?:false alarm|no fire|(?:it'?s|it was|that'?s) (?:just|only) .+|all (?:good|fine|clear)|sorted|fixed it)\\b.*"
  recap:
    - "(?:where|what happened|what was|what'?s (?:happening|going on)|why did|why is)\\w*\\b.*"
    - "(?:is|has|did) .*\\b(?:still going|still (?:on|sounding|ringing|leaking)|over|stop(?:ped)?|clear(?:ed)?|sorted|fixed)\\b.*"
  announce:
    - "(?:announce|broadcast|say) (?:on|in|over|through|to) (?<where>.+?)(?: that |[:,] ?)(?<message>.+)"
    - "(?:announce|broadcast|say):? (?:that )?(?<message>.+) (?:on|over|through) (?<where>.+)"
    # A place that was not found must not become part of the message, to be said everywhere.
    - "(?:announce|broadcast|make an announcement)(?! (?:on|in|over|through|to) )[:,]? (?:that )?(?<message>.+)"
    - "(?:announce|broadcast|say) (?:everywhere|to every(?:one|body)|(?:on|over|through) (?:all )?(?:the )?speakers)(?: that |[:,] ?)(?<message>.+)"
  brief:
    - "brief me|(?:(?:give|send|show) me |i(?:'?d like| want) |set up |schedule |what'?s )?(?:an? |my |the |today'?s )?(?:(?:daily|morning|evening) )?(?:briefing|brief|rundown|digest)"
    - "(?:(?:give|send) me )?(?:an?|my) (?:daily|morning) (?:summary|report|update)"
    - "(?:give|send|tell) me the weather and (?:my |the )?(?:calendar|agenda|schedule)"
  all_well:
    # `devices` marks a question that is only about whether things work.
    - "(?<devices>(?:is (?:there )?)?(?:anything|something) (?:broken|faulty|not working|playing up)|what(?:'?s| is) (?:broken|not working)|what is ?n'?t working|(?:are (?:there )?)?any (?:(?:broken|faulty) devices|devices (?:broken|faulty|not working))|(?:which|what) devices are (?:broken|faulty|not working)|is everything working(?: ok| okay| properly| fine)?|are (?:all )?(?:the |my |our )?devices (?:all )?(?:ok|okay|fine|working))(?: at home| in the house)?"
    - "(?:is )?(?:everything|all|the house|everything in the house|everything at home) (?:ok|okay|alright|all right|fine|well|good|in order)(?: at home| in the house| there| with the house)?"
    - "(?:is there |does )?anything (?:wrong|needs? (?:my )?attention|i should know(?: about)?)(?: at home| in the house)?|what needs (?:my )?attention"
    - "(?:what(?:s| is) (?:going on|happening|the (?:situation|status))|how are things|how(?:s| is) it going) (?:at home|in the house|with the house)(?: (?:right )?now)?"
    - "how(?:s| is) (?:the house|everything at home)(?: doing)?|(?:house|home) status|any (?:problems|alerts)(?: at home)?"
  stop_briefings:
    - "(?:stop|cancel|turn off|no more) (?:(?:my|the|all) )*(?:(?:daily|morning) )?briefings?|stop briefing me"
  quiet:
    - "(?:(?:set )?(?:my )?quiet(?: hours| time)?(?: are| to)?|(?:do not|don'?t) (?:disturb|bother|message|text)(?: me)?)(?: from| between)? (?<after>.+?)(?: to | and | until | till | ?[-–] ?)(?<before>.+?)(?:,? (?:unless|except(?: if| for| in)?) (?:it'?s |it is )?(?:an )?(?:urgent|emergency|emergencies))?"
    - "(?:do not|don'?t) (?:disturb|bother|message|text) me after (?<after>\\d[\\d:.]* ?(?:pm)?)(?:,? unless (?:it'?s|it is) (?:urgent|an emergency))?"
  # Wishes that are answered with what can be set, if nothing else reads them.
  about_quiet:
    - "(?:(?:set )?(?:my )?quiet (?:hours|time)|(?:do not|don'?t) (?:disturb|bother|message|text) me (?:from|between|after|before|until|on|at|this|today|tonight|tomorrow))\\b[^?]*"
  skip_briefings:
    - "(?:skip|pause|stop|no|don'?t send) (?:\\S+ ){0,3}briefings?\\b[^?]*"
  no_quiet:
    - "(?:no|(?:turn off|remove|cancel|clear) (?:my )?) ?quiet hours|quiet(?: hours)? off"
