# How English speaks of timers, reminders, watches and routines. Patterns are regular expressions, matched ignoring
# case, against a message less its manners. `$name` stands for an entry of `words`, and $kind for one of `kinds`.
words:
  also: "(?:(?:please|also|now|and),? )*"
  number: '\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve'
  the: "(?:(?:the|my|that|this|our|a|an) )?"
  # A word that can be part of a timer's name.
  noun: "(?!(?:an?|the|my|set|start|is|was|are|do|does|did|don'?t|not|no|never|how|what|why|when|if|and|or|for|to|on|off|all|every|i|you|it|me|turn|add|cancel|stop)\\b)[\\p{L}\\d:'-]+"
  name: "$noun(?: $noun){0,3}"
  timer: "(?:timer|countdown)s?"
  which: "$the(?:(?<name>$name) )?$timer(?: for $the(?<about>$name))?"
  plan: "it|that|$the(?:(?<name>$name) )?(?<kind>$kind)"
  names: "$name(?: $kind)?(?:(?:, and|,| and) $the$name(?: $kind)?)+?"
  oops: "(?:(?:no|oh|oops|wait|actually|sorry|but),? )*"
  start: "(?:set|start|put on|make|create|run|give me|i need|i want)(?: me| up)?"
  cancel: "cancel|delete|remove|clear|stop|scrap|forget|drop|get rid of"
  remind: "remind me|(?:(?:set|add|create)(?: me)? )?(?:a )?reminder(?: for)?|remember(?= to)|don'?t let me forget"
  tell: "tell me|let me know|lmk|(?:notify|alert|warn|ping|message|msg|text|buzz|nudge) me|(?:send|give|drop) me an? (?:message|alert|notification|text|shout|ping|buzz|nudge|heads[ -]up)|i (?:want|need|'d like) to know"
  nudge: "(?:ping|nudge|buzz|notify|alert|message|text) me|(?:give|send) me a (?:nudge|shout|ping|buzz|reminder)|(?:tell me|let me know)(?=$| to )"
  when: "(?<repeat>whenever|every time|each time|any ?time)|when|once|as soon as|(?<once>(?:the )?next time)|the moment"
  rain: "(?:it(?:'?s| is)?(?<not> not|n'?t| isn'?t)? (?:going to|gonna|due to|meant to|supposed to|forecast to) rain|it(?:'ll| will) rain|rain is (?:forecast|due|expected))(?: today| later(?: today)?|(?<tomorrow> tomorrow))?"
  picture: "(?:an? )?(?:picture|photo|snapshot|pic)(?: (?:from|of) (?<camera>.+?))??"
# By the kinds of plan that they stand for.
kinds:
  timer: "timers?|countdowns?"
  schedule timer: "schedules?"
  reminder: "remind(?:ers?)?|alarm"
  watch: "watch(?:es)?"
  routine: "routines?"
  timer schedule reminder watch routine: "plans?|one"
  schedule watch: "automation|rule"
  watch reminder: "alerts?|notifications?"
# Matched against the whole message.
sentences:
  list:
    - "$also(?:(?:list|show)(?: me)?(?: all)?(?: (?:my|the))? |my |what |what are my |which |any |(?:do i have|are there) any )(?!one|automation|rule|alarm)(?:(?<told>alerts?|notifications?)|(?<kind>$kind))(?: (?:do i have|are (?:there|set|running)|have i (?:got|set)|set|running))?"
    - "what(?:'?s| is| have (?:i|we|you)(?: got)?| do (?:i|we|you) have) (?:scheduled|set up)"
    - "what (?:are you|r u) (?:watching(?: out)?(?: for)?|monitoring|keeping an eye on)"
  # One plan, by its name.
  show:
    - "what (?:does|will) $the(?<name>.+?)(?: routine)? do"
    - "(?:show(?: me)?|what(?:'s| is)(?: in)?) $the(?<name>$name) routine"
  cancel:
    - "$also$cancel (?<all>all (?:of )?|every |both (?:of )?)?$the(?:(?<name>$name) )?(?!one\\b|automation|rule|alarm)(?<kind>$kind)(?: (?:to|about|for|at|that|on|called) (?<about>.+))?"
    - "$also$cancel $the(?<kind>$kind),? (?<all>all of them)"
    - "$also$cancel (?:both )?$the(?<name>$names) (?!ones?\\b|automation|rule|alarm)(?<kind>$kind)"
    - "$also$cancel (?<all>all (?:of )?|every )$the(?<kind>$kind),? (?:except(?: for)?|but(?: not| keep)?|apart from|other than) $the(?:(?:ones?|$kind) (?:about|for|to|at) )?(?<except>.+?)"
    - "$also(?:stop|don'?t|no need to) (?<kind>remind)(?:ing)? me (?:to|about|of) (?<about>.+?)(?: any ?more| again)?"
    - "$also(?<told>(?:stop|quit) (?:tell|notify|alert|warn|messag|text|ping)ing me|(?:don'?t|no need to|you don'?t (?:need|have) to) (?:tell|notify|alert|warn|message|text|ping) me(?=.* (?:any ?more|again)$)|no more (?:alerts|notifications|messages)) (?:about|when|whenever|if|every time) $the(?<about>.+?)(?: any ?more| again)?"
    - "$also(?:stop|no need to keep) (?<loose>)(?<kind>watch)ing (?:for )?$the(?!(?:tv|telly|television)$)(?<about>$name)"
    - "$also(?:cancel|delete|scrap) $the(?<name>$noun(?: $noun){0,5}) (?<loose>)(?<kind>one|automation|rule)"
    - "$also$cancel $the(?<name>\\d[\\d:.]* ?(?:[ap]m)?) (?<kind>alarm)"
  take_back:
    - "(?:(?:no|oh|oops|wait|actually|sorry|nvm|never ?mind),? )*(?:(?<outright>cancel|scrap)(?: that| it)?|forget (?:it|that)|never ?mind|nvm)"
    - "(?:(?:no|oh|oops|wait|actually|sorry|never ?mind|forget it|on second thoughts?),? )*(?:don'?t(?: bother)?|do not|no need to) (?:(?:turn|switch)(?:ing)? (?:it|them|that) (?:(?<on>on)|(?<off>off))|(?<remind>remind)(?:ing)? me)(?: after all| then| any ?more)?"
    - "(?:(?:no|oh|oops|wait|actually|sorry|never ?mind|forget it|on second thoughts?),? )*(?:don'?t|do not|no need to) (?:(?<on>open)|(?<off>close|shut)) (?:it|them|that)(?: after all| then| any ?more)?"
  amend:
    - "(?:(?:no|oh|oops|wait|actually|sorry),? )*(?:make (?:that|it)|(?:change|move) (?:that|it) to|i meant?) (?<time>.+?)(?: instead)?"
    - "$also(?:move|change|reschedule|push|shift) $the(?<name>$name) (?:reminder|one) to (?<time>.+?)(?: instead)?"
    - "(?:(?:oh|actually|but),? )*(?<time>(?:except|but not|not) .+)"
    - "(?<terse>(?:(?:no|oh|oops|wait(?=,)|actually|sorry),? )+)(?!one$)(?<time>.+?)(?: instead)?"
  # A plan is moved by a length of time, `later` or `earlier`.
  shift:
    - "$oops$also(?:push|move|put|shift|bump) $plan (?:back|later)(?: by)? (?<later>.+)"
    - "$oops$also(?:(?:push|move|put) back|delay|postpone|defer) $plan(?: by)? (?<later>.+)"
    - "$oops$also(?:(?:bring|pull)(?= .+ forward)|(?:bring|move|make|shift)(?= .+ earlier)) $plan (?:forward|earlier)(?: by)? (?<earlier>.+)"
    - "$oops$also(?:bring|pull) forward $plan(?: by)? (?<earlier>.+)"
    - "$oops$also(?:(?:make|move|push|bring|shift|do) $plan (?:by )?)?(?:(?<later>.+) later|(?<earlier>.+) (?:earlier|sooner))"
  # Calls off what is due on some day, and is matched once that day is taken out. With `that`, it is the plan just
  # spoken of. With `working` or a `command`, it is one that works a device.
  skip:
    - "$oops(?<that>not|except|(?:skip|cancel)(?: it| that)?|don'?t (?:bother|do it))(?: for)?"
    - "$oops$also(?:skip|$cancel|no|(?:turn|switch) off(?=.* remind)) (?<all>all (?:of )?)?$the(?:(?<name>$name) )??(?!one\\b|automation|rule)(?:(?=(?<every>\\w+s)\\b)|)(?<kind>$kind)(?: (?:to|about|for) (?<about>.+?))?(?: for)?"
    - "$oops$also(?:don'?t|do not|no need to) (?:(?<kind>remind) me(?: (?:to|about|of) (?<about>.+))?|(?<waking>wake) me(?: up)?)"
    - "$oops$also(?:skip|(?<working>cancel)) $the(?<loose>)(?<name>$name)(?: for)?"
    - "$oops$also(?:don'?t|do not|no need to) (?<loose>)(?<command>.+)"
  snooze:
    - "snooze(?: (?:it|that))?(?: (?<time>.+))?"
    - "remind me again (?<time>in .+)"
  left:
    - "how (?:long|much(?: time| longer)?|many minutes)(?:'s| is| are| do i have| has)?(?: there)?(?: left| remaining| to go)? (?:on|for|until|till) $which"
    - "(?:what(?:'s| is) )?(?:the )?(?:time )?(?:left|remaining) on $which"
    - "(?:check|how(?:'s| is)) $which(?: doing| going)?"
    - "$which status"
    - "(?<loose>how (?:long|much(?: time)?)(?:'s| is)? left|how much longer|time left)(?: (?:on|for) $the(?<name>$name))?"
  pause:
    - "$also(?:pause|hold|freeze) (?<all>all )?$which"
  resume:
    - "$also(?:resume|unpause|continue) (?<all>all )?$which"
  routine:
    - '$also(?:when|whenever|if) i say ["“''](?<phrase>[^"”]+)["”''],? (?:then )?(?<command>.+)'
    - "$also(?:when|whenever|if) i say,? (?<both>.+)"
    - '$also(?:make|create|add|save|set up)(?: me)? an? (?:new )?routine(?: called| named|:)? ["“]?(?<phrase>[^"”:,]+?)["”]?(?:[:,]| -| to| (?:that|which)(?: will)?) (?<command>.+)'
    - "$also(?:make|create|add|save|set up)(?: me)? an? (?<phrase>$name) routine(?:[:,]| -| to| (?:that|which)(?: will)?) (?<command>.+)"
  run_routine:
    - "(?:run|start|do) $the(?<phrase>.+?)(?: routine)?"
    - "(?<phrase>.+) routine"
  keep:
    - "(?:keep|leave) (?<command>.+ (?:on|off))"

  # The rest are matched once the times are taken out.
  timer:
    - "$also$start (?:(?:an?|another|the|my|new) )*(?:(?<name>$name) )?$timer(?: on)?(?: (?:for|called|named) $the(?<about>$name)| to (?<task>.+))?"
    - "$also(?:$start |(?<verbless>))(?:(?:an?|another|new) )*$timer (?:for|while i'?m) (?<about>(?!(?:turn|switch|open|clos|shutt|(?:un)?lock|start|stopp|paus|sett|dimm|runn)ing)\\p{L}+ing (?:(?:my|our|the|an?|some) )?$name)"
    - "$also(?<verbless>)(?:(?:an?|another|new) )*(?:(?<name>$name) )?$timer(?: (?:for|called|named) $the(?<about>$name))?"
    - "$also(?<verbless>)(?:(?:set )?an? |set )?timer (?!.*\\b(?:left|remaining|more|less|extra|longer|shorter|earlier|later|ago|up|down|back|again|instead|done|over|gone|went|status|plus|minus|(?:cancel|paus|resum|stop|delet|remov|extend|finish|end|reset|restart|snooz)\\w*)\\b)(?<about>$noun(?: $noun)?)"
    - "$also(?:give me|time me|time) for $the(?<about>$name)"
    - "$also(?<verbless>)(?:count down|time)(?: for $the(?<about>$name))?"
  # A timer's or a fan's length with no unit is in minutes. "Heating on for 6" may name the hour.
  bare_length:
    - "(?<before>.*timer(?: for)?) (?<minutes>[1-9]\\d?)"
    - "(?<before>.*\\b(?:fan|extractor)(?: on)? for) (?<minutes>5|[1-4][05])"
    - "(?<before>.+ (?<likewise>for \\S+ min(?:ute)?s?),? and .+ for) (?<minutes>[1-9]\\d?)"
  extend:
    - "$also(?:add|put)(?: another| an extra)? (?:to|on) $which"
    - "$also(?:extend|increase) $which(?: by)?"
    - "$also(?<loose>add(?: another| more)?|extend (?:it|that)(?: by)?|give (?:it|me) another|another)"
  shorten:
    - "$also(?:take|remove|subtract|knock) (?:off|from) $which"
    - "$also(?:shorten|reduce|decrease) $which by"
  reset:
    - "$also(?:change|set|make) (?=the|my)$which to"
  remind:
    - "$also$remind(?:,? (?:to|that|about|of)\\b| ?[:-])[ :]*(?<message>.+)"
    - "$also$remind (?!(?:and|or|on|at|in|by|around|next|this|last|for|over|when|whenever|once|if|what|how|where|who|why|which)\\b|.* (?:to|that|about) )(?<message>.+)"
    - "$also$remind(?<message>)"
    - "$also(?:remind me),? (?!(?:and|or|when|whenever|once|if|what|how|where|who|why|which)\\b)(?<unread>.+?),? (?:to|that|about) (?<message>.+)"
  # Reminders only if they had a time: "my flight is at 11am, remind me an hour before", "ping me at 4 about the parcel".
  remind_at:
    - "(?:i (?:need|have|have got|'ve got) to )?(?<message>(?!(?:do|did|can|will|why|don'?t|never)\\b)[^,.;]+?)(?: is)?[,.;]? (?<!n'?t |not |never |\\b(?:and|then|also|please) )(?:please )?remind me"
    - "$also$nudge(?: (?:to|about) (?<message>(?!(?:the )?(?:weather|news|forecast)).+))?"
  alarm:
    - "$also(?:(?:set|put on)(?: me)? (?:an|my) alarm(?: for)?|(?<waking>wake me)(?: up)?|$remind)"
  # A reminder for when something happens.
  remind_when:
    - "$also$remind (?:to|that|about|of) (?<message>.+?),? $when (?<test>.+)"
    - "$also$remind $when (?<test>.+?),? (?:to|that|about) (?<message>.+)"
    - "$when (?<test>.+?),? $remind (?:to|that|about|of) (?<message>.+)"
    - "$also$remind (?:to|that|about|of) (?<message>.+?)(?<!check|see|ask|out),? if (?<test>.+ (?:rains|snows|opens|stops|(?:go|com)es .+|(?:gets|drops|starts) .+))"
  notify:
    - "$also(?:(?<asks>tell me)|$tell|remind me|wake me(?: up)?)(?: straight ?away| right away| immediately)? (?:$when|(?<ifword>if|in case)) (?<test>.+)"
    - "(?:$when|(?<ifword>if)) (?<test>.+?),? (?:please |then )?(?:$tell|wake me(?: up)?)(?: straight ?away| right away| immediately)?"
  # Says that a camera's picture is wanted. `rest` or `before` and `after` make up the watch.
  picture:
    - "$also(?:send|show|take)(?: me)? $picture (?<rest>(?:when|whenever|every time|each time|if) .+)"
    - "(?<before>.+?),? (?:with|and send(?: me)?) $picture(?<after> (?:when|whenever|every time|each time|if) .+)?"
    - "(?<rest>(?:when|whenever|every time|each time|if) .+?),? (?:send|show)(?: me)? $picture"
  triggered:
    - "$when (?<test>[^,]+), (?:then )?(?<command>.+)"
    - "(?<command>.+?),? $when (?<test>.+)"
    - "(?<ifword>if) (?<test>.+?),? (?:then )?(?<command>(?:turn|switch|lock|close|shut|set|put|run|dim|start|stop|pause|open) .+)"
    - "(?<command>.+?),? (?<ifword>if) (?<test>.+)"
    - "$when (?<test>.+?) (?:then )?(?<command>(?:turn|switch|lock|close|shut|set|put|run|dim|start|stop|pause|open) .+)"
    # "Open" may be the state as well as the order.
    - "(?:$when|(?<ifword>if)) (?<test>.+) (?<command>(?:turn|switch|lock|close|shut|set|put|run|dim|start|stop|pause|open) .+)"
  # What is watched for, and what must be so besides.
  provided:
    - "(?<test>.+?),? (?:while|whilst|when|(?:but )?only (?:if|when)|if|as long as) (?<condition>.+)"
  # An order for now that something will end.
  until:
    - "(?:keep|leave) (?<command>.+ on) (?:until|till|til) (?<test>.+)"
    - "(?<command>.+?),? (?:until|till|til) (?<test>.+)"
  # An order that asks only for word, and one that asks for word if something is not so.
  tell: ["$also(?:$tell|remind me)(?: straight ?away| immediately)?"]
  check: ["$also(?:check|double[ -]check|verify)(?: that)? (?!if|whether)(?<test>.+ (?:is|are) .+)"]
  forecast:
    - "(?<command>.+?),? (?:(?<no>unless)|(?:but )?(?:only )?if) $rain"
    - "(?:(?<no>unless)|if) $rain,? (?:then )?(?<command>.+)"
  doorbell:
    - "$the(?:(?<thing>.+?) )?(?:door ?)?bell (?:rings|goes|sounds|is (?:rung|pressed|ringing))"
    - "(?:some|any)(?:one|body) (?:rings|presses) $the(?:(?<thing>.+?) )?(?:door ?)?bell"
    - "(?:there(?:'s| is) )?(?:some|any)(?:one|body)(?: is|'s| comes)? (?:at|to) the (?:front )?door"
  event:
    - "(?<thing>.+?) (?:(?:is|gets) (?:pressed|pushed|clicked|triggered)|fires|triggers)"
    - "(?:(?:some|any)(?:one|body) (?:presses|pushes)|i (?:press|push)) (?<thing>.+)"
  # Someone comes home or leaves who is called by how they are related, and not by name.
  relative_home:
    - "(?:my|our|the) (?:(?:eldest|oldest|youngest|big|little)(?: one| son| daughter| boy| girl| brother| sister)?|son|daughter|husband|wife|partner|brother|sister|other half) (?:(?:gets|comes|is|arrives) (?:back home|home|back)|(?<leaves>leaves(?: home| the house)?|goes out))"
# Looked for anywhere.
marks:
  # Where a routine's phrase may end and its orders begin, likeliest first.
  order_starts:
    - ",? then "
    - " (?=(?:turn|switch|lock|unlock|close|shut|set|dim|open|start|stop|pause|play|arm) )"
    - "[,:] ?"
  # The endings that make a description of orders: "a routine that turns off the lights and locks the door".
  verb_endings:
    - '(?<=(?:^|, |\b(?:and|then) )(?:turn|set|put|lock|close|shut|open|dim|start|stop|pause|arm))s(?= (?!in |at |and ))'
    - '(?<=(?:^|, |\b(?:and|then) )switch)es(?= (?:on|off|the) )'
  # Between two orders, and between two times for one order.
  next_order: [",? (?:and |but )?then |,? (?:and|but) |[,;] "]
  and: ["^,? ?(?:and(?: again| then)?|,) ?$"]
  # Opens an order that is no part of the reminder before it.
  besides: ["^(?:also|meanwhile),? "]
  # Before "in ten minutes", this makes them count from something that happens.
  happens: ['^$when\b']
  now: ['\b(?:right )?now\b|\bstraight ?away\b|\bautomatically\b']
  afterwards: ['\b(?:then|later|after(?! \S+ ?[ap]m))\b']
  # After these, a time belongs to a reminder's text: "book a table for 7pm".
  owns_time:
    [
      '\b(?:(?<!reminder )for|(?<!remind me )about|the|my|our|is|are|starts?|begins?|leaves?|ends?|opens?|closes?) $',
    ]
  # Before these too.
  owned_time: []
  # With this, a day at the end of the text may be what the text tells of.
  reported: ['\b(?:that|about|say|tell \w+|ask \w+)\b']
  # And with this, so may a repeat.
  reported_repeat:
    - '(?<!\b(?:check|sure|see) )\b(?:that (?:(?!every)\S+ ){2}|if\b|whether\b)|\b(?:if|whether)\b.*\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?$'
  # After a reminder, an order with one of these is for Hearth: it is for now, or changes a list or a calendar.
  at_once: ['\b(?:right )?now\b|\bstraight ?away\b']
  files:
    [
      '^(?:add|put|take|remove|cross|tick) (?!(?:it|them|that|those|what\w*|any\w*|every\w*)\b).+ (?:to|on|in|off|from) .*\b(?:list$|calendar\b|diary\b)',
    ]
  # A question that follows a reminder's text.
  then_asks: ['(?:,|[,.]? and|\.) (?:also )?(?:what|how|who|where|when|is|are)\b']
  # How the text of a second reminder begins, and what may be one without such a word.
  reminds_of: ['^(?:to|about) \S']
  deed:
    [
      '^(?!(?:is|are|was|were|will|would|can|i|we|he|she|it|they|the|too|also|as|if|at|and|or|instead|again)\b)\p{L}+ \S',
    ]
  # Before a time that replaces the one just given, and where the sentence may go on after it.
  correction:
    - '(?:,| -) ?(?:(?:no|oh|oops|wait|sorry|actually|i meant?|make (?:that|it))\b[,!]? ?)+(?<= )| (?:no,? wait|no,? sorry|i mean|make that),? '
  # Hides the day in "tomorrow's reminder".
  possessive: ["(?<=day|tomorrow|night|morning|evening|week|weekend)'s\\b"]
  # Between the names of two plans, with the word for their kind if that is repeated.
  between_names: ["(?: (?:ones?|$kind))?(?:(?:, and|,| and) $the|$)"]
  # A word for a reminder that has no text.
  alarm: ["^alarm$"]
  goes_on: [",| (?:to|about|that) "]
  # Words of a reminder's text that may say when it is due, though they were not read as a time. The person is asked:
  # always, when it has no hour, and when it has no day.
  stray:
    - '\b(?:all|(?:for )?the (?:rest of the|whole)) (?:week|month|year|weekend)\b|\bfrom now on\b|\b(?:repeat\w*|recurring)$'
    - '\b(?:his|her|their|local) time\b|\bin $number$|\band (?:then )?again\b.*|\bkeep reminding\b.*'
  stray_hour:
    - '^\d\d?(?:[:. ]\d\d)?\b|\b(?:around|about|by|for) $number$|\b(?:am|pm|arvo|early|late)$'
    - '(?<!\b(?:the|my|a|good) )\b(?:morning|afternoon|evening|(?:tea|dinner|bed|home) ?time)\b'
  stray_day:
    - '\b(?!(?:birth|holi|every|to|week|sun|mon|tues|wednes|thurs|fri|satur)day)\w{2,}(?:day|dya)\b'
    - '\b(?!tomorrow)t[o0]m+[oa]r+\w*|\b(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat)$|\b\d\d?[/.]\d\d?$|\b(?:the week of )?(?:the )?\d\d?(?:st|nd|rd|th)\b(?! [a-z])'
    - '\b(?:in )?the new year\b|\b(?:next|the following) (?:term|time|summer|winter|spring|autumn)\b|\bweek of\b.*'
    - '\bfor (?:the next )?(?:$number|a) (?:days?|nights?|weeks?)\b'
  # What happens, rather than what is so. With one of these, "if" starts a watch.
  changes:
    [
      '\b(?:opens|closes|(?:un)?locks|(?:go|com)es|gets|turns|starts|stops|finishes|leaves|arrives|rings|drops|falls|rises|climbs|detects|rains|snows|(?<=there\S* |there is )(?:a leak|smoke)|reaches|hits|exceeds|dips|ever)\b',
    ]
  # Times that may be a reminder's text once it has its own.
  mere_words: ['^(?:before|after|during|at) \p{L}+$']
  # With one of these, a reminder's text may say when or whether it is due.
  timing:
    [
      '(?<!\b(?:check|see|ask|ask \w+|find out|know|decide|confirm) )\b(?:when(?:ever)?|if|unless|as soon as|(?:as|so) long as|provided|providing|assuming|depending on|once (?:i|we|the|it|you|he|she|they))\b|\b(?:after|before|until|while) (?:i|we)\b|\b(?:on|at|over) (?:\w+''?s? ){0,2}(?:day|eve|birthday|christmas|easter)\b|\bevery\b',
    ]
  # What is so, rather than what happens.
  lasting:
    ["(?:'s|n'?t|\\b(?:is|are|still|stays))\\b(?! (?:opened|pressed|triggered|detected|turned|switched))"]
  # Without these, "tell me if the door is open" would ask about now.
  about_now: ["(?:'s|\\b(?:is|are|was|has|have))\\b"]
  about_later:
    [
      '\b(?:opens|closes|(?:un)?locks|goes|gets|turns|starts|stops|finishes|comes|leaves|arrives|rings|left|ever|again|there(?:''s| is| are) (?!.* (?:on|off|open|closed|(?:un)?locked)(?: in .+)?$)\w+|leak\w*|smoke|above|below|over|under|than|(?:is|gets) (?:opened|pressed|triggered|detected))\b',
    ]
  # A reading that says neither of what nor where.
  unnamed: ['^its?\b(?!.*\b(?:in|inside|indoors|out|outside|outdoors|upstairs|downstairs|here|home)\b)']
  about_past: ['\b(?:was|were|did|last)\b']
  # Makes an extension of a bare length.
  more: ['\bmore\b']
  # A word for a timer that is never said of a device's.
  kitchen_timer: []
  # The whole of what a watch waits for.
  own_whereabouts:
    - "^i(?:'?m| am| get| arrive| come| go| leave| reach)(?: back)?(?: to| at| from)? (?:home|back|in|out|work|school|the (?:house|office))$"
  # A reminder's text that names a thing, and says nothing of it.
  topic: ['^(?:the|my|our) (?:\S+|\S+ \S+(?<!s|ed))$']
# Each says a watch more plainly.
restatements:
  - [",? (?:but )?only (?=(?:after|before|between|at|on) )", " "]
  - ["^(?:keep an eye on|watch|monitor) (.+?),? and (.+ (?:if|when|whenever)) it\\b", "$2 $1"]
  - ['\b(?:after dark|when it''?s dark(?: out(?:side)?)?$)', "after sunset"]
  - [
      '(?<=open|unlocked|on|running) (?:for )?(?:longer than|more than|over) (?=\S+ (?:min|hour|hr|sec))',
      " for more than ",
    ]
  - ["^(remind me to \\w+ (the \\w+(?: \\w+)??)(?: out| off)?,? (?:when|once|as soon as)) it\\b", "$1 $2"]
  # A watch that acts always says so.
  - ["^((?:if|$when) .+?) $tell and (?=turn|switch|lock|close|shut|set|put|run|start|stop|open)", "$1 "]
  - ["^((?:if|$when) .+ (?:turn|switch|lock|close|shut|set|put|run|start|stop|open) .+?),? and $tell$", "$1"]
  - ['\bin the middle of the night\b', "at night"]
# Ends what "until" began.
stop: "turn it off"
# Makes an order of the bare name in "bathroom fan for 20 min", and a watch of "send a picture when …".
bare: "turn on %s"
tell: "tell me %s"
# Stands for the "10 minutes after" of something that happens.
once: " when "
# Asks for the last order again, for something else.
likewise: "and %s too"
# Makes a second reminder of what follows the first.
reminding: "remind me %s"
# Each says more plainly an order that follows another.
sequels:
  - ['(?<=\b(?:min(?:ute)?|hour|hr|sec(?:ond)?)s?) after (?:that|this)\b', " later"]
  - ['(?<=\b(?:on|off|it|them)) again\b', ""]
doorbell: "door ?bell"
# The text of a reminder that was given none.
alarm: "It's time"
waking: Time to get up
# A reminder that comes ahead of what it is about.
ahead: "%s (%t)"
# Ways of saying one thing. A routine with one of them as its phrase is offered for the others.
greetings:
  night: "good ?night(?: all| everyone)?|nighty?[ -]night|night|g'?night|nite(?: nite)?|bed ?time|(?:i'?m )?(?:going|off) to (?:bed|sleep)"
  morning: "good morning|morning|i'?m (?:up|awake)"
  leaving: "good ?bye|bye(?: bye)?|i'?m (?:leaving|off|out|heading out|going out)|leaving(?: home)?"
  home: "i'?m (?:back|home|back home)"
