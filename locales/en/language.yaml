name: English
# Chinese writers say "OK" and type units too, so those show nothing.
sign: '\b(?!(?:ok|okay|mmhg|kwh|pm|am)\b)[a-z]{2,}\b'
weight: 1
sentence_words: "^(?:please|turn|switch (?:on|off)|set|is|are|what|where|why|tell me|can you) | (?:on|off)[.!?]*$"
space: " "
