# Model-translated from English. No native speaker has checked it.
help:
  flows: Blutdruck eintragen, Termin vormerken und mehr
  records: Deine Aufzeichnungen; /records csv exportiert sie
menu: Was sollen wir tun?
time:
  this_year: ccc, d. LLL, HH:mm
  other_year: d. LLL yyyy, HH:mm
heading: "**{{title}}** · {{step}} von {{steps}}"
title: "**{{title}}**"
answered: "✓ {{label}}: {{value}}"
ask: "{{label}}?"
ask_hour: Um wie viel Uhr an dem Tag?
ask_day: An welchem Tag?
not_an_answer: Das habe ich nicht verstanden.
ask_time: Wann war das?
doubt: "Zur Sicherheit: {{label}} {{value}}. Stimmt das? Wenn nicht, sende die richtige Zahl."
left_out: "„{{words}}“ konnte ich nicht lesen. Wenn du fortfährst, übergehe ich diesen Teil."
rest_stays: "Damit ist nur die Erinnerung gelöscht. Was mit ihr gespeichert wurde, etwa ein Kalendereintrag, bleibt bestehen."
confirm: Soll ich das speichern?
retry: Deine Antworten habe ich noch. Soll ich es noch einmal versuchen?
nudge: "Zurück zu **{{title}}** ({{step}} von {{steps}}): {{- question}}"
reminder: Damit sind wir nicht fertig geworden. Mach weiter, wann du magst, oder brich ab.
cancelled: "**{{title}}** abgebrochen. Nichts wurde gespeichert."
cancelled_unnamed: Abgebrochen. Nichts wurde gespeichert.
nothing_to_pick: "**{{title}}** geht nicht: Home Assistant hat nichts vom Typ {{domain}}, das ich für dich nutzen kann."
problem:
  range: "{{label}} sollte zwischen {{min}} und {{max}} liegen, {{value}} kann also nicht stimmen."
  whole: "{{label}} sollte eine ganze Zahl sein."
  below: "{{label}} sollte niedriger sein als {{other}}. Nehmen wir beide noch einmal."
  long: Das ist zu lang. Höchstens {{max}} Zeichen, bitte.
  past: "{{value}} liegt noch in der Zukunft. Ich brauche einen vergangenen Zeitpunkt."
  future: "{{value}} ist schon vorbei."
  unread: „{{value}}“ konnte ich nicht als {{label}} lesen.
button:
  "yes": Ja
  "no": Nein
  cancel: Abbrechen
  delete: Löschen
  export: CSV exportieren
saved: "Eingetragen: **{{line}}** · {{time}}"
save: "{{line}} eintragen ({{time}})"
move: Die Zeit des Eintrags auf {{time}} ändern
moved: "Korrigiert: **{{line}}** · {{time}}"
list_one: "**{{title}}** · {{count}} Eintrag"
list_other: "**{{title}}** · {{count}} Einträge"
list_some: "**{{title}}** · die letzten {{shown}} von {{total}}"
entry: "{{time}} · {{line}}"
empty: "**{{title}}**: noch keine Einträge."
exported_one: "**{{title}}**: {{count}} Eintrag, in Ortszeit."
exported_other: "**{{title}}**: {{count}} Einträge, in Ortszeit."
no_such_log: Eine Aufzeichnung mit diesem Namen gibt es nicht. /records zeigt alle.
delete: Diesen Eintrag löschen
deleted: Eintrag gelöscht.
already_deleted: Dieser Eintrag ist schon gelöscht.
