# Model-translated from English. No native speaker has checked it.
is_one: "{{names}}: {{- state}}."
is_other: "{{names}}: {{- state}}."
reads: "{{names}}: {{- state}}."
attribute_of: "{{name}}, {{attribute}}: {{- reading}}."
room:
  temperature: "{{room}}: hay {{- reading}}."
  humidity: "{{room}}: la humedad es del {{- reading}}."
outside: "Fuera: {{- state}}."
by_room: "Por habitación ({{attribute}}):"
line: "{{name}}: {{- state}}"
between_sentences: " "
stale: "{{- reading}} (sin actualizar desde hace más de un día)"
elsewhere: En otros sitios
more: "{{count}} más"
range: "{{- low}} a {{- high}}"
with:
  time_left: "{{- state}}, tiempo restante {{- reading}}"
  brightness: "{{- state}}, con el brillo al {{- reading}}"
  fan_speed: "{{- state}}, con la velocidad al {{- reading}}"
  position: "{{- state}} al {{- reading}}"
  target_temperature: "{{- state}}, con ajuste a {{- reading}}"
  temperature: "{{- state}}, {{- reading}}"
"yes": Sí.
yes_some: "Sí."
"no": No.
no_it_is_not: No.
not_all: No, no todos.
partly: Solo en parte.
unsure: No puedo asegurarlo.
all_of: Sí, los {{count}}.
none_of: No, ninguno de los {{count}} que puedo leer.
none: Ninguno.
zero: Ninguno.
count: "{{count}} en total:"
share: "{{part}} de {{total}}:"
share_named: "{{part}} de {{total}}: {{- names}}."
secret: valor secreto
blank: sin texto
offline_one: "{{names}} está sin conexión."
offline_other: "{{names}} están sin conexión."
no_reading_one: "{{names}} no da ninguna lectura."
no_reading_other: "{{names}} no dan ninguna lectura."
no_readings: Ninguno da una lectura ahora mismo.
read_failed: No he podido leerlo. Inténtalo de nuevo.
disconnected: Ahora no puedo conectar con Home Assistant, así que no puedo ver ni cambiar nada en casa.
list:
  has: "{{name}} tiene {{- items}}."
  "yes": "Sí. "
  "no": "No. "
  holds_one: "{{name}} tiene un elemento:"
  holds_other: "{{name}} tiene {{count}} elementos:"
  empty: No hay nada en {{name}}.
  offline: "{{name}} está sin conexión."
analysis:
  avg: "Media ({{attribute}}): {{- reading}}."
  sum: "Total ({{attribute}}): {{- reading}}."
  min: "Mínimo ({{attribute}}): {{- reading}}, en {{places}}."
  max: "Máximo ({{attribute}}): {{- reading}}, en {{places}}."
  avg_each: "Media ({{attribute}}):"
  sum_each: "Total ({{attribute}}):"
  missing_one: Un sensor no da lectura y no se cuenta.
  missing_other: "{{count}} sensores no dan lectura y no se cuentan."
which: "¿Cuál: {{names}}?"
which_of_many: ¿Cuál? Hay {{total}}. Elige uno o dime la habitación.
did_you_mean: ¿Te refieres a {{names}}?
both: Ambos
all: Los {{total}}
room_or_home: ¿Solo {{room}} o toda la casa?
whole_home: Toda la casa
guess:
  order: ¿{{- order}}?
  orders: |-
    ¿Hago esto?

    {{- order}}
  check: ¿Compruebo {{names}}?
  unread: Tengo dudas sobre {{- words}}. {{- offer}}
miss:
  no_attribute_match: No he encontrado esa lectura ahí. {{- hint}}
  no_request: Eso no parecía una orden para mí, así que no he cambiado nada.
  no_topic: No he entendido qué quieres que compruebe o cambie. {{- hint}}
  no_ontology_match: No he encontrado ese dispositivo o esa habitación. {{- hint}}
  no_capability_match: He encontrado el dispositivo, pero no la forma de hacer eso con él. {{- hint}}
  task_planning_empty: No lo he entendido todo, así que no he cambiado nada. {{- hint}}
  unshared_people: "La ubicación de las personas no se comparte contigo. /me muestra lo que puedes usar."
  unshared: No lo encuentro entre lo que se comparte contigo. /me muestra lo que puedes usar.
  unread: No he entendido {{- words}}, así que no he cambiado nada. {{- hint}}
  no_model: |-
    {{- text}}

    Quizá un modelo de lenguaje lo entendería, pero no hay ninguno configurado.
  near: "Lo más parecido que tengo: {{names}}."
  examples: Prueba «enciende las luces de la cocina» o «¿qué temperatura hace en el salón?»
states:
  mode: en modo {{state}}
  running: en marcha
  finished: terminado
  active: en marcha
  zone: en {{state}}
  other: "{{state}}"
  "on": encendido
  "off": apagado
  open: abierto
  closed: cerrado
  opening: abriéndose
  closing: cerrándose
  locked: cerrado con llave
  unlocked: desbloqueado
  locking: cerrándose con llave
  unlocking: desbloqueándose
  jammed: atascado
  unavailable: sin conexión
  unknown: sin datos
  home: en casa
  not_home: fuera
  playing: reproduciendo
  paused: en pausa
  idle: en reposo
  standby: en espera
  cleaning: limpiando
  mowing: cortando el césped
  docked: en la base
  returning: volviendo a la base
  error: con un fallo
  heat: en modo calor
  cool: en modo frío
  heat_cool: en modo frío y calor
  auto: en modo automático
  dry: en modo seco
  fan_only: en modo ventilador
  disarmed: desarmado
  armed_home: armado en modo casa
  armed_away: armado en modo ausente
  armed_night: armado en modo noche
  triggered: sonando
  sunny: soleado
  clear-night: despejado
  cloudy: nublado
  partlycloudy: parcialmente nublado
  rainy: lluvioso
  pouring: diluviando
  snowy: nevando
  snowy-rainy: con aguanieve
  fog: con niebla
  hail: granizando
  windy: ventoso
  windy-variant: ventoso
  lightning: tormentoso
  lightning-rainy: tormentoso
  battery_on: con poca batería
  battery_off: con batería suficiente
  battery_charging_on: cargando
  battery_charging_off: sin cargar
  carbon_monoxide_on: detectando monóxido de carbono
  carbon_monoxide_off: sin alerta
  cold_on: frío
  cold_off: sin frío
  connectivity_on: conectado
  connectivity_off: desconectado
  door_on: abierto
  door_off: cerrado
  garage_door_on: abierto
  garage_door_off: cerrado
  window_on: abierto
  window_off: cerrado
  opening_on: abierto
  opening_off: cerrado
  gas_on: detectando gas
  gas_off: sin alerta
  heat_on: caliente
  heat_off: sin calor
  light_on: detectando luz
  light_off: sin detectar luz
  lock_on: desbloqueado
  lock_off: cerrado con llave
  moisture_on: mojado
  moisture_off: seco
  motion_on: detectando movimiento
  motion_off: sin movimiento
  moving_on: en movimiento
  moving_off: quieto
  occupancy_on: detectando a alguien
  occupancy_off: sin detectar a nadie
  plug_on: enchufado
  plug_off: desenchufado
  power_on: con corriente
  power_off: sin corriente
  presence_on: en casa
  presence_off: fuera
  problem_on: con un fallo
  problem_off: bien
  running_on: en marcha
  running_off: parado
  safety_on: en peligro
  safety_off: a salvo
  smoke_on: detectando humo
  smoke_off: sin alerta
  sound_on: detectando sonido
  sound_off: en silencio
  tamper_on: detectando manipulación
  tamper_off: sin alerta
  update_on: pendiente de actualizar
  update_off: al día
  vibration_on: vibrando
  vibration_off: quieto
called:
  attribute:
    temperature: temperatura
    target_temperature: temperatura objetivo
    humidity: humedad
    brightness: brillo
    colour: color
    volume: volumen
    fan_speed: velocidad
    preset: modo
    source: fuente
    position: posición
    battery: batería
    power: potencia
    energy: energía
