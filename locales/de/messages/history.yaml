# Model-translated from English. No native speaker has checked it.
no_record: Home Assistant hat für diese Zeit keine Aufzeichnung von {{name}}.
record_begins: " Die Aufzeichnung beginnt {{when}}."
not_then: "{{name}} war in dieser Zeit nicht {{- state}}."
not_since: "{{name}} ist {{- present}} und war seit Beginn der Aufzeichnung ({{when}}) nicht {{- state}}."
"yes": "Ja. "
now: "{{name}} ist jetzt {{- present}}. "
lasting: "{{name}} ist schon {{span}} {{- state}} (Beginn: {{when}})."
at_least: "{{name}} ist schon mindestens {{span}} {{- state}}. Die Aufzeichnung beginnt {{when}}."
last: "{{name}} war zuletzt {{when}} {{- state}}, für {{span}}."
until: "{{name}} war bis {{until}} {{- state}}."
in_all: "{{name}} war insgesamt {{span}} {{- state}}."
at_times: "{{name}} war {{times}} {{- state}}, insgesamt {{span}}."
throughout: "{{name}} war bereits {{- state}} und blieb es für {{span}}."
times_one: "{{name}} war einmal {{- state}}: {{times}}."
times_other: "{{name}} war {{count}}-mal {{- state}}: {{times}}."
many_times_one: "{{name}} war einmal {{- state}}: {{times}}."
many_times_other: "{{name}} war {{count}}-mal {{- state}}, zuletzt {{times}}."
use:
  since: "Verbrauch seit {{from}}:"
  between: "Verbrauch zwischen {{from}} und {{to}}:"
  line: "{{name}}: {{- total}}"
  none: "{{name}}: nichts aufgezeichnet"
finished: untätig
