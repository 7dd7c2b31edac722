# Chinese writers say "OK" and type units too, so those show nothing.
sign: '\b(?!(?:ok|okay|mmhg|kwh|pm|am)\b)[a-z]{2,}\b'
weight: 1
sentence_words: "^(?:please|turn|switch (?:on|off)|set|is|are|what|where|why|tell me|can you|lock|unlock|open|close|shut|dim|start|stop|pause|add|make|cancel|thank) | (?:on|off|up|down|please)[.!?]*$|^(?:pause|resume|mute|unmute|disarm|undo|thanks|good ?night)[.!]*$"
space: " "
everyday_words:
  own: >-
    the turn please what whats which where when why how you your and with are any every everything tell remind
    set switch lock unlock close shut make give show it this that there from could would should does did thanks
  shared: is on off in to of a i me my at for do can all open up down add not was
