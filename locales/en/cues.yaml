# Regular expressions, matched ignoring case. They guard what the model does and says; the resolver
# has its own vocabulary.
words:
  do: turn|switch|set|open|close|shut|lock|unlock|arm|disarm|dim|brighten|raise|lower|start|stop|pause|play|resume|unpause|mute|unmute|add|put|remove|delete|cancel|run|activate|make|change|increase|decrease|adjust|toggle|skip|bump|kill|warm|cool|heat|remind|remember|forget|save|schedule|book|log|fix|do it
  did: turned|switched|set|opened|closed|shut|locked|unlocked|armed|disarmed|dimmed|brightened|raised|lowered|started|stopped|paused|resumed|muted|unmuted|added|removed|deleted|cancell?ed|activated|deactivated|enabled|disabled|changed|increased|decreased|adjusted|toggled|skipped|saved|scheduled|booked|logged|triggered
  doing: turning|switching|setting|opening|closing|shutting|locking|unlocking|arming|disarming|dimming|brightening|raising|lowering|pausing|muting|activating|adjusting
  start: (?:^|[.,;!?\n] ?)(?:(?:hey|hi|hello|ok|okay|so|and|but|hmm|um|btw|hearth) )*
  end: '[\s.!,]*$'

cues:
  "yes":
    - ^(?:y|yes|yeah|yep|yup|sure|ok|okay|approve|confirm|go ahead|do it|👍)(?:,? (?:please|do it|go ahead|thanks))?$end
  "no":
    - ^(?:n|no|nope|deny|cancel|don'?t|never ?mind|forget it|neither|none|leave it|👎)(?:,? (?:thanks|thank you|don'?t))?$end
  question:
    - \?
    - \b(?:what|which|who|when|where|why|how|whether|tell me|show me|check)\b
    - $start(?:is|are|was|were|did|does|has|have)\b
  command:
    - (?:$start|\b(?:please|pls|then|and|now|just|also|so|why not) |\b(?:can|could|would|will|don't) you |\b(?:able|possible|forget|want|need|like|you) to )$do\b
    - \b(?:mind|about) $doing\b
    - ^(?:(?!is |are |was |were |what|which|who|why|how|do|did|should|i )[\w']+ ){1,4}(?:on|off|up|down)(?:,? please)?$end
  no_action:
    - $start(?:is|are|was|were|isn't|aren't|did|does|has)\b
    - $start(?:have (?:i|we|you)|do (?:i|we))\b
    - $start(?:what(?! about)|whats|which|who|when (?:did|was|is|does)|where|why(?! not)|how(?! about)|should (?:i|we))\b
    - ^(?!can|could|would|will|what about|how about|and )(?:[\w']+ ){1,4}(?:on|off|open|closed|locked|unlocked)\?$
    - \b(?:tell me|check|know|see) (?:if|whether)\b
    - $start(?:please )?(?:don'?t|do not|never) $do\b
    - ^(?:i|we) (?:have |just |already )*$did\b
  # An order that holds only in some state of the home. "If you can" is politeness.
  condition:
    - \b(?:if|unless) (?!(?:you|possible|so|not|needed|necessary|that|I (?:may|can|could))\b)
  # The answer is a piece of writing, in which "I opened the door" claims nothing.
  writing:
    - \b(?:story|poem|joke|song|essay|riddle|letter|translate|proofread|pretend|example sentence)\b
  # The model says that it did something.
  own_claim:
    - \bI(?:'ve| have)? (?:(?:just|now|also|already|successfully|gone ahead and|went ahead and) )*$did\b
    - \bI(?:'m| am) (?:now )?$doing\b
    - \bI(?:'ll| will) (?:now )?(?:remind you|remember (?:that|this|it)|let you know (?:when|as soon)|(?:turn|switch|open|close|lock|unlock|set) [^.?!]*\bnow\b)
  # Says the same without "I". Not a claim in answer to a question.
  done_claim:
    - $start(?:(?:sure|okay|ok|alright|successfully) )?(?:$did|$doing) (?:the|on|off|up|down|your|all|it|them)\b[^,]{0,40}$
    - $start(?:(?:sure|okay|ok|alright|successfully) )?(?:added|removed|saved|scheduled|booked|logged) [^,]{0,60}\b(?:to|from|for|in|on)\b[^,]{0,40}$
    - \b(?:has|have) (?:now |all )?been (?:successfully )?$did\b
    - \b(?:was|were) successfully\b
  # A claim only in answer to a command.
  result_claim:
    - (?:^|[.,;!\n—–-] ?|✅ ?)(?:all done|done|all set|consider it done|there you go)(?:[.,;:!]| [—–-]|$)
    - \b(?:is|are|it's|they're|should be) (?:all )?now\b
    - \b(?:is|are|it's|they're|should be) (?:all )?(?:on|off|open|$did)(?:\snow)?(?:[.!,]|$)
    - \bI(?:'ll| will) (?:now |go ahead and )?(?:turn|switch|open|close|lock|unlock|set|dim)\b(?![^.!]*\b(?:if|once|after)\b)
  # The model announces a look that it never takes.
  stalling:
    - \b(?:let me|I(?:'ll| will| need to|'m going to| am going to)) (?:first |just |quickly )?(?:check|look|search|find|see)\b[^?]*$
    - \b(?:one|just a|give me a) (?:moment|second|sec)\b|\bplease (?:wait|hold)\b
  # The model believes that it has no tools.
  helpless:
    - \b(?:can't|cannot|unable to|not able to) (?:directly |physically |actually )?(?:control|perform|interact|operate|access|execute)\b
    - \b(?:don't|do not) have (?:the |direct |any )*(?:ability|capabilit|access|control|tools?\b)
    - \b(?:can't|cannot|unable to|not able to) (?:determine|tell|check|know) (?:if|whether)\b
    - \bas an? (?:AI|language model|text-based)
  # Words that belong in a call, and never in an answer…
  tool_talk:
    - \btool ?calls?\b|</?tool>
  # …unless the person asked about such things.
  about_tools:
    - \b(?:tools?|functions?|ids?|entity|entities|yaml|automations?|api|mcp|llm|callservice|entityid)\b
  # An opening that names its source, and says nothing else.
  credit:
    - ^(?:based on|according to|using|from) (?:the )?(?:results? (?:of|from) (?:the )?)?\S+(?:\s(?:tool|function|call|results?|response|output))*,$
  failure_claim:
    - \b(?:(?:couldn't|could not|can't|cannot|unable to|failed to|wasn't able to) (?:$do|do|complete|control)|didn't work|did not work|went wrong|nothing (?:was|has) changed|it failed)\b

ordinals:
  - ^(?:the )?(?:first|1st)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:second|2nd)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:third|3rd)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:fourth|4th)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:fifth|5th)(?:\sone)?(?:,? please)?$end

groups:
  history: \b(?:overnight|yesterday|last (?:night|week|month)|this (?:week|month)|history|happen(?:ed)?|usage|when (?:did|was))\b
  agenda: \b(?:calendar|appointments?|forecast|weather|rain|(?:shopping|to-?do) list)\b
  plans: \b(?:remind|timer|schedule|routine|every (?:day|night|morning|evening|week)|(?:tell|notify|alert|warn) me (?:when|if)|let me know|(?:in|for) \w+ (?:sec|min|hour))
  library: \b(?:manuals?|documents?|library|warranty)\b
  household: \b(?:invite|permissions?|rules?|allow|cleaner|babysitter)\b
  charts: \b(?:chart|graph|plot)\b|\b(?:electricity|energy|gas|water)\b.*\b(?:higher|lower|than)\b
  flows: \b(?:blood pressure|appointment|follow-up)\b
  memory: \b(?:forget|(?:do|what do) you remember|did (?:i|we|you) (?:say|tell|talk)|last time|start (?:over|afresh))\b
