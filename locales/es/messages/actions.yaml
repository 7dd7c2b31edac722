# Model-translated from English. No native speaker has checked it.
help:
  undo: Deshacer tu último cambio
undo: Deshacer
nothing: No hay nada reciente que deshacer.
nothing_quoted: Ese mensaje no cambió nada que pueda deshacer. Responde al que sí lo hizo, o envía /undo para el último cambio.
no_plan_quoted: Ese mensaje no programó nada, así que no he cancelado nada. Responde «undo» para deshacer lo que cambió, o elige un plan en /plans.
nothing_last: Tu último mensaje no cambió nada. Para deshacer lo que hice antes, envía /undo.
not_in_last: Mi última acción no cambió eso, así que no he deshecho nada.
undone_before: Eso ya se ha deshecho.
too_old: Ha pasado demasiado tiempo para deshacerlo. Dime mejor qué quieres.
not_yours: Solo puede deshacerlo quien lo pidió o un administrador.
irreversible: No puedo deshacer nada de esa última acción.
as_before: Todo está ya como antes.
changed_since_one: No he tocado {{- what}}, porque ha cambiado desde entonces.
changed_since_other: No he tocado {{- what}}, porque han cambiado desde entonces.
record:
  all: "Lo que cambié en casa:"
  yours: "Lo que cambié en casa para ti:"
  own: "{{- when}}: {{- what}}"
  other: "{{- when}}, para {{name}}: {{- what}}"
  more: "Son los más recientes. Pregunta por un periodo más corto para ver los anteriores."
  nothing_all: "No cambié nada en casa en ese tiempo."
  nothing_yours: "No cambié nada en casa para ti en ese tiempo."
  nothing_last: "No he cambiado nada para ti en las últimas 24 horas."

did:
  "yes": "Sí."
  "no": "No."
  not_me: "No, no fui yo."
  earlier: "Sí, pero ha cambiado desde entonces."
  now: "{{name}} está ahora {{- state}}."

no_logbook: Ahora no puedo leer el registro de Home Assistant, así que no lo sé.
no_change: No lo sé. No consta nada así de {{name}} en los últimos {{days}} días.
no_change_then: "No consta nada así de {{name}} en ese tiempo."
you: tú
someone: alguien de la casa
named: "{{name}}"
when:
  today: hoy a las {{time}}
  yesterday: ayer a las {{time}}
  earlier: el {{date}} a las {{time}}
became:
  "on": "{{name}} se encendió {{- when}}."
  "off": "{{name}} se apagó {{- when}}."
  open: "{{name}} se abrió {{- when}}."
  closed: "{{name}} se cerró {{- when}}."
  door_on: "{{name}} se abrió {{- when}}."
  door_off: "{{name}} se cerró {{- when}}."
  window_on: "{{name}} se abrió {{- when}}."
  window_off: "{{name}} se cerró {{- when}}."
  locked: "{{name}} se cerró con llave {{- when}}."
  unlocked: "{{name}} se desbloqueó {{- when}}."
  unavailable: "{{name}} perdió la conexión {{- when}}."
  other: "{{name}} pasó a «{{- state}}» {{- when}}."
because:
  sensed: "Su sensor no puede saber quién o qué fue."
  hearth: "Me lo pidieron (autor: {{- who}})"
  hearth_through: "Me pidieron «{{name}}», que lo incluye (autor: {{- who}})"
  undo: "Me pidieron deshacer un cambio anterior (autor: {{- who}})"
  sentence: "{{- text}}."
  approved: "{{- text}}. Aprobación: {{- who}}."
  automation: Lo hizo la automatización «{{name}}».
  triggered: Lo hizo la automatización «{{name}}», activada por {{trigger}}.
  script: Lo hizo el script «{{name}}».
  device: Ocurrió tras un cambio en {{name}}.
  user: Se hizo desde la cuenta de Home Assistant de {{name}}.
  some_automation: Lo hizo una automatización.
  some_script: Lo hizo un script.
  some_device: Ocurrió tras un cambio en otro dispositivo.
  some_user: Alguien lo hizo desde Home Assistant.
  reconnect: Acababa de reconectarse, quizá tras un corte de luz.
  unknown: "Se desconoce la causa: no consta nada, así que pudo ser el propio dispositivo, un interruptor o su aplicación."
