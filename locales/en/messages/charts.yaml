caption: "📈 **{{title}}** · {{subtitle}}"
plain_caption: "📈 **{{title}}**"
empty: "Nothing was recorded for {{names}} in that time, so there is no chart."
left_out: "Nothing was recorded for {{names}}."
format:
  moment: "d LLL HH:mm"
  date: "d LLL"
  dated: "d LLL yyyy"
  hour: "HH:mm"
  day: "ccc d"
  week: "d LLL"
  month: "LLL yyyy"
span: "{{from}} – {{to}}"
per:
  hour: "{{span}}, by hour"
  day: "{{span}}, by day"
  week: "{{span}}, by week"
  month: "{{span}}, by month"
total: "{{span}}: {{amount}}"
mean: "{{span}}: mean {{amount}}"
# A state that is not here is shown as Home Assistant names it.
states:
  "on": "on"
  not_home: away
  "off": "off"
  open: open
  closed: closed
  opening: opening
  closing: closing
  locked: locked
  unlocked: unlocked
  jammed: jammed
  detected: detected
  clear: clear
  wet: wet
  dry: dry
  low: low
  normal: normal
  running: running
  not_running: not running
  connected: connected
  disconnected: disconnected
  problem: problem
  ok: ok
  offline: offline
  unknown: unknown
  home: home
  heat: heat
  cool: cool
  auto: auto
  playing: playing
  paused: paused
  idle: idle
  cleaning: cleaning
  docked: docked
