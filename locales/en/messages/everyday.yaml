greeting: Hello! What can I do for you?
thanks: You're welcome.
home: Welcome home!
fond: That's kind of you. 😊
night: Sleep well.
bye: Bye for now.
agreed: 👍
never_mind: OK. I haven't cancelled anything. To take something back, say “undo”. /plans lists what is planned.
help: |-
  I'm Hearth, and I look after the home. {{- examples}}

  /help lists the commands.
time: It's {{value}}.
time_format: HH:mm
date: It's {{value}}.
date_format: cccc d LLLL yyyy
today: Today
tomorrow: Tomorrow
comma: ", "
forecast:
  temperature: up to {{- reading}}
  wind_speed: "wind {{- reading}}"
  humidity: "humidity {{- reading}}"
  no_wind_speed: "no forecast for wind"
  no_humidity: "no forecast for humidity"
  ends: "The forecast goes no further than {{day}}."
  templow: down to {{- reading}}
  precipitation_probability: "{{- reading}} chance of rain or snow"
