# How English speaks about later. Patterns are regular expressions, matched ignoring case.
# $unit, $day, $weekday, $month, $dayset, $part, $state, $past and $kind stand for the tables below.
words:
  spelled: "(?:twenty|thirty|forty|fifty|sixty|ninety)(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?|(?:thir|four|fif|six|seven|eigh|nine)teen|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
  number: '\d+(?:\.\d+)?|\b$spelled'
  length: "(?:half an?|an?|a couple of|a quarter of an|a half|$number(?: and a half)?) ?$unit(?: and a half)?(?:,? (?:and )?$number ?$unit)*"
  hour: '\d{1,2}|$spelled'
  half: '[ap]\.?m\b\.?'
  notvalue: '(?![\d.:]?\d| ?(?:%|°|percent|per cent|degree|kelvin|k\b|[cf]\b))'
  stative: "(?:'s|\\b(?:is|are|was|has|have))\\b"
  please: "(?:(?:please|can you|could you|would you|hey|also),? )*"
  is: "(?:'s| is| are| gets?| goes| go| turns?| becomes?| comes?| stays?| has been| have been| has| have)?(?: (?:still|left|been|back))*"
rewrites:
  - ["(?:half an?|a half) ", "0.5 "]
  - ["a quarter of an ", "0.25 "]
  - ["a couple of ", "2 "]
  - ["^an? ", "1 "]
  - ["^(.+) and a half ?($unit)", "$1 $2 0.5 $2"]
  - ["($unit) and a half", "$1 0.5 $1"]
units:
  1: '(?:seconds?|secs?|s)\b'
  60: '(?:minutes?|mins?|m)\b'
  3600: '(?:hours?|hrs?|h)\b'
  86400: 'days?\b'
  604800: 'weeks?\b'
minutes:
  30: "half past"
  15: "(?:a )?quarter past"
  -15: "(?:a )?quarter to"
days:
  2: "(?:the )?day after tomorrow"
  1: "tomorrow"
  0: "today|this|to"
  -1: "yesterday|last"
weekdays:
  [
    "mon(?:day)?",
    "tue(?:sday|s)?",
    "wed(?:nesday)?",
    "thu(?:rsday|rs)?",
    "fri(?:day)?",
    "sat(?:urday)?",
    "sun(?:day)?",
  ]
months:
  [
    "jan(?:uary)?",
    "feb(?:ruary)?",
    "mar(?:ch)?",
    "apr(?:il)?",
    "may",
    "june?",
    "july?",
    "aug(?:ust)?",
    "sep(?:tember|t)?",
    "oct(?:ober)?",
    "nov(?:ember)?",
    "dec(?:ember)?",
  ]
day_sets:
  "1234567": "day|daily|every"
  "12345": "week ?days?|work ?days?|school (?:days?|mornings?)|week ?nights?"
  "12347": "school nights?"
  "67": "weekends?"
parts:
  morning: 'mornings?|a\.?m\.?'
  noon: "noon|midday|lunchtime"
  afternoon: 'afternoons?|p\.?m\.?'
  evening: "evenings?"
  night: "nights?"
  midnight: "midnight"
pieces:
  delay:
    - '\b(?:in|after) (?:about |another )?(?<length>$length)(?: from now| time)?'
    - '(?<length>\b$length) (?:from now|later)\b'
  span:
    - '\bfor (?:the next |about |another )?(?<length>$length)'
  recurring:
    - '\b(?:on|every) (?<days>(?:school |week ?)(?<part>nights?|mornings?))\b'
    - '\b(?:every|each|on|at|at the) (?<days>week ?days?|work ?days?|school days?|weekends)(?: (?<part>$part))?\b'
    - '\b(?<days>every) (?<part>morning|afternoon|evening|night)\b'
    - '\b(?:every|each) ?(?<days>day|weekend|$weekday(?:(?:, | and |, and )$weekday)*)(?: (?<part>$part))?\b'
    - '\b(?:on )?(?<days>daily|weekdays|weekends|$weekday(?<=day)s(?:(?:, | and |, and )$weekday(?<=day)s)*)\b'
  date:
    - '\b(?:on )?(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)\b'
    - '\b(?:on )?(?:the )?(?<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?<month>$month)\b(?:,? (?<year>20\d\d)\b)?'
    - '\b(?:on )?(?<month>$month) (?:the )?(?<day>\d\d?)(?:st|nd|rd|th)?\b(?!:)(?:,? (?<year>20\d\d)\b)?'
    - '\bon the (?<day>\d\d?)(?:st|nd|rd|th)\b(?! floor)'
  day:
    - '\b(?<day>to)(?<part>night)\b'
    - '\b(?<day>this) (?<part>morning|afternoon|evening)\b'
    - '\b(?<day>last) (?<part>night)\b'
    - "\\b(?<day>(?:the )?day after tomorrow|tomorrow|today|yesterday)\\b(?!')(?: (?<part>morning|afternoon|evening|night)\\b)?"
  weekday:
    - "\\b(?:on |(?:on )?(?:(?<next>next)|(?<last>last)|this) |(?=\\w+day\\b))(?<day>$weekday)\\b(?!')(?: (?<part>morning|afternoon|evening|night)\\b)?"
  clock:
    - '\b(?:at )?(?<past>$past) (?<hour>$hour)\b(?: ?(?<part>$half))?'
    - '\b(?:at )?(?<hour>$hour)(?:[:.](?<minute>\d\d))? ?(?<part>$half)'
    - '\b(?:at )?(?<hour>\d\d?):(?<minute>\d\d)\b'
    - "\\b(?:at )?(?<hour>$hour) o'?clock\\b"
    - '\bat (?<hour>[01]?\d|2[0-4]|$spelled)(?: (?<minute>thirty|fifteen|forty[ -]five))?\b$notvalue'
  part:
    - '\bin the (?<part>morning|afternoon|evening)\b(?! room)'
    - '(?:\bat |^)(?<part>night|noon|midday|lunchtime|midnight)\b(?! ?(?:light|lamp|mode|stand))'
  now:
    - '^(?:just |right )?now$|\bjust now\b'
filler: "[ ,]"
states:
  "on": "on|starts?|started|switch(?:es|ed) on|turned on"
  "off": "off|switch(?:es|ed) off|turned off"
  open: "open|opens|opened"
  closed: "closed|closes|close|shut|shuts"
  unlocked: "unlocked|unlocks|not locked"
  locked: "locked|locks"
  finished: "finish(?:es|ed)?|done|stops|stopped|ends|complete[sd]?"
  home: "home|arrives(?: home)?"
  offline: "offline|unavailable"
tests:
  - '(?<thing>.+?)(?:$is| (?:drops?|falls?|rises?|climbs?|dips?))? (?:(?<above>above|over|(?:more|higher|warmer|hotter) than|exceeds)|below|under|(?:less|lower|colder) than) (?<value>-?\d+(?:\.\d+)?|$spelled) ?(?:%|percent|degrees?|°[cf]?|w|watts?|ppm)?'
  - "(?<thing>.+?)$is (?<state>$state)"
kinds:
  timer: "timers?|schedules?"
  reminder: "reminders?"
  watch: "watch(?:es)?|alerts?"
  routine: "routines?"
  any: "plans?"
sentences:
  list:
    - "$please(?:(?:list|show)(?: me)?(?: all)?(?: (?:my|the))? |my |what |which |any )$kind(?: (?:do i have|are (?:there|set|running)|have i (?:got|set)))?"
    - "what(?:'s| is) scheduled"
    - "how (?:long|much(?: time| longer)?)(?: is)?(?: there)?(?: left)? on (?:the|my) timer"
  cancel:
    - "$please(?:cancel|delete|remove|clear|stop) (?:all )?(?:(?:the|my|that|a) )?(?<kind>$kind)"
  take_back:
    - "(?:(?:no|oh|oops|wait|actually|sorry),? )*$please(?:(?:cancel|scrap)(?: that| it)?|forget (?:it|that)|never ?mind)(?:,? (?:please|thanks))?"
  keep:
    - "$please(?:keep|leave) (?<command>.+ (?:on|off))"
  bare_timer:
    - "$please(?:set|start) a timer"
  routine:
    - '$please(?:when|whenever|if) i say ["“](?<phrase>[^"”]+)["”],? (?:then )?(?<command>.+)'
    - "$please(?:when|whenever|if) i say (?<phrase>[^,]+), (?:then )?(?<command>.+)"
    - "$please(?:when|whenever|if) i say (?<phrase>.+?) (?:then )?(?<command>(?:turn|switch|lock|close|set|dim|open) .+)"
  timer:
    - "$please(?:(?:set|start) )?(?:a )?timer (?:for )?(?<length>$length)"
    - "$please(?:(?:set|start) )?(?:a )?(?<length>$length) timer"
  remind:
    - '$please(?:remind me|set a reminder|remember(?= to))(?: (?:to|that|about|of))?:? (?!(?:when|if|whenever|what|how|where|who)\b)(?<message>.+)'
  notify:
    - "$please(?:tell me|let me know|(?:notify|alert|warn|ping|message|text|remind) me) (?:(?<repeat>whenever|every time|each time)|when|once|as soon as|(?<ifword>if)) (?<test>.+?)(?:,? please)?"
    - "(?:(?<repeat>whenever|every time)|when|once|(?<ifword>if)) (?<test>.+?),? (?:please )?(?:tell me|let me know|(?:notify|alert|warn|ping|message) me)"
  conditional:
    - "(?<command>.+?),? (?:only )?if (?<test>.+)"
    - "if (?<test>[^,]+), (?:then )?(?<command>.+)"
  triggered:
    - "(?:(?<repeat>whenever|every time)|when|once|as soon as) (?<test>[^,]+), (?:then )?(?<command>.+)"
    - "(?<command>.+?),? (?:(?<repeat>whenever|every time)|when|once|as soon as) (?<test>.+)"
bare: "turn on %s"
