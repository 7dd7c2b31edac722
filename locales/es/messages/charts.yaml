# Model-translated from English. No native speaker has checked it.
caption: 📈 **{{title}}** · {{subtitle}}
plain_caption: 📈 **{{title}}**
empty: No se registró nada de {{names}} en ese tiempo, así que no hay gráfico.
left_out: No se registró nada de {{names}}.
format:
  moment: d LLL HH:mm
  date: d LLL
  dated: d LLL yyyy
  hour: HH:mm
  day: ccc d
  week: d LLL
  month: LLL yyyy
span: "{{from}} – {{to}}"
per:
  hour: "{{span}}, por hora"
  day: "{{span}}, por día"
  week: "{{span}}, por semana"
  month: "{{span}}, por mes"
total: "{{span}}: {{amount}}"
mean: "{{span}}: media {{amount}}"
states:
  "on": encendido
  not_home: fuera
  "off": apagado
  open: abierto
  closed: cerrado
  opening: abriéndose
  closing: cerrándose
  locked: con llave
  unlocked: sin llave
  jammed: atascado
  detected: detectado
  clear: nada
  wet: mojado
  dry: seco
  low: bajo
  normal: normal
  running: en marcha
  not_running: parado
  connected: conectado
  disconnected: desconectado
  problem: problema
  ok: OK
  offline: sin conexión
  unknown: desconocido
  home: en casa
  heat: calor
  cool: frío
  auto: automático
  playing: reproduciendo
  paused: en pausa
  idle: en reposo
  cleaning: limpiando
  docked: en la base
