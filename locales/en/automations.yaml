# Regular expressions for a whole message, less its manners. Case is ignored, and $name stands for an entry under `words`.
words:
  auto: "automations?"
  kind: "automation|(?<other>script|scene)"
  the: "(?:(?:the|my|our|that|this) )?"
  whats: "what(?:'s|s| is| are)"
  not: "(?:did|does|do|has|have|is|was|are|were|wo|would)(?:n'?t| not)"
  aux: "did|does|do|has|have|is|was|are|were|will"
  why: "why(?:'?s)?|how come"
  # `vague` marks the verbs that are said of anything at all.
  ran: "(?:been |get |being )?(?:run(?:ning)?|ran|fir(?:e|ed|ing)|trigger(?:ed|ing)?|go(?:ne|ing)? off|kick(?:ed|ing)? in|activat(?:e|ed|ing)|(?<vague>work(?:ed|ing)?|start(?:ed|ing)?|do(?:ne|ing)? anything))"
  went: "(?:been |get |being )?(?:com(?:e|ing)|came|turn(?:ed|ing)?|switch(?:ed|ing)?|go(?:ne|ing)?) "
  itself: "(?: automatically| by (?:itself|themselves)| on (?:its|their) own| as usual| when it should(?: have)?)?"
  occasion: "(?: (?<occasion>(?:when|as|after) (?:i|we|some(?:one|body)|he|she|they) .+))?"
  always: "(?:keeps?(?: on)?|always|constantly|randomly)"
  length: "(?:\\d+|(?:half |a quarter of )?an?|one|two|five|ten|fifteen|twenty|thirty|forty(?:[ -]five)?) ?(?:min(?:ute)?s?|h(?:ou)?rs?)"
  # What is left of a time that was taken out, or a way to say that there is none.
  lasting: "(?: for(?: the rest of| now| the (?:moment|time being))?| temporarily| until further notice)?"
  whom: "me|(?<everyone>every(?:one|body)|us|the family)"
  ha: "home ?assistant|ha|hass"
  any: "(?<whether>(?:are|is) there |do (?:i|we) have |have (?:i|we) got |)any "
  show: "(?:(?:list|show|give|tell)(?: me)?(?: all)?|check(?: for)?) (?:the |my |our )?"
  then: "(?:[,;] ?(?:and |then |and then )?| and then | and | then )"
  what: "what|(?:which|what) (?:automations?|scripts?|scenes?)|(?:do|does) any automations?|is there an automation that"
directions:
  "on": "on|start(?:s|ed|ing)?"
  "off": "off"
  open: "open(?:s|ed|ing)?"
  close: "clos(?:e|es|ed|ing)|shuts?"
  lock: "lock(?:s|ed|ing)?"
  unlock: "unlock(?:s|ed|ing)?"
  arm: "arm(?:s|ed|ing)?"
  disarm: "disarm(?:s|ed|ing)?"
intents:
  list:
    - "$show?$auto"
    - "(?:what|which|how many) automations (?:are there|do (?:i|we) have|have (?:i|we) got|exist|are set up)"
    - "what are (?:the|my|our) automations"
    - "(?:which|what|are any(?: of (?:the|my|our))?) automations (?:are |have been )?(?<off>(?:turned |switched )?off|paused|disabled)"
    - "(?:$show|$any)(?<off>paused|disabled) $auto"
    - "$show(?:(?<script>scripts)|(?<scene>scenes))"
    - "(?:what|which) (?:(?<script>scripts)|(?<scene>scenes)) (?:are there|do (?:i|we) have|have (?:i|we) got)"
    - "(?:what|which|did any|have any)(?: of (?:the|my|our))? automations? (?:have |has |were |got )?(?<ran>ran|run|fired?|triggered|went off)"
  explain:
    - "what (?:exactly )?does (?<name>.+?) (?:actually |exactly )?do"
    - "(?:explain|describe|tell me about|walk me through)(?: what| how)? (?<name>.+?)(?: does| works)?(?: to me)?"
    - "(?:tell me|show me) (?:what|how) (?<name>.+?) (?:does|works)"
    - "how does (?<name>.+?) work"
    - "when does (?<name>.+?) (?:run|fire|trigger)"
    - "what (?:triggers|sets off|starts) (?<name>.+)"
    - "(?:show(?: me)?|$whats(?: in)?) (?<name>.+ $kind)(?: for)?"
    - "what does (?<name>.+?) routine do"
    - "what happens (?:when|if) (?:i|we|you) (?:run|start|activate|trigger) (?<name>.+)"
    - "$whats in (?<name>.+)"
    - "$whats (?<name>.+) for"
  controls:
    - "$what (?:automatically )?(?:turns?|switch(?:es)?|keeps turning|keeps switching) (?<direction>on|off) (?<device>.+?)$itself"
    - "$what (?:automatically )?(?:turns?|switch(?:es)?|keeps turning|keeps switching) (?<device>.+) (?<direction>on|off)$itself"
    - "(?!.*ed\\b)$what (?:automatically |can )?(?<direction>(?!on|off)$direction) (?<device>.+?)$itself"
  uses:
    - "$what (?:uses?|controls?|involves?|touch(?:es)?|affects?|mentions?|depends? on|refers? to|(?:is|are) using) (?<device>.+)"
    - "(?:$show|$any)?$auto (?:for|with|using|involving|that uses?) (?<device>.+)"
    - "where is (?<device>.+) used"
    - "$whats controlling (?<device>.+)"
    - "(?:is|are) (?<device>.+) (?:automated|in any automations?)"
    - "(?:what|which) automations (?:are there |do (?:i|we) have |are )?(?:for|in) (?<device>.+)"
  debug:
    - "$why $not (?<name>.+?) $ran$itself"
    - "$why (?:$aux )?(?<name>.+?) (?:not|never|$not) $ran$itself"
    - "why did (?<name>.+?) (?:fail(?: to run)?|stop(?: working)?)"
    - "(?<name>.+?) $not $ran(?:[,.?]? why(?: not)?)?"
    - "(?:debug|troubleshoot|$whats wrong with|what (?:went wrong with|happened (?:to|with))) (?<name>.+)"
    - "(?<asks>did|has) (?<name>.+?) $ran(?: yet)?"
    - "(?<asks>when) (?:did|was the last time) (?<name>.+?) (?:last )?$ran(?: last)?"
    - "(?<name>.+ automation) (?:is broken|(?:has )?stopped working|failed)"
  debug_device:
    - "$why $not (?<device>.+?) (?:$went(?=on|off)|(?!on|off))(?<direction>$direction)$itself$occasion"
    - "$why (?:$aux )?(?<device>.+?) (?:not|never|$not) (?:$went(?=on|off)|(?!on|off))(?<direction>$direction)$itself$occasion"
    - "(?<device>.+?) (?:never|$not) (?:$went(?=on|off)|(?!on|off))(?<direction>$direction)(?: automatically| by (?:itself|themselves)| ?[,.?]? why(?: not)?|(?<statement>))"
  # Who or what did it. `habit` marks something that happens again and again, and `plain` a wording that the
  # resolver reads too, unless it has a time.
  cause:
    - "$why (?:(?:does|do|is|are) )?(?<device>.+?) (?<habit>$always) $went?(?<direction>$direction)$itself"
    - "$why (?:does|do) (?<device>.+?) (?:(?:come|turn|switch|go) )?(?<direction>$direction) (?<habit>by (?:itself|themselves)|on (?:its|their) own)"
    - "$why (?:does|do) (?<device>.+?) (?<habit>come|turn|switch|go) (?<direction>on|off)"
    - "(?<device>.+?) (?<habit>keeps?) $went(?<direction>on|off)(?: by (?:itself|themselves)| on (?:its|their) own|[,.?]? why)+"
    - "(?<plain>$why) (?:(?:did|was|were|has|have) )?(?<device>.+?) (?:$went|went )?(?<direction>$direction)$itself"
    - "(?<plain>who|what) (?:turned|switched|put|left) (?<direction>on|off) (?<device>.+)"
    - "(?<plain>who|what) (?:turned|switched|put|left) (?<device>.+) (?<direction>on|off|open|unlocked)"
    - "(?<plain>who|what) (?<direction>opened|closed|shut|locked|unlocked|started) (?<device>.+)"
    - "who (?:put|left) (?<direction>on|off) (?<device>.+)"
    - "who (?:put|left) (?<device>.+) (?<direction>on|off|open|unlocked)"
    - "who (?<direction>started|disarmed) (?<device>.+)"
    - "$why (?:did|has|have) (?<device>.+?) (?:just )?changed?$itself"
    - "(?:who|what) (?:just )?(?:changed|adjusted) (?!in )(?<device>.+)"
    - "who (?<paused>paused) (?<device>.+)"
  # `statement` marks a remark, which is answered only if the device is offline.
  trouble:
    - "$why (?:$aux )?(?<device>.+?) (?:not|$not) (?:work(?:ing)?|respond(?:ing)?)"
    - "$why $not (?<device>.+?) (?:work(?:ing)?|respond(?:ing)?)"
    - "$why (?:(?:is|are) )?(?<device>.+?)(?: is| are)? (?:offline|unavailable|broken|dead)"
    - "$whats (?:wrong|the matter) with (?<device>.+)"
    - "(?<device>.+?) (?<statement>$not (?:work(?:ing)?|respond(?:ing)?)|(?:has )?stopped working|(?:is|are|seems?) (?:broken|dead))"
  health:
    - "how(?:'s|s| is) (?:my |our |the )?(?:$ha|system|smart home)(?: doing)?"
    - "is (?:everything (?:ok(?:ay)?|alright|fine) (?:with|in) )?$ha(?: (?:ok(?:ay)?|healthy|alright|fine|doing ok(?:ay)?))?"
    - "$show?(?:(?:$ha|system|home) (?:health|status)|health)(?: check| report)?"
    - "(?:is )?anything (?:wrong|broken) (?:with|in) $ha"
    - "$any(?:problems|issues) (?:with|in) $ha"
  integrations:
    - "(?:$any|$show)?(?:failed|broken|failing) integrations"
    - "(?:which|what|(?:did|have|are) any) integrations? (?:have |are )?(?:fail(?:ed|ing)?|broken|down|$not load(?:ed|ing)?)(?: to load)?"
    - "are (?:all )?$the(?:integrations) (?:all )?(?:ok(?:ay)?|working|fine|loaded)"
  repairs:
    - "(?:$any|$show)?(?:open |pending )?repairs?(?: waiting| needed)?(?: in $ha)?"
    - "what (?:repairs (?:are there|are needed|are waiting)|needs repair(?:ing)?)"
  automations:
    - "(?:$any|$show)?(?:broken|failing) $auto"
    - "(?:which|what|are any(?: of (?:the|my|our))?) automations (?:are |keep )?(?:broken|failing)"
    - "are (?:all )?$the(?:automations) (?:all )?(?:ok(?:ay)?|working|fine|healthy)"
  offline:
    - "(?:what|which devices?) (?:is|are) (?:offline|unavailable),? and (?:since when|for how long)"
    - "$show?(?:offline|unavailable) devices"
  updates:
    - "(?:$any|$show)(?:pending |waiting |available |new )?(?:$ha )?updates?(?: (?:waiting|available|pending|to install))?(?: (?:for|in) $ha)?"
    - "(?:what|which) (?:updates (?:are (?:there|waiting|available|pending)|do (?:i|we) have)|needs? (?:updating|an update))"
    - "(?:pending|waiting|available) updates|is $ha up to date"
    - "(?<whether>does) anything need (?:updating|an update)"
  notes:
    - "(?:$whats new in|what changed in) $the(?:(?<name>.+?) )?update"
    - "(?:$show|what are the )?(?:release notes|changelog)(?: (?:for|of) $the(?<name>.+?)(?: update)?)?"
    - "$whats new in $the(?<name>.+)"
  install:
    - "(?:install|apply) $the(?:(?<name>.+?) )?update"
    - "(?:install|apply) the update (?:for|to|of) $the(?<name>.+)"
    - "(?:update|upgrade|install) $the(?<name>.+)"
    - "(?:install|apply) (?:all )?$the(?:updates)"
  pause:
    - "(?:pause|suspend|snooze|skip) (?<name>.+?)$lasting"
    - "(?:disable|deactivate|(?<plain>stop|turn off|switch off)) (?<name>.+?)$lasting"
    - "(?<plain>turn|switch) (?<name>.+) off$lasting"
    - "put (?<name>.+?) on (?:hold|pause)$lasting"
    - "(?<timed>don'?t|do not) run (?<name>.+?)$lasting"
  resume:
    - "(?:resume|unpause|(?:re-?)?enable) (?<name>.+)"
    - "(?<plain>turn on|switch on) (?<name>.+?)(?: again)?"
    - "(?<plain>turn|switch) (?<name>.+?) (?:back )?on(?: again)?"
  from_plan:
    - "(?:make|turn|convert|save) (?:that|this|it|$the(?:(?<name>.+?) )?(?:plan|schedule|watch)) (?:into |to |as )?an? (?:real |$ha )?automation"
    - "(?:make|create) an automation (?:from|of|out of) (?:that|this|it|$the(?:(?<name>.+?) )?(?:plan|schedule|watch))"
  create:
    - "(?:(?:make|create|add|write|draft|build|set up|i (?:want|need)|i'?d like)(?: me)? (?:an? )?(?:new )?|new )(?:$ha )?automation(?:(?: ?[:,-] ?| (?:so that|so|that|to|which|for|where) | )(?<text>.+))?"
    - "(?:automate|automation):? (?<text>.+)"
    - "(?<text>.+?),? (?:as|with|using) an automation"
  rename:
    - "rename (?<name>.+?) (?:to|as) (?<text>.+)"
  change:
    - "(?:change|set) the (?:time|delay|brightness) (?:of|for|in|on) (?<name>.+?) to (?<text>.+)"
    - "add (?:a |the )?condition to (?<name>.+?)(?: ?:|,| so(?: that)?(?: it)?) (?<text>.+)"
    - "(?<name>.+?) should (?<text>(?:only )?(?:run|start|wait) .+)"
    - "(?:change|edit|update|modify|move|reschedule) (?<name>.+?)(?: to:?| so(?: that)?(?: it)?| ?:) (?<text>.+)"
    - "(?:move|shift|make|set|push|bring|change) (?<name>.+?) (?:by )?(?<text>$length (?:earlier|sooner|later)|(?:earlier|later|forward|back) (?:by )?$length)"
    - "(?:make|have|let|keep) (?<device>.+?) (?<text>(?:stay on|on for|(?:go|turn|switch) off after) .+?),? (?:instead|from now on)"
    - "make (?<name>.+?) (?<text>(?:wait|run|turn|switch|only|start) .+)"
  delete:
    - "(?:delete|remove|get rid of) (?<name>.+)"
  versions:
    - "$show?(?:(?:earlier|previous|old(?:er)?) )?(?:versions|version history|changes) (?:of|for|to) (?<name>.+)"
    - "what (?:has )?changed in (?<name>.+)"
  restore:
    - "(?:restore|go back to|bring back) the (?:previous|last|old|earlier) version of (?<name>.+)"
    - "(?:revert|roll back) (?<name>.+)"
pieces:
  # A name with what stands around it. `kind` says that an automation is meant, `it` points to the last one,
  # and `one` to a thing of the kind that was spoken of.
  marked:
    - "(?<it>it|that|this|that one)"
    - "(?<it>$the)(?<kind>$kind)"
    - "$the(?<name>.+?) (?<kind>$kind)"
    - "$the(?<kind>$kind) (?:called |named |for )?$the(?<name>.+)"
    - "$the(?<name>.+?) (?<one>one)"
    - "$the(?<name>.+)"
  all:
    - "(?:all(?: of)? |every )$the$auto|$the(?:automations)"
  all_but:
    - "(?<all>.+?),? (?:except(?: for)?|but(?: not)?|apart from|other than) (?<but>.+)"
  several:
    - "(?:both )?(?<first>.+?)(?:,? and |, )(?<others>.+)"
  # A new time whose days are to be the only ones.
  only:
    - "(?<before>.*?),? ?\\bonly\\b(?<after>.*)"
  # An order as it stands after "an automation that".
  that:
    - "(?:then |it should |should |to )+(?<order>.+)"
  # An order whose devices the rest of the sentence must settle.
  refers:
    - "(?:\\S+ ){1,4}(?:it|them|the \\S+)(?: \\S+){0,3}"
  afterwards:
    - "(?<main>.+?)$then(?<order>[^,;]+?)(?: again)? after (?<span>[^,;]+?)(?<quiet> (?:of no|with no|without(?: any)?) (?:motion|movement))?"
    - "(?<main>.+)$then(?<order>[^,;]+?)(?: again)? after (?<span>[^,;]+?)(?<quiet> (?:of no|with no|without(?: any)?) (?:motion|movement))?"
    - "(?<main>.+)$then(?<order>[^,;]+?)(?: again)? (?<span>(?:\\S+ ){1,3}?(?:seconds?|minutes?|mins?|hours?)) (?:later|(?<quiet>after (?:the )?(?:motion|movement) (?:stops|ends)))"
    - "(?<main>.+)$then(?:after (?<span>[^,;]+? (?:seconds?|minutes?|mins?|hours?))),? (?<order>[^,;]+)"
  # An order with a length of its own, which stands where `span` does.
  lasting:
    - "(?<before>.+?) for (?<span>(?:\\S+ ){1,3}?(?:seconds?|minutes?|mins?|hours?))(?<after>.*)"
  event:
    - "(?:when(?:ever)?|if|once|as soon as|every time|each time) (?<test>.+?) for (?:more than |over )?(?<span>.+)"
    - "(?:when(?:ever)?|if|once|as soon as|every time|each time) (?<test>.+)"
    - "(?:on|upon) (?<test>motion.*)"
  condition:
    - "(?:(?:but |and )?(?:only )?(?:if|when|while|as long as)|and|but) (?<test>.+)"
    - "(?:(?:but |and )?only )?(?<test>(?:after|before|between|from|during|on) .+|at night|at weekends)"
  unless:
    - "(?:unless|except (?:if|when)|but not (?:if|when)) (?<test>.+)"
    - "(?:except|but not) (?<test>(?:on|at|during|between|after|before) .+)"
  notify:
    - "(?:notif(?:y|ies)|tells?|alerts?|messages?|warns?) $whom|lets? me know|sends? me a (?:message|notification)"
    - '(?:notif(?:y|ies)|tells?|messages?|reminds?|sends?) $whom(?: a (?:message|notification))?(?: saying)?:? ["“](?<message>[^"”]+)["”]'
    # Without quotes, a condition or a further order could pass for part of the message.
    - "(?:notif(?:y|ies)|tells?|messages?|reminds?|sends?) $whom(?: a (?:message|notification))?(?: saying:?| that| to|:) (?!.*(?:\\b(?:if|when|unless|while|after|before|at|on|every|and|then)\\b|,))(?<message>.+)"
  own_move:
    - "i(?: get| am|'m| arrive| come)(?: back)? (?<home>(?:at )?home|back)"
    - "i(?: leave(?: home| the house)?| go out|(?: am|'m) (?:away|out|not (?:at )?home))"
  same_reading:
    - "it(?:'s)? (?<rest>.*\\b(?:above|below|over|under) .+)"
  second_order:
    - "(?:on|off) (?:when|whenever|at|if|once) .+"
  iffy:
    - ".*\\bif .+"
  named:
    - '(?:called|named) ["“]?(?<alias>.+?)["”]?(?: ?[:,] ?| (?:that|to|which) )(?<rest>.+)'
  new_delay:
    - "(?:waits?|(?<stays>(?:(?:turns?|switch(?:es)?|go(?:es)?) )?(?:it |them |the lights? )?off after|(?:stays? )?on(?: for)?)) (?<span>.+?)(?: instead)?"
    - "(?<span>.+)"
  shift:
    - "(?:(?:run|start|go|come on)s? )?(?<span>$length) (?:(?<earlier>earlier|sooner)|later)"
    - "(?:(?:run|start)s? )?(?:(?<earlier>earlier|forward)|later|back) (?:by )?(?<span>$length)"
  new_time:
    - "(?:runs? |starts? )?(?<time>.+?)(?: instead)?"
  new_brightness:
    - "(?<percent>[1-9]\\d?|100) ?(?:%|percent)(?: brightness)?"
  new_condition:
    - "(?:only (?:runs?|works?|fires?)|(?:runs?|works?|fires?) only) (?<clauses>.+)"
    - "(?<clauses>(?:only|unless) .+)"
# How a verb after "an automation that" becomes an order.
orders:
  - [
      "\\b(turn|set|open|close|lock|unlock|start|stop|dim|run|play|pause|arm|disarm|activate|shut)s(?= (?:on|off|the|all|my|our|it|them|every)\\b)",
      "$1",
    ]
  - ["\\bswitches(?= (?:on|off|the|all|my|our|it|them)\\b)", "switch"]
  - ["^(?:it )?(?:comes|goes|turns|switches) (on|off)$", "turn it $1"]
  - ["^(the .+?) (?:comes?|go(?:es)?|turns?|switch(?:es)?) (on|off)$", "turn $2 $1"]
