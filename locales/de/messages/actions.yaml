# Model-translated from English. No native speaker has checked it.
help:
  undo: Deine letzte Änderung rückgängig machen
undo: Rückgängig
nothing: Es gibt gerade nichts rückgängig zu machen.
nothing_quoted: Diese Nachricht hat nichts geändert, was ich rückgängig machen kann. Antworte auf die richtige, oder sende /undo für die letzte Änderung.
no_plan_quoted: Diese Nachricht hat keinen Plan angelegt, also habe ich nichts gelöscht. Antworte mit „undo“, um ihre Änderung zurückzunehmen, oder wähle einen Plan unter /plans.
nothing_last: Deine letzte Nachricht hat nichts geändert. Mit /undo nimmst du zurück, was ich davor getan habe.
not_in_last: Meine letzte Aktion hat das nicht geändert, also habe ich nichts rückgängig gemacht.
undone_before: Das wurde schon rückgängig gemacht.
too_old: Das ist zu lange her, um es rückgängig zu machen. Sag mir stattdessen, was du möchtest.
not_yours: Das kann nur rückgängig machen, wer darum gebeten hat, oder ein Admin.
irreversible: An der letzten Aktion kann ich nichts rückgängig machen.
as_before: Alles ist schon wieder wie vorher.
changed_since_one: "{{- what}} habe ich nicht angerührt, weil sich der Zustand inzwischen geändert hat."
changed_since_other: "{{- what}} habe ich nicht angerührt, weil sie sich inzwischen geändert haben."
record:
  all: "Das habe ich im Haus geändert:"
  yours: "Das habe ich für dich im Haus geändert:"
  own: "{{- when}}: {{- what}}"
  other: "{{- when}}, für {{name}}: {{- what}}"
  more: "Das sind die neuesten. Frag für frühere nach einem kürzeren Zeitraum."
  nothing_all: "In dieser Zeit habe ich im Haus nichts geändert."
  nothing_yours: "In dieser Zeit habe ich für dich im Haus nichts geändert."
  nothing_last: "In den letzten 24 Stunden habe ich für dich nichts geändert."

did:
  "yes": "Ja."
  "no": "Nein."
  not_me: "Nein, das war ich nicht."
  earlier: "Ja, aber seitdem hat es sich geändert."
  now: "{{name}} ist jetzt {{- state}}."

no_logbook: Ich kann das Logbuch von Home Assistant gerade nicht lesen und weiß es daher nicht.
no_change: Das weiß ich nicht. Für {{name}} ist dazu in den letzten {{days}} Tagen nichts verzeichnet.
no_change_then: "Für {{name}} ist dazu in dieser Zeit nichts verzeichnet."
you: dir
someone: jemandem im Haushalt
named: "{{name}}"
when:
  today: heute um {{time}}
  yesterday: gestern um {{time}}
  earlier: am {{date}} um {{time}}
became:
  "on": "{{name}} ging {{- when}} an."
  "off": "{{name}} ging {{- when}} aus."
  open: "{{name}} wurde {{- when}} geöffnet."
  closed: "{{name}} wurde {{- when}} geschlossen."
  door_on: "{{name}} wurde {{- when}} geöffnet."
  door_off: "{{name}} wurde {{- when}} geschlossen."
  window_on: "{{name}} wurde {{- when}} geöffnet."
  window_off: "{{name}} wurde {{- when}} geschlossen."
  locked: "{{name}} wurde {{- when}} abgeschlossen."
  unlocked: "{{name}} wurde {{- when}} aufgeschlossen."
  unavailable: "{{name}} ging {{- when}} offline."
  other: "{{name}} wechselte {{- when}} zu „{{- state}}“."
because:
  sensed: "Der Sensor erkennt nicht, wer oder was es war."
  hearth: Der Auftrag kam von {{- who}}
  hearth_through: Der Auftrag „{{name}}“, zu dem das gehört, kam von {{- who}}
  undo: Der Auftrag, eine frühere Änderung zurückzunehmen, kam von {{- who}}
  sentence: "{{- text}}."
  approved: "{{- text}}, genehmigt von {{- who}}."
  automation: Das war die Automation „{{name}}“.
  triggered: Das war die Automation „{{name}}“, ausgelöst durch {{trigger}}.
  script: Das war das Skript „{{name}}“.
  device: Es folgte auf eine Änderung bei {{name}}.
  user: Es kam vom Home-Assistant-Konto von {{name}}.
  some_automation: Das war eine Automation.
  some_script: Das war ein Skript.
  some_device: Es folgte auf eine Änderung bei einem anderen Gerät.
  some_user: Jemand hat es über Home Assistant getan.
  reconnect: Das Gerät war gerade wieder online gegangen, vielleicht nach einem Stromausfall.
  unknown: "Die Ursache ist unbekannt: Nichts ist verzeichnet. Es kann das Gerät selbst, ein Schalter oder seine App gewesen sein."
