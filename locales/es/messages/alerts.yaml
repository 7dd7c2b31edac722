# Model-translated from English. No native speaker has checked it.
help:
  alerts: Peligros, resúmenes, avisos y horas de silencio
hazard:
  smoke: Humo
  carbon_monoxide: Monóxido de carbono
  gas: Gas
  leak: Fuga de agua
  alarm: Alarma disparada
  blind: Sin conexión con Home Assistant
in_room: "{{- what}} ({{room}})"
away: ⚠️ Llevo diez minutos sin conexión con Home Assistant. Hasta que vuelva, no puedo avisar de humo ni de fugas.
back: ✅ Home Assistant ha vuelto y sigo vigilando.
take: "{{- what}}: ¿les digo a los demás que te encargas tú?"
over: Esa alerta ya ha terminado.
card:
  raised: 🚨 **{{- what}}**
  cleared: "✅ **{{- what}}**: fin de la alerta"
  since: "{{- source}}, desde {{from}}."
  lasted: "{{- source}}, de {{from}} a {{to}}."
  a_sensor: Un sensor
  someone: Alguien
  count: Ha saltado {{times}} veces.
  count_clear: Ha saltado {{times}} veces y ahora está en calma.
  silent: El sensor ha dejado de responder.
  taken: "{{name}} se encarga."
  was_taken: "{{name}} se encargó."
  snoozed: "{{name}} lo ha pospuesto hasta {{until}}."
  muted: "{{name}} ha silenciado este sensor. Con /alerts se reactiva."
  untaken: Todavía no se encarga nadie.
button:
  take: Me encargo
  snooze: Posponer
  mute: Silenciar este sensor
  close: Cerrar {{name}}
  lock: Cerrar con llave {{name}}
  "off": Apagar {{name}}
notice:
  refused: Home Assistant ha enviado un evento hearth\_notify que no he podido transmitir. {{- why}}
  malformed: "Sus datos son incorrectos: {{cause}}"
  unknown: "Aquí nadie se llama «{{name}}». Usa un rol, everyone o uno de estos nombres: {{known}}."
  flood: Han llegado más de 30 de golpe, así que descarto el resto hasta que baje el ritmo.
  answered: Alguien ya ha respondido.
  chosen: "Enviado a Home Assistant: {{label}}."
  chosen_by: "{{name}} ha respondido «{{label}}» a «{{about}}»."
  not_admin: Home Assistant lo ha rechazado, porque el token de Hearth no es de un administrador.
family:
  get_out: "Si estás en peligro, sal primero y llama a emergencias o a un vecino."
  message: "💬 **{{name}}**: {{message}}"
  reminder: "⏰ De parte de **{{name}}**: {{message}}"
  tell: decir «{{message}}» a {{names}}
  remind: recordar «{{message}}» a {{names}}
  reached: "Entregado a {{names}}: «{{message}}»"
  waiting: De camino a {{names}}. Te avisaré si no llega.
  held: "{{name}} tiene horas de silencio hasta las {{until}} y lo recibirá entonces."
  none_reached: No se ha entregado.
  undelivered: No he podido entregar «{{message}}» a {{name}}, que quizá me ha bloqueado o nunca abrió nuestro chat.
  unknown: No conozco a nadie que se llame «{{name}}» en esta casa.
  only_you: No hay nadie más que tú a quien enviarlo.
  not_guests: Los invitados no pueden enviar mensajes a la familia. Un administrador puede cambiarlo en /alerts.
  now: ¿{{- summary}} ahora?
  all_of_it: ¿{{- summary}}, con esas mismas palabras?
  light_too: "¿Encender {{lights}} y {{- summary}}?"
  whom: "¿Quién debe recibir «{{message}}»?"
announce:
  spoken: "{{name}} dice: {{message}}"
  ask: Decir «{{message}}» por {{names}}
  sent: He enviado «{{message}}» a {{names}} para que se diga en voz alta.
  failed: No hay confirmación del anuncio por parte de {{names}}.
  no_voice: Home Assistant no tiene síntesis de voz, así que no puedo hablar. Un administrador puede añadir una, como Piper.
  no_speaker: No encuentro ahí ningún altavoz que puedas usar ahora.
  not_allowed: "Una regla de la casa te impide usar {{names}} ahora."
  cannot_play: "Home Assistant no puede enviar sonido a {{names}}, así que no puedo hablar ahí."
  offline: "Ahora no puedo conectar con {{names}}."
brief:
  unheard: "{{- what}}, y el sensor ha dejado de responder"
  jammed: "Atasco: {{names}}"
  heading:
    attention: Requiere atención
    weather: El tiempo
    calendar: Calendario
    reminders: Recordatorios
    overnight: Durante la noche
  summary: enviarte tu resumen
  none: No tienes ningún resumen programado.
  all_well: ✅ No veo nada que requiera atención.
  blind: ⚠️ No puedo conectar con Home Assistant, así que no sé cómo está la casa.
  unlocked: "Sin cerrar con llave: {{names}}"
  open: "Abierto: {{names}}"
  faulty: "Con avería: {{names}}"
  battery: "Batería baja: {{names}}"
  offline: "Sin conexión: {{names}}"
  muted_one: Hay un sensor de peligro silenciado. Mira /alerts
  muted_other: Hay {{count}} sensores de peligro silenciados. Mira /alerts
  was: "{{name}} estuvo «{{- state}}»"
  at: "{{- what}} a las {{times}}"
  reminder: "{{time}} {{message}}"
nudge:
  night: 🔓 {{name}} lleva {{span}} sin cerrar con llave, y es de noche.
  empty: 🔓 {{name}} está sin cerrar con llave, y no hay nadie en casa.
  heating: 🪟 {{name}} lleva {{span}} sin cerrar, y {{other}} está calentando.
  long_on: 💡 {{name}} lleva {{span}} en marcha. Últimamente nunca ha pasado de {{usual}}.
  offer: ¿Te aviso de estas cosas a partir de ahora? Solo lo haré si me lo pides.
  "yes": Sí, avísame
  "no": No, gracias
  stop: No avisar más
settings:
  heading:
    hazards: Peligros
    briefings: Resúmenes
    nudges: Avisos
    quiet: Horas de silencio
  hear_first: Te aviso al momento, de día o de noche.
  hear_later: Te aviso de humo, gas, una fuga o la alarma si ningún administrador se encarga en dos minutos.
  no_sensors: Home Assistant no tiene sensores de humo, gas o fugas ni alarma que pueda vigilar.
  watched:
    smoke_one: "{{count}} sensor de humo"
    smoke_other: "{{count}} sensores de humo"
    carbon_monoxide_one: "{{count}} sensor de monóxido de carbono"
    carbon_monoxide_other: "{{count}} sensores de monóxido de carbono"
    gas_one: "{{count}} sensor de gas"
    gas_other: "{{count}} sensores de gas"
    leak_one: "{{count}} sensor de fugas"
    leak_other: "{{count}} sensores de fugas"
    alarm_one: "{{count}} alarma"
    alarm_other: "{{count}} alarmas"
  lasting: 🚨 {{- what}}, desde {{from}}
  muted: "Silenciado: {{name}}"
  unmuted: Ese sensor volverá a avisarte.
  no_briefing: Ninguno. Escribe en inglés, por ejemplo, «brief me every morning at 7».
  nudges:
    unlocked: puerta sin llave de noche o sin nadie en casa
    window: ventana abierta con la calefacción puesta
    long_on: algo encendido mucho más de lo habitual
  short:
    unlocked: puerta
    window: ventana
    long_on: aparato olvidado
  is_on: "{{- what}}: sí"
  is_off: "{{- what}}: no"
  nudge_on: "Te avisaré de esto: {{- what}}."
  nudge_off: "No te avisaré de esto: {{- what}}."
  no_quiet: Ninguna. Envía, por ejemplo, `/alerts quiet 22:00-07:00`.
  quiet_set: De {{after}} a {{before}}, las notificaciones, los avisos y los mensajes esperan. Los peligros y tus recordatorios siguen sonando.
  quiet_off: Ya no tienes horas de silencio.
  about_quiet: "Las horas de silencio son iguales todos los días, así que no he cambiado nada. Ponlas con /alerts quiet 22:00-07:00 y quítalas con /alerts quiet off."
  skip_briefings: "No he podido omitir solo esos resúmenes, así que no he cambiado nada. Di «stop my briefings» y vuelve a pedirlos cuando quieras."
  usage: "Indica dos horas, por ejemplo: /alerts quiet 22:00-07:00. Para quitarlas: /alerts quiet off"
  guests_on: Los invitados pueden enviar mensajes a la familia.
  guests_off: Los invitados no pueden enviar mensajes a la familia.
  button:
    "on": "Activar avisos: {{what}}"
    "off": "Desactivar avisos: {{what}}"
    quiet: Silencio de {{quiet_from}} a {{quiet_until}}
    no_quiet: Sin horas de silencio
    stop_briefing: Quitar el resumen{{number}}
    unmute: Reactivar {{name}}
    guests_on: Permitir mensajes de invitados
    guests_off: Impedir mensajes de invitados
which_time: ¿A qué hora te refieres?
answered:
  take: Queda en tus manos. Te avisaré cuando termine.
  snooze: Volveré a preguntar en 30 minutos si no ha terminado.
  mute: Ese sensor queda silenciado hasta que lo reactives en /alerts.
