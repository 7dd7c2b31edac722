# Model-translated from English. No native speaker has checked it.
question: "{{name}} ({{role}}): {{question}}, {{time}}"
time_format: ccc, d. MMM yyyy, HH:mm z
anyone:
  admin: ein beliebiger Admin
  member: ein beliebiges Mitglied
  child: ein beliebiges Kind
  guest: ein beliebiger Gast
use: "{{tool}} verwenden"
read: "{{name}} ({{id}}) ablesen"
call: "{{service}} auf {{name}} ({{id}})"
effect:
  allow: erlaubt
  ask: mit Nachfrage
  deny: verboten
asks_self: die Person bestätigt selbst
asks_admins: es geht an die Admins
because: "Grund: {{why}}"
unseen: Die Person kann es gar nicht sehen.
protected: "Es ist geschützt: Aufträge an mehrere Geräte lassen es aus."
opaque: Ein Teil seiner Wirkung lässt sich nicht prüfen, daher gilt es als riskant.
leads: "Führt zu: {{what}} → {{effect}}. {{why}}"
may_lead: "Kann führen zu: {{what}} → {{effect}}. {{why}}"
outranked: "Gilt auch, entscheidet aber nicht: Regel {{id}}. {{rule}}"
dormant: "Dann nicht in Kraft: Regel {{id}}. {{rule}}"
