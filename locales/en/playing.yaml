words:
  where: "(?: (?:on|in) (?<where>.+?))?(?: (?:right )?now| at the moment)?"
  piece: "song|track|tune|music|album|show|film|movie|podcast|station"
forms:
  playing:
    - "(?:what|which) (?:$piece) (?:is|'s) (?:this|that|on|it|playing|this playing|currently playing)$where"
    - "what(?:'?s| is) (?:currently |now )?playing$where|now playing"
    - "what(?:'?s| is) (?:this|that|the(?: current)?|the name of (?:this|that|the)) (?:$piece)(?: called| playing)?$where"
    - "who(?: sings| sang|(?:'?s| is) singing|(?:'?s| is) the (?:artist|singer|band)(?: of)?)(?: this| that)?(?: (?:$piece))?$where"
    - "what (?:am i|are we) (?:listening to|watching)$where"
    - "what(?:'?s| is) (?<where>.+?) playing"
