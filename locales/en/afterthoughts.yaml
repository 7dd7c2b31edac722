# What may follow free text, such as a message or a fact, and be meant for Hearth. Regular expressions, ignoring case.
# What starts a later clause.
opening: '(?:[,.;!?(]|\s[-–—]|\b(?:and|but|then)\b) *(?:(?:also|please|oh|ah|hmm+|sorry|just)\b,? *)*'
# Each takes back or corrects what went before.
retracts:
  - "(?:no,? )?(?:never ?mind|nvm|(?:forget|scratch|scrap|cancel|ignore|skip) (?:it|that|this)|don'?t bother|leave it)[ ,.!]*(?:actually|thanks|sorry)?$"
  - '(?:actually|oops|whoops|i meant?|make that|correction|on second thoughts?|wrong (?:person|chat|one))\b'
  - "(?:no,? (?:wait|sorry|actually|not)|(?:wait|hang on|hold on)(?:,| no))"
  - "no,|no$"
  - '(?:that|this|it)(?: was| is|''s)? meant (?:for|to go)\b'
  - '(?:don''?t|do not) (?:send|save|store|keep|remember) (?:it|this|that)\b'
# Each asks for something more, or says when to send it.
requests:
  - '(?:tell|message|text|ask|remind|let) (?!me\b|us\b|it\b|them\b)'
  - '(?:remind me|remember (?!to\b)|announce|pause|resume|set (?:a|an|the) (?:\S+ ){0,2}(?:timer|alarm|reminder))\b'
  - '[^,.;]*\b(?:(?:send|deliver|pass) (?:it|this|that|the message)|(?:to|on) (?:the|my|our) (?:\S+ )?(?:list|calendar))\b'
