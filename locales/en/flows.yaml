# How English speaks to a flow. Regular expressions, matched ignoring case.
# Words before and after a wish or an answer that add nothing to it.
opening: "(?:ok|okay|actually|no|sorry|now|and|just|about|around|for|on|at|it'?s|(?:it|that) (?:is|was)|make (?:it|that)|help me|let'?s|let me|i(?:'d| would) (?:like|rather)(?: to)?|i (?:want|need) to|i wanna)\\b"
closing: '\b(?:instead|for|on|at)'
cancel: "cancel(?: that| it| this)?|never ?mind|forget (?:it|that|about it)|stop|quit|exit|leave it|not now"
# A cancel that more may follow.
cancel_first: "(?:never ?mind(?! the| about)|(?:cancel(?: that)?|forget (?:it|that))(?= ?[,.;!]))"
back: "(?:go )?back|oops|wrong|that(?: was| is|'s) wrong"
agree: "(?:yes,? )?(?:(?:that|it)(?:'s| is) )?(?:right|correct)|save(?: it)?|try again|retry"
# Never the answer to a question that takes any text.
aside: "\\?|^(?:what|which|who|when|where|why|how|is|are|do|does|did|can|could|will|tell me|show me|turn|switch|open|close|lock|unlock|dim|play|set|remind|remember)\\b|^(?:hi|hello|hey|thanks|thank you|lol|ha(?:ha)+|hm+|wait|hold on|one (?:sec|moment)|good (?:morning|night|evening)|i (?:don'?t know|forgot)|not sure)\\b|^(?:i'm|i am|it's (?:so|a|really|cold|hot)|nice|lovely)\\b"
# Where another request begins with no comma.
before_request: " (?=remind |tell )"
# $log stands for what a flow calls its log.
list:
  - "(?:(?:show|list|see|view|give)(?: me)?|what (?:are|were|is|was)) (?:(?:my|the|all|recent|latest|last) )*$log(?: (?:log|readings?|records?|history|entries))?"
  - "(?:my )?$log (?:log|readings|records|history)"
export:
  - "(?:export|download)(?: (?:my|the|all))* $log(?: (?:log|readings|records|history|data))?(?: (?:as|to|in)(?: a)? (?:csv|spreadsheet|excel)(?: file)?)?"
  - "(?:(?:send|give) me )?(?:my )?$log(?: (?:log|readings|records|history|data))? (?:as (?:a )?)?(?:csv|spreadsheet)(?: file)?"
# Numbers as they are spoken: "one twenty" is 120.
number_rewrites:
  - ['^(one|two) (?=ten|eleven|twelve|\w+teen|\w+ty)', "$1 hundred "]
  - ["^a hundred", one hundred]
  - ["hundred and", hundred]
