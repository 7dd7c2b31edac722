# How English speaks of times. Patterns are regular expressions, matched ignoring case. `$name` stands for an entry
# of `words`, and $unit, $day, $weekday, $month, $dayset, $part, $past, $ordinal, $sun and $zone for a table below.
words:
  digit: "one|two|three|four|five|six|seven|eight|nine"
  teen: "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
  spelled: "(?:(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[ -]$digit)?|$teen|$digit)"
  number: '(?<![\d.,])\d{1,6}(?:\.\d{1,3})?|\b$spelled'
  fraction: '\b(?:half (?:of )?an?|(?:a )?half|(?:a )?quarter(?: of an)?|three quarters of an)|(?:\b\d\d? ?)?[13][/⁄][24](?: an?)?'
  count: "$number and a (?:half|quarter)|$fraction|$number(?: more)?"
  more: '(?: and a (?:half|quarter)\b|(?<=h)[0-5]\d\b(?!m)|(?<=hours?|hrs?) [0-5]\d(?=$| to | for |,| timer)|(?:,? ?(?:and )?$number ?$unit){1,3})?'
  counted: '(?:$count|\ban(?= hour))[ -]?$unit$more'
  length: '(?:$count|\b(?:an?|(?:a )?couple(?: of)?))[ -]?$unit$more'
  hour: '(?<![\d.,:])(?:2[0-4]|[01]?\d)|\b(?:ten|eleven|twelve|$digit)'
  twelve: "1[0-2]|0?[1-9]|ten|eleven|twelve|$digit|noon|midnight"
  minute: '[0-5]\d|(?:oh|o) $digit|(?:twenty|thirty|forty|fifty)(?:[ -]$digit)?|$teen'
  half: '[ap]\.?m\b\.?'
  at: '(?:\b(?:at|around)(?: about| around)? |@ ?)'
  notvalue: '(?![.:,/]?\d|[ -]?(?:%|°|percent|per cent|degree|kelvin|[kcf]\b|$unit))'
  notthing: '(?!(?<=one) (?:corner|end|side|edge|spot|place|point|time|stage|another|of)\b)'
  daypart: "morning|afternoon|evening|night"
  weekdays: '$weekday(?:s\b)?(?:(?:, ?| and |, and | ?& ?|/| )$weekday(?:s\b)?){0,6}\b'
  every: '\b(?:every|each)'
  notnoun: '(?<!\b(?:the|my|our|your|his|her|their|a) )'
  ofmonth: " of (?:the|every|each) month"
  dayth: '(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)|$ordinal'
  through: " to | through | thru | ?[-–—~] ?"
# Applied to a length of time before its numbers and units are read.
rewrites:
  - ["(?<=[\\da-z])-(?=[a-z])", " "]
  - [" more", ""]
  - ['^(\d\d?)? ?1[/⁄]2(?: an?\b)?', "0$1.5"]
  - ['^(\d\d?)? ?1[/⁄]4(?: an?\b)?', "0$1.25"]
  - ['^(\d\d?)? ?3[/⁄]4(?: an?\b)?', "0$1.75"]
  - ["^three quarters of an ", "0.75 "]
  - ["^(?:half (?:of )?an?|(?:a )?half) ", "0.5 "]
  - ["^(?:a )?quarter(?: of an)? ", "0.25 "]
  - ["^(?:a )?couple(?: of)? ", "2 "]
  - ["^an? ", "1 "]
  - ["^(.+) and a half ?($unit)", "$1 $2 0.5 $2"]
  - ["^(.+) and a quarter ?($unit)", "$1 $2 0.25 $2"]
  - ["($unit) and a half", "$1 0.5 $1"]
  - ["($unit) and a quarter", "$1 0.25 $1"]
  - ['(h|hours?|hrs?) ?(\d\d)$', "h $2m"]
units:
  second: '(?:seconds?|secs?|(?<=\d)s)(?![a-z])'
  minute: '(?:minutes?|mins?|(?<=\d ?)m)(?![a-z])'
  hour: '(?:hours?|hrs?|(?<=\d ?)h)(?![a-z])'
  day: 'days?\b'
  week: '(?:weeks?|wks?)\b'
  fortnight: 'fortnights?\b'
  month: 'months?\b'
  year: '(?:years?|yrs?)\b'
# Other names of the units, which only a piece that asks for them can match.
other_units:
  hour: hourly
  day: "daily|nightly|d|nights|mornings|evenings"
  week: "weekly|w"
  fortnight: "fortnightly"
  month: monthly
  year: "yearly|annually|y"
# By the number of minutes past the hour.
minutes:
  30: "half past"
  15: "(?:a )?quarter (?:past|after)"
  -15: "(?:a )?quarter (?:to|till|of)"
# By distance from today.
days:
  2: "(?:the )?day after tomorrow"
  1: "tomm?orr?ow|tmrw?|tmw|tomo[rz]?|2morr?ow?"
  0: "today|this|to"
  -2: "(?:the )?day before yesterday"
  -1: "yesterday|last"
# By distance from the present week, month or year.
steps:
  0: "this"
  1: "next"
  -1: "last|previous"
  2: "after next"
weekdays:
  - "mon(?:day)?"
  - "tue(?:sday|s)?"
  - "wed(?:nesday)?"
  - "thu(?:rsday|rs|r)?"
  - "fri(?:day)?"
  - "sat(?:urday)?"
  - "sun(?:day)?"
months:
  - "jan(?:uary)?"
  - "feb(?:ruary)?"
  - "mar(?:ch)?"
  - "apr(?:il)?"
  - "may"
  - "june?"
  - "july?"
  - "aug(?:ust)?"
  - "sep(?:tember|t)?"
  - "oct(?:ober)?"
  - "nov(?:ember)?"
  - "dec(?:ember)?"
ordinals:
  {
    1: first,
    2: "second|other",
    3: third,
    4: fourth,
    5: fifth,
    6: sixth,
    7: seventh,
    8: eighth,
    9: ninth,
    10: tenth,
    11: eleventh,
    12: twelfth,
    13: thirteenth,
    14: fourteenth,
    15: fifteenth,
    16: sixteenth,
    17: seventeenth,
    18: eighteenth,
    19: nineteenth,
    20: twentieth,
    21: "twenty[ -]first",
    22: "twenty[ -]second",
    23: "twenty[ -]third",
    24: "twenty[ -]fourth",
    25: "twenty[ -]fifth",
    26: "twenty[ -]sixth",
    27: "twenty[ -]seventh",
    28: "twenty[ -]eighth",
    29: "twenty[ -]ninth",
    30: thirtieth,
    31: "thirty[ -]first",
    -1: "last(?: day)?",
  }
# By the ISO weekdays that they stand for.
day_sets:
  "12345": "week ?days?|work(?:ing)? ?days?|school (?:days?|mornings?)|week ?nights?"
  "12347": "school nights?"
  "67": "weekends?"
parts:
  dawn: "the (?:small|early) hours"
  morning: "mornings?|first thing"
  noon: "noon|midday|lunch ?time"
  afternoon: "afternoons?"
  evening: "evenings?"
  night: "nights?|nite|nightly|overnight"
  midnight: "midnight"
halves:
  am: 'a\.?m?\.?'
  pm: 'p\.?m?\.?'
sun:
  sunrise: "sunrise|sun ?up|dawn|daybreak"
  sunset: "sunset|sundown|dusk|nightfall"
# An abbreviation stands for its region's clocks, in summer too. Any city that names a zone is known besides.
zones:
  UTC: "utc|gmt"
  America/New_York: "e[sd]?t|eastern"
  America/Chicago: "c[sd]?t|central"
  America/Denver: "m[sd]t|mountain"
  America/Los_Angeles: "p[sd]?t|pacific|california"
  Europe/London: "bst|uk"
  Europe/Berlin: "ces?t"
  Europe/Athens: "ees?t"
  Asia/Kolkata: "india"
  Asia/Shanghai: "beijing|china"
  Asia/Hong_Kong: "hkt"
  Asia/Singapore: "sgt"
  Asia/Tokyo: "jst|japan"
  Asia/Seoul: "kst|korea"
  Australia/Sydney: "ae[sd]t"
  Pacific/Auckland: "nz[sd]t"
# Words elsewhere in a sentence that tell which half of the day its hour is in.
settles:
  morning: '\b(?:wake (?:me|us|up)|get up|breakfast|alarm for)\b'
  evening: '\b(?:go to (?:bed|sleep)|bedtime|(?:start|make|cook|have) (?:dinner|supper))\b'
# A time that begins where one of these matches completes the words before it, as in "move the dentist to Monday".
governed:
  - '(?<=(?<!\bme) to )(?!(?:at|on|in|by|for) )\S'
  - '(?<=\b(?:move|reschedule|rearrange|shift|swap|bring|push|postpone)\b.+)\b(?:from|(?:on|at) \S+ to)\b'
  - '(?<=\b(?:postpone|delay|defer|put off|hold|pause|suspend|extend|push)\b.+)\b(?:until|till|til)\b'
  - '(?<=\bthat .+ (?:is|are)(?: now)? )every\b'
# What may stand between two pieces of one time.
filler: '[ ,(]|\b(?:of|on|in|and(?= (?:then )?every))\b'

# Where two pieces overlap, the one that starts first wins, and then the longer.
pieces:
  delay:
    - "\\b(?:in|after) (?:about |around |another )?(?<length>$length)(?: from now|'?s?'? time| or so)?"
    - '\bin (?<count>[1-9]\d?|five|ten|fifteen|twenty|thirty|forty(?:[ -]five)?)(?=$|,| to | about | and )'
    - '(?<length>$length) (?:from now|from today|later)\b'
  ago:
    - '(?<length>$length) ago\b'
  recent:
    - '\b(?:(?:in|over|during|for|within) )?(?:the )?(?:last|past) (?<length>$length)'
    - '\b(?:(?:in|over|during|for|within) )?(?:the (?:last|past)|past) (?<unit>$unit)'
    - '\b(?:(?:in|over|during|for|within) )?(?:the )?last (?<unit>hour)\b'
  span:
    - '\b(?:for (?:the next |about |around |another |just |more than |over |longer than |at least )?|(?:(?:in|over) )?(?:the )?next )(?<length>$length)'
    - '\b(?:for|in|over) the next (?<unit>$unit)'
    - '\bfor (?:the next )?(?<count>$number) (?<unit>nights|mornings|evenings)\b'
    - "(?<length>$counted)(?![ -]old)"
  offset:
    - '(?<length>$length) (?:(?<before>before(?:hand)?|ahead of|prior to|early|earlier|in advance(?: of)?)|after)\b'
    - '\bthe (?<unit>day|week) (?<before>before)\b'
    - '(?<length>(?:\ba|$number) (?:week|fortnight)s?)(?: from)?(?=(?:(?<=from)| on) (?:$weekday|tomorrow)\b)'
  every:
    - "$every (?:(?<interval>other|second|third|$number) )?(?<unit>$unit)"
    - "$every (?<length>$length)"
    - '$every (?:(?<interval>other|second) )?(?<part>$daypart)\b'
    - '$every (?<interval>other|second|third) (?<days>$weekdays|weekend)(?: (?<part>$daypart)\b)?'
    - '\b(?:once|one time) (?:a|an|per|every) (?<unit>$unit)'
    - '(?:\b(?:and )?repeat(?:ing| it)? )?$notnoun\b(?<unit>hourly|daily|(?<part>nightly)|weekly|fortnightly|monthly|yearly|annually)\b'
    - '\bevery(?<unit>day)\b'
  days:
    - '\b(?:on|every|each) (?<days>(?:school |week ?)(?<part>nights?|mornings?))\b'
    - '(?:$every|\bon|\bat|\bat the) (?<days>week ?days?|work(?:ing)? ?days?|school days?|weekends)(?: (?<part>$part))?\b'
    - '$every (?<days>weekend|$weekdays)(?: (?<part>$daypart)s?)?\b'
    - '\b(?=$weekday(?:[,/ ]+(?:and )?$weekday\b){2})$notnoun(?<days>$weekdays)'
    - '\b(?:on )?(?<days>weekdays|weekends|$weekday(?<=day)s(?:(?:, | and |, and )$weekday(?<=day)s){0,6})\b'
    - '\b(?:on )?(?<days>$weekday(?<=day)) (?<part>$daypart)s\b'
    - '\b(?:on |every |from )?(?<first>$weekday)s?$through(?<last>$weekday)s?\b'
  except:
    - '\b(?:except|but not|apart from)(?: on| at| for)? (?<days>$dayset|$weekdays)\b'
  nth:
    - '\b(?:on )?(?:the |every )?(?<nth>$dayth) (?<day>$weekday)$ofmonth\b'
    - '$every (?<nth>first|1st|last) (?<day>$weekday)\b'
    - '\b(?:on )?the (?<nth>$dayth) (?<day>$weekday)\b(?= (?:every|each|monthly))'
    - '\bmonthly,? on the (?<nth>$dayth) (?<day>$weekday)\b'
    - '$every month,? on the (?<nth>$dayth) (?<day>$weekday)\b'
  date:
    - '\b(?:on )?(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)(?!\d)(?:[t ](?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d{1,9})?)?(?<utc>z\b|(?<=t[\d:.]{5,18})[+-]\d\d:?\d\d)?(?! ?$half))?'
    - '\b(?:on )?(?:the )?(?<day>$dayth|\d\d?) (?:of )?(?<month>$month)\b(?:,? (?<year>(?:19|20)\d\d)\b)?'
    - '\b(?:on )?(?<month>$month)\.? (?:the )?(?<day>\d\d?(?:st|nd|rd|th)?|$ordinal)\b(?![:.]\d| ?$half)(?:,? ?(?<year>(?:19|20)\d\d)\b)?'
    - '\b(?:on )?(?:the |every )?(?<day>$dayth)(?: day)?(?<monthly>$ofmonth)\b'
    - '\b(?:(?:at|by|on) )?the (?<end>end)(?<monthly> of (?:every|each) month)\b'
    - '\b(?:(?:at|by|on) )?the (?<end>end)(?: of (?:the|this) month\b|(?= of next month))'
    - '\b(?:on )?the (?<day>$dayth)\b(?= of (?:next|this|last|every other) month)'
    - '\bon the (?<day>\d\d?(?:st|nd|rd|th))\b(?! floor)'
    - '\bon (?<day>\d\d?)\.(?<month>\d\d?)\.(?!\d)'
    - '\b(?:on|by) (?<either>\d\d?)/(?<other>\d\d?)(?:/(?<year>(?:20)?\d\d))?\b'
    - '\b(?:on )?(?<either>\d\d?)[/.](?<other>\d\d?)[/.](?<year>20\d\d)\b'
    - '\b(?:(?:in|during|of|early|late|mid|last|this)[ -])?(?<month>$month),? (?:of )?(?<year>(?:19|20)\d\d)\b'
    - '(?:\b(?:in|during|of|early|late|mid|last|this|next)[ -]|(?<=\b(?:since|until|till) ))(?<month>$month)\b(?! \d)'
  day:
    - '\b(?<day>to)(?<part>night|nite)\b'
    - '\b(?<day>this) (?<part>morning|afternoon|evening)\b'
    - '\b(?<day>last) (?<part>night)\b'
    - "\\b(?:by )?(?!(?:this|to|last)\\b)(?<day>$day)\\b(?!')(?: (?<part>$daypart)\\b(?! ?light))?"
  weekday:
    - "\\b(?:on (?!sun\\b)|by (?=\\w+day\\b)|(?:on |by )?(?:(?<step>next|last)|this(?: coming)?) |$notnoun(?=\\w+day\\b))(?<day>$weekday)\\b(?!')(?: (?<part>$daypart)\\b)?"
  stretch:
    - "\\b(?<step>this|next|last) (?<of>week|month|year)\\b(?!')"
    - '\b(?:(?<step>this|next|last)|(?:at|on|over) the) (?<weekend>weekend)\b'
    - '\bthe (?<of>week|month) (?<step>after next)\b'
  range:
    - '\b(?:from|between) (?<hour>$hour)(?:[:.](?<minute>\d\d))? ?(?<half>$half)?(?:$through| and | until | till )(?<lasthour>$hour)(?:[:.](?<lastminute>\d\d))?(?: ?(?<lasthalf>$half)|\b$notvalue)'
    - '(?<hour>$hour)(?:[:.](?<minute>\d\d))? ?[-–—~] ?(?<lasthour>$hour)(?:[:.](?<lastminute>\d\d))? ?(?<lasthalf>$half)'
  clock:
    - '$at?\b(?<past>$past) (?<hour>$twelve)(?: ?(?<half>$half)|\b)'
    - '$at?(?<minute>$number)(?: min(?:ute)?s?)? past (?<hour>$twelve)(?: ?(?<half>$half)|\b)'
    - '(?:$at|(?<=\bme ))(?<minute>five|ten|twenty(?:[ -]five)?|5|10|2[05]|$number(?= min))(?: min(?:ute)?s?)? (?<to>to|till) (?<hour>$twelve)(?: ?(?<half>$half)|\b$notvalue)'
    - '\bwhen it(?:''?s| is| gets to| turns) (?<hour>$hour)(?:[:.](?<minute>\d\d))? ?(?:(?<half>$half)|o''? ?clock\b)'
    - '$at(?<thirty>half) (?<hour>$twelve)(?: ?(?<half>$half)|\b$notvalue)'
    - '(?:$at|\bby )?(?<hour>$hour)(?:[:. ]?(?<minute>$minute))? ?(?<half>$half)'
    - '$at(?<hour>\d\d?)(?:[:.]?(?<minute>\d\d))?(?<half>[ap])\b'
    - '$at(?<hour>\d\d?)h(?<minute>\d\d)?\b'
    - '$at?(?<hour>$hour)(?:[:.](?<minute>\d\d))?-?ish\b'
    - '$at?(?<![\d.:])(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?(?!\d)(?: sharp\b)?'
    - "$at?(?<hour>$hour) ?o'? ?clock\\b"
    - '$at?(?<hour>12|twelve) (?<part>noon|midnight)\b'
    - '$at?(?<hour>$hour)(?:[. ](?<minute>$minute))? (?:in the|at) (?<part>$daypart)\b(?! ?(?:room|light))'
    - '$at(?<hour>[01]\d|2[0-3]|\d(?=15|30|45))(?<minute>[0-5]\d)\b(?<bare>)$notvalue'
    - '(?:\bat (?:about |around )?|(?<=(?:n''?t|not) \w+ )by |(?<=\b(?:until|till|til|after|before|since) ))(?<hour>$hour)(?:[. ](?<minute>$minute))?(?: sharp|ish)?\b(?<bare>)$notvalue$notthing'
  part:
    - '\b(?:in|during) the (?<part>$daypart)\b(?! ?(?:room|light))'
    - '(?:\b(?:at|around) |(?<=\b(?:until|till|after|before|since|to|and) )(?!night))(?<part>night|noon|midday|lunchtime|midnight)\b(?! ?(?:light|lamp|mode|stand))'
    - '\b(?<part>overnight)\b(?! oats)'
  sun:
    - '(?:\b(?:at|around) |(?<=\b(?:until|till|after|before|since|from|between|to|and|every) ))(?<sun>$sun)\b(?! (?:scene|mode|lamp|light))'
    - '\b(?:when|once) (?:the sun (?:(?<rising>rises|comes up)|sets|goes down)|it (?:gets|goes) dark(?: outside| out)?)\b'
  now:
    - '\bjust now\b'
  vague:
    - '\b(?:later(?: on)?|(?<!as )soon|shortly|afterwards|in a (?:bit|while|little while|moment|sec)|(?:in|for) (?:a few|several|some) $unit|for a (?:bit|while|little while))\b'
    - '\b(?:after|before|during|at|until) (?:breakfast|lunch|dinner(?:time)?|supper|school|work|bed(?:time)?|dark|christmas|easter)\b'
    - '\b(?:twice|$number times) (?:a|an|per) $unit|\bevery (?:few|so often|now and)|\b(?:biweekly|bimonthly|quarterly)\b'
    - '\b(?:(?:early|late|mid)[ -](?:in the )?$daypart(?=$|,| to | at ))\b'
    - '\b(?:at |by )?the (?:end|start|beginning|middle) of (?:the|next|this|every) $unit'

# These count only next to one of the pieces above.
beside:
  from:
    - '\b(?:since|from|after|starting(?: from| on| at)?|beginning|(?<between>between))\b'
  until:
    - '\b(?:until|till|til|before|through|ending(?: on)?)\b'
  to:
    - '\b(?:to|(?<and>and))\b|[-–—~]'
  times:
    - '\b(?:for )?(?<count>$number) times\b'
  zone:
    - '\b(?<zone>[a-z]+/[a-z_]+(?:/[a-z_]+)?)\b'
    - '\b(?:utc|gmt) ?(?<utc>[+-]\d\d?(?::\d\d)?)\b'
    - '\b(?<zone>$zone|$city)(?: (?:standard|daylight))? time\b\)?'
    - '\b(?<zone>(?=[a-z]{2,4}\b|eastern|pacific)$zone)\b\)?'
  weekday:
    - '\b(?<day>$weekday)\b(?=,? (?:at |the )?\d)'
  date:
    - '\b(?:on )?the (?<day>\d\d?(?:st|nd|rd|th))\b(?! floor)'
    - '\bon the (?<day>$ordinal)\b(?=$|,| at | to )'
    - '\b(?<either>\d\d?)/(?<other>\d\d?)\b(?= at |,? \d|$)'
  clock:
    - '\b(?:around|by) (?<hour>$hour)(?:[. ](?<minute>$minute))?\b(?<bare>)$notvalue'
  part:
    - '\b(?<part>noon|midday|midnight|lunch ?time|first thing)\b'
  vague:
    - '\b(?:ist|[a-z]+ time)\b(?<!\b(?:the|its|is|s|to|about|that|for|a|my|on|in|of|every|each|next) time)(?! (?:to|for)\b)'

# These count only where the whole text is known to be a time, as in the answer to "When?".
alone:
  now:
    - '\b(?:right )?now\b'
  span:
    - '\b(?:for )?(?<count>\d{1,4}) ?(?<unit>[dwy])\b'
    - "(?<length>$length)"
  range:
    - '(?<![\d:-])(?<hour>\d\d?)(?:[:.](?<minute>\d\d))? ?(?<half>$half)?$through(?<lasthour>\d\d?)(?:[:.](?<lastminute>\d\d))? ?(?<lasthalf>$half)?(?![\d:-])'
  clock:
    - '(?<hour>$hour)(?:[. ](?<minute>$minute))?\b(?<bare>)'
    - '\b(?<thirty>half) (?<hour>$twelve)\b'
  days:
    - '\b(?:on )?(?=$weekday[s,/& ]+(?:and )?$weekday\b)(?<days>$weekdays)'
    - '\b(?<days>weekday|weekend)\b'
  except:
    - '\bnot(?: on| at)? (?<days>$dayset|(?=\w+days\b)$weekdays)\b'
  weekday:
    - '\b(?<day>$weekday)\b'
  date:
    - '\b(?:the )?(?<day>\d\d?(?:st|nd|rd|th))\b'
    - '\b(?<either>\d\d?)/(?<other>\d\d?)\b'
    - '\b(?<month>$month)\b'
  part:
    - '\b(?:the )?(?<part>$part)\b'
  sun:
    - '\b(?<sun>$sun)\b'
