help:
  names: The names you have taught me

taught: "Got it: “{{name}}” means {{target}}."
forgotten: "I've forgotten the name “{{name}}”."
unknown: "Nobody has taught me the name “{{name}}”."
taken: "“{{name}}” already means something else to me. Please pick another name."
too_many: I know as many names as I can keep. Please remove some first.
none: You haven't taught me any names yet. Try “Sunny is the study heater”.
list: "Names I know:"
line: "“{{name}}” is {{target}}"
phrase: "“{{name}}”: {{target}}"
learned: Next time I'll do that at once. /names lists what I have learned.
gone: something that is no longer there
forget: "Forget “{{name}}”"
teach: "Use the name “{{name}}” for {{target}}"
