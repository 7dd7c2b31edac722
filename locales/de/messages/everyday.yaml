# Model-translated from English. No native speaker has checked it.
greeting: Hallo! Was kann ich für dich tun?
thanks: Gern geschehen.
home: Willkommen zu Hause!
fond: Das ist lieb von dir. 😊
night: Schlaf gut.
bye: Bis bald.
agreed: 👍
never_mind: OK. Zurückgenommen habe ich nichts. Das geht mit /undo oder /plans.
help: |-
  Ich bin Hearth und kümmere mich um das Zuhause. {{- examples}}

  /help zeigt die Befehle.
time: Es ist {{value}} Uhr.
time_format: HH:mm
date: Heute ist {{value}}.
date_format: cccc, d. LLLL yyyy
today: Heute
tomorrow: Morgen
comma: ", "
forecast:
  temperature: bis zu {{- reading}}
  wind_speed: "Wind {{- reading}}"
  humidity: "Luftfeuchte {{- reading}}"
  no_wind_speed: "keine Windvorhersage"
  no_humidity: "keine Vorhersage zur Luftfeuchte"
  ends: "Die Vorhersage reicht nur bis {{day}}."
  templow: Tiefstwert {{- reading}}
  precipitation_probability: "{{- reading}} Niederschlagsrisiko"
typed:
  agreed: okay, gut, super, prima, alles klar, in Ordnung, passt, perfekt
  "yes": ja bitte, ja gerne, ja danke, gerne, klar, ja klar, genau, jawohl, mach das, in Ordnung, einverstanden
  "no": nein danke, nee, nö, lieber nicht, doch nicht, abbrechen, Abbruch, vergiss es
  button:
    undo: rückgängig machen, mach das rückgängig, abbrechen
    plan: Abbruch, brich ab
  greeting: hallo, hi, moin, servus, guten Morgen, guten Tag, guten Abend
  thanks: danke, danke schön, dankeschön, vielen Dank, danke dir
  bye: tschüss, bis bald, auf Wiedersehen
  help: Hilfe, was kannst du
