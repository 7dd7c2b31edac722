name: English
# Chinese writers say "OK" and type units too, so those show nothing.
sign: '\b(?!(?:ok|okay|mmhg|kwh|pm|am)\b)[a-z]{2,}\b'
weight: 1
space: " "
