# Each sentence is matched once its time is taken out.
words:
  calendar: "(?:(?:the|my|our) )?(?:(?<name>[\\w']+(?: [\\w']+)?) )??(?:calendar|diary|agenda)"
  event: "(?:event|appointment|entry)"
  the: "(?:(?:the|my|our|an?) )?(?:next )?"
  day: "(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|tomorrow|tonight|morning|afternoon|evening)"
  month: '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember|t)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b'
  hour: '(?<![\d:./-])(?:2[0-4]|[01]?\d)(?:[:.][0-5]\d)?(?: ?[ap]m)?'
  link: " (?:to|till?|until) | ?[-–—~] ?"
  hours: '$hour$link(?:2[0-4]|[01]?\d)(?:[:.][0-5]\d)?(?: ?[ap]m)?\b(?![:./-]\d| $month)'
forms:
  add:
    - "(?:(?:i|we)(?:'?ve got| have(?: got)?) (?:an? )?)?(?<summary>.+?)(?: (?:is|are|will be|starts))? ?[,.]? (?:(?:can you|please|so|and) )?(?:add|put|pop|stick) (?:it|that|this) (?:to|in|into|on) $calendar"
    - "$calendar: ?(?<summary>.+)"
    - "(?:add|put|pop|stick|schedule|book|enter) (?<summary>.+?) (?:to|in|into|on|onto) $calendar(?: for)?"
    - "(?:add|put) (?:to|in|on) $calendar:? (?<summary>.+?)(?: for)?"
    - "(?:add|create|make|schedule|new) (?:an? )?(?:new )?(?:calendar $event|event)(?: for)?(?: called| named| for|:)? (?<summary>.+?)(?: for)?"
  # These count only if `name` is a calendar's whole name.
  add_to_named:
    - "(?:add|put|pop|stick|schedule|book|enter) (?<summary>.+) (?:to|in|into|on|onto) (?:the |my |our )?(?<name>.+?)(?: for)?"
  list_named:
    - "(?:what(?:'?s| is)|anything|is there anything) (?:on|in) (?:the |my |our )?(?<name>.+?)(?: for)?"
  remove:
    - "(?:delete|remove|cancel|take|clear) $the(?<summary>.+?)(?: $event)? (?:from|off|out of|in|on) $calendar"
    - "(?:delete|remove|cancel) $the(?<summary>.+?) $event"
    - "(?:delete|remove|cancel) $the(?:calendar )?event (?:called )?(?<summary>.+)"
  # These mean an event only if there is one of that name.
  maybe_remove:
    - "(?:delete|cancel|call off|scrap) $the(?<summary>.+)"
    - "$the(?<summary>.+?)(?: $event)?(?:(?: is| was|'s|(?: has|'s) been| got) (?:cancell?ed|called off))"
  find:
    - "(?:when|what time|what day)(?:'?s| is| are| do (?:i|we) have) $the(?<summary>.+?)(?: $event)?(?: (?:in|on) $calendar)?"
    - "(?:when|what time|what day) does $the(?<summary>.+?)(?: $event)? (?:start|begin|end|finish)"
    - "(?:find|search for|look for|is) $the(?<summary>.+?) (?:in|on) $calendar"
  # These too, and only with a day.
  whether:
    - "(?:(?:do|does|have|has) \\w+ (?:have|got)|is there|is it) (?:any )?$the(?<summary>.+?)(?: $event)?(?: on)?"
  # Matched with its time still in it.
  move:
    - "(?:move|reschedule|postpone|push|shift|change|bring) $the(?<summary>.+?)(?: $event)?(?: back| forward)? (?:to|until|till|for) (?<when>.+)"
  # In a title, `words` may be a time that was not read. `lone` marks what counts only if no hour was.
  stray:
    - '.*?(?<words>$hours|\b(?:half|quarter (?:to|past)) \d\d?\b|(?:\b(?:to|till?|until|from) |(?<!\w)[-–] ?)$hour$|$hour(?: to| till?| until| ?[-–])$).*'
    - '(?:.* )?(?<lone>)(?<words>$hour|(?:[01]\d|2[0-3]|\d)(?:00|15|30|45))'
    - "(?<lone>)(?<words>$hour) .+"
  list:
    - "(?:what(?:'?s| is)|anything|is there anything|what (?:do|have) (?:i|we) (?:have|got)) (?:on|in) $calendar(?: for)?"
    - "(?:(?:show(?: me)?|check|open|read) )?$calendar(?: for)?"
    - "(?:what(?:'?s| is| are)|show(?: me)?|any|do (?:i|we) have any) (?:my |our |the )?(?:upcoming |next )?(?:events|appointments)(?: for)?|what(?:'?s| is) coming up"
  # These mean the calendar only with a day.
  dated_list:
    - "what(?:'?s| is) (?:on|planned|happening)(?: for)?"
    - "(?:what )?(?:do|have) (?:i|we) (?:have|got)(?: anything)?(?: on| planned)?(?: for)?|anything (?:on|planned)(?: for)?"
  free:
    - "(?:am i|are we) (?:still )?(?:free|available)(?: for)?|(?:is|are) (?:(?:my|our|the) (?:calendar|diary) )?(?:free|clear)"
  busy:
    - "(?:am i|are we) (?:busy|doing anything)"
  # Before "calendar", these pick none out unless one is so named.
  any_calendar: ["the|my|our|family|shared"]
rewrites:
  # The one "on" of "what's on Saturday" belongs to both the question and the day.
  - [
      "^(what(?:['’]?s| is)|(?:is there )?anything) on (?=(?:mon|tues|wednes|thurs|fri|satur|sun)day\\b|(?:the )?\\d)",
      "$1 on on ",
    ]
  - ["^((?:what|anything|is there|do|have|am|are)\\b.*) (?:at|over|during) the weekend\\b", "$1 this weekend"]
  # Beside a day, "10 to 12" is a range of hours.
  - ['(?<=\b(?:$day|$month|\d(?:st|nd|rd|th)|$month \d\d?),? )($hours)', "from $1"]
  - ['(?<!\b(?:from|at|between|years?|ages?|grades?) )\b($hours),? (?=(?:on |this |next )?$day)', "from $1 "]
