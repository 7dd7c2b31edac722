# Model-translated from English. No native speaker has checked it.
no_record: Home Assistant no tiene datos de {{name}} de entonces.
record_begins: " El historial empieza {{when}}."
not_then: "{{name}} no estuvo «{{- state}}» en ese tiempo."
not_since: "{{name}} está «{{- present}}», y no ha estado «{{- state}}» desde que empieza el historial, {{when}}."
"yes": "Sí. "
now: "{{name}} está ahora «{{- present}}». "
lasting: "{{name}} lleva {{span}} «{{- state}}» (inicio: {{when}})."
at_least: "{{name}} lleva al menos {{span}} «{{- state}}». El historial empieza {{when}}."
last: "{{name}} estuvo «{{- state}}» por última vez {{when}}, durante {{span}}."
until: "{{name}} estuvo «{{- state}}» hasta {{until}}."
in_all: "{{name}} estuvo «{{- state}}» {{span}} en total."
at_times: "{{name}} estuvo «{{- state}}» {{times}}, {{span}} en total."
throughout: "{{name}} ya estaba «{{- state}}», y siguió así {{span}}."
times_one: "{{name}} estuvo «{{- state}}» una vez: {{times}}."
times_other: "{{name}} estuvo «{{- state}}» {{count}} veces: {{times}}."
many_times_one: "{{name}} estuvo «{{- state}}» una vez: {{times}}."
many_times_other: "{{name}} estuvo «{{- state}}» {{count}} veces, las últimas {{times}}."
use:
  since: "Consumo desde {{from}}:"
  between: "Consumo entre {{from}} y {{to}}:"
  line: "{{name}}: {{- total}}"
  none: "{{name}}: sin datos"
finished: en reposo
