# Model-translated from English. No native speaker has checked it.
help:
  plans: Temporizadores, recordatorios, avisos y rutinas
plan: "{{- when}}: {{- what}}."
and: "; "
if: "{{- when}}, si {{- test}}"
for: "{{- what}}, durante {{span}}"
remind: recordarte «{{message}}»
remind_of: "recordarte «{{message}}»"
tell: "{{- when}}: te aviso."
phrase: cuando digas «{{phrase}}»
when: si {{- test}}
whenever: cada vez que {{- test}}
is: "{{name}} está «{{- state}}»"
held: "{{name}} lleva {{span}} «{{- state}}»"
saved: Vale. {{- plan}}
already: "{{- test}} ahora mismo, así que esperaré a la próxima vez."
will_ask: Hará falta una aprobación cuando llegue el momento.
cancel: Cancelar
cancel_number: Cancelar {{number}}
to_cancel: "Cancelar esto: {{- plan}}"
cancelled: "Cancelado: «{{- plan}}»"
cancelled_end: Temporizador cancelado. Lo dejo todo como está.
gone: Eso ya se ha ejecutado o cancelado.
not_yours: Eso es de otra persona.
none: No tienes temporizadores, recordatorios, avisos ni rutinas.
which: ¿Cuál cancelo?
shared_routine: «{{phrase}}», una rutina de la casa.
too_many: Ya tienes {{most}} planes, que es el máximo. Cancela alguno con /plans.
past: Esa hora ya ha pasado.
no_end: No podría deshacerlo después, así que no lo he empezado.
home_away: No puedo conectar con Home Assistant, así que no lo he empezado.
timer_up: Se acabó el tiempo ({{span}})
reminder: ⏰ {{message}}
late_reminder: |-
  ⏰ {{message}}

  Perdona el retraso: tocaba {{- when}}.
news: 🔔 {{- test}}.
missed: |-
  Esto tocaba {{- when}}. He llegado tarde, así que no lo he hecho:

  {{- plan}}
retrying: "Se acabó el tiempo, pero el dispositivo no responde. Seguiré intentándolo: {{- what}}."
gave_up: "Llevo un día intentándolo y el dispositivo sigue sin responder. Encárgate tú: {{- what}}."
list: "Esto es lo que tengo pendiente:"
more: Más
timer: tu temporizador de {{span}}
named_timer: tu temporizador «{{name}}» de {{span}}
countdown: termina {{- timer}}
paused: "{{- timer}} está en pausa. Tiempo restante: {{left}}."
named_timer_up: "Se acabó el tiempo: {{name}} ({{span}})"
left: "Tiempo restante: {{left}}. {{- plan}}"
no_such: No encuentro ninguno así. /plans los muestra todos.
nothing_due: No tengo nada para entonces. /plans lo muestra todo.
unlocated: "No veo dónde estás, así que no he programado nada. Hace falta una persona con tu nombre en Home Assistant que tengas permiso para usar; un administrador puede encargarse. También puedes darme una hora."
the_rest: "/plans muestra el resto."
which_plan: ¿Cuál?
unchangeable: Eso no se puede cambiar así. Cancélalo y crea uno nuevo.
unpausable: Solo se puede pausar un temporizador de cocina.
ask_time:
  timer: ¿Cuánto tiempo?
  reminder: ¿Cuándo? Responde en inglés, por ejemplo «in 20 minutes» o «tomorrow at 9am».
  day: ¿Qué día?
  hour: ¿A qué hora?
  half: ¿Por la mañana o por la tarde?
  which: ¿A cuál te refieres?
  stray: ¿«{{words}}» indica cuándo recordártelo? Si es así, dime la hora en inglés, como «Friday at 5pm» o «every day at 8pm».
only_text: No, es solo el texto
half:
  am: Por la mañana, {{time}}
  pm: Por la tarde, {{time}}
unread: "No he entendido para cuándo es el recordatorio, así que no lo he creado. Prueba en inglés: «remind me tomorrow at 9am to …»."
still_unread: Sigo sin entenderlo todo, así que no he programado nada. Envía una sola orden y su hora en cada mensaje.
several: Son dos peticiones y no puedo hacerlas a la vez, así que no he hecho ninguna. Envía primero «{{words}}» y luego el resto.
late_message: "{{message}} (con retraso: era para {{when}})"
no_sun: Home Assistant no me dice cuándo sale o se pone el sol aquí, así que no puedo usarlo.
first: La primera vez será {{- when}}.
run_routine: ¿Ejecuto tu rutina «{{phrase}}»?
replaces: "Esto sustituye a: {{- plan}}"
to_cancel_many: ¿Cancelo los {{count}}?
cancelled_many: He cancelado {{count}}.
left_as_is: Dejo los dispositivos como están.
to_restore: Recuperar lo cancelado o cambiado
restored: "Vuelve a estar como antes:"
too_late: Su hora ya ha pasado, así que no puedo recuperarlo.
some_too_late: He omitido {{count}} cuya hora ya ha pasado.
put_back: Restablecer {{names}}
changed_since: "Se acabó el tiempo, pero esto ha cambiado entretanto, así que lo dejo como está: {{names}}."
put_off: |-
  No puedo conectar con Home Assistant, así que seguiré intentando esto cinco minutos:

  {{- plan}}
never_back: |-
  Home Assistant no ha vuelto a tiempo, así que no he hecho esto:

  {{- plan}}
unchecked: |-
  No he podido comprobar la condición, así que no he hecho esto:

  {{- plan}}
not_met: |-
  No se cumplía la condición ({{- readings}}), así que no había nada que hacer:

  {{- plan}}
was: "{{name}} estuvo «{{- state}}»"
at_time: "{{- test}} otra vez a las {{time}}"
several_times: "{{- test}} {{times}} veces, la última a las {{time}}"
later: "{{- when}}, {{span}} después"
ago: "{{- test}} hace {{span}}"
others: alguno de otros {{count}}
present: Ahora mismo, {{- readings}}.
picture: enviarte una imagen de {{name}}
until: "{{- when}}, hasta {{end}}"
from_until: "{{- when}}, desde {{start}} hasta {{end}}"
states:
  running_off: terminado
  finished: terminado
  docked: terminado
  home: en casa
  not_home: fuera de casa
events:
  doorbell:
    is: "{{name}} suena"
    was: "{{name}} ha sonado"
  button:
    is: se pulsa {{name}}
    was: se ha pulsado {{name}}
  motion:
    is: "{{name}} detecta movimiento"
    was: "{{name}} ha detectado movimiento"
  typed:
    is: "{{name}} indica «{{type}}»"
    was: "{{name}} ha indicado «{{type}}»"
  other:
    is: "{{name}} se activa"
    was: "{{name}} se ha activado"
