# How people talk around an order. Patterns are regular expressions, matched against a whole message less its
# manners, ignoring case. `$name` stands for an entry of `words`.
words:
  asking: "(?:(?:so|and|please|pls|just|(?:can|could|would|will) (?:you|u)|go and) )*"
  stop: "[,.;!]+ ?"
  person: "i|we|he|she|they|you|(?:some|every)(?:one|body)|(?:the |my |our )?(?:[a-z]+ )?[a-z]+"
  thing: "(?:the|my|our) [a-z' ]+?"
  few: "[a-z']+(?: [a-z']+){0,3}?"
  going: "on|open|unlocked|running|playing|going"
  ending: "(?:turn|switch|shut|put) (?:it|them|that) off|(?:turn|switch) off"
  verb: "(?:turn|switch|put) (?:on|off|up|down)|open|close|shut|lock|dim|brighten|start|stop|pause|mute"
  rather: "(?:,? (?:no|sorry|actually|wait|oops|i meant?|make that)\\b)+,?"
  amount: "\\d+(?:\\.\\d+)?|one|two|three|four|five|six|seven|eight|nine|ten|\\w+teen|\\w+ty(?:[ -]\\w+)??"
  list: "(?:the |my |our )?(?:[a-z-]+ ){1,2}list"
  kids: "(?:the |my |our )?(?:kids|children)(?:'ve| have)?"
  theirs: "their (?:(?:bed)?room )?lights? on(?: again)?"
  discomfort: "freezing|boiling|roasting|sweltering|chilly|(?:too|so|really|a bit|bit) (?:cold|hot|warm|dark|bright)"
  # Not the "so" of "so bright in here".
  so: "so (?!(?:bright|dark|dim|warm|cool|hot|cold|loud|quiet|low|high|soft|slow|much|many)\\b)"
  possible: "possible|(?:it|they) (?:goes|go|(?:will|can) go|gets?)|you can"
  subject: "i|we|he|she|they|(?:some|every|no)(?: ?one|body)|(?:the|my|our|that|this) [a-z]+(?: [a-z]+){0,2}?|[a-z]+"
  fine: "ok|okay|alright|all right|fine|good|bad|clean|poor"
  rest: "the rest|the others|all the others|(?:all )?the other lights"

# Other words for something that the grammar knows. They are tried when the words as written mean nothing.
rewordings:
  - ["(?:arm|set) (?:the )?alarm, (?:in )?(?<mode>home|away|night|vacation)(?: mode)?", "arm $<mode>"]
  - [
      "(?:leave|keep) (?<x>$thing) (?:on|alone|running|going),? but (?<order>(?:turn|switch) .*\\boff\\b.*)",
      "$<order> except $<x>",
    ]
  - ["(?<order>.+?) (?:like|about|around|roughly) (?<value>\\d+ ?(?:%|percent|degrees))", "$<order> $<value>"]
  - [
      "(?:nvm|never ?mind),? (?<order>(?:back )?(?:on|off)(?: again)?|(?:turn|switch|put|set|make) .+)",
      "$<order>",
    ]
  - ["(?<x>.+?),? (?:by the way|btw)(?<mark>\\??)", "$<x>$<mark>"]
  - [
      "(?:i think )?$person(?:'ve| have| has| may have| might have| must have)? left (?<x>$thing) (?:$going)(?: again| all (?:day|night))?(?:$stop| )$asking(?:$ending)",
      "turn off $<x>",
    ]
  - [
      "(?:i think )?$person(?:'ve| have| has| may have| might have| must have)? left (?<x>$thing) (?:$going)(?: again| all (?:day|night))?(?:$stop| )$asking(?<v>close|shut|lock|stop) (?:it|them)",
      "$<v> $<x>",
    ]
  - [
      "(?:i think )?(?<x>$thing)(?:'s| is| are|(?:'s| has| have) been) (?:still |left )?(?:$going)(?: again| all (?:day|night))?(?:$stop| )$asking(?:$ending)",
      "turn off $<x>",
    ]
  - [
      "(?:i think )?(?<x>$thing)(?:'s| is| are|(?:'s| has| have) been) (?:still |left )?(?:$going)(?: again| all (?:day|night))?(?:$stop| )$asking(?<v>close|shut|lock|stop) (?:it|them)",
      "$<v> $<x>",
    ]
  - [
      "(?:i|we) forgot to (?<order>(?:turn|switch|close|shut|lock) [a-z' ]+?)(?:$stop| )$asking(?:do (?:it|that)|$ending|(?:close|shut|lock) (?:it|them))",
      "$<order>",
    ]
  - [
      "(?:(?:there's |there is )?(?:nobody|no one|no-one)(?:'s| is)?|(?:(?:hang on|wait|hey),? )?(?:i'?m|i am|we're|we are)(?: still)?) in (?<place>$thing)(?:$stop| (?=so |please |can |could ))$asking(?<order>(?:.+ )?(?:lights?|fan|heating)(?: back on| on| off| up| down)?)(?: in (?:t?here))?",
      "$<order> in $<place>",
    ]
  - ["(?<v>$verb) $few$rather (?<x>the [a-z' ]+?)(?: instead)?", "$<v> $<x>"]
  - ["(?:$verb) $few$rather (?<order>(?:$verb) .+?)(?: instead)?", "$<order>"]
  - ["(?<order>.+ to) \\d+[^ ,]*(?: degrees)?$rather (?<value>\\d+[^ ,]*(?: degrees)?)", "$<order> $<value>"]
  - [
      "(?<order>.*\\boff\\b.*?),? (?:but|and) (?:leave|keep) (?<x>.+?) (?:on|alone|running|going)",
      "$<order> except $<x>",
    ]
  - [
      "(?:leave|keep) (?<x>.+?) on,? (?:and |but )?(?<order>.*\\b(?:all|every\\w*)\\b.*?)(?: else)?(?<off> off)?",
      "$<order>$<off> except $<x>",
    ]
  - [
      "make it (?<n>\\d\\d(?:\\.5)?) (?<place>in .+|upstairs|downstairs)",
      "set the temperature $<place> to $<n>",
    ]
  - [
      "(?:pause|stop) (?:(?:every|any)thing|whatever|what)(?: that| which)?(?:'?s| is)? (?:still |currently )?playing",
      "pause everything",
    ]
  - ["add (?:another )?(?<n>$amount)(?: more)? (?:to|on|onto|on to) (?<x>.+)", "increase $<x> by $<n>"]
  - ["add another (?:to|on|onto) (?<x>.+)", "increase $<x> by 1"]
  - [
      "(?:take|knock|subtract|deduct|remove) (?:away )?(?<n>$amount) (?:away from|off of|off|from) (?<x>.+)",
      "decrease $<x> by $<n>",
    ]
  - ["(?<x>.+?) ?(?:plus |\\+ ?)(?<n>$amount)", "increase $<x> by $<n>"]
  - ["(?<x>.+) minus (?<n>$amount)", "decrease $<x> by $<n>"]
  - [
      "(?:select|choose|pick|open|launch|watch|put) (?!(?:$amount|the|my|our)\\b)(?<choice>.+) (?:on|for) (?<x>$thing)",
      "set $<x> to $<choice>",
    ]
  - ["(?<x>$list): ?(?<items>.+)", "add $<items> to $<x>"]
  - [
      "(?:we|i)(?:'re| are|'ve| have|'m)? (?:(?:nearly|almost) )?(?:(?:ran|run|running) )?(?:out of|low on|need(?: more| some)?) (?<items>[^,.]+?)(?:$stop| )$asking(?:add|put) (?:it|them|that|some) (?:to|on) (?<x>$list)",
      "add $<items> to $<x>",
    ]
  - [
      "what (?:else )?(?:do|did) (?:i|we) (?:still )?(?:need|have) (?:to (?:buy|get|pick up)(?: (?:from|at) the \\w+)?|(?:from|at) the (?:shops?|store|supermarket))\\??",
      "what is on the shopping list",
    ]
  - ["(?:read|tell|send|give)(?: me| us| out)? (?<x>$list)(?: out| to me)?", "what is on $<x>"]
  - [
      "is it (?:still )?(?:raining|snowing|sunny|cloudy|windy|foggy|nice|cold|warm|hot|freezing|chilly|wet|dry)(?: out| out there| outside)(?: now)?\\??|is it (?:still )?(?:raining|snowing|sunny|cloudy|windy|foggy)(?: now)?\\??",
      "what is the weather",
    ]
  - [
      "(?:are we|is it|is the house) all locked(?: up)?\\??|(?:are we locked|did (?:i|we|you|anyone) lock) up\\??",
      "are all the doors locked?",
    ]
  - ["(?:is|are) (?<x>$thing) (?:still )?going\\??", "is $<x> running?"]
  - [
      "where(?:'s| is) (?<x>(?:the|my|our) (?:robot )?(?:vacuum|hoover|roomba|robot|mower))\\??",
      "$<x> status",
    ]
  - ["(?<x>movie|film|party|dinner) (?:time|night)", "$<x> scene"]
  - [
      "(?<x>(?:an?|some|more|a bit of) [a-z ]+) would be (?:nice|great|lovely|good|perfect)(?: (?:right )?now)?",
      "i want $<x>",
    ]
  - [
      "(?<order>i (?:need|want|would like) [a-z ]+?)(?:$stop| )$asking(?:make|brew|get)(?: me)? (?:it|one|some)(?: for me)?\\??",
      "$<order>",
    ]
  - [
      "(?:i|we) (?:don'?t|do not) (?:need (?<x>$thing) (?:on|any ?more|on any ?more)|want (?<y>$thing) on(?: any ?more)?)",
      "turn off $<x>$<y>",
    ]
  - ["crack (?:open )?(?<x>$thing)(?: open)?", "open $<x> a bit"]
  - ["(?<a>.*\\w's?) room(?<b>.*)", "$<a> bedroom$<b>"]
  - [
      "(?:are|have) the (?:kids|children|boys|girls) (?:(?:at |back |got |come )?home|back|in)(?: yet)?\\??",
      "who is home?",
    ]
  - ["(?:is )?any(?:one|body) in\\??", "is anyone home?"]
  - ["who(?:'?s| is) (?<still>still )?in\\??", "who is $<still>home?"]
  - [
      "(?:is|are) there (?<a>[a-z ]+?) or (?<b>[a-z ]+?)(?<where> anywhere| in .+?)?\\??",
      "is there $<a>$<where>? is there $<b>$<where>?",
    ]
  - ["has (?<x>[a-z]+) (?:left|gone out)(?: yet)?\\??", "is $<x> away?"]
  - [
      "did (?<x>$thing) (?<state>(?:un)?lock|finish)(?: yet)?(?:[?,]? i need (?:my|a|the) [a-z]+(?: [a-z]+)?)?\\??",
      "is $<x> $<state>ed?",
    ]
  - ["did (?<x>$thing) get (?<state>locked|closed|shut)\\??", "is $<x> $<state>?"]
  - ["did (?<x>$thing) get (?:turned|switched) (?<state>on|off)\\??", "is $<x> $<state>?"]
  - ["(?<order>(?:lock|close|shut) .+) for the night", "$<order>"]
  - ["did (?<x>$thing) (?:close|shut)\\??", "is $<x> closed?"]
  - ["how long (?:until|till|before) (?<x>$thing)(?:'s| is) (?:done|finished)\\??", "is $<x> done?"]
  - [
      "(?<v>is|are) (?<x>$thing) (?<state>$going|off|closed|shut|locked),? or (?<y>$thing)\\??",
      "$<v> $<x> $<state>? $<v> $<y> $<state>?",
    ]
  - [
      "(?:is|are) (?<x>$thing) (?:(?:running|getting) (?:too )?(?:hot|warm|cold)|overheating)\\??",
      "what is the temperature of $<x>",
    ]
  - ["is the alarm set\\??", "is the alarm armed?"]
  - ["(?:is|are) (?:there )?.{2,30} (?:on|in) (?<x>$list)\\??", "what is on $<x>"]
  - [
      "(?:(?:does |do )?any(?:thing| batteries)|what) needs? (?:charging|changing|(?:a )?new batter(?:y|ies))\\??",
      "which batteries are low?",
    ]
  - [
      "(?:(?:what|how)(?:'?s| is)|is) the air(?: quality)?(?<in> in [^?]+?)?(?: like| $fine)?(?<place> in [^?]+)?\\??",
      "what is the pm2.5$<in>$<place>",
    ]
  - [
      "(?:what|how)(?:'?s| is) it(?: like| looking)? (?:out|outside|out there)(?: now)?\\??",
      "what is the weather",
    ]
  - ["(?<a>(?:which|what|how many) .+ |)r (?<b>.+)", "$<a> are $<b>"]
  - ["(?<a>.+) n (?<b>(?:$verb|play)\\b.*)", "$<a> and $<b>"]
  - ["(?<x>anything (?:still )?(?:offline|unavailable|open|unlocked|on|playing|running))\\??", "is $<x>?"]
  - [
      "(?:is it (?:warmer|colder|hotter|cooler) in|(?:which|what|where)(?: room)?(?:'?s| is) (?:warmer|colder|hotter|cooler),?) (?<a>.+?) or (?:in )?(?<b>[^?]+)\\??",
      "what is the temperature in $<a> and $<b>",
    ]
  - [
      "(?:(?:set|put|turn) )?(?<x>(?:the )?(?:[a-z]+ ){0,2}?(?:ac|air ?con(?:ditioner|ditioning)?|thermostat|heat pump)) (?:on |to |on to )?(?<mode>cool|heat)(?: mode)?,?(?: to)? (?<n>\\d\\d(?:\\.5)?)(?: ?(?:°|degrees))?",
      "set $<x> to $<mode> mode and set it to $<n> degrees",
    ]
  # A verb's second word may follow its object: "slow the fan down", "bring the awning in".
  - ["(?<v>[a-z]+) (?<x>$thing|it|them)(?: back)? (?<p>up|down|in|out|away)", "$<v> $<p> $<x>"]
  - ["(?<x>.+?) (?:needs?|wants?) (?:turning|switching|shutting) (?<v>on|off|up|down)", "turn $<x> $<v>"]
  - ["(?<x>.+?) (?:needs?|wants?) (?:closing|shutting)", "close $<x>"]
  - ["(?<x>.+?) (?:needs?|wants?) locking", "lock $<x>"]
  - [
      "(?:(?:lower|raise|open|close|set|put|move|leave|have) )?(?<x>.+?)(?: so (?:that )?(?:it's|its|it is|they're|they are)| until it's| to| at)?(?: only| just)? (?<n>\\d+ ?(?:%|percent)|half(?: ?way)?|a quarter|a third|three quarters) open",
      "set the position of $<x> to $<n>",
    ]
  - ["(?:make|turn|set|put) (?<x>.+) as (?:dim|dark) as $possible", "set the brightness of $<x> to min"]
  - ["(?:make|turn|set|put) (?<x>.+) as bright as $possible", "set the brightness of $<x> to max"]
  - ["(?<order>.+?) as (?:low|slow) as $possible", "$<order> to min"]
  - ["(?<order>.+?) as (?:high|fast) as $possible", "$<order> to max"]
  - [
      "(?:any idea |do you know )?where(?:'s| has| have)? (?<x>.+?)(?:'s| has| have)? (?:got|gone)(?: to)?\\??",
      "where is $<x>?",
    ]
# The same, for words that only suggest their meaning. It is offered, and not done.
suggestions:
  - [
      "(?<x>.+?) (?<v>open|shut) (?:all the way|fully|wide)|(?<y>.+?) (?:fully|wide) (?<w>open|shut)",
      "$<v>$<w> $<x>$<y>",
    ]
  - [
      "(?:make|turn|set) (?<x>.*(?:light|lamp)s?) (?:to )?(?:a (?:bit )?)?warmer(?: white)?",
      "set $<x> to warm white",
    ]
  - [
      "(?:make|turn|set) (?<x>.*(?:light|lamp)s?) (?:to )?(?:a (?:bit )?)?(?:cooler|colder|whiter)(?: white)?",
      "set $<x> to cool white",
    ]
  - ["play (?<x>it|that|$thing) again", "play $<x>"]
  - [
      "(?!.*(?:alarm|siren|timer))(?<x>$thing) (?:can|needs? to|should) (?:go|come|be turned|be switched)(?: back)? (?<v>on|off|up|down)(?: now| again)?",
      "turn $<x> $<v>",
    ]
  - ["(?<x>$thing) can be locked(?: now| again)?", "lock $<x>"]
  - ["(?<x>$thing) can be (?:closed|shut)(?: now| again)?", "close $<x>"]
  - ["(?<x>$thing) can go (?<way>(?:back )?(?:home|to .+))", "send $<x> $<way>"]
  - ["feed the (?:cat|dog|pet|fish|kitten|pupp(?:y|ie))s?", "press the feeder"]
  - ["$kids left $theirs(?:(?:$stop| )$asking(?:$ending))?", "turn off the lights in the kids rooms"]
  - ["(?<x>(?:$discomfort) in .+)", "it is $<x>"]
  - [
      "(?:i think )?(?:i|we|someone|somebody)(?:'ve| have| has| may have| might have)? left (?<x>$thing) (?:on|running)",
      "turn off $<x>",
    ]
  - ["(?:i think )?(?:i|we) forgot to (?<order>(?:turn|switch|close|shut|lock) .+)", "$<order>"]
  - ["(?:don'?t forget|remember) to (?<order>(?:turn|switch|close|shut|lock) .+)", "$<order>"]
  - [
      "(?:leave|keep) (?<x>.+ (?:light|lamp)s?) on,? (?:and |but )?(?:turn|switch) (?:(?:$rest) off|off (?:$rest))",
      "turn off all the lights except $<x>",
    ]
  - ["(?:i|we) (?:don'?t|do not) (?:want|need) any (?<x>.+?)(?: on)?", "turn off the $<x>"]
  - ["(?:get|hit) (?<x>the .*lights?)", "toggle $<x>"]
  - [
      "(?:(?:can|could|may) (?:i|we)|(?:i|we) (?:want to|wanna)|let'?s) watch (?:the |some )?(?:tv|telly|television)(?: now)?\\??",
      "turn on the tv",
    ]
  - ["(?<a>(?:turn|switch|put) (?:on |off )?the) air(?<b> on| off)?", "$<a> air conditioner$<b>"]
  - ["(?<x>.+) of", "$<x> off"]
  - ["let (?:some|the|more) (?:sun|day)?(?:light|sun|shine) in", "open the curtains"]
  - ["(?:(?:it's|its|it is) )?too sunny(?: in here)?|the sun(?:'s| is) in my eyes", "close the curtains"]
  - ["(?:i |we )?(?:hate|don'?t like) this (?:song|track|one)|not this song", "next track"]
  - ["(?:let'?s|we're going to|(?:i|we) want to) watch a (?:movie|film)", "movie scene"]
  - [
      "(?:(?:i|we)(?:'ve| have)? )?(?:just |already )?(?:bought|picked up) (?:the )?(?<x>[a-z]+(?: [a-z]+)?)|got the (?<y>[a-z]+(?: [a-z]+)?)",
      "tick $<x>$<y> off the shopping list",
    ]
  - ["make it (?:cozy|cosy|romantic)(?<place> in .+)?", "dim the lights$<place>"]
  - ["(?<a>.*)\\b(?:main|big|overhead|ceiling) (?<b>light.*)", "$<a> $<b>"]
  - ["(?:no|remove(?: the)?) (?<x>lights?(?: in .+)?)", "turn off the $<x>"]
  - ["(?:i|we) (?:want|need|would like) (?:it dark|darkness)(?<place> in .+)?", "turn off the lights$<place>"]
  - ["keep (?<x>the (?:volume|music|tv|lights?)) (?:low|down)", "turn $<x> down"]
  - [
      "(?<order>(?:make|brew|get) .*coffee) (?:for (?:two|three|four|everyone|the guests)|with .+)",
      "$<order>",
    ]
  - ["(?<a>.*)\\b(?:kids|children)'?s? (?<b>lights?.*)", "$<a> kids room $<b>"]
  - ["(?<a>.*)\\b(?:extractor|exhaust)(?: fan)?(?<b>.*)", "$<a> fan$<b>"]
  - [
      "(?:(?:set|put on|turn on) the alarm|(?:put the |turn the )?alarm on)(?:,? (?:we're|i'm) (?:going out|leaving|off))?",
      "arm the alarm",
    ]
  - ["do (?:i|we) need (?:any |more )?[a-z]+(?: [a-z]+)?\\??", "what is on the shopping list"]
  - [
      "(?<x>$thing) (?:is ?n'?t working|is not working|does ?n'?t work|won'?t (?:turn|come|go) (?:on|off))|(?:why )?is (?<y>$thing) (?:not working|working|ok|okay|alright)\\??",
      "$<x>$<y> status",
    ]

# A remark beside an order, as in "the baby's asleep, turn the TV down".
remarks:
  # What parts the two.
  before: "$stop(?:$so)?|,? $so| (?=(?:please|(?:can|could|would|will) you) )"
  after: "$stop(?:(?:because|cos|since) )?| (?:because|cos|coz|cause|since|so(?: that)?) | (?=(?:it's|its|it is|i'm|im|i am|we're|we are|i can'?t|i cannot|i (?:forgot|lost) my|(?:some(?:one|body)|my [a-z]+)(?:'s| is| are)) )"
  # With nothing between them, the remark has to be one of these.
  bare: "(?:heading|going) out|(?:going|off) to bed|(?:i'?m|i am|we're|we are) (?:going to (?:bed|sleep)|(?:heading|going) out|leaving|home|back|done|tired|(?:trying|about) to (?:sleep|read|work|study)|on (?:a|the) (?:call|phone))|it'?s (?:bed ?time|late|time (?:for bed|to sleep))|i (?:can'?t|cannot) (?:see|hear|sleep)(?: (?:you|anything|a thing|it|that))?"
  # After or before these, a remark is a reason whatever its form.
  reason: { before: "$stop$so", after: "because|cos|coz|cause" }
  # The forms of a statement. Other words before an order may be a second order, so the first is only offered.
  forms:
    - "(?:$subject)(?:(?:'ve| has| have) (?:just |finally |all )?(?:[a-z]+ed|been|had|left|stopped|got)| was| were| had| keeps? [a-z]+ing)(?: .+)?"
    - "(?:just |all |nearly |finally )?(?:done|finished)(?: (?:with|in|for) .+| [a-z]+ing(?: .+)?)?|(?:just )?(?:got (?:home|back|in|up)|woke up|back from .+)"
    - "(?:heading|going|popping|off|leaving|setting off) (?:out |off |up |back )?(?:to|for) .+|about to .+|(?:can'?t|cannot) (?:see|hear|sleep|find|think|concentrate|breathe)\\b.*"
    - "(?:looks|feels|smells|sounds|seems) like .+|too (?:many|much) [a-z]+(?: [a-z]+)?|(?:too|so|really|very|a bit) (?:hot|cold|warm|chilly|dark|bright|loud|noisy|windy|sunny|humid|stuffy|tired)(?: in here| out| outside| today)?"
    - "(?:just )?(?:heading|going|popping|off) (?:out|to (?:bed|sleep|work|school))(?: now)?|leaving now"
    - "i (?:forgot|lost) my [a-z]+"
    - "(?:i'?m|i am|we're|we are|it'?s|it is|that'?s|that is|this is|there'?s|there (?:is|are)|they're|he's|she's|you're) .+"
    - "(?:$person)(?:'s .+| is .+| are .+| (?:has|have) (?:just )?(?:gone|fallen|arrived|finished|ended|come)| (?:just )?(?:got|came|arrived|fell|spill(?:ed|t)|dropped|woke|finished)| hurts?| looks?| feels?| smells?)(?: .+)?"
    - "(?:i|we) (?:can|can'?t|cannot|need|want|wanna|have|have got|would like|feel)\\b.+|i(?:'ve| have) got .+|i'd like .+"
  # A whole message that only chats.
  idle: "(?:i'?m|you'?re|you are|what an?|(?:i|we) (?:lost|won|had|got|saw|met|found|love|hate|[a-z]+ed)|(?:i |we )?might|so (?:much|many)|(?:(?:the|that|this|my|our) )?(?:[a-z]+ ){1,3}(?:is|are|was|were|looks?|looked|hates|loves|likes)) .+"
  # A remark with one of these may be a second request, or a call for help. "I need to read" is only a reason.
  wanting: "\\b(?:(?:i|we)(?: need| want| would like|'d like) (?!to (?!know|hear about|see the)|(?:some |a bit of |my )?(?:light|sleep|peace|quiet|rest|air)\\b|an? (?:nap|rest|break)\\b)|out of (?!bed|the\\b|here)|the same$|(?:too|as well)$|remember$|help$|a fire|on fire|smell gas|smoke in|locked out)"
  # A remark with one of these may say when, whether or whose the order is.
  binding: "\\b(?:if|unless|when\\w*|while|once|until|till|after\\w*|before|later|soon|yet|moment|minute|second|instant|time|case|return\\w*|arriving|teach\\w*|rule|password|first|then|next|tomorrow|tonight|will|in a (?:bit|while|moment|sec|min\\w*)|but|except|only|not to|instead|or|say\\w*|said|tell\\w*|told|ask\\w*|wr[io]t\\w*|typ\\w+|text\\w*|sing\\w*|shout\\w*|yell\\w*|called|named|mean\\w*|think\\w*|wonder\\w*|dream(?:t|ed|ing)|in (?:a|my) dream|though|tho|actually|jk|jok\\w+|kidding|test\\w*|pretend\\w*|word|phrase|command|example|lyrics?|title|message|note|sign|question|sure|serious|wrong|mistake|mind|maybe|should|never|don'?t|won'?t|supposed|allowed|leave|keep|stay|plan|idea|was like|were like)\\b|'ll\\b"
  # After an order, these may take it back.
  retracting: "\\b(?:not|no|isn'?t|aren'?t|fine|ok|okay|alright|good|already|still|for|by|song|myself|doing it|on it|got (?:it|this)|do (?:it|that))\\b"
