words:
  oops: "(?:(?:oops|no|wait|actually|sorry|please|(?:can|could) you) )*"
  undo: "undo|revert|reverse"
  you: "you|u"
forms:
  # These two are matched in a message's plain form (language/utterance.ts).
  undo:
    - "$oops$undo(?: (?:that|this|it|(?:the|my) last (?:one|thing|action|change|command)))?"
    - "$oops(?:put|change|set) (?:it|them|that|everything) back(?: (?:how|as|the way) (?:it was|they were))?"
  undo_part:
    - "$oops(?:(?:just|only) )?$undo (?:(?:just|only) )?(?<what>the .+?)(?: only| too| as well)?"
    - "$oops(?:(?:just|only) )?put (?:(?:just|only) )?(?<what>the .+?) back (?:how|as|the way) (?:it was|they were)"
  # These two are matched once their period is taken out. With none, `record` asks for the last thing alone.
  record:
    - "what (?:did|have) $you (?:just )?(?:do|done|changed?)(?: so far)?"
    - "what (?:did|have) $you (?:do|done|changed?) (?:just now|last|just then)"
    - "what(?:'?s| is| was) (?:the last thing) (?:that )?$you (?:did|changed)"
    - "what have $you been doing"
  did_you:
    - "did $you (?:just |already )?(?<order>.+?)(?: already| yet| just now)?"
    - "(?:have $you|was (?:it|that) you (?:who|that)) (?:just |already )?(?<order>.+?)(?: already| yet| just now)?"
# What makes an order of `order`.
rewrites:
  - ["^(turn|switch|open|lock|unlock)ed\\b", "$1"]
  - ["^closed\\b", "close"]
