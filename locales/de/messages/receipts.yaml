# Model-translated from English. No native speaker has checked it.
verbs:
  turn_on:
    do: "{{- what}} einschalten"
    done: "{{- what}} eingeschaltet."
  turn_off:
    do: "{{- what}} ausschalten"
    done: "{{- what}} ausgeschaltet."
  open:
    do: "{{- what}} öffnen"
    done: "{{- what}} geöffnet."
  close:
    do: "{{- what}} schließen"
    done: "{{- what}} geschlossen."
  stop:
    do: "{{- what}} anhalten"
    done: "{{- what}} angehalten."
  open_tilt:
    do: Lamellen von {{- what}} öffnen
    done: Lamellen von {{- what}} geöffnet.
  close_tilt:
    do: Lamellen von {{- what}} schließen
    done: Lamellen von {{- what}} geschlossen.
  reset:
    do: "{{- what}} zurücksetzen"
    done: "{{- what}} zurückgesetzt."
  cancel:
    do: "{{- what}} abbrechen"
    done: "{{- what}} abgebrochen."
  lock:
    do: "{{- what}} abschließen"
    done: "{{- what}} abgeschlossen."
  unlock:
    do: "{{- what}} aufschließen"
    done: "{{- what}} aufgeschlossen."
  set:
    do: "{{- what}} auf {{- value}} stellen"
    done: "{{- what}} auf {{- value}} gestellt."
  adjust:
    do: "{{- what}} anpassen"
    done: "{{- what}} angepasst."
  play:
    do: Wiedergabe auf {{- what}} starten
    done: Wiedergabe auf {{- what}} gestartet.
  pause:
    do: "{{- what}} pausieren"
    done: "{{- what}} pausiert."
  next:
    do: Auf {{- what}} zum nächsten Titel springen
    done: Auf {{- what}} zum nächsten Titel gesprungen.
  previous:
    do: Auf {{- what}} einen Titel zurückspringen
    done: Auf {{- what}} einen Titel zurückgesprungen.
  louder:
    do: "{{- what}} lauter stellen"
    done: "{{- what}} lauter gestellt."
  quieter:
    do: "{{- what}} leiser stellen"
    done: "{{- what}} leiser gestellt."
  mute:
    do: "{{- what}} stummschalten"
    done: "{{- what}} stummgeschaltet."
  unmute:
    do: Ton von {{- what}} einschalten
    done: Ton von {{- what}} eingeschaltet.
  start:
    do: "{{- what}} starten"
    done: "{{- what}} gestartet."
  dock:
    do: "{{- what}} zur Station schicken"
    done: "{{- what}} zur Station geschickt."
  locate:
    do: "{{- what}} einen Ton abspielen lassen"
    done: "{{- what}} soll jetzt einen Ton abspielen."
  arm_home:
    do: "{{- what}} im Modus „Zuhause“ scharf schalten"
    done: "{{- what}} im Modus „Zuhause“ scharf geschaltet."
  arm_away:
    do: "{{- what}} im Modus „Abwesend“ scharf schalten"
    done: "{{- what}} im Modus „Abwesend“ scharf geschaltet."
  arm_night:
    do: "{{- what}} im Nachtmodus scharf schalten"
    done: "{{- what}} im Nachtmodus scharf geschaltet."
  arm_vacation:
    do: "{{- what}} im Urlaubsmodus scharf schalten"
    done: "{{- what}} im Urlaubsmodus scharf geschaltet."
  disarm:
    do: "{{- what}} unscharf schalten"
    done: "{{- what}} unscharf geschaltet."
  activate:
    do: "{{- what}} aktivieren"
    done: "{{- what}} aktiviert."
  run:
    do: "{{- what}} ausführen"
    done: "{{- what}} ausgeführt."
  press:
    do: "{{- what}} drücken"
    done: "{{- what}} gedrückt."
  add_item:
    do: "{{- value}} zu {{- what}} hinzufügen"
    done: "{{- value}} zu {{- what}} hinzugefügt."
  remove_item:
    do: "{{- value}} von {{- what}} entfernen"
    done: "{{- value}} von {{- what}} entfernt."
  update_item:
    do: "{{- value}} auf {{- what}} ändern"
    done: "{{- value}} auf {{- what}} geändert."
  complete_item:
    do: "{{- value}} auf {{- what}} abhaken"
    done: "{{- value}} auf {{- what}} abgehakt."
  clear_items:
    do: Erledigtes von {{- what}} entfernen
    done: Erledigtes von {{- what}} entfernt.
  add_event:
    do: "{{- value}} in {{- what}} eintragen"
    done: "{{- value}} in {{- what}} eingetragen."
  other:
    do: "{{- value}} auf {{- what}} anwenden"
    done: "{{- value}} auf {{- what}} angewendet."
plural_name: ^$
already_one: "{{- what}} ist schon {{- state}}."
already_other: "{{- what}} sind schon {{- state}}."
already_listed: "{{- value}} steht schon auf {{- what}}."
already_set_one: "{{- what}} steht schon auf {{- value}}."
already_set_other: "{{- what}} stehen schon auf {{- value}}."
moving_one: "{{- what}} ist {{- state}} …"
moving_other: "{{- what}} sind {{- state}} …"
offline_one: "{{- what}} ist offline."
offline_other: "{{- what}} sind offline."
jammed_one: "{{- what}} klemmt."
jammed_other: "{{- what}} klemmen."
error_one: "{{- what}} meldet eine Störung."
error_other: "{{- what}} melden eine Störung."
became: "{{- what}} steht jetzt auf {{- state}}, nicht ganz wie gewünscht."
unknown_off_one: "{{- what}} ist aus. Ich weiß daher nicht, ob es geklappt hat."
unknown_off_other: "{{- what}} sind aus. Ich weiß daher nicht, ob es geklappt hat."
failed: Das hat bei {{- what}} nicht geklappt.
failed_still_one: "Das hat nicht geklappt: {{- what}} ist noch {{- state}}."
failed_still_other: "Das hat nicht geklappt: {{- what}} sind noch {{- state}}."
unknown_one: "{{- what}} hat nichts bestätigt. Ich weiß daher nicht, ob es geklappt hat."
unknown_other: "{{- what}} haben nichts bestätigt. Ich weiß daher nicht, ob es geklappt hat."
unknown_still_one: "{{- what}} hat nichts bestätigt und ist laut Anzeige noch {{- state}}."
unknown_still_other: "{{- what}} haben nichts bestätigt und sind laut Anzeige noch {{- state}}."
total: "{{total}} {{noun}}"
share: "{{part}} {{noun}} von {{total}}"
item_on: "{{name}} („{{item}}“)"
more: "{{count}} weitere"
quoted: „{{text}}“
aside: "{{- text}} ({{- aside}})"
event_day: ccc, d. LLL yyyy
through: über {{name}}
kinds:
  device:
    noun: Geräte
    measure: ""
  light:
    noun: Lampen
    measure: ""
  switch:
    noun: Schalter
    measure: ""
  fan:
    noun: Ventilatoren
    measure: ""
  cover:
    noun: Rollos
    measure: ""
  climate:
    noun: Thermostate
    measure: ""
  media_player:
    noun: Player
    measure: ""
whites:
  candle: Kerzenlicht
  warm: Warmweiß
  cool: Kaltweiß
  day: Tageslicht
values:
  brightness_pct: "{{- value}} % Helligkeit"
  color_temp_kelvin: "{{- white}} ({{- value}} K)"
  color_name: "{{- value}}"
  rgb_color: die gewählte Farbe
  hs_color: die gewählte Farbe
  effect: den Effekt {{- value}}
  percentage: "{{- value}} % Geschwindigkeit"
  position: "{{- value}} % offen"
  tilt_position: "{{- value}} % Neigung"
  temperature: "{{- value}}{{- unit}}"
  target_temp_low: mindestens {{- value}}{{- unit}}
  target_temp_high: höchstens {{- value}}{{- unit}}
  humidity: "{{- value}} % Luftfeuchtigkeit"
  volume_level: "{{- value}} % Lautstärke"
  hvac_mode: Modus {{- value}}
  operation_mode: Modus {{- value}}
  preset_mode: Modus {{- value}}
  sound_mode: Modus {{- value}}
  mode: Modus {{- value}}
  fan_mode: Lüfterstufe {{- value}}
  fan_speed: Saugstufe {{- value}}
  swing_mode: Schwenken {{- value}}
  direction: "{{- value}}"
  oscillating_true: Schwenken
  oscillating_false: Nicht schwenken
  shuffle_true: Zufallswiedergabe
  shuffle_false: Wiedergabe der Reihe nach
  repeat: "Wiederholen: {{- value}}"
  source: "{{- value}}"
  activity: "{{- value}}"
  option: "{{- value}}"
  value: "{{- value}}{{- unit}}"
  date: "{{- value}}"
  time: "{{- value}}"
  datetime: "{{- value}}"
states:
  returning: auf dem Weg zur Station
  pending: am Scharfschalten
  armed_home: scharf im Modus „Zuhause“
  armed_away: scharf im Modus „Abwesend“
  armed_night: scharf im Nachtmodus
  armed_vacation: scharf im Urlaubsmodus
  active: aktiv
  standby: im Standby
  unavailable: offline
  "on": an
  "off": aus
  open: offen
  closed: geschlossen
  stopped: angehalten
  opening: am Öffnen
  closing: am Schließen
  moving: in Bewegung
  locked: abgeschlossen
  unlocked: aufgeschlossen
  locking: am Abschließen
  unlocking: am Aufschließen
  playing: am Abspielen
  paused: pausiert
  buffering: am Laden
  idle: untätig
  muted: stumm
  unmuted: nicht stumm
  cleaning: am Reinigen
  mowing: am Mähen
  docked: in der Station
  arming: am Scharfschalten
  disarming: am Unscharfschalten
  disarmed: unscharf
  triggered: ausgelöst
  heat: im Heizbetrieb
  cool: im Kühlbetrieb
  dry: am Entfeuchten
  fan_only: im Lüfterbetrieb
  auto: im Automatikbetrieb
  heat_cool: im Heiz- und Kühlbetrieb
  unknown: in unbekanntem Zustand
modes:
  heat_cool: Heizen und Kühlen
  "on": An
  "off": Aus
  heat: Heizen
  cool: Kühlen
  auto: Automatik
  dry: Entfeuchten
  fan_only: Nur Lüfter
  away: Abwesend
  home: Zuhause
  sleep: Schlafen
  comfort: Komfort
  low: Niedrig
  medium: Mittel
  high: Hoch
  forward: Vorwärts
  reverse: Rückwärts
  all: Alle
  one: Ein Titel
  red: Rot
  orange: Orange
  yellow: Gelb
  green: Grün
  blue: Blau
  purple: Lila
  pink: Rosa
  brown: Braun
  white: Weiß
cannot:
  tell_apart: Mehrere Geräte heißen so. Welches meinst du?
  find: Ich habe dieses Gerät nicht gefunden.
  do: Das geht bei {{- what}} nicht.
  step: Ich kenne die aktuelle Einstellung von {{- what}} nicht. Nenn mir bitte den gewünschten Wert.
  value: Dieser Wert liegt außerhalb des möglichen Bereichs.
  range: Bei {{- what}} gehen nur Werte von {{min}} bis {{max}}.
  choice: "Zur Wahl für {{- what}}: {{offered}}."
  lacks_brightness: Dimmen geht bei {{- what}} nicht.
  lacks_color: Diese Farbe geht bei {{- what}} nicht.
  lacks_percentage: Bei {{- what}} lässt sich keine Geschwindigkeit einstellen.
  position: Bei {{- what}} geht nur auf oder zu, keine Zwischenposition.
  volume: Bei {{- what}} geht nur lauter oder leiser, keine feste Lautstärke.
  colour: Die Farbe „{{colour}}“ kenne ich nicht.
  one_temperature: Bei {{- what}} geht nur eine Temperatur, kein Bereich.
  two_temperatures: Bei {{- what}} geht nur ein Bereich. Nenn mir die niedrigste und die höchste Temperatur.
  areas: "{{- what}} kann keinen einzelnen Raum reinigen. Für alle Räume sag „starte {{name}}“."
  unmapped: "{{- what}} kann diesen Raum erst reinigen, wenn er in Home Assistant einem Bereich zugeordnet ist. Für alle Räume sag „starte {{name}}“."
  code: Das geht bei {{- what}} nur mit einem Code, und Codes nehme ich im Chat nie an. Ein Admin kann das Gerät in Home Assistant öffnen und in den Einstellungen (Zahnrad) den Standardcode eintragen. Frag mich dann noch einmal.
  secret: Der Wert von {{- what}} ist geheim und lässt sich nur in Home Assistant ändern.
  length: In {{- what}} passen nur {{min}} bis {{max}} Zeichen.
  read_only: "{{- what}} kann ich nur ablesen."
refusals:
  other: "Home Assistant meldet: „{{text}}“"
  service_not_supported: Laut Home Assistant kann das Gerät das nicht.
  unauthorized: Home Assistant erlaubt das dem Konto von Hearth nicht.
  not_found: Diese Aktion gibt es in Home Assistant nicht.
  invalid_code: Der Standardcode in Home Assistant ist falsch.
  blank: Home Assistant hat einen Fehler gemeldet, ohne Grund.
  unseen: ein anderes Gerät
named:
  automation: "{{name}} (Automation)"
