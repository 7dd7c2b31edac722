# Model-translated from English. No native speaker has checked it.
is_one: "{{names}} ist {{- state}}."
is_other: "{{names}} sind {{- state}}."
reads: "{{names}}: {{- state}}."
attribute_of: "{{name}}, {{attribute}}: {{- reading}}."
room:
  temperature: "{{room}}: Es sind {{- reading}}."
  humidity: "{{room}}: Die Luftfeuchtigkeit liegt bei {{- reading}}."
outside: "Draußen: {{- state}}."
by_room: "{{attribute}} in jedem Raum:"
line: "{{name}}: {{- state}}"
between_sentences: " "
stale: "{{- reading}} (seit über einem Tag nicht aktualisiert)"
elsewhere: Anderswo
more: "{{count}} weitere"
range: "{{- low}} bis {{- high}}"
with:
  time_left: "{{- state}}, noch {{- reading}}"
  brightness: "{{- state}}, mit {{- reading}} Helligkeit"
  fan_speed: "{{- state}}, mit {{- reading}} Geschwindigkeit"
  position: zu {{- reading}} {{- state}}
  target_temperature: "{{- state}}, eingestellt auf {{- reading}}"
  temperature: "{{- state}}, {{- reading}}"
"yes": Ja.
yes_some: "Ja."
"no": Nein.
no_it_is_not: Nein.
not_all: Nein, nicht alle.
partly: Nur teilweise.
unsure: Das weiß ich nicht sicher.
all_of: Ja, alle {{count}}.
none_of: Nein, keines der {{count}}, die ich ablesen kann.
none: Keine.
zero: Keine.
count: "Insgesamt {{count}}:"
share: "{{part}} von {{total}}:"
share_named: "{{part}} von {{total}}: {{- names}}."
secret: geheim
blank: leer
offline_one: "{{names}} ist offline."
offline_other: "{{names}} sind offline."
no_reading_one: "{{names}} liefert keinen Wert."
no_reading_other: "{{names}} liefern keinen Wert."
no_readings: Keines davon liefert gerade einen Wert.
read_failed: Das konnte ich gerade nicht ablesen. Versuch es bitte noch einmal.
disconnected: Ich erreiche Home Assistant gerade nicht und kann zu Hause nichts sehen oder ändern.
list:
  has: "Auf {{name}} steht: {{- items}}."
  "yes": "Ja. "
  "no": "Nein. "
  holds_one: "Auf {{name}} steht ein Eintrag:"
  holds_other: "Auf {{name}} stehen {{count}} Einträge:"
  empty: "{{name}} ist leer."
  offline: "{{name}} ist offline."
analysis:
  avg: "Durchschnitt ({{attribute}}): {{- reading}}."
  sum: "Summe ({{attribute}}): {{- reading}}."
  min: "Niedrigster Wert ({{attribute}}): {{- reading}}, in {{places}}."
  max: "Höchster Wert ({{attribute}}): {{- reading}}, in {{places}}."
  avg_each: "Durchschnitt ({{attribute}}):"
  sum_each: "Summe ({{attribute}}):"
  missing_one: Ein Sensor liefert keinen Wert und zählt nicht mit.
  missing_other: "{{count}} Sensoren liefern keinen Wert und zählen nicht mit."
which: "Was meinst du: {{names}}?"
which_of_many: Welches? Es gibt {{total}}. Wähle eines, oder nenn mir den Raum.
did_you_mean: Meinst du {{names}}?
both: Beide
all: Alle {{total}}
room_or_home: Nur {{room}} oder das ganze Haus?
whole_home: Ganzes Haus
guess:
  order: "{{- order}}?"
  orders: |-
    Soll ich das tun?

    {{- order}}
  check: Soll ich bei {{names}} nachsehen?
  unread: Bei {{- words}} bin ich nicht sicher. {{- offer}}
miss:
  no_attribute_match: Diesen Messwert habe ich dort nicht gefunden. {{- hint}}
  no_request: Das klang nicht nach einem Auftrag für mich, also habe ich nichts geändert.
  no_topic: Ich habe nicht verstanden, was ich prüfen oder ändern soll. {{- hint}}
  no_ontology_match: Dieses Gerät oder diesen Raum habe ich nicht gefunden. {{- hint}}
  no_capability_match: Ich habe das Gerät gefunden, aber das geht damit nicht. {{- hint}}
  task_planning_empty: Ich habe nicht alles verstanden und daher nichts geändert. {{- hint}}
  unshared_people: "Wo jemand ist, ist nicht für dich freigegeben. /me zeigt, was du nutzen kannst."
  unshared: Das finde ich nicht unter dem, was für dich freigegeben ist. /me zeigt, was du nutzen kannst.
  unread: "{{- words}} habe ich nicht verstanden und daher nichts geändert. {{- hint}}"
  no_model: |-
    {{- text}}

    Ein Sprachmodell würde es vielleicht verstehen, aber es ist keines eingerichtet.
  near: "Am ähnlichsten: {{names}}."
  examples: Versuch „Schalte das Licht in der Küche ein“ oder „Wie warm ist es im Wohnzimmer?“
states:
  mode: im Modus {{state}}
  running: in Betrieb
  finished: fertig
  active: in Betrieb
  zone: am Ort {{state}}
  other: "{{state}}"
  "on": an
  "off": aus
  open: offen
  closed: geschlossen
  opening: am Öffnen
  closing: am Schließen
  locked: abgeschlossen
  unlocked: aufgeschlossen
  locking: am Abschließen
  unlocking: am Aufschließen
  jammed: verklemmt
  unavailable: offline
  unknown: ohne Meldung
  home: zu Hause
  not_home: unterwegs
  playing: am Abspielen
  paused: pausiert
  idle: untätig
  standby: im Standby
  cleaning: am Reinigen
  mowing: am Mähen
  docked: in der Station
  returning: auf dem Weg zur Station
  error: gestört
  heat: im Heizbetrieb
  cool: im Kühlbetrieb
  heat_cool: im Heiz- und Kühlbetrieb
  auto: im Automatikbetrieb
  dry: am Entfeuchten
  fan_only: im Lüfterbetrieb
  disarmed: unscharf
  armed_home: scharf im Modus „Zuhause“
  armed_away: scharf im Modus „Abwesend“
  armed_night: scharf im Nachtmodus
  triggered: ausgelöst
  sunny: sonnig
  clear-night: klar
  cloudy: bewölkt
  partlycloudy: teils bewölkt
  rainy: regnerisch
  pouring: stark regnerisch
  snowy: verschneit
  snowy-rainy: nasskalt mit Schneeregen
  fog: neblig
  hail: am Hageln
  windy: windig
  windy-variant: windig
  lightning: gewittrig
  lightning-rainy: gewittrig
  battery_on: fast leer
  battery_off: ausreichend geladen
  battery_charging_on: am Laden
  battery_charging_off: nicht am Laden
  carbon_monoxide_on: im Kohlenmonoxidalarm
  carbon_monoxide_off: ohne Alarm
  cold_on: kalt
  cold_off: nicht kalt
  connectivity_on: verbunden
  connectivity_off: getrennt
  door_on: offen
  door_off: geschlossen
  garage_door_on: offen
  garage_door_off: geschlossen
  window_on: offen
  window_off: geschlossen
  opening_on: offen
  opening_off: geschlossen
  gas_on: im Gasalarm
  gas_off: ohne Alarm
  heat_on: heiß
  heat_off: nicht heiß
  light_on: im Hellen
  light_off: im Dunkeln
  lock_on: aufgeschlossen
  lock_off: abgeschlossen
  moisture_on: nass
  moisture_off: trocken
  motion_on: durch Bewegung ausgelöst
  motion_off: ohne Bewegung
  moving_on: in Bewegung
  moving_off: ruhig
  occupancy_on: belegt
  occupancy_off: frei
  plug_on: eingesteckt
  plug_off: ausgesteckt
  power_on: mit Strom versorgt
  power_off: ohne Strom
  presence_on: zu Hause
  presence_off: unterwegs
  problem_on: gestört
  problem_off: in Ordnung
  running_on: in Betrieb
  running_off: nicht in Betrieb
  safety_on: unsicher
  safety_off: sicher
  smoke_on: im Rauchalarm
  smoke_off: ohne Alarm
  sound_on: durch ein Geräusch ausgelöst
  sound_off: still
  tamper_on: im Sabotagealarm
  tamper_off: ohne Alarm
  update_on: nicht aktuell
  update_off: aktuell
  vibration_on: am Vibrieren
  vibration_off: ruhig
called:
  attribute:
    temperature: Temperatur
    target_temperature: Solltemperatur
    humidity: Luftfeuchtigkeit
    brightness: Helligkeit
    colour: Farbe
    volume: Lautstärke
    fan_speed: Geschwindigkeit
    preset: Modus
    source: Quelle
    position: Position
    battery: Batterie
    power: Leistung
    energy: Energie
