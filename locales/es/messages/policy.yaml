# Model-translated from English. No native speaker has checked it.
format:
  date: d MMM yyyy
  dateTime: d MMM yyyy, HH:mm
role:
  admin: administrador
  member: miembro
  child: menor
  guest: invitado
who:
  admin: Administradores
  member: Miembros
  child: Menores
  guest: Invitados
  everyone: Todos
rule:
  allow: "{{- who}}: se permite {{- deed}}{{- when}}."
  ask: "{{- who}}: hace falta la aprobación de un administrador para {{- deed}}{{- when}}."
  deny: "{{- who}}: se prohíbe {{- deed}}{{- when}}."
  nobody: Nadie puede {{- deed}}{{- when}}.
action:
  use: usar {{- what}}
  seeOrUse: ver o usar {{- what}}
  read: ver {{- what}}
  change: controlar {{- what}}
  "on": encender {{- what}}
  "off": apagar {{- what}}
  open: abrir {{- what}}
  close: cerrar {{- what}}
  lock: cerrar con llave {{- what}}
  unlock: desbloquear {{- what}}
  arm: armar {{- what}}
  disarm: desarmar {{- what}}
  adjust: ajustar {{- what}}
  run: ejecutar {{- what}}
target:
  entity: "**{{name}}**"
  tool: las herramientas de **{{name}}**
  area: "{{- what}} en **{{name}}**"
  floor: "{{- what}} en la planta **{{name}}**"
  label: "{{- what}} con la etiqueta **{{name}}**"
class:
  all: todo
  other: los dispositivos del tipo «{{name}}»
  light: las luces
  switch: los interruptores
  fan: los ventiladores
  lock: las cerraduras
  cover: las persianas y similares
  garage: las puertas de garaje
  gate: los portones
  climate: los termostatos
  media_player: los reproductores
  alarm_control_panel: las alarmas
  camera: las cámaras
  location: la ubicación de las personas
  sensor: los sensores
  scene: las escenas
  script: los scripts
  automation: las automatizaciones
day:
  mon: lunes
  tue: martes
  wed: miércoles
  thu: jueves
  fri: viernes
  sat: sábado
  sun: domingo
when:
  days: ", {{- days}}"
  dayRange: de {{- first}} a {{- last}}
  hours: ", de {{from}} a {{to}}"
  overnight: ", de {{from}} a {{to}} del día siguiente"
  until: ", hasta el {{- end}}"
basis:
  rule: "Regla {{id}}: {{- rule}}"
  expired: El acceso de esta persona ha terminado.
  unexposed: No está expuesto a Assist en Home Assistant, así que nadie puede nombrarlo.
  guest: Los invitados solo tienen lo que se les ha concedido.
  private: Las ubicaciones y las cámaras son para administradores, salvo que una regla las nombre.
  member: Es un grupo y revelaría un elemento que esta persona no puede ver.
  risky: Podría dejar entrar a alguien, así que lo confirma un administrador, salvo que una regla lo permita por su nombre.
  setup: Si un menor cambia una automatización, un límite, un ajuste de un dispositivo o el calentador, pasa por los administradores.
  ordinary: Ninguna regla lo limita.
  tool_closed: Las herramientas de terceros son para administradores hasta que se abran a otros.
  tool_open: La herramienta está abierta a este rol.
refused:
  expired: Tu acceso ha terminado. Un administrador puede volver a invitarte.
  guest: Ahora no tienes acceso a eso. /me muestra qué puedes usar y cuándo.
  denied: Lo siento, las reglas de la casa no te dejan hacer eso con {{- names}} ahora. Un administrador puede cambiarlo.
  deniedAdmin: Una regla de la casa lo impide para {{- names}}. Puedes cambiarla con /rules.
  indirect: Lo siento, con {{- names}} cambiaría también algo que no puedes tocar. Un administrador puede permitirlo.
  protected_one: No he tocado {{- names}}, que tiene protección. Pídelo por separado si de verdad lo quieres.
  protected_other: No he tocado {{- names}}, que tienen protección. Pide uno por separado si de verdad lo quieres.
  grown: Lo que hace {{- names}} ha cambiado desde que se pidió, así que no lo he ejecutado. Vuelve a pedirlo.
  offline: Ahora no puedo conectar con Home Assistant, así que no se ha cambiado nada.
  lapsed: "Se acabó el tiempo, pero no he tocado {{- names}}: podría dejar entrar a alguien y ahora necesita la aprobación de un administrador."
spared:
  protected: "Sin tocar (con protección): {{- names}}."
  denied: "Sin tocar (no tienes permiso): {{- names}}."
reach:
  certain: "Esto también va a:"
  possible: "Esto también puede:"
  hiddenRisk: También puede desbloquear, abrir o desarmar algo que no puedo nombrar aquí.
  hidden: También cambia otra cosa que necesita la aprobación de un administrador.
  supposed: Quizá se pueda entrar en casa por {{- names}}. Si no, un administrador puede indicarlo con /entrances.
  opaque: No puedo ver todo lo que hace esto.
