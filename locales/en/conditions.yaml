# How English makes an order depend on something. Patterns are regular expressions, matched ignoring case.
if: '\b(?:(?:but )?only if|if|as long as|so long as|provided(?: that)?|providing|in case|on condition that)\b'
unless: '\b(?:unless|except if|but not if)\b'
# Other words that hang an order on something, though no condition is cut at them.
when: '\b(?:as soon as|whenever|when|once) (?!(?:more|again|is|are|do|did|was|does|will)\b)\w'
# Phrases in which these words set no condition: manners, questions, and a sentence on what the writer will do.
idle: '\b(?:me|us|check|see|know|ask|wonder|wondering|even|great|nice|mind) (?:if|when)\b|\b(?:if|when) (?:you|u|possible|needed|necessary|that''s|i (?:may|can|could))\b|\bif (?=[^.!?]+ (?:i|we)(?:''ll| will|''m going to|''re going to) [^.!?,]+[.!] )'
# What may stand between a condition and its order, and what must stand before the order if the condition is false.
gap: "(?:[,;:]|(?<! in| at)|(?= (?:then|turn|switch|put|set|lock|close|shut|open|start|stop|run|arm|tell|let)\\b)) (?:then )?(?:please )?"
otherwise: "[,;.]? (?:and |but )?(?:otherwise|or else|else|if not),? "
# An "otherwise" that asks for nothing.
no_otherwise: "[,;.]? (?:and |but )?(?:otherwise|or else|else|if not|if it(?:'?s not| isn'?t| is not)),? (?:just )?(?:leave (?:it|them|things)(?: alone| be| as (?:it )?is| as they are)?|don'?t(?: bother| worry)?|do nothing|never ?mind|forget it|no need|(?:it'?s |that'?s )?fine)[.!]*$"
# Each says a whole sentence more plainly.
restatements:
  - ["^only (.+?)(?: if| when) ", "$1 if "]
  - ["^((?:at|in|every|tomorrow|tonight)\\b[^,]*?),? if ", "if $1 "]
  - [
      "^(?:check|look at)(?: on)? ((?:the|my) [^,]+?),? and (\\w+(?: off| on)?) (?:it|them)\\b(.* if .+)$",
      "$2 $1$3",
    ]
  - ["^(?:check|see) (?:if|whether) (.+?),? and (\\w+ (?:it|them)(?: off| on)?)$", "if $1, $2"]
# Conditions with no "if".
implied: []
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
  - ["^(?:nobody|no[ -]?one)(?:'?s| is) (?:in|home|at home|here|in the house)$", "anyone is home"]
  - ["^(?:the house is|the house'?s|house is) empty$", "anyone is home"]
  - ["^it(?: stops| has stopped|'?s stopped) (raining|snowing)$", "it is $1"]
  - ["^the (rain|snow) (?:stops|has stopped)$", "it is $1ing"]
  - ["(?: comes| is|'s)(?: back)? online(?: again)?$", " is offline"]
  - ["^i(?:'?m| am) not", "i am"]
  - [" (?:doesn'?t|does not) (?:come|get) (?=home$|back$|in$)", " is "]
  - ["^(?:nobody|no[ -]?one)(?:'?s| is)", "anyone is"]
  - ["^there(?:'?s| is| are) (?:nobody|no ?one)", "anyone is"]
  - ["^(there(?:'?s| is| are)) no ", "$1 any "]
  - ["^(?:none of|no) ", "any "]
  - ["^nothing", "anything"]
  - ["\\b(is|are|has|have)(?:n'?t| not)( yet)?", "$1"]
  - ["('s|'re|^its|^s?hes|^theyre) not", "$1"]
# Each makes a plain statement of the present.
rewrites:
  - ["\\b(it|that|there|s?he|(?:any|some|every)(?:one|body))'s\\b", "$1 is"]
  - ["^(it|there|s?he|(?:any|some|every)(?:one|body))s\\b", "$1 is"]
  - ["\\b(they|we)'re\\b", "$1 are"]
  - ["'s been ", " is "]
  - ["^theyre\\b", "they are"]
  - ["^i'?m\\b", "i am"]
  - [" ever | again$", " "]
  - [" $", ""]
  - [
      "^we(?: are|'ve| have)?(?: all| both)? (?:out|away|gone(?: out)?|go out|leave|left)(?: home| the house)?$",
      "everyone is away",
    ]
  - ["^we are all (?:home|in|back)$", "everyone is home"]
  - ["^(?:some|any)(?:one|body) (opens|closes|locks|unlocks) (.+)$", "$2 $1"]
  - ["^(?:some|any)(?:one|body) (?:turns|switches|puts) (?:(on|off) (.+)|(.+) (on|off))$", "$2$3 is $1$4"]
  - ["^((?:some|any|every)(?:one|body)) (?:is|gets|comes) (?:in|back|back home)$", "$1 is home"]
  - [
      " (is|are|drops?|falls?|go(?:es)?|gets?|comes?)(?: back)?(?: up| down)? (?=above|below|over|under)",
      " is ",
    ]
  - [
      "^(?:the )?(\\w+(?: \\w+){0,3})'s (?=(?:still |left )?(?:on|off|open|closed|shut|locked|unlocked|home|running|above|below|over|under)\\b)",
      "$1 is ",
    ]
  - ["^there is (?:a |an )?(?!any)", "there is any "]
  - ["^(?:i|we|someone|somebody|anyone)(?: have| has|'ve)? left (.+) (on|open|unlocked|running)$", "$1 is $2"]
  - [" (?:already|yet|anymore|any more)\\b", ""]
  - [" (?:gets?|go(?:es)?|becomes?) (?=(?:warmer|hotter|colder|cooler|higher|lower|more|less) than)", " is "]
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
# A number that is reached from either side, as a test of being above it.
reaches:
  [
    ' (?:reach(?:es)?|hits?|(?:gets?|is|goes|comes|drops|falls|rises|climbs|warms|cools)(?: back)?(?: up| down)? to) (?=-?\d)',
    " is above ",
  ]
# What no statement holds.
ordering: '(?:^|\b(?<!the |a |my ))(?:if|unless|turn|put|set|switch (?:on|off|the|it))\b'
# Where one person is. `zones` are names for one place.
people:
  self: i
  other: "s?he"
  home: "(?<who>.+?)(?:'?s|(?: am| is| gets?| got| comes?| arrives?| has come| has got))(?: still)? (?:home|back|back home|in|at home|here)"
  away: "(?<who>.+?)(?:'?s (?:out|away|gone|left)| (?:am|is|go(?:es)?|has gone)(?: still)? (?:out|away)| leaves?(?: home| the house)?| heads? out| sets? off)"
  at: "(?<who>.+?)(?:'?s at| (?:am|is|arrives?)(?: still)? at| gets? to| reach(?:es)?) (?:the )?(?<place>\\D+)"
  left: "(?<who>.+?)(?: leaves?| has left|'?s left| left) (?:the )?(?<place>.+)"
  zones: { work: "work|office", school: "school" }
# "If it is above 23" is about the warmth of the room.
bare_reading: ["^it is (?=(?:above|below|over|under|more than|less than) [^%]+$)", "the temperature is "]
sun:
  down: "(?:it is )?(?:dark(?: outside| out)?|night(?: ?time)?|after (?:sunset|dark|dusk)|before (?:sunrise|dawn))|at night|the sun (?:is down|has set)"
  up: "(?:it is )?(?:still )?(?:light(?: outside| out)?|day(?:time|light)?|before (?:sunset|dark|dusk)|after (?:sunrise|dawn))|during the day|the sun is up"
# By Home Assistant's states of the weather.
weather:
  rainy pouring lightning-rainy snowy-rainy: "it (?:is (?:still )?(?:raining|rainy)|rains|starts (?:raining|to rain))(?: outside| out)?"
  snowy snowy-rainy: "it (?:is snowing|snows|starts (?:snowing|to snow))(?: outside| out)?"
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
