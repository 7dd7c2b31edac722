# How English makes an order depend on something. Patterns are regular expressions, matched ignoring case.
if: '\b(?:(?:but )?only if|if|as long as|so long as|provided(?: that)?|providing|in case|on condition that)\b'
unless: '\b(?:unless|except if|but not if)\b'
# Other words that hang an order on something, though no condition is cut at them.
when: '\b(?:as soon as|whenever|when|once) (?!(?:more|again|is|are|do|did|was|does|will)\b)\w'
# Phrases in which these words set no condition: manners, and questions.
idle: '\b(?:me|us|check|see|know|ask|wonder|wondering|even|great|nice|mind) (?:if|when)\b|\b(?:if|when) (?:you|u|possible|needed|necessary|that''s|i (?:may|can|could))\b'
# What may stand between a condition and its order, and what must stand before the order if the condition is false.
gap: "[,;:]? (?:then )?(?:please )?"
otherwise: "[,;.]? (?:and |but )?(?:otherwise|or else|else|if not),? "
# A question, and an order that hangs on its answer.
asked:
  - "(?:(?:check|see|find out)(?: if| whether| that)? )?(?<condition>.+?)[?,.;]* (?:and |but )?if (?:(?<no>not|no|(?:it|they)(?:'s not|'re not| isn'?t| aren'?t| is not| are not))|so|yes|it is|they are),? (?:then )?(?:please )?(?<order>.+)"
  - "(?:(?:check|see)(?: if| whether| that)? )?(?<condition>.+?)(?:[?,.;]+| and) (?<order>.+?) if (?:(?<no>not|(?:it|they)(?:'s not|'re not| isn'?t| aren'?t| is not| are not))|so|it is|they are)"
and: ",? (?:and|but) (?:if )?"
or: ",? or (?:if )?"
# Joins two things that share a verb.
both: " and "
# Makes a question of a statement.
question: "whether %s"
# Each makes a statement of the opposite.
negations:
  - ["^(?:nobody|no ?one)(?:'s| is)", "anyone is"]
  - ["^there(?:'s| is| are) (?:nobody|no ?one)", "anyone is"]
  - ["^(there(?:'s| is| are)) no ", "$1 any "]
  - ["^(?:none of|no) ", "any "]
  - ["^nothing", "anything"]
  - ["\\b(is|are|has|have)(?:n'?t| not)( yet)?", "$1"]
  - ["('s|'re) not", "$1"]
# Each makes a plain statement of the present.
rewrites:
  - ["\\b(it|that|there|anyone|anybody|someone|somebody|everyone|everybody)'s\\b", "$1 is"]
  - ["\\bthey're\\b", "they are"]
  - ["^its\\b", "it is"]
  - [
      "^(?:the )?(\\w+(?: \\w+){0,3})'s (?=(?:still |left )?(?:on|off|open|closed|shut|locked|unlocked|home|running|above|below|over|under)\\b)",
      "$1 is ",
    ]
  - ["^there is (?:a |an )?(?!any)", "there is any "]
  - ["^(?:i|we|someone|somebody|anyone)(?: have| has|'ve)? left (.+) (on|open|unlocked|running)$", "$1 is $2"]
  - [" (?:already|yet|anymore|any more)\\b", ""]
  - [" (?:drops?|falls?|rises?|climbs?|dips?|go(?:es)?|gets?|stays?) (?=above|below|over|under)", " is "]
  - [" exceeds ", " is above "]
  - [" (?:warmer|hotter) than ", " above "]
  - [" (?:colder|cooler) than ", " below "]
  - ["((?:smoke|alarm|detector|sensor)s?) (?:go(?:es)?|went|is going) off", "$1 is triggered"]
  - [
      " (?:gets?|go(?:es)?|turns?|becomes?|comes?|stays?|switch(?:es)?|(?:has|have) been|was|were)(?: left| back| turned| switched)? (?=\\w+$)",
      " is ",
    ]
  - [" (?:is|are) (?:turned|switched) ", " is "]
  - [" (?:has|have) (?=(?:finished|stopped|opened|closed)$)", " is "]
  - [" opens$", " is open"]
  - [" (?:closes|shuts)$", " is closed"]
  - [" (lock|unlock)s$", " is $1ed"]
  - [" (?:finishes|ends|completes|is complete)$", " is finished"]
  - [" stops$", " is stopped"]
  - [" starts$", " is running"]
  - [" (?:has )?arrive[sd](?: home)?$", " is home"]
  - [" (?:leaves|has left)(?: home| the house)?$", " is away"]
  - [" detects (?:anything|something|motion|movement|smoke|water|a leak)$", " is triggered"]
  - ["^it is ((?:above|below|over|under) .+?) (outside|(?:in|inside) .+)$", "the temperature $2 is $1"]
# A range, as its two bounds.
range:
  pattern: '^(.+?) (?:is|are) (?:between (\S+) and|(?:above|over) (\S+) (?:and|but) (?:below|under)) (\S+.*)$'
  bounds: ["$1 is above $2$3", "$1 is below $4"]
# "If it is above 23" is about the warmth of the room.
bare_reading: ["^it is (?=(?:above|below|over|under|more than|less than) [^%]+$)", "the temperature is "]
sun:
  down: "(?:it is )?(?:dark(?: outside| out)?|night(?: ?time)?|after (?:sunset|dark|dusk)|before (?:sunrise|dawn))|at night|the sun (?:is down|has set)"
  up: "(?:it is )?(?:still )?(?:light(?: outside| out)?|day(?:time|light)?|before (?:sunset|dark|dusk)|after (?:sunrise|dawn))|during the day|the sun is up"
# By Home Assistant's states of the weather.
weather:
  rainy pouring lightning-rainy snowy-rainy: "it (?:is (?:raining|rainy)|rains)(?: outside)?"
  snowy snowy-rainy: "it (?:is snowing|snows)(?: outside)?"
  sunny: "it is sunny(?: outside| out)?"
  windy windy-variant: "it is windy(?: outside| out)?"
windows:
  - "(?:it is |the time is )?(?:between|from) (?<after>.+?) (?:and|to) (?<before>.+)"
  - "(?:it is |the time is )?(?:after|past|later than) (?<after>.+)"
  - "(?:it is |the time is )?(?:before|earlier than) (?<before>.+)"
# By the ISO weekdays that they stand for.
days:
  "12345": "(?:it is |today is )?(?:an? |on )?(?:week ?days?|work ?days?|school days?)"
  "67": "(?:it is |today is )?(?:an? |the |at |on )*week-?ends?"
# The name of a weekday stands for %s.
weekday: "(?:it is |today is |on )(?:an? )?%ss?"
