# Regular expressions, matched ignoring case. They guard what the model does and says; the resolver
# has its own vocabulary.
words:
  do: turn|switch|set|open|close|shut|lock|unlock|arm|disarm|dim|brighten|raise|lower|start|stop|pause|play|resume|unpause|mute|unmute|add|put|remove|delete|cancel|run|activate|make|change|increase|decrease|adjust|toggle|skip|bump|kill|warm|cool|heat|remind|remember|forget|save|schedule|book|log|fix|do it
  did: turned|switched|set|opened|closed|shut|locked|unlocked|armed|disarmed|dimmed|brightened|raised|lowered|started|stopped|paused|resumed|muted|unmuted|added|removed|deleted|cancell?ed|activated|deactivated|enabled|disabled|changed|increased|decreased|adjusted|toggled|skipped|saved|scheduled|booked|logged|triggered
  worked: turned|switched|opened|closed|locked|unlocked|armed|disarmed|dimmed|brightened|muted|paused
  state: on|off|open|closed|shut|locked|unlocked|armed|running|playing|jammed|home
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
    - \b(?:(?:what|who|when|where|how)s?|which|why|whether|tell me|show me|check)\b
    - $start(?:is|are|was|were|did|does|has|have)\b
  command:
    - (?:$start|\b(?:please|pls|then|and|now|just|also|so|why not) |\b(?:can|could|would|will|don't) you |\b(?:able|possible|forget|want|need|like|you) to )$do\b
    - \b(?:mind|about) $doing\b
    - ^(?:(?!is |are |was |were |what|which|who|why|how|do|did|should|i )[\w']+ ){1,4}(?:on|off|up|down)(?:,? please)?$end
  # Asks to be told something. "Can you…?" and "what I need is…" do not.
  inquiry:
    - $start(?:what(?! about| a\b| (?:i|we)\b|'d)|whats|which|who|when(?:'s| (?:did|was|is|are|do|does|will))|will it|where|why(?! not| don't)|how(?! about))\b
    - $start(?:(?:is|are|was|were|isn't|aren't|did|does|has)\b(?! it possible)|(?:have|do|should) (?:i|we)\b|have you\b)
    - \b(?:and|also|then) (?:what|whats|which|who|where|why|how|is|are)\b
    - \b(?:whether|tell me|show me|let me know|check|explain|remind me (?:how|what|where|who|which))\b
    - $start(?:suggest|recommend)\b(?! (?:we|you|that)\b)
    - ^(?!and |.*\b(?:can|could|would|will|mind|(?:what|how) about|chance|please|possible|why|ok|okay)\b).*\?$
  # What is left of "and tomorrow?" once its time is taken out.
  follow_up:
    - "^(?:and )?(?:and|(?:what|how) about|(?:is|was) that (?:more|less|higher|lower) than|compared (?:to|with)|vs)?(?: (?:for|on|at|in))?(?: the)?[ ?]*$"
  # Cannot mean a change: a yes-or-no question about a state.
  no_action:
    - $start(?:is|are|was|were|isn't|aren't)\b[^.?!,]*\b$state(?:\s\w+){0,3}[?.! ]*$
    - $start(?:did|who|when did|should (?:i|we)|how (?:do (?:i|we|you)|to))\b
    - ^(?!can|could|would|will|what about|how about|and )(?:[\w']+ ){1,4}$state\?$
    - \b(?:tell me|check|know|see) (?:if|whether)\b
  # Nor can these, which ask nothing either: a "don't", or a report of the past.
  no_request:
    - $start(?:please )?(?:don'?t|do not|never) (?!forget)$do\b
    - ^(?:i|we) (?:have |just |already )*$did\b
    - ^(?:(?:the|my|our) )?\w+ (?:has |just |already )*(?=\w+ed )$did (?:the|my|our|on|off)\b
  # Tells Hearth not to do something, whatever the verb. "Don't leave it on" may still want a change.
  prohibition:
    - (?:$start|\b(?:but|and) )(?:please |just )?(?:don'?t|do not|never) (?!forget|you\b|worry|mind|know|need|want|think|like|fancy|care)\w
  # Says how something is or was.
  statement:
    - \b(?:is|are|was|were|looks?|looked)\b
  # Its number is to be added or taken off, and is not the value to reach.
  by_amount:
    - \b(?:add|plus|minus|subtract|deduct|(?:in|de)crement|by|(?:take|knock) \S+ (?:off|from|away))\b
  taking_off:
    - \b(?:minus|subtract|deduct|decrement|decrease|reduce|lower|drop|down|take|knock|remove)\b
  # The answer is a piece of writing, in which "I opened the door" claims nothing.
  writing:
    - \b(?:story|poem|joke|essay|riddle|letter|recipe|translate|proofread|pretend|draft|write (?:me )?an?|example sentence)\b
  # The word after it is a noun, as in "undo the lock".
  article:
    - ^(?:the|a|an|my|our|your|that|this|door)$
  # The rest only ever add to an answer, or earn the model a second try. None takes anything out of it.
  claim:
    - \b(?:I(?:'ve| have)?|has been|have been)(?:\s(?:just|now|also|already|successfully))* $worked\b
    - ^$worked (?:the|on|off)\b
    - \bI(?:'ll| will) (?:now )?(?:remind you|remember (?:that|this|it)|let you know (?:when|as soon))
  gave_up:
    - \b(?:let me|I(?:'ll| will| need to)) (?:first |just |quickly )?(?:check|look|search|find)\b[^?]*$
    - \bI(?:'ve| have) (?:now )?loaded\b
    - \b(?:can't|cannot|unable to|not able to) (?:directly )?(?:control|access|determine)\b
    - \b(?:don't|do not) have (?:the |direct |any )*(?:ability|access|tools?\b)
  # The person may be shown the names of tools and the ids of entities.
  about_tools:
    - \b(?:tools?|functions?|ids?|entity|entities|yaml|automations?|api|mcp|llm|callservice|entityid)\b

# Words that add nothing to a receipt.
echo: >-
  i ve have has had m am ll will is are was were s re be been being it they them the your a for you now just already
  successfully ok okay sure alright done all set of to on off up down turned turning switched switching opened opening
  closed closing shut locked unlocked open dimmed paused started stopped added

ordinals:
  - ^(?:the )?(?:first|1st)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:second|2nd)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:third|3rd)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:fourth|4th)(?:\sone)?(?:,? please)?$end
  - ^(?:the )?(?:fifth|5th)(?:\sone)?(?:,? please)?$end

groups:
  family: \b(?:(?:tell|message|text|ask|let) (?!me\b)|announce|broadcast|quiet hours|nudges?|needs? attention)
  history: \b(?:overnight|yesterday|last (?:night|week|month)|this (?:week|month)|history|happen(?:ed)?|usage|when (?:did|was))\b
  agenda: \b(?:calendar|appointments?|forecast|weather|rain|(?:shopping|to-?do) list)\b
  plans: \b(?:remind(?! me (?:how|what|where|who|which)\b)|whenever|(?:any|every|each) ?time|timer|schedule|routine|every ?(?:day|night|morning|evening|week)|daily|at \d\d?(?::\d\d| ?[ap]m)|(?:tell|notify|alert|warn) me (?:when|if)|let me know|(?:in|for) \w+ (?:sec|min|hour))
  automations: \bautomations?\b
  library: \b(?:manuals?|documents?|library|warranty)\b
  household: \b(?:invite|permissions?|rules?|allow|cleaner|babysitter)\b
  charts: \b(?:chart|graph|plot)\b|\b(?:electricity|energy|gas|water)\b.*\b(?:higher|lower|than)\b
  flows: \b(?:blood pressure|appointment|follow-up)\b
  memory: \b(?:forget|(?:do|what do) you remember|did (?:i|we|you) (?:say|tell|talk)|last time|start (?:over|afresh))\b

# When those groups are too large to offer whole, these tools go first, in this order.
tools:
  list_plans cancel_plan change_plan: \b(?:cancel|delete|remove|stop|pause|resume|postpone|extend|move|what|which|list|left)\b.*\b(?:reminders?|timers?|schedules?|routines?)\b|\btimer\b.*\bleft\b
  save_automation: \b(?:make|create|write|add|set up|draft|build|want|need)\b.*\bautomation\b
  start_timer: \btimer\b
  save_routine: \broutine\b
  watch: \b(?:(?:me|know) (?:when|if|once|as soon as)|whenever|(?:any|every|each) ?time)\b
  schedule: \b(?:remind|schedule|every (?:day|night|morning|evening|week)|(?:in|for) \w+ (?:sec|min|hour))
  remember: \bremember (?:that|my|our|i|we)\b
  explain_change: \b(?:who|why)\b
  get_logbook: \b(?:happen|overnight|anyone|anything)
  get_statistics: \b(?:usage|used?|energy|electricity|gas|water|average)\b
  draw_chart: \b(?:chart|graph|plot)\b
  get_history: \b(?:when|how (?:long|warm|cold|hot)|history|temperature|humidity)\b
  get_calendar: \b(?:calendar|appointments?)\b
  invite_person: \b(?:invite|cleaner|babysitter)\b
  add_rule: \b(?:allow|rule|permission)\b
