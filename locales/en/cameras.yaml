words:
  picture: "picture|photo|snapshot|image|pic|shot|view|feed"
  camera: "(?:cam|camera|cctv)s?"
forms:
  show:
    - "(?:(?:show|send|give|get|take|grab)(?: me| us)? |(?:i|let me) see )?(?:an? |the )?(?:current |live |quick )?(?:$picture)(?: (?:of|from) (?<where>.+))?"
    - "(?:show(?: me| us)?|(?:send|give|get) (?:me|us)|check|see|view|look at|(?:i|let me) see|pull up) (?!(?:it|them|that|this|him|her)\\b)(?<where>.+?)(?: (?:$picture))?"
    - "(?:send|give|get) (?:(?<where>.+?) (?:$picture)|(?<where2>.*$camera))"
    - "(?<where>.+?) (?:$picture)"
    - "what(?:'?s| is) on (?<where>.*$camera)|what (?:does|can) (?<where2>.*$camera) see"
  # These ask what is in the picture. No sensor can answer the first kind.
  who:
    - "who(?:'?s| is)(?: that)? (?:at|on|outside) (?!home$)(?<where>.+)"
  look:
    - "(?:is|are) (?:there )?(?:an?|any|the|my|our|some) ?(?:\\w+ ){1,3}?(?:still )?(?:at|on|in|by|outside) (?<where>.+)"
    - "what(?:'?s| is) (?:happening|going on) (?:at|on|in) (?<where>.+)"
  camera: [".*\\b$camera"]
  picture: [".*\\b(?:$picture)\\b.*"]
  question: ["(?:who|what|which|is|are|was|does|do|did|can|how|where|describe)\\b.*"]
