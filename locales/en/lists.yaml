# What depends on the items of a list. Changes to a list that is named are in resolver/grammar.yaml.
words:
  count: '\d+ ?(?:x|k?g|m?l|lbs?|oz)?|an?|one|two|three|four|five|six|ten|twelve|(?:half )?a dozen'
  measure: "(?:bag|bottle|box|bunch|can|carton|jar|lit(?:re|er)|gallon|pack|packet|pint|roll|tin|tub|kilo|pound)(?:e?s)?|loaf|loaves"
  bought: "(?:(?:i|we)(?:'?ve| have)? )?(?:(?:just|already) )?(?:got|bought|picked up)"
  list: "(?<list>(?:the|my|our) .+|.*list)"
forms:
  # Around the `item`, these make it no other.
  article:
    - "(?:the|an?|some|any|my|our) (?<item>.+)"
  amount:
    - "(?:the )?$count (?:$measure of )?(?<item>.+)"
    - '(?<item>.+?) \(?(?:x ?\d+|\d+ ?(?:k?g|m?l))\)?'
  holds:
    - "(?:is|are)(?: there)? (?!there |much |many |a lot |lots |(?:any )?(?:items?|things?|stuff) )(?<item>.+?) (?:(?:already|still) )?(?:on|in) $list(?: already| yet)?"
    - "(?:(?:do|did) (?:i|we) have|have (?:i|we) got) (?<item>.+?) (?:on|in) $list(?: already| yet)?"
    - "(?:did|have|has) (?:i|we|you|(?:any|some)(?:one|body)) (?:already )?(?:add(?:ed)?|put) (?<item>.+?) (?:to|on) $list(?: already| yet)?"
    - "does $list (?:have|include) (?<item>.+?)(?: on it)?"
  # These count only if the item is on a list. It is ticked off, offered to be, or removed.
  done:
    - "$bought (?<item>.+?)[,.;]? (?:(?:so|and|please|you can) )?(?:tick|cross|check) (?:it|them|that|those) off(?: the (?:shopping )?list)?"
  got:
    - "$bought (?<item>.+?)(?: now| already)?"
    - "(?<item>.+?)(?: is| are|'s) (?:done|bought|sorted)"
  drop:
    - "take (?<item>.+) off"
    - "(?:take off|remove) (?<item>.+)"
# The endings that a word and its plural do not share.
rewrites:
  - ["(?<=[a-z]{3})(?:ie|is?)$", "y"]
  - ["(?<=[a-z]{2}(?:o|ch))e$", ""]
  - ["(?<=loa|hal|kni|lea)[fv]e$", "f"]
