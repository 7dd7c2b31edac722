# Questions about the past, once their period is taken out. `what` is rewritten into a statement of the present.
words:
  energy: "energy|electricity|electric|leccy|lecky|power|kwh"
  stuff: "(?<stuff>$energy|water|gas)"
  use: "us(?:e|ed|ing)|consum(?:e|ed|ing)"
  we: "we|i|the (?:house|home|family|household)"
forms:
  how_long:
    - "(?:for )?how (?:long|many (?:hours|minutes)) (?:has|have|was|were|did) (?<what>.+?)(?: for)?(?: now)?"
    - "since when (?:is|are|has|have) (?<what>.+)"
  last_time:
    - "(?:when|what time) (?:was|is) the last time (?:that )?(?<what>.+)"
    - "(?:when|(?:at )?what time) (?:was|were|did) (?<what>.+)"
  how_often:
    - "how (?:often|many times) (?:has|have|was|were|did) (?<what>.+)"
  whether:
    - "(?:was|were|did|has|have) (?<what>.+?)(?: at all)?"
  use:
    - "how (?:much|many) $stuff (?:did|have|has|are|is) (?:$we|(?<thing>.+?)) (?:been )?$use(?: so far)?"
    - "how much $stuff (?:was|has been) $use(?: by (?<thing>.+))?"
    - "(?:what(?:'?s| is| was) )?(?:(?:our|my|the) |(?<thing>.+?)(?:'s)? )?$stuff (?:use|usage|consumption|used)(?: (?:of|by|for) (?<of>.+))?(?: for)?"
  # The last question of use again, about something else.
  another:
    - "(?:(?:and )?(?:what|how) about|and|just) (?<thing>[^?]+)\\??"
  most:
    - "(?:what|which(?: devices?| appliances?| one)?)(?: has| have| is|'s)? (?:uses|$use) (?:the )?most(?: $energy)?"
    - "(?:$energy) (?:use |usage )?(?:by|per) (?:device|appliance)|where (?:did|does) (?:the|our) (?:$energy) go"
  rivals:
    - "(?:what|which)(?: one)? (?:uses|$use) more(?: $energy)?,? (?<thing>.+) or (?<of>.+)"
    - "(?:does|did) (?<thing>.+) or (?<of>.+) use more(?: $energy)?"
  # The range of a reading. With `where`, it is a temperature.
  range:
    - "how (?:cold|warm|hot|cool|chilly) (?:did|was) (?:it (?:get )?in )?(?<where>.+?)(?: get)?"
    - "how (?:low|high) (?:did|was|has) (?<what>.+?)(?: get| go| got| been)?"
    - "what(?:'?s| is| was) the (?:lowest|highest) (?:that )?(?<what>.+?)(?: has|'s| have)? (?:got(?:ten)?|went|gone|been|was|reached)(?: (?:up |down )?to)?"
    - "what(?:'?s| is| was) the (?:cold|warm|hott|cool)est (?:that )?(?:it(?:'s| has)? (?:got(?:ten)?|been|was) in (?<where>.+))"
    - "what(?:'?s| is| was) the (?:cold|warm|hott|cool)est (?:that )?(?<where>.+?)(?: has|'s| have)? (?:got(?:ten)?|been|was)"
    - "what (?:was|were) (?:the )?(?:(?:lowest|highest|average|mean|min(?:imum)?|max(?:imum)?|peak) )?(?<what>.+)"
    - "(?:what(?:'?s| is) )?(?:the )?(?:lowest|highest|average|mean|min(?:imum)?|max(?:imum)?|peak) (?<what>.+)"
  # In the name of a meter.
  whole_home:
    - ".*\\b(?:grid|mains|total|house|home|import|(?:electricity|smart|power|energy) meter)\\b.*"
  production:
    - ".*\\b(?:solar|pv|produc\\w+|generat\\w+|export\\w*|return\\w*|feed.?in|yield|discharg\\w+)\\b.*"
  water: [water]
  gas: [gas]
rewrites:
  - [" last\\b", ""]
  - ["^(?:some|any)(?:one|body) (open|close|lock|unlock)(?:ed|d)? (.+)$", "$2 $1"]
  - [" (?:been|stay|get)(?: left)? (?!home|back)", " "]
  - [" (?:left|turned|switched|turn|switch|come|came) (on|off|open)$", " $1"]
  - [" (?:go|went|gone) (on|off|offline)$", " goes $1"]
  - [" (?:(?:get|got|come|came|arrived?) (?:back home|home|back)|arrived?|at home)$", " home"]
  - [" (?:leave|left|go out|went out)(?: home| the house)?$", " away"]
  - [" (?:opened)$", " open"]
  - [" (?:close|shut)$", " closed"]
  - [" (lock|unlock|finish)$", " $1ed"]
  - [" (?:run|ran|start|started|used)$", " running"]
  - [" stop$", " stopped"]
  - [
      "(?<! goes| is| was) (on|off|open|closed|locked|unlocked|finished|running|stopped|playing|home|away|out|offline|armed|disarmed|triggered|heating|(?:above|below|over|under) .+)$",
      " is $1",
    ]
  - ["^there (?:any )?(motion|movement)", "there is motion"]
