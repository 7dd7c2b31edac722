# Model-translated from English. No native speaker has checked it.
runs:
  one: "Auslöser: {{- text}}."
  several: "Läuft bei jedem dieser Auslöser:"
  none: Es gibt keinen Auslöser. Sie läuft nur, wenn jemand sie startet.
only_if:
  one: Es geht nur weiter, wenn {{- text}}.
  several: "Es geht nur weiter, wenn alles davon zutrifft, also wenn:"
then: "Dann:"
steps: "Die Schritte:"
no_steps: Es gibt keine Schritte, also passiert nichts.
blueprint: Verwendet den Blueprint „{{path}}“
mode:
  single: Ein neuer Auslöser während eines Laufs wird ignoriert.
  restart: Ein neuer Auslöser während eines Laufs startet von vorn.
  queued: Ein neuer Auslöser während eines Laufs wartet, bis er an der Reihe ist.
  parallel: Ein neuer Auslöser während eines Laufs startet daneben einen zweiten.
trigger:
  does: wenn {{- name}} {{- verb}}
  updates: wenn sich bei {{- name}} irgendetwas ändert
  changes: wenn sich {{- name}} ändert
  changes_to: wenn {{- name}} zu „{{- to}}“ wechselt
  changes_from: wenn {{- name}} nicht mehr {{- from}} ist
  changes_from_to: wenn {{- name}} von „{{- from}}“ zu „{{- to}}“ wechselt
  held: wenn {{- name}} {{- span}} lang {{- state}} ist
  stays: "{{- text}} und es {{- span}} lang so bleibt"
  stays_away: "{{- text}} und {{- span}} lang nicht zurückwechselt"
  not_from: "{{- text}} (außer von „{{- states}}“ aus)"
  not_to: "{{- text}} (außer zu „{{- states}}“)"
  not_from_offline: "{{- text}} (nicht beim Wiederverbinden)"
  not_to_offline: "{{- text}} (nicht beim Verbindungsverlust)"
  above: wenn {{- name}} über {{- above}} steigt
  below: wenn {{- name}} unter {{- below}} fällt
  between: wenn {{- name}} in den Bereich über {{- above}} und unter {{- below}} kommt
  at: um {{- time}}
  at_on: um {{- time}} ({{- days}})
  every_seconds_one: jede Sekunde
  every_seconds_other: alle {{count}} Sekunden
  every_minutes_one: jede Minute
  every_minutes_other: alle {{count}} Minuten
  every_hours_one: jede Stunde
  every_hours_other: alle {{count}} Stunden
  hourly: jede Stunde, zur Minute {{minute}}
  pattern: wenn die Uhrzeit zu einem Muster passt
  enters: wenn {{- name}} die Zone {{- zone}} betritt
  leaves: wenn {{- name}} die Zone {{- zone}} verlässt
  start: wenn Home Assistant startet
  shutdown: wenn Home Assistant herunterfährt
  timer: wenn {{- name}} abläuft
  event: beim Ereignis {{- name}}
  event_start: Terminbeginn in {{- name}}
  event_end: Terminende in {{- name}}
  sentence: wenn jemand zu Assist {{- text}} sagt
  mqtt: wenn auf {{- topic}} eine MQTT-Nachricht ankommt
  webhook: wenn der Webhook aufgerufen wird
  tag: wenn der Tag gescannt wird
  template: wenn ein Template wahr wird
  named: beim Auslöser „{{kind}}“
  named_for: bei „{{kind}}“ von {{- what}}
becomes:
  "on": angeht
  "off": ausgeht
  open: aufgeht
  closed: zugeht
  locked: abgeschlossen wird
  unlocked: aufgeschlossen wird
  unavailable: offline geht
  playing: zu spielen beginnt
  home: nach Hause kommt
  left: das Haus verlässt
  away: von „zu Hause“ zu „unterwegs“ wechselt
  sun_above_horizon: aufgeht
  sun_below_horizon: untergeht
  motion_on: Bewegung erkennt
  motion_off: keine Bewegung mehr erkennt
  occupancy_on: jemanden erkennt
  occupancy_off: niemanden mehr erkennt
  door_on: aufgeht
  door_off: zugeht
  garage_door_on: aufgeht
  garage_door_off: zugeht
  window_on: aufgeht
  window_off: zugeht
  opening_on: aufgeht
  opening_off: zugeht
  smoke_on: Rauch erkennt
  moisture_on: Wasser erkennt
  running_on: zu laufen beginnt
  running_off: zu laufen aufhört
states:
  above_horizon: über dem Horizont
  below_horizon: unter dem Horizont
condition:
  is_one: "{{- name}} {{- state}} ist"
  is_other: "{{- name}} {{- state}} sind"
  is_not: "{{- name}} nicht {{- state}} ist"
  held_one: "{{- name}} schon {{- span}} {{- state}} ist"
  held_other: "{{- name}} schon {{- span}} {{- state}} sind"
  between: es zwischen {{- after}} und {{- before}} ist
  day: es {{- days}} ist
  zone: in {{- zone}}
  sun_up: die Sonne aufgegangen ist
  sun_down: die Sonne untergegangen ist
  not: nicht gilt, dass ({{- text}})
  trigger: der Auslöser „{{- when}}“ war
  no_trigger: ein Auslöser griff, den es gar nicht gibt
  template: ein Template wahr ist
  empty: eine leere Gruppe von Bedingungen zutrifft
  always: irgendetwas zutrifft
  named: die Bedingung „{{kind}}“ zutrifft
  named_for: „{{kind}}“ für {{- what}} zutrifft
range:
  above: über {{- above}}
  below: unter {{- below}}
  between: über {{- above}} und unter {{- below}}
step:
  delay: "{{- span}} warten"
  wait_for: "Warten und weitermachen: {{- when}}"
  wait_template: Warten, bis ein Template wahr ist
  or_go_on: "{{- text}}, spätestens aber {{- span}} später"
  or_stop: "{{- text}}, aber abbrechen, wenn das länger als {{- span}} dauert"
  only_if: Nur weitermachen, wenn {{- test}}
  only_if_here: Mit dieser Gruppe von Schritten nur weitermachen, wenn {{- test}}
  if: "Wenn {{- test}}:"
  else_if: "Sonst, wenn {{- test}}:"
  else: "Sonst:"
  if_template: "Wenn ein Template es erlaubt:"
  while: "Wiederholen, solange {{- test}}:"
  until: "Wiederholen, bis {{- test}}:"
  times_one: "Einmal:"
  times_other: "{{count}}-mal:"
  times_template: "So oft wiederholen, wie ein Template sagt:"
  together: "Gleichzeitig:"
  in_order: "Nacheinander:"
  nothing: Nichts tun
  stop: Anhalten
  fail: Mit einem Fehler anhalten
  variables: Werte für spätere Schritte berechnen
  event: Das Ereignis „{{name}}“ auslösen
  tell: "Hearth {{- message}} senden lassen (an: {{- to}})"
  answer: Assist mit {{- text}} antworten lassen
  unknown: Einen Schritt ausführen, den ich nicht lesen kann
call:
  adjust: "{{- what}} anpassen"
  make: "{{- what}} auf „{{- state}}“ setzen"
  fade: "{{- text}}, über {{- span}}"
  toggle: "{{- what}} umschalten"
  script: "{{- what}} ausführen"
  notify: "{{- message}} an {{- to}} senden"
  notice: "{{- message}} in Home Assistant anzeigen"
  notify_hidden: Eine Benachrichtigung senden
  speak: "{{- message}} auf {{- what}} durchsagen"
  speak_hidden: Eine Durchsage machen
  titled: "{{- text}}, mit dem Titel {{- title}}"
  named: Die Aktion „{{service}}“ aufrufen
  named_for: Die Aktion „{{service}}“ für {{- what}} aufrufen
  timer_start: "{{- what}} starten"
  timer_cancel: "{{- what}} abbrechen"
  timer_pause: "{{- what}} pausieren"
  counter_increment: "{{- what}} hochzählen"
  counter_decrement: "{{- what}} herunterzählen"
  counter_reset: "{{- what}} zurücksetzen"
  camera_snapshot: Mit {{- what}} ein Bild aufnehmen
  homeassistant_update_entity: "{{- what}} aktualisieren"
  media_player_play_media: Medien auf {{- what}} abspielen
  media_player_media_play_pause: "{{- what}} abspielen oder pausieren"
target:
  all: alle {{- kind}}
  area_id: die {{- kind}} im Bereich {{name}}
  floor_id: die {{- kind}} auf der Etage {{name}}
  label_id: die {{- kind}} mit dem Label {{name}}
  device_id: "{{name}}"
  no_area_id: Bereich {{id}} (gibt es nicht)
  no_floor_id: Etage {{id}} (gibt es nicht)
  no_label_id: Label {{id}} (gibt es nicht)
  no_device_id: ein Gerät, das es nicht mehr gibt
  except: "{{- what}} (außer {{- except}})"
kinds:
  light: Lampen
  switch: Schalter
  fan: Ventilatoren
  cover: Rollos
  lock: Schlösser
  climate: Thermostate
  media_player: Player
  other: Geräte
named:
  automation: Automation „{{name}}“
  script: Skript „{{name}}“
  scene: Szene „{{name}}“
  sun: die Sonne
template:
  target: die Auswahl eines Templates
  span: eine per Template berechnete Zeit
  time: eine per Template berechnete Uhrzeit
  text: einen Text aus einem Template
  value: aus einem Template
  reading: der Template-Wert von {{- name}}
  call: Eine per Template gewählte Aktion aufrufen
  call_for: Eine per Template gewählte Aktion für {{- what}} aufrufen
  data: "{{- text}}, mit Einstellungen aus einem Template"
hidden:
  device: etwas für dich Verborgenes
  trigger: bei etwas, das du nicht sehen kannst
  condition: eine für dich verborgene Prüfung zutrifft
  step: Etwas, das du nicht sehen kannst
shifted:
  before: "{{- span}} vor {{- what}}"
  after: "{{- span}} nach {{- what}}"
  around: "{{- what}}, um {{- span}} verschoben"
days:
  mon: Montag
  tue: Dienstag
  wed: Mittwoch
  thu: Donnerstag
  fri: Freitag
  sat: Samstag
  sun: Sonntag
  fri_mon_thu_tue_wed: Montag bis Freitag
  fri_mon_sat_sun_thu_tue_wed: ein beliebiger Tag
sunrise: Sonnenaufgang
sunset: Sonnenuntergang
midnight: Mitternacht
seconds: "{{seconds}} Sekunden"
time_in: Uhrzeit aus {{- name}}
attribute: "{{attribute}} von {{- name}}"
same_as: gleich {{- name}}
missing: "{{id}} (gibt es nicht)"
removed: ein Gerät, das es nicht mehr gibt
the_admins: die Admins
plain: "{{name}}"
quoted: „{{text}}“
bracketed: ({{- text}})
field: "{{key}}: {{- value}}"
between_fields: "; "
with: "{{- text}} ({{- fields}})"
with_more: "{{- text}} (mit weiteren Einstellungen)"
