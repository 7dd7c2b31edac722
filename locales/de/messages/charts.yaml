# Model-translated from English. No native speaker has checked it.
caption: 📈 **{{title}}** · {{subtitle}}
plain_caption: 📈 **{{title}}**
empty: Für {{names}} wurde in dieser Zeit nichts aufgezeichnet, daher gibt es kein Diagramm.
left_out: Für {{names}} wurde nichts aufgezeichnet.
format:
  moment: d. LLL HH:mm
  date: d. LLL
  dated: d. LLL yyyy
  hour: HH:mm
  day: ccc d.
  week: d. LLL
  month: LLL yyyy
span: "{{from}} – {{to}}"
per:
  hour: "{{span}}, pro Stunde"
  day: "{{span}}, pro Tag"
  week: "{{span}}, pro Woche"
  month: "{{span}}, pro Monat"
total: "{{span}}: {{amount}}"
mean: "{{span}}: im Mittel {{amount}}"
states:
  "on": an
  not_home: abwesend
  "off": aus
  open: offen
  closed: geschlossen
  opening: öffnet
  closing: schließt
  locked: abgeschlossen
  unlocked: aufgeschlossen
  jammed: klemmt
  detected: erkannt
  clear: ruhig
  wet: nass
  dry: trocken
  low: niedrig
  normal: normal
  running: läuft
  not_running: läuft nicht
  connected: verbunden
  disconnected: getrennt
  problem: Problem
  ok: OK
  offline: offline
  unknown: unbekannt
  home: zu Hause
  heat: Heizen
  cool: Kühlen
  auto: Automatik
  playing: spielt
  paused: pausiert
  idle: untätig
  cleaning: reinigt
  docked: in der Station
