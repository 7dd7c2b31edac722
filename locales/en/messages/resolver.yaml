is_one: "{{names}} is {{- state}}."
is_other: "{{names}} are {{- state}}."
reads: "{{names}} is {{- state}}."
attribute_of: "{{name}}: the {{attribute}} is {{- reading}}."
room:
  temperature: "{{room}}: it's {{- reading}}."
  humidity: "{{room}}: the humidity is {{- reading}}."
outside: "Outside it's {{- state}}."
by_room: "The {{attribute}} in each room:"
line: "{{name}}: {{- state}}"
between_sentences: " "
stale: "{{- reading}} (not updated for over a day)"
elsewhere: Elsewhere
more: "{{count}} more"
range: "{{- low}} to {{- high}}"
with:
  time_left: "{{- state}}, with {{- reading}} left"
  brightness: "{{- state}}, at {{- reading}} brightness"
  fan_speed: "{{- state}}, at {{- reading}} speed"
  position: "{{- reading}} {{- state}}"
  target_temperature: "{{- state}}, set to {{- reading}}"
  temperature: "{{- state}}, {{- reading}}"

yes: "Yes."
yes_some: "Yes."
no: "No."
no_it_is_not: "No."
not_all: "No, not all."
partly: "Only partly."
unsure: "I can't be sure."
all_of: "Yes, all {{count}} are."
none_of: "No, none of the {{count}} that I can read."
none: "None."
zero: "None."
count: "{{count}} in all:"
share: "{{part}} of {{total}}:"
share_named: "{{part}} of {{total}}: {{- names}}."
secret: kept secret
blank: empty
offline_one: "{{names}} is offline."
offline_other: "{{names}} are offline."
no_reading_one: "{{names}} has no reading."
no_reading_other: "{{names}} have no reading."
no_readings: None of them has a reading right now.
read_failed: I couldn't read that just now. Please try again.
disconnected: I can't reach Home Assistant right now, so I can't see or change anything at home.

list:
  holds_one: "{{name}} has one item:"
  holds_other: "{{name}} has {{count}} items:"
  has: "{{name}} has {{- items}}."
  "yes": "Yes. "
  "no": "No. "
  empty: "{{name}} is empty."
  offline: "{{name}} is offline."

analysis:
  avg: "The average {{attribute}} is {{- reading}}."
  sum: "The total {{attribute}} is {{- reading}}."
  min: "The lowest {{attribute}} is {{- reading}}, in {{places}}."
  max: "The highest {{attribute}} is {{- reading}}, in {{places}}."
  avg_each: "Average {{attribute}}:"
  sum_each: "Total {{attribute}}:"
  missing_one: One sensor has no reading, and is left out.
  missing_other: "{{count}} sensors have no reading, and are left out."

which: "Which one: {{names}}?"
which_of_many: "Which one? There are {{total}}. Pick one, or tell me the room."
did_you_mean: "Do you mean {{names}}?"
both: Both
all: "All {{total}}"
room_or_home: "Just {{room}}, or the whole home?"
whole_home: Whole home

guess:
  order: "{{- order}}?"
  orders: "Shall I do this?\n\n{{- order}}"
  check: Shall I check {{names}}?
  unread: "I'm not sure about {{- words}}. {{- offer}}"

miss:
  no_attribute_match: "I couldn't find that reading there. {{- hint}}"
  no_request: That didn't sound like something for me to do, so I changed nothing.
  no_topic: "I couldn't tell what you'd like me to check or change. {{- hint}}"
  no_ontology_match: "I couldn't find that device or room. {{- hint}}"
  no_capability_match: "I found the device, but not a way to do that with it. {{- hint}}"
  task_planning_empty: "I didn't understand all of that, so I changed nothing. {{- hint}}"
  unshared_people: "Where people are isn't shared with you. /me shows what you can use."
  unshared: "I can't find that among what's shared with you. /me shows what you can use."
  unread: "I couldn't read {{- words}}, so I changed nothing. {{- hint}}"
  no_model: "{{- text}}\n\nA language model might understand it, but none is set up."
  near: "The closest I have: {{names}}."
  examples: Try “turn on the kitchen light” or “what's the temperature at home?”

# Each follows "is". `<class>_<state>` comes before the plain state.
states:
  mode: "in {{state}} mode"
  running: running
  finished: finished
  active: running
  zone: "at {{state}}"
  other: "{{state}}"
  on: "on"
  off: "off"
  open: open
  closed: closed
  opening: opening
  closing: closing
  locked: locked
  unlocked: unlocked
  locking: locking
  unlocking: unlocking
  jammed: jammed
  unavailable: offline
  unknown: not reporting
  home: at home
  not_home: away
  playing: playing
  paused: paused
  idle: idle
  standby: on standby
  cleaning: cleaning
  mowing: mowing
  docked: docked
  returning: returning to its dock
  error: reporting a fault
  heat: in heat mode
  cool: in cool mode
  heat_cool: in heat and cool mode
  auto: in auto mode
  dry: in dry mode
  fan_only: in fan mode
  disarmed: disarmed
  armed_home: armed in home mode
  armed_away: armed in away mode
  armed_night: armed in night mode
  triggered: sounding
  sunny: sunny
  clear-night: clear
  cloudy: cloudy
  partlycloudy: partly cloudy
  rainy: rainy
  pouring: pouring with rain
  snowy: snowy
  snowy-rainy: sleety
  fog: foggy
  hail: hailing
  windy: windy
  windy-variant: windy
  lightning: stormy
  lightning-rainy: stormy
  battery_on: low on battery
  battery_off: not low on battery
  battery_charging_on: charging
  battery_charging_off: not charging
  carbon_monoxide_on: detecting carbon monoxide
  carbon_monoxide_off: clear
  cold_on: cold
  cold_off: not cold
  connectivity_on: connected
  connectivity_off: disconnected
  door_on: open
  door_off: closed
  garage_door_on: open
  garage_door_off: closed
  window_on: open
  window_off: closed
  opening_on: open
  opening_off: closed
  gas_on: detecting gas
  gas_off: clear
  heat_on: hot
  heat_off: not hot
  light_on: detecting light
  light_off: not detecting light
  lock_on: unlocked
  lock_off: locked
  moisture_on: wet
  moisture_off: dry
  motion_on: detecting motion
  motion_off: clear
  moving_on: moving
  moving_off: still
  occupancy_on: detecting someone
  occupancy_off: clear
  plug_on: plugged in
  plug_off: unplugged
  power_on: powered
  power_off: without power
  presence_on: at home
  presence_off: away
  problem_on: reporting a problem
  problem_off: OK
  running_on: running
  running_off: not running
  safety_on: unsafe
  safety_off: safe
  smoke_on: detecting smoke
  smoke_off: clear
  sound_on: detecting sound
  sound_off: quiet
  tamper_on: reporting tampering
  tamper_off: clear
  update_on: due an update
  update_off: up to date
  vibration_on: vibrating
  vibration_off: still
