# Words that any message may carry. Each entry is a regular expression, and case does not matter.

# These open a message, in any number and order, and never change what it means.
greetings:
  - "hey(?: there)?|hi(?: there)?|hiya|hello|yo|oi|ok(?:ay)?|alright|hearth|excuse me|um+|uh+|erm|oh|ugh|just|quickly|btw|(?:well|right|so|just checking|quick question|sorry to bother you|good morning|good evening)(?=,)|(?:good )?(?:morning|afternoon|evening)(?=!|, \\p{L}\\S* \\S)"
  # What closes the last exchange, or marks a new one.
  - "(?:(?:many )?thanks|thank you|thx|cheers|ta|great|perfect|lovely|brilliant|awesome|anyway|(?:one (?:more|last)|another) thing|before i forget|by the way|(?:just )?wondering|(?:just )?out of (?:interest|curiosity)|go on then|while you'?re at it)(?= ?[,.!:] ?(?!that|you)\\p{L}\\S* \\S+ \\S)|so(?= (?:turn|switch|please|can|could) )"
# So do these, and they show that something is wanted.
openers:
  - "please|pls|plz|pretty please|kindly|go ahead and|be an? [a-z]+ and|do (?:me|us) a favou?r(?: and)?"
  - (?:if you (?:don'?t|wouldn'?t) mind|if you (?:can|could)|when you (?:get|have) a (?:chance|sec|second|moment|minute)),
  - (?:i(?:'?d| would) (?:really )?(?:like|love|appreciate|be grateful)|it(?:'?d| would) be (?:great|nice|good|lovely|helpful)) (?:(?:it )?if )?you (?:to|could|would)|i (?:want|need) you to
# Openers that make a request of what follows, so that its question mark asks nothing.
requests:
  - "(?:can|could|would|will) (?:you|u|ya)(?: possibly| maybe| perhaps)?(?: be (?:so kind as|kind enough|able) to)?(?! mind)"
  - (?:do you think|any chance|i was wondering if|i wonder if) you (?:can|could)
# Manners that close a message.
closers:
  - ple+a+s+e+|pls+|plz+|pretty please|for (?:me|us)|hearth|asap|(?<=\S )(?:would|will) you(?:\slove|\smate)?|please and thank you
  - "(?:many )?thanks(?: a (?:lot|bunch|million)| so much| very much| in advance)?|thank you(?: so much| very much| kindly)?|thx|thanx|(?:cheers|thanks|ta)(?: mate| love)?"
  - if you (?:don'?t|wouldn'?t) mind|if you (?:can|could|would|please)|when you (?:get|have) a (?:chance|sec|second|moment|minute)
  - if (?:it(?:'?s not| isn'?t)|they(?:'re not| aren'?t)|not|you haven'?t) already
  - (?:🙏|😊|🙂|😀|😁|😘|🥰|😴|🥶|🥵|👍|❤️?)+|:\)
# Closers that are manners only after a comma: "lights off, love".
asides:
  - mate|buddy|pal|love|dear|darling|(?:my )?friend|dude|man|(?:will|would|could|can) you
# After these a closer is what the message is about: "remind me to say thanks".
quoting: say|says|said|saying|to|a|an|the|my|our|his|her|their|him|them|and|of|is|are|best|send|text|write|add
# What joins two clauses.
joiners: and then|and|then|but
