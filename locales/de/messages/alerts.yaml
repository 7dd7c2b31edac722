# Model-translated from English. No native speaker has checked it.
help:
  alerts: Gefahren, Tagesüberblick, Hinweise und Ruhezeiten
hazard:
  smoke: Rauch
  carbon_monoxide: Kohlenmonoxid
  gas: Gas
  leak: Wasserleck
  alarm: Alarm ausgelöst
  blind: Home Assistant nicht erreichbar
in_room: "{{- what}} ({{room}})"
away: ⚠️ Ich erreiche Home Assistant seit zehn Minuten nicht. Solange kann ich nicht vor Rauch oder einem Wasserleck warnen.
back: ✅ Home Assistant ist wieder da, und ich passe wieder auf.
take: "{{- what}}: Soll ich den anderen sagen, dass du dich kümmerst?"
over: Diese Warnung ist vorbei.
card:
  raised: 🚨 **{{- what}}**
  cleared: "✅ **{{- what}}**: Entwarnung"
  since: "{{- source}}, seit {{from}}."
  lasted: "{{- source}}, von {{from}} bis {{to}}."
  a_sensor: Ein Sensor
  someone: Jemand
  count: Er hat {{times}}-mal ausgelöst.
  count_clear: Er hat {{times}}-mal ausgelöst und ist gerade ruhig.
  silent: Der Sensor meldet sich nicht mehr.
  taken: "{{name}} kümmert sich darum."
  was_taken: "{{name}} hat sich darum gekümmert."
  snoozed: "{{name}} hat das bis {{until}} zurückgestellt."
  muted: "{{name}} hat diesen Sensor stummgeschaltet. Mit /alerts geht er wieder an."
  untaken: Noch kümmert sich niemand darum.
button:
  take: Ich kümmere mich
  snooze: Später erinnern
  mute: Sensor stummschalten
  close: "{{name}} schließen"
  lock: "{{name}} abschließen"
  "off": "{{name}} ausschalten"
notice:
  refused: Home Assistant hat ein hearth\_notify-Ereignis gesendet, das ich nicht weitergeben konnte. {{- why}}
  malformed: "Seine Daten sind fehlerhaft: {{cause}}"
  unknown: "Hier heißt niemand „{{name}}“. Nimm eine Rolle, everyone oder einen dieser Namen: {{known}}."
  flood: Es kamen über 30 auf einmal. Ich verwerfe den Rest, bis es weniger werden.
  answered: Darauf hat schon jemand geantwortet.
  chosen: "An Home Assistant weitergegeben: {{label}}."
  chosen_by: "{{name}} hat auf „{{about}}“ mit „{{label}}“ geantwortet."
  not_admin: Home Assistant hat das abgelehnt, weil das Token von Hearth keinem Admin gehört.
family:
  get_out: "Wenn du in Gefahr bist, geh zuerst nach draußen und ruf den Notruf oder einen Nachbarn."
  message: "💬 **{{name}}**: {{message}}"
  reminder: "⏰ Von **{{name}}**: {{message}}"
  tell: "{{names}} „{{message}}“ ausrichten"
  remind: "{{names}} an „{{message}}“ erinnern"
  reached: "An {{names}} zugestellt: „{{message}}“"
  waiting: Unterwegs zu {{names}}. Ich sage dir Bescheid, falls es nicht ankommt.
  held: "{{name}} hat bis {{until}} Ruhezeit und bekommt es dann."
  none_reached: Das wurde nicht zugestellt.
  undelivered: Ich konnte „{{message}}“ nicht an {{name}} zustellen. Vielleicht bin ich blockiert, oder unser Chat wurde nie geöffnet.
  unknown: In diesem Haushalt kenne ich niemanden namens „{{name}}“.
  only_you: Außer dir gibt es niemanden, dem ich das senden könnte.
  not_guests: Gäste können der Familie keine Nachrichten senden. Ein Admin kann das unter /alerts ändern.
  now: "{{- summary}}, jetzt gleich?"
  all_of_it: "{{- summary}}, mit genau diesen Worten?"
  light_too: "{{lights}} einschalten und {{- summary}}?"
  whom: "Wer soll „{{message}}“ bekommen?"
announce:
  spoken: "{{name}} sagt: {{message}}"
  ask: „{{message}}“ auf {{names}} durchsagen
  sent: „{{message}}“ zur Durchsage an {{names}} gesendet.
  failed: Von {{names}} kam keine Bestätigung der Durchsage.
  no_voice: Home Assistant hat keine Sprachausgabe, daher kann ich nicht sprechen. Ein Admin kann dort eine hinzufügen, etwa Piper.
  no_speaker: Ich finde dort keinen Lautsprecher, den du gerade nutzen kannst.
  not_allowed: "Eine Hausregel erlaubt dir {{names}} gerade nicht."
  cannot_play: "Home Assistant kann keinen Ton an {{names}} senden, daher kann ich dort nicht sprechen."
  offline: "Ich erreiche {{names}} gerade nicht."
brief:
  unheard: "{{- what}}, und der Sensor meldet sich nicht mehr"
  jammed: "Klemmt: {{names}}"
  heading:
    attention: Bitte beachten
    weather: Wetter
    calendar: Kalender
    reminders: Erinnerungen
    overnight: Über Nacht
  summary: deinen Tagesüberblick senden
  none: Du hast keinen Tagesüberblick eingerichtet.
  all_well: ✅ Soweit ich sehe, ist alles in Ordnung.
  blind: ⚠️ Ich erreiche Home Assistant nicht und weiß daher nicht, wie es zu Hause aussieht.
  unlocked: "Nicht abgeschlossen: {{names}}"
  open: "Offen: {{names}}"
  faulty: "Störung: {{names}}"
  battery: "Batterie schwach: {{names}}"
  offline: "Offline: {{names}}"
  muted_one: Ein Gefahrensensor ist stummgeschaltet. Siehe /alerts
  muted_other: "{{count}} Gefahrensensoren sind stummgeschaltet. Siehe /alerts"
  was: "{{name}} war {{- state}}"
  at: "{{- what}} um {{times}}"
  reminder: "{{time}} {{message}}"
nudge:
  night: 🔓 {{name}} ist schon {{span}} nicht abgeschlossen, und es ist Nacht.
  empty: 🔓 {{name}} ist nicht abgeschlossen, und niemand ist zu Hause.
  heating: 🪟 {{name}} ist schon {{span}} offen, und {{other}} heizt.
  long_on: 💡 {{name}} ist schon {{span}} an. Zuletzt waren es nie mehr als {{usual}}.
  offer: Soll ich dich künftig auf so etwas hinweisen? Ich tue es nur, wenn du es möchtest.
  "yes": Ja, gern
  "no": Nein, danke
  stop: Nicht mehr melden
settings:
  heading:
    hazards: Gefahren
    briefings: Tagesüberblick
    nudges: Hinweise
    quiet: Ruhezeiten
  hear_first: Davon erfährst du sofort, Tag und Nacht.
  hear_later: Von Rauch, Gas, einem Leck oder dem Alarm erfährst du, wenn sich binnen zwei Minuten kein Admin kümmert.
  no_sensors: Home Assistant hat keinen Rauch-, Gas- oder Wassermelder und keine Alarmanlage, die ich überwachen könnte.
  watched:
    smoke_one: "{{count}} Rauchmelder"
    smoke_other: "{{count}} Rauchmelder"
    carbon_monoxide_one: "{{count}} Kohlenmonoxidmelder"
    carbon_monoxide_other: "{{count}} Kohlenmonoxidmelder"
    gas_one: "{{count}} Gasmelder"
    gas_other: "{{count}} Gasmelder"
    leak_one: "{{count}} Wassermelder"
    leak_other: "{{count}} Wassermelder"
    alarm_one: "{{count}} Alarmanlage"
    alarm_other: "{{count}} Alarmanlagen"
  lasting: 🚨 {{- what}}, seit {{from}}
  muted: "Stumm: {{name}}"
  unmuted: Dieser Sensor meldet sich wieder bei dir.
  no_briefing: Keiner. Schreib auf Englisch etwa „brief me every morning at 7“.
  nudges:
    unlocked: Tür nachts oder bei leerem Haus nicht abgeschlossen
    window: Fenster offen bei laufender Heizung
    long_on: Gerät viel länger an als sonst
  short:
    unlocked: Tür
    window: Fenster
    long_on: Dauerbetrieb
  is_on: "{{- what}}: an"
  is_off: "{{- what}}: aus"
  nudge_on: "Ich melde dir künftig: {{- what}}."
  nudge_off: "Ich melde dir nicht mehr: {{- what}}."
  no_quiet: Keine. Sende etwa `/alerts quiet 22:00-07:00`.
  quiet_set: Von {{after}} bis {{before}} warten Meldungen, Hinweise und Nachrichten. Gefahren und deine eigenen Erinnerungen kommen trotzdem durch.
  quiet_off: Du hast jetzt keine Ruhezeiten.
  about_quiet: "Die Ruhezeit ist jeden Tag gleich, also habe ich nichts geändert. Setz sie mit /alerts quiet 22:00-07:00 und beende sie mit /alerts quiet off."
  skip_briefings: "Nur diese Briefings konnte ich nicht auslassen, also habe ich nichts geändert. Sag „stop my briefings“ und bestell sie später neu."
  usage: "Nenn zwei Uhrzeiten, etwa: /alerts quiet 22:00-07:00. Für keine: /alerts quiet off"
  guests_on: Gäste können der Familie Nachrichten senden.
  guests_off: Gäste können der Familie keine Nachrichten senden.
  button:
    "on": "Hinweise einschalten: {{what}}"
    "off": "Hinweise ausschalten: {{what}}"
    quiet: Ruhe von {{quiet_from}} bis {{quiet_until}}
    no_quiet: Keine Ruhezeiten
    stop_briefing: Tagesüberblick{{number}} beenden
    unmute: "{{name}} wieder melden"
    guests_on: Gästen Nachrichten erlauben
    guests_off: Gästen Nachrichten verbieten
which_time: Welche Uhrzeit meinst du?
answered:
  take: Du kümmerst dich. Ich melde mich bei Entwarnung.
  snooze: Ich frage in 30 Minuten wieder, falls es bis dahin keine Entwarnung gibt.
  mute: Dieser Sensor bleibt stumm, bis du ihn unter /alerts wieder einschaltest.
