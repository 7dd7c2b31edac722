help:
  flows: Log blood pressure, book a follow-up and more
  records: Your logs; /records csv exports them
menu: "What shall we do?"
time:
  this_year: "ccc d LLL, HH:mm"
  other_year: "d LLL yyyy, HH:mm"
heading: "**{{title}}** · {{step}} of {{steps}}"
title: "**{{title}}**"
answered: "✓ {{label}}: {{value}}"
ask: "{{label}}?"
ask_hour: "What time that day?"
ask_day: "On which day?"
not_an_answer: "I didn’t catch that."
ask_time: "When was it?"
doubt: "Just checking: {{label}} {{value}}. Is that right? If not, send the right number."
left_out: "I couldn't read “{{words}}”. If you go on, I'll ignore that part."
rest_stays: "That cancels only the reminder. What was saved with it, such as a calendar entry, is still there."
confirm: "Shall I save this?"
retry: "I’ve kept your answers. Shall I try again?"
nudge: "Back to **{{title}}** ({{step}} of {{steps}}): {{- question}}"
reminder: "We didn’t finish this. Carry on whenever you like, or cancel."
cancelled: "**{{title}}** cancelled. Nothing was saved."
cancelled_unnamed: "Cancelled. Nothing was saved."
nothing_to_pick: "I can’t do **{{title}}**: Home Assistant has no {{domain}} that I can use for you."
problem:
  range: "{{label}} should be between {{min}} and {{max}}, so {{value}} can’t be right."
  whole: "{{label}} should be a whole number."
  below: "{{label}} should be lower than {{other}}. Let’s take both again."
  long: "That’s too long. Keep it to {{max}} characters."
  past: "{{value}} is still to come. I need a time that has passed."
  future: "{{value}} has already passed."
  unread: "I couldn’t read “{{value}}” as {{label}}."
button:
  "yes": "Yes"
  "no": "No"
  cancel: Cancel
  delete: Delete
  export: Export CSV
saved: "Recorded: **{{line}}** · {{time}}"
save: "Record {{line}} ({{time}})"
move: "Change the entry’s time to {{time}}"
moved: "Corrected: **{{line}}** · {{time}}"
list_one: "**{{title}}** · 1 entry"
list_other: "**{{title}}** · {{count}} entries"
list_some: "**{{title}}** · the latest {{shown}} of {{total}}"
entry: "{{time}} · {{line}}"
empty: "**{{title}}**: nothing recorded yet."
exported_one: "**{{title}}**: 1 entry, in home time."
exported_other: "**{{title}}**: {{count}} entries, in home time."
no_such_log: "There is no log by that name. Send /records to see them all."
delete: Delete that entry
deleted: Deleted that entry.
already_deleted: That entry is already gone.
