# Model-translated from English. No native speaker has checked it.
runs:
  one: Se ejecuta {{- text}}.
  several: "Se ejecuta en cualquiera de estos casos:"
  none: Nada la activa. Solo se ejecuta si alguien la inicia.
only_if:
  one: Solo sigue si {{- text}}.
  several: "Solo sigue si se cumple todo esto:"
then: "Después:"
steps: "Sus pasos:"
no_steps: No tiene pasos, así que no hace nada.
blueprint: Usa el plano «{{path}}»
mode:
  single: Si se activa mientras aún se ejecuta, se ignora.
  restart: Si se activa mientras aún se ejecuta, empieza de nuevo.
  queued: Si se activa mientras aún se ejecuta, la nueva ejecución espera su turno.
  parallel: Si se activa mientras aún se ejecuta, empieza otra ejecución en paralelo.
trigger:
  does: cuando {{- name}} {{- verb}}
  updates: cuando {{- name}} cambia en algo
  changes: cuando {{- name}} cambia
  changes_to: cuando {{- name}} pasa a «{{- to}}»
  changes_from: cuando {{- name}} deja de estar «{{- from}}»
  changes_from_to: cuando {{- name}} pasa de «{{- from}}» a «{{- to}}»
  held: cuando {{- name}} lleva {{- span}} «{{- state}}»
  stays: "{{- text}} y sigue así durante {{- span}}"
  stays_away: "{{- text}} y no vuelve atrás durante {{- span}}"
  not_from: "{{- text}} (salvo desde «{{- states}}»)"
  not_to: "{{- text}} (salvo si pasa a «{{- states}}»)"
  not_from_offline: "{{- text}} (salvo al reconectarse)"
  not_to_offline: "{{- text}} (salvo al desconectarse)"
  above: cuando {{- name}} supera {{- above}}
  below: cuando {{- name}} baja de {{- below}}
  between: cuando {{- name}} queda entre {{- above}} y {{- below}}
  at: a las {{- time}}
  at_on: a las {{- time}} ({{- days}})
  every_seconds_one: cada segundo
  every_seconds_other: cada {{count}} segundos
  every_minutes_one: cada minuto
  every_minutes_other: cada {{count}} minutos
  every_hours_one: cada hora
  every_hours_other: cada {{count}} horas
  hourly: cada hora, en el minuto {{minute}}
  pattern: cuando la hora encaja con un patrón
  enters: cuando {{- name}} entra en {{- zone}}
  leaves: cuando {{- name}} sale de {{- zone}}
  start: cuando Home Assistant arranca
  shutdown: cuando Home Assistant se apaga
  timer: cuando {{- name}} termina
  event: con el evento {{- name}}
  event_start: la hora de inicio de un evento de {{- name}}
  event_end: la hora de fin de un evento de {{- name}}
  sentence: cuando alguien dice {{- text}} a Assist
  mqtt: cuando llega un mensaje MQTT a {{- topic}}
  webhook: cuando se llama a su webhook
  tag: cuando se escanea su etiqueta
  template: cuando una plantilla pasa a ser cierta
  named: con el desencadenante «{{kind}}»
  named_for: con «{{kind}}» de {{- what}}
becomes:
  "on": se enciende
  "off": se apaga
  open: se abre
  closed: se cierra
  locked: se cierra con llave
  unlocked: se desbloquea
  unavailable: pierde la conexión
  playing: empieza a reproducir
  home: llega a casa
  left: sale de casa
  away: pasa de estar en casa a estar fuera
  sun_above_horizon: sale
  sun_below_horizon: se pone
  motion_on: detecta movimiento
  motion_off: deja de detectar movimiento
  occupancy_on: detecta a alguien
  occupancy_off: deja de detectar a alguien
  door_on: se abre
  door_off: se cierra
  garage_door_on: se abre
  garage_door_off: se cierra
  window_on: se abre
  window_off: se cierra
  opening_on: se abre
  opening_off: se cierra
  smoke_on: detecta humo
  moisture_on: detecta agua
  running_on: se pone en marcha
  running_off: se para
states:
  above_horizon: sobre el horizonte
  below_horizon: bajo el horizonte
condition:
  is_one: "{{- name}} está «{{- state}}»"
  is_other: "{{- name}} están en estado «{{- state}}»"
  is_not: "{{- name}} no está «{{- state}}»"
  held_one: "{{- name}} lleva {{- span}} «{{- state}}»"
  held_other: "{{- name}} llevan {{- span}} en estado «{{- state}}»"
  between: la hora está entre {{- after}} y {{- before}}
  day: es {{- days}}
  zone: en {{- zone}}
  sun_up: ha salido el sol
  sun_down: se ha puesto el sol
  not: no se cumple que ({{- text}})
  trigger: el desencadenante fue «{{- when}}»
  no_trigger: la activó un desencadenante que no tiene
  template: una plantilla es cierta
  empty: se cumple un grupo vacío de condiciones
  always: se cumple cualquier cosa
  named: se cumple la condición «{{kind}}»
  named_for: se cumple «{{kind}}» para {{- what}}
range:
  above: por encima de {{- above}}
  below: por debajo de {{- below}}
  between: entre {{- above}} y {{- below}}
step:
  delay: Esperar {{- span}}
  wait_for: Esperar y seguir {{- when}}
  wait_template: Esperar a que una plantilla sea cierta
  or_go_on: "{{- text}}, o como mucho tras {{- span}}"
  or_stop: "{{- text}}, pero parar si tarda más de {{- span}}"
  only_if: Seguir solo si {{- test}}
  only_if_here: Seguir con este grupo de pasos solo si {{- test}}
  if: "Si {{- test}}:"
  else_if: "En otro caso, si {{- test}}:"
  else: "Si no:"
  if_template: "Si una plantilla lo permite:"
  while: "Repetir mientras {{- test}}:"
  until: "Repetir, y parar cuando {{- test}}:"
  times_one: "Una vez:"
  times_other: "{{count}} veces:"
  times_template: "Repetir tantas veces como indique una plantilla:"
  together: "A la vez:"
  in_order: "Uno tras otro:"
  nothing: No hacer nada
  stop: Parar
  fail: Parar con un error
  variables: Calcular valores para pasos posteriores
  event: Lanzar el evento «{{name}}»
  tell: Hacer que Hearth envíe {{- message}} (para {{- to}})
  answer: Hacer que Assist responda {{- text}}
  unknown: Dar un paso que no sé leer
call:
  adjust: Ajustar {{- what}}
  make: Poner {{- what}} en estado «{{- state}}»
  fade: "{{- text}}, a lo largo de {{- span}}"
  toggle: Alternar {{- what}}
  script: Ejecutar {{- what}}
  notify: Enviar {{- message}} a {{- to}}
  notice: Mostrar {{- message}} en Home Assistant
  notify_hidden: Enviar una notificación
  speak: Decir {{- message}} por {{- what}}
  speak_hidden: Hacer un anuncio
  titled: "{{- text}} con el título {{- title}}"
  named: Llamar a la acción «{{service}}»
  named_for: Llamar a la acción «{{service}}» sobre {{- what}}
  timer_start: Iniciar {{- what}}
  timer_cancel: Cancelar {{- what}}
  timer_pause: Pausar {{- what}}
  counter_increment: Incrementar {{- what}}
  counter_decrement: Reducir {{- what}}
  counter_reset: Reiniciar {{- what}}
  camera_snapshot: Hacer una foto con {{- what}}
  homeassistant_update_entity: Actualizar {{- what}}
  media_player_play_media: Reproducir contenido en {{- what}}
  media_player_media_play_pause: Reproducir o pausar {{- what}}
target:
  all: "{{- kind}} (sin excepción)"
  area_id: "{{- kind}} de {{name}}"
  floor_id: "{{- kind}} de la planta {{name}}"
  label_id: "{{- kind}} con la etiqueta {{name}}"
  device_id: "{{name}}"
  no_area_id: la zona {{id}} (que no existe)
  no_floor_id: la planta {{id}} (que no existe)
  no_label_id: la etiqueta {{id}} (que no existe)
  no_device_id: un dispositivo que ya no existe
  except: "{{- what}}, salvo {{- except}}"
kinds:
  light: las luces
  switch: los interruptores
  fan: los ventiladores
  cover: las persianas
  lock: las cerraduras
  climate: los termostatos
  media_player: los reproductores
  other: los dispositivos
named:
  automation: la automatización «{{name}}»
  script: el script «{{name}}»
  scene: la escena «{{name}}»
  sun: el sol
template:
  target: lo que elija una plantilla
  span: un tiempo calculado por una plantilla
  time: una hora calculada por una plantilla
  text: un texto escrito por una plantilla
  value: según una plantilla
  reading: lo que una plantilla obtiene de {{- name}}
  call: Llamar a una acción elegida por una plantilla
  call_for: Llamar sobre {{- what}} a una acción elegida por una plantilla
  data: "{{- text}}, con ajustes de una plantilla"
hidden:
  device: algo que no puedes ver
  trigger: con algo que no puedes ver
  condition: se cumple algo que no puedes ver
  step: Algo que no puedes ver
shifted:
  before: "{{- span}} antes de {{- what}}"
  after: "{{- span}} después de {{- what}}"
  around: "{{- what}}, con un desfase de {{- span}}"
days:
  mon: lunes
  tue: martes
  wed: miércoles
  thu: jueves
  fri: viernes
  sat: sábado
  sun: domingo
  fri_mon_thu_tue_wed: un día entre semana
  fri_mon_sat_sun_thu_tue_wed: cualquier día
sunrise: la salida del sol
sunset: la puesta del sol
midnight: medianoche
seconds: "{{seconds}} segundos"
time_in: la hora de {{- name}}
attribute: el atributo {{attribute}} de {{- name}}
same_as: igual que {{- name}}
missing: "{{id}} (que no existe)"
removed: un dispositivo que ya no existe
the_admins: los administradores
plain: "{{name}}"
quoted: «{{text}}»
bracketed: ({{- text}})
field: "{{key}}: {{- value}}"
between_fields: "; "
with: "{{- text}} ({{- fields}})"
with_more: "{{- text}} (con más ajustes)"
