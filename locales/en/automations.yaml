# Regular expressions for a whole message, less its manners. Case is ignored, and $name stands for an entry under `words`.
words:
  auto: "automations?"
  kind: "automation|(?<other>script|scene)"
  the: "(?:(?:the|my|our|that|this) )?"
  whats: "what(?:'s|s| is| are)"
  not: "(?:did|does|do|has|have|is|was|are|were|wo|would)(?:n'?t| not)"
  aux: "did|does|do|has|have|is|was|are|were|will"
  why: "why|how come"
  ran: "(?:been |get |being )?(?:run(?:ning)?|ran|fir(?:e|ed|ing)|trigger(?:ed|ing)?|work(?:ed|ing)?|go(?:ne|ing)? off|start(?:ed|ing)?|kick(?:ed|ing)? in|do(?:ne|ing)? anything|activat(?:e|ed|ing))"
  went: "(?:been |get |being )?(?:com(?:e|ing)|came|turn(?:ed|ing)?|switch(?:ed|ing)?|go(?:ne|ing)?) "
  itself: "(?: automatically| by (?:itself|themselves)| on (?:its|their) own| as usual| when it should(?: have)?)?"
  ha: "home ?assistant|ha|hass"
  any: "(?<whether>(?:are|is) there |do (?:i|we) have |have (?:i|we) got |)any "
  show: "(?:(?:list|show|give|tell)(?: me)?(?: all)?|check(?: for)?) (?:the |my |our )?"
  then: "(?:[,;] ?(?:and |then |and then )?| and then | and | then )"
  what: "what|(?:which|what) (?:automations?|scripts?|scenes?)|(?:do|does) any automations?|is there an automation that"
directions:
  "on": "on"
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
  explain:
    - "what (?:exactly )?does (?<name>.+?) (?:actually |exactly )?do"
    - "(?:explain|describe|tell me about|walk me through)(?: what| how)? (?<name>.+?)(?: does| works)?(?: to me)?"
    - "(?:tell me|show me) (?:what|how) (?<name>.+?) (?:does|works)"
    - "how does (?<name>.+?) work"
    - "when does (?<name>.+?) (?:run|fire|trigger)"
    - "what (?:triggers|sets off|starts) (?<name>.+)"
    - "(?:show(?: me)?|$whats(?: in)?) (?<name>.+ $kind)(?: for)?"
  controls:
    - "$what (?:automatically )?(?:turns?|switch(?:es)?|keeps turning|keeps switching) (?<direction>on|off) (?<device>.+?)$itself"
    - "$what (?:automatically )?(?:turns?|switch(?:es)?|keeps turning|keeps switching) (?<device>.+) (?<direction>on|off)$itself"
    - "(?!.*ed\\b)$what (?:automatically |can )?(?<direction>(?!on|off)$direction) (?<device>.+?)$itself"
  uses:
    - "$what (?:uses?|controls?|involves?|touch(?:es)?|affects?|mentions?|depends? on|refers? to|(?:is|are) using) (?<device>.+)"
    - "(?:$show|$any)?$auto (?:for|with|using|involving|that uses?) (?<device>.+)"
    - "where is (?<device>.+) used"
  debug:
    - "$why $not (?<name>.+?) $ran$itself"
    - "$why (?:$aux )?(?<name>.+?) (?:not|never|$not) $ran$itself"
    - "why did (?<name>.+?) (?:fail(?: to run)?|stop(?: working)?)"
    - "(?<name>.+?) $not $ran(?:[,.?]? why(?: not)?)?"
    - "(?:debug|troubleshoot|$whats wrong with|what (?:went wrong with|happened (?:to|with))) (?<name>.+)"
  debug_device:
    - "$why $not (?<device>.+?) (?:$went(?=on|off)|(?!on|off))(?<direction>$direction)$itself"
    - "$why (?:$aux )?(?<device>.+?) (?:not|never|$not) (?:$went(?=on|off)|(?!on|off))(?<direction>$direction)$itself"
  health:
    - "how(?:'s|s| is) (?:my |our |the )?(?:$ha|system|smart home)(?: doing)?"
    - "is (?:everything (?:ok(?:ay)?|alright|fine) (?:with|in) )?$ha(?: (?:ok(?:ay)?|healthy|alright|fine|doing ok(?:ay)?))?"
    - "$show?(?:(?:$ha|system|home) (?:health|status)|health)(?: check| report)?"
    - "(?:is )?anything (?:wrong|broken) (?:with|in) $ha"
    - "$any(?:problems|issues) (?:with|in) $ha"
  integrations:
    - "(?:$any|$show)?(?:failed|broken|failing) integrations"
    - "(?:which|what|(?:did|have|are) any) integrations? (?:have |are )?(?:fail(?:ed|ing)?|broken|down|$not load(?:ed|ing)?)(?: to load)?"
  repairs:
    - "(?:$any|$show)?(?:open |pending )?repairs?(?: waiting| needed)?(?: in $ha)?"
    - "what (?:repairs (?:are there|are needed|are waiting)|needs repair(?:ing)?)"
  automations:
    - "(?:$any|$show)?(?:broken|failing) $auto"
    - "(?:which|what|are any(?: of (?:the|my|our))?) automations (?:are |keep )?(?:broken|failing)"
  offline:
    - "(?:what|which devices?) (?:is|are) (?:offline|unavailable),? and (?:since when|for how long)"
    - "$show?(?:offline|unavailable) devices"
  updates:
    - "(?:$any|$show)(?:pending |waiting |available |new )?(?:$ha )?updates?(?: (?:waiting|available|pending|to install))?(?: (?:for|in) $ha)?"
    - "(?:what|which) (?:updates (?:are (?:there|waiting|available|pending)|do (?:i|we) have)|needs? (?:updating|an update))"
    - "(?:pending|waiting|available) updates|is $ha up to date"
  notes:
    - "(?:$whats new in|what changed in) $the(?:(?<name>.+?) )?update"
    - "(?:$show|what are the )?(?:release notes|changelog)(?: (?:for|of) $the(?<name>.+?)(?: update)?)?"
    - "$whats new in $the(?<name>.+)"
  install:
    - "(?:install|apply) $the(?:(?<name>.+?) )?update"
    - "(?:install|apply) the update (?:for|to|of) $the(?<name>.+)"
    - "(?:update|upgrade|install) $the(?<name>.+)"
  pause:
    - "(?:pause|suspend|snooze|skip) (?<name>.+?)(?: for(?: the rest of)?)?"
    - "(?:disable|deactivate|(?<plain>stop|turn off|switch off)) (?<name>.+?)(?: for(?: the rest of)?)?"
    - "(?<plain>turn|switch) (?<name>.+) off(?: for(?: the rest of)?)?"
  resume:
    - "(?:resume|unpause|(?:re-?)?enable) (?<name>.+)"
    - "(?<plain>turn on|switch on) (?<name>.+?)(?: again)?"
    - "(?<plain>turn|switch) (?<name>.+?) (?:back )?on(?: again)?"
  from_plan:
    - "(?:make|turn|convert|save) (?:that|this|it|$the(?:(?<name>.+?) )?(?:plan|schedule|watch)) (?:into |to |as )?an? (?:real |$ha )?automation"
    - "(?:make|create) an automation (?:from|of|out of) (?:that|this|it|$the(?:(?<name>.+?) )?(?:plan|schedule|watch))"
  create:
    - "(?:(?:make|create|add|write|build|set up|i (?:want|need)|i'?d like)(?: me)? (?:an? )?(?:new )?|new )(?:$ha )?automation(?: ?[:,-] ?| (?:so that|that|to|which|for) | )(?<text>.+)"
    - "(?:automate|automation):? (?<text>.+)"
  rename:
    - "rename (?<name>.+?) (?:to|as) (?<text>.+)"
  change:
    - "(?:change|edit|update|modify) (?<name>.+?)(?: to:?| so(?: that)?(?: it)?| ?:) (?<text>.+)"
    - "make (?<name>.+?) (?<text>(?:wait|run|turn|switch) .+)"
  delete:
    - "(?:delete|remove|get rid of) (?<name>.+)"
  versions:
    - "$show?(?:(?:earlier|previous|old(?:er)?) )?(?:versions|version history|changes) (?:of|for|to) (?<name>.+)"
    - "what (?:has )?changed in (?<name>.+)"
  restore:
    - "(?:restore|go back to|bring back) the (?:previous|last|old|earlier) version of (?<name>.+)"
    - "(?:revert|roll back) (?<name>.+)"
pieces:
  # A name with what stands around it. `kind` says that an automation is meant, and `it` points to the last one.
  marked:
    - "(?<it>it|that|this|that one)"
    - "(?<it>$the)(?<kind>$kind)"
    - "$the(?<name>.+?) (?<kind>$kind)"
    - "$the(?<kind>$kind) (?:called |named |for )?$the(?<name>.+)"
    - "$the(?<name>.+)"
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
  notify:
    - "(?:notif(?:y|ies)|tells?|alerts?|messages?|warns?) me|lets? me know|sends? me a (?:message|notification)"
    - '(?:(?:notif(?:y|ies)|tells?|messages?|reminds?) me|sends? me(?: a message)?)(?: saying)?:? ["“](?<message>[^"”]+)["”]'
  new_delay:
    - "(?:waits?|(?:(?:turns?|switch(?:es)?|go(?:es)?) )?(?:it |them |the lights? )?off after|stays? on for) (?<span>.+)"
    - "(?<span>.+)"
  new_time:
    - "(?:runs? |starts? )?(?<time>.+?)(?: instead)?"
# How a verb after "an automation that" becomes an order.
orders:
  - [
      "\\b(turn|set|open|close|lock|unlock|start|stop|dim|run|play|pause|arm|disarm|activate|shut)s(?= (?:on|off|the|all|my|our|it|them|every)\\b)",
      "$1",
    ]
  - ["\\bswitches(?= (?:on|off|the|all|my|our|it|them)\\b)", "switch"]
