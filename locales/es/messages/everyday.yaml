# Model-translated from English. No native speaker has checked it.
greeting: ¡Hola! ¿Qué puedo hacer por ti?
thanks: De nada.
home: ¡Qué bien que ya estés en casa!
fond: Qué amable. 😊
night: Que descanses.
bye: Hasta luego.
agreed: 👍
never_mind: Vale. No he deshecho nada. Para eso, envía /undo o mira /plans.
help: |-
  Soy Hearth y me ocupo de la casa. {{- examples}}

  /help muestra los comandos.
time: "Hora actual: {{value}}."
time_format: HH:mm
date: Hoy es {{value}}.
date_format: cccc, d 'de' LLLL 'de' yyyy
today: Hoy
tomorrow: Mañana
comma: ", "
forecast:
  temperature: máxima de {{- reading}}
  wind_speed: "viento de {{- reading}}"
  humidity: "humedad del {{- reading}}"
  no_wind_speed: "sin previsión de viento"
  no_humidity: "sin previsión de humedad"
  ends: "La previsión solo llega hasta {{day}}."
  templow: mínima de {{- reading}}
  precipitation_probability: "{{- reading}} de probabilidad de lluvia o nieve"
typed:
  agreed: vale, de acuerdo, perfecto, genial, muy bien, entendido
  "yes": vale, de acuerdo, claro, sí por favor, sí gracias, adelante, hazlo
  "no": no gracias, mejor no, cancela, cancelar, déjalo, olvídalo
  button:
    undo: deshaz, deshazlo, cancela, cancelar
    plan: cancela, cancélalo
  greeting: hola, buenas, buenos días, buenas tardes
  thanks: gracias, muchas gracias
  bye: adiós, hasta luego
  help: ayuda, qué puedes hacer
