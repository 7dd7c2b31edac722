help:
  memory: See, search or forget what I remember
stored:
  private: "I’ll remember, just for you: “{{fact}}”"
  shared: "I’ll remember, for the whole household: “{{fact}}”"
replaced: "That replaces “{{fact}}”."
rival: "I’ve also kept “{{fact}}”."
rivals: "I’ve also kept these:"
restored: "I remember it again: “{{fact}}”"
forgotten: "Forgotten: “{{fact}}”"
gone: I no longer have that one.
nothingFound: I don’t remember anything about that.
tooLong: That’s too long for one fact. Keep it under {{limit}} characters, or send it as a file for the library.
guest: As a guest, you can ask me to remember things only for yourself.
notYours: "{{name}} told me “{{fact}}”. Only they or an adult can change that."
notYoursUnquoted: "{{name}} told me about that. Only they or an adult can change it."
afresh: Starting afresh. I still remember what you asked me to.
audience:
  ask: I can keep a fact just for you, or for the whole household. Who may know “{{fact}}”?
  private: Just me
  shared: Everyone
  spoken: What I remember from here is for everyone, so I haven’t kept that. Write to me to keep it just for you.
ask:
  discreetly: Remember something just for you
  remember: "Remember, just for you: “{{fact}}”"
  share: "Remember, for the whole household: “{{fact}}”"
  correct: "Change “{{old}}” to “{{fact}}”"
  forget: "Forget “{{fact}}”"
  forgetTheirs: "Forget “{{fact}}”, which {{name}} shared with the household"
  restore_one: Bring back a forgotten fact
  restore_other: Bring back {{count}} forgotten facts
  afresh: Start a new conversation
list:
  empty: Nothing yet. Say “remember the spare key is in the shed”, or “remember for everyone that bin day is Tuesday”.
  heading_one: "I remember one thing:"
  heading_other: "I remember {{count}} things:"
  found: "Here’s what I remember:"
  which: Which one should I forget?
  shared: "{{fact}} (shared by {{name}})"
button:
  forget: Forget it
  replace: Replace the old one
  replaceNumber: Replace {{number}}
  forgetNumber: Forget {{number}}
  newer: ‹ Newer
  older: Older ›
