# Model-translated from English. No native speaker has checked it.
verbs:
  turn_on:
    do: Encender {{- what}}
    done: He encendido {{- what}}.
  turn_off:
    do: Apagar {{- what}}
    done: He apagado {{- what}}.
  open:
    do: Abrir {{- what}}
    done: He abierto {{- what}}.
  close:
    do: Cerrar {{- what}}
    done: He cerrado {{- what}}.
  stop:
    do: Detener {{- what}}
    done: He detenido {{- what}}.
  open_tilt:
    do: Abrir las lamas de {{- what}}
    done: He abierto las lamas de {{- what}}.
  close_tilt:
    do: Cerrar las lamas de {{- what}}
    done: He cerrado las lamas de {{- what}}.
  reset:
    do: Reiniciar {{- what}}
    done: He reiniciado {{- what}}.
  cancel:
    do: Cancelar {{- what}}
    done: He cancelado {{- what}}.
  lock:
    do: Cerrar con llave {{- what}}
    done: He cerrado con llave {{- what}}.
  unlock:
    do: Desbloquear {{- what}}
    done: He desbloqueado {{- what}}.
  set:
    do: Ajustar {{- what}} a {{- value}}
    done: He ajustado {{- what}} a {{- value}}.
  adjust:
    do: Ajustar {{- what}}
    done: He ajustado {{- what}}.
  play:
    do: Reproducir en {{- what}}
    done: He iniciado la reproducción en {{- what}}.
  pause:
    do: Pausar {{- what}}
    done: He pausado {{- what}}.
  next:
    do: Pasar a la pista siguiente en {{- what}}
    done: He pasado a la pista siguiente en {{- what}}.
  previous:
    do: Volver a la pista anterior en {{- what}}
    done: He vuelto a la pista anterior en {{- what}}.
  louder:
    do: Subir el volumen de {{- what}}
    done: He subido el volumen de {{- what}}.
  quieter:
    do: Bajar el volumen de {{- what}}
    done: He bajado el volumen de {{- what}}.
  mute:
    do: Silenciar {{- what}}
    done: He silenciado {{- what}}.
  unmute:
    do: Activar el sonido de {{- what}}
    done: He activado el sonido de {{- what}}.
  start:
    do: Poner en marcha {{- what}}
    done: He puesto en marcha {{- what}}.
  dock:
    do: Enviar {{- what}} a su base
    done: He enviado {{- what}} a su base.
  locate:
    do: Hacer sonar {{- what}}
    done: He pedido a {{- what}} que suene.
  arm_home:
    do: Armar {{- what}} en modo casa
    done: He armado {{- what}} en modo casa.
  arm_away:
    do: Armar {{- what}} en modo ausente
    done: He armado {{- what}} en modo ausente.
  arm_night:
    do: Armar {{- what}} en modo noche
    done: He armado {{- what}} en modo noche.
  arm_vacation:
    do: Armar {{- what}} en modo vacaciones
    done: He armado {{- what}} en modo vacaciones.
  disarm:
    do: Desarmar {{- what}}
    done: He desarmado {{- what}}.
  activate:
    do: Activar {{- what}}
    done: He activado {{- what}}.
  run:
    do: Ejecutar {{- what}}
    done: He ejecutado {{- what}}.
  press:
    do: Pulsar {{- what}}
    done: He pulsado {{- what}}.
  add_item:
    do: Añadir {{- value}} a {{- what}}
    done: He añadido {{- value}} a {{- what}}.
  remove_item:
    do: Quitar {{- value}} de {{- what}}
    done: He quitado {{- value}} de {{- what}}.
  update_item:
    do: Actualizar {{- value}} en {{- what}}
    done: He actualizado {{- value}} en {{- what}}.
  complete_item:
    do: Tachar {{- value}} en {{- what}}
    done: He tachado {{- value}} en {{- what}}.
  clear_items:
    do: Borrar lo completado de {{- what}}
    done: He borrado lo completado de {{- what}}.
  add_event:
    do: Añadir {{- value}} a {{- what}}
    done: He añadido {{- value}} a {{- what}}.
  other:
    do: Usar {{- value}} en {{- what}}
    done: He usado {{- value}} en {{- what}}.
plural_name: ^$
already_one: "{{- what}}: ya estaba {{- state}}."
already_other: "{{- what}}: ya estaba todo {{- state}}."
already_listed: "{{- value}} ya está en {{- what}}."
already_set_one: "{{- what}} ya está en {{- value}}."
already_set_other: "{{- what}} ya están en {{- value}}."
moving_one: "{{- what}} está {{- state}}…"
moving_other: "{{- what}} están {{- state}}…"
offline_one: "{{- what}} está sin conexión."
offline_other: "{{- what}} están sin conexión."
jammed_one: "{{- what}} se ha atascado."
jammed_other: "{{- what}} se han atascado."
error_one: "{{- what}} indica una avería."
error_other: "{{- what}} indican una avería."
became: "{{- what}} ha quedado en {{- state}}, no exactamente como pediste."
unknown_off_one: "{{- what}} no está en marcha, así que no sé si ha funcionado."
unknown_off_other: "{{- what}} no están en marcha, así que no sé si ha funcionado."
failed: No ha funcionado con {{- what}}.
failed_still_one: "No ha funcionado con {{- what}}: sigue {{- state}}."
failed_still_other: "No ha funcionado con {{- what}}: todo sigue {{- state}}."
unknown_one: "{{- what}} no ha confirmado, así que no sé si ha funcionado."
unknown_other: "{{- what}} no han confirmado, así que no sé si ha funcionado."
unknown_still_one: "{{- what}} no ha confirmado y sigue indicando «{{- state}}»."
unknown_still_other: "{{- what}} no han confirmado y siguen indicando «{{- state}}»."
total: "{{total}} {{noun}}"
share: "{{part}} de {{total}} {{noun}}"
item_on: "{{name}} («{{item}}»)"
more: "{{count}} más"
quoted: «{{text}}»
aside: "{{- text}} ({{- aside}})"
event_day: ccc d LLL yyyy
through: mediante {{name}}
kinds:
  device:
    noun: dispositivos
    measure: ""
  light:
    noun: luces
    measure: ""
  switch:
    noun: interruptores
    measure: ""
  fan:
    noun: ventiladores
    measure: ""
  cover:
    noun: persianas
    measure: ""
  climate:
    noun: termostatos
    measure: ""
  media_player:
    noun: reproductores
    measure: ""
whites:
  candle: luz de vela
  warm: blanco cálido
  cool: blanco frío
  day: luz de día
values:
  brightness_pct: "{{- value}} % de brillo"
  color_temp_kelvin: "{{- white}} ({{- value}} K)"
  color_name: "{{- value}}"
  rgb_color: color personalizado
  hs_color: color personalizado
  effect: efecto {{- value}}
  percentage: "{{- value}} % de velocidad"
  position: "{{- value}} % de apertura"
  tilt_position: "{{- value}} % de inclinación"
  temperature: "{{- value}}{{- unit}}"
  target_temp_low: un mínimo de {{- value}}{{- unit}}
  target_temp_high: un máximo de {{- value}}{{- unit}}
  humidity: "{{- value}} % de humedad"
  volume_level: "{{- value}} % de volumen"
  hvac_mode: modo {{- value}}
  operation_mode: modo {{- value}}
  preset_mode: modo {{- value}}
  sound_mode: modo {{- value}}
  mode: modo {{- value}}
  fan_mode: ventilación «{{- value}}»
  fan_speed: succión «{{- value}}»
  swing_mode: oscilación «{{- value}}»
  direction: "{{- value}}"
  oscillating_true: modo oscilante
  oscillating_false: modo fijo
  shuffle_true: reproducción aleatoria
  shuffle_false: reproducción en orden
  repeat: repetición «{{- value}}»
  source: "{{- value}}"
  activity: "{{- value}}"
  option: "{{- value}}"
  value: "{{- value}}{{- unit}}"
  date: "{{- value}}"
  time: "{{- value}}"
  datetime: "{{- value}}"
states:
  returning: volviendo a la base
  pending: armándose
  armed_home: armado en modo casa
  armed_away: armado en modo ausente
  armed_night: armado en modo noche
  armed_vacation: armado en modo vacaciones
  active: en marcha
  standby: en espera
  unavailable: sin conexión
  "on": encendido
  "off": apagado
  open: abierto
  closed: cerrado
  stopped: detenido
  opening: abriéndose
  closing: cerrándose
  moving: en movimiento
  locked: cerrado con llave
  unlocked: desbloqueado
  locking: cerrándose con llave
  unlocking: desbloqueándose
  playing: reproduciendo
  paused: en pausa
  buffering: cargando
  idle: en reposo
  muted: silenciado
  unmuted: con sonido
  cleaning: limpiando
  mowing: cortando el césped
  docked: en la base
  arming: armándose
  disarming: desarmándose
  disarmed: desarmado
  triggered: disparado
  heat: calefacción
  cool: refrigeración
  dry: deshumidificación
  fan_only: ventilación
  auto: automático
  heat_cool: frío y calor
  unknown: desconocido
modes:
  heat_cool: frío y calor
  "on": encendido
  "off": apagado
  heat: calefacción
  cool: refrigeración
  auto: automático
  dry: deshumidificación
  fan_only: ventilación
  away: ausente
  home: casa
  sleep: noche
  comfort: confort
  low: baja
  medium: media
  high: alta
  forward: giro normal
  reverse: giro inverso
  all: todo
  one: una pista
  red: rojo
  orange: naranja
  yellow: amarillo
  green: verde
  blue: azul
  purple: morado
  pink: rosa
  brown: marrón
  white: blanco
cannot:
  tell_apart: Hay varios dispositivos con ese nombre. ¿A cuál te refieres?
  find: No he encontrado ese dispositivo.
  do: Eso no es posible con {{- what}}.
  step: No conozco el ajuste actual de {{- what}}. Dime el valor que quieres.
  value: Ese valor está fuera de rango.
  range: Para {{- what}}, el valor debe estar entre {{min}} y {{max}}.
  choice: "Opciones para {{- what}}: {{offered}}."
  lacks_brightness: No se puede regular el brillo de {{- what}}.
  lacks_color: Ese color no es posible con {{- what}}.
  lacks_percentage: No se puede regular la velocidad de {{- what}}.
  position: Solo puedo abrir o cerrar {{- what}}, sin posición intermedia.
  volume: Solo puedo subir o bajar el volumen de {{- what}}, sin fijar un nivel.
  colour: No conozco el color «{{colour}}».
  one_temperature: Para {{- what}} hace falta una sola temperatura, no un intervalo.
  two_temperatures: Para {{- what}} hace falta un intervalo. Dime la temperatura mínima y la máxima.
  areas: "{{- what}} no puede limpiar una sola habitación. Para limpiarlo todo, di «inicia {{name}}»."
  unmapped: "{{- what}} no puede limpiar esa habitación hasta que se asigne a un área en Home Assistant. Para limpiarlo todo, di «inicia {{name}}»."
  code: Para {{- what}} hace falta un código, y nunca acepto códigos por chat. Un administrador puede abrir el dispositivo en Home Assistant y escribir el código predeterminado en la configuración (el engranaje). Después, pídemelo otra vez.
  secret: El valor de {{- what}} es secreto y solo se puede cambiar en Home Assistant.
  length: En {{- what}} solo caben de {{min}} a {{max}} caracteres.
  read_only: Solo puedo consultar {{- what}}.
refusals:
  other: "Home Assistant dice: «{{text}}»"
  service_not_supported: Según Home Assistant, el dispositivo no puede hacerlo.
  unauthorized: Home Assistant no se lo permite a la cuenta de Hearth.
  not_found: Esa acción no existe en Home Assistant.
  invalid_code: El código predeterminado de Home Assistant es incorrecto.
  blank: Home Assistant ha dado un error, sin indicar el motivo.
  unseen: otro dispositivo
named:
  automation: "{{name}} (automatización)"
