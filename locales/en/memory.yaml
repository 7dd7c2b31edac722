# Sentences that are understood with no model. `text` is the fact, and `shared` marks one for the household.
remember:
  - "^(?:also,? )?(?:remember|keep in mind|make a note|for (?:your |future |later )*reference|(?:note|jot|write)(?: this)? down(?= that|:)|note(?= that|:)|don['’]?t forget(?= that))(?: this(?=:| for))?(?<shared>,? for (?:everyone|everybody|all of us|the (?:whole )?(?:family|household|house)))?(?: that |[:,] ?(?:that )?| )(?<text>.+?)(?:,? please)?[.!]*$"
# What follows "remember" when it is a question, a reminder or more than one wish.
notFacts:
  - '^(?:not )?to\b'
  - '^(?:when|how|what|where|who|why|if|whether|me|us)\b'
  - '^\S+(?: \S+)?$'
  - '\?'
  - '\bremind\b'
  - '\bfor (?:everyone|everybody|all of us)$'
  - '(?:[,.;]|\band|\bthen) (?:also |then |please )*(?:turn|switch|set|open|close|lock|unlock|tell|add|show|start|stop|play)\b'
# What opens a fact to say `who` it is for, or who it is not for.
audiences:
  - '^\(?(?:for|but(?: not)?|not|except|apart from|other than|excluding)(?: for)? (?<who>.{1,60}?)\)?(?:,? that |[:,] ?(?:that )?)(?<text>.+)'
forget:
  - '^forget (?!(?:about )?(?:it|that|this|everything|all|me)\b[.!]*$|.*\b(?:except|apart from|but not)\b)(?:what i (?:said|told you) about |about |that |where )?(?<text>.+?)(?:,? please)?[.!?]*$'
list:
  - "^what (?:do|did|can) you remember(?: about me)?[ ?]*$"
  - "^what do you know about me[ ?]*$"
  - "^(?:show|list)(?: me)? (?:all )?(?:my|your) memories[ .]*$"
search:
  - "^what do you remember about (?<text>.+?)[ ?]*$"
# Questions that only a kept fact can answer. `value` marks those that no device's reading is a guess at.
lookups:
  - "^(?:what(?:'?s| is| was)|do you (?:know|have)) (?!.*\\b(?:channel|mode|track|serial|model|version|ip|mac)\\b).+ (?<value>number|password|passcode|code|pin|address|email|birthday|(?<='s )name)(?: (?:for|of|to) .+?)?(?: again)?[ ?]*$"
  - "^where(?:'?s| is| are| (?:did|do) \\w+ (?:put|leave|keep|hide|park)) (?:the|my|our|\\w+'s) (?!.*\\b(?:mum|mom|dad|mother|father|parent|kid|child|son|daughter|brother|sister|wife|husband|family|other)(?:my|dy|ren|s)?[ ?]*$).+"

# A fact that says that something has changed, unless it also says that it adds to what was known.
changes:
  - '\b(?:is|are|am) now\b|\bnow (?:lives?|works?)\b|\bnow$'
  - '\b(?:changed|moved)\b.* to\b|\bno longer\b|\bany ?more$|\binstead$'
# An ending that only denies the old value: "on Thursday now, not Tuesday".
contrasts:
  - "(?:, (?:and )?not| and not|,? instead of|,? rather than) [^,]+$"
additions:
  - '\b(?:also|too|as well|another|second)\b'

# A newer fact may contradict an older one that says the same but for these words.
negations: not no never t don doesn isn aren cannot longer anymore
fillers: a an the do does is are am m re now still really any more also too actually these days
firstPerson: i my me mine
# It may also contradict one with the same topic and subject. Each topic has one value at a time.
topics:
  age:
    - '^(?<subject>.+?) (?:is|am|turned) (?:now )?\d+ years old(?: now)?$'
  value:
    - '^(?<subject>.*\b(?:password|passcode|code|pin|number|birthday|anniversary|address|email|name|size|day|plate|doctor|dentist|teacher|spot|bedtime)(?: (?:for|of|to) .+?)?) (?:is|has changed to|changed to) '
    - '^(?<subject>.*\bfavou?rite .+?) (?:is|are) '
    - '^(?<subject>.+?) (?:is|are) (?:now )?\d[\d -]*(?: now)?$'
  place:
    - '^(?:i|we)(?: have| just|.ve)? (?:hid|hidden|put|left|keep|moved|parked|stored) (?<subject>(?:the|my|our|\w+.s) .+?) (?:in|into|inside|on|at|to|under|behind|by|next to) (?:the|my|our|a|\w+.s) (?!morning|afternoon|evening|night|day|week|summer|winter|\d)'
    - '^(?<subject>(?:the|my|our|\w+.s) .+?) (?:is|are) (?:now )?(?:(?:kept|hidden|parked|stored) )?(?:in|inside|on|at|under|behind|by|next to) (?:the|my|our|a|\w+.s) (?!morning|afternoon|evening|night|day|week|summer|winter|\d)'
    - '^(?<subject>(?:the|my|our|\w+.s) .+?) (?:is|are) (?:now )?with \w'
  weekday:
    - "^(?<subject>.+?) (?:now )?(?:on |every )?(?:mon|tues|wednes|thurs|fri|satur|sun)days?(?: (?:morning|afternoon|evening|night)s?)?(?: now| instead)?$"
  home:
    - "^(?<subject>.+?) (?:now )?lives? (?:in|at) "
  job:
    - '^(?<subject>.+?) (?:now )?works? (?:for|at) (?!\d|night|weekend|home)'
  level:
    - '^(?<subject>.+?) (?:at |to )?\d+(?:\.\d+)? ?(?:degrees|°[cf]?|%|percent)(?: now)?$'
# Left out of a subject, so that "the new wifi password" is "the wifi password".
subjectFillers: new current
# Words that ask for a fact, and so are not in it.
asking: again remind
