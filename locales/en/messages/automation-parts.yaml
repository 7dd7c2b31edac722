# The pieces from which an automation, script or scene is put into words.
runs:
  one: It runs {{- text}}.
  several: "It runs on any of these:"
  none: Nothing sets it off. It runs only when someone starts it.
only_if:
  one: It goes ahead only if {{- text}}.
  several: "It goes ahead only if all of these hold:"
then: "Then:"
steps: "Its steps:"
no_steps: It has no steps, so it does nothing.
blueprint: It uses the blueprint “{{path}}”
mode:
  single: If it is set off while it is still running, that is ignored.
  restart: If it is set off while it is still running, it starts over.
  queued: If it is set off while it is still running, the new run waits its turn.
  parallel: If it is set off while it is still running, a second run starts beside the first.

trigger:
  does: when {{- name}} {{- verb}}
  updates: when {{- name}} changes in any way
  changes: when {{- name}} changes
  changes_to: when {{- name}} becomes {{- to}}
  changes_from: when {{- name}} stops being {{- from}}
  changes_from_to: when {{- name}} goes from {{- from}} to {{- to}}
  held: when {{- name}} has been {{- state}} for {{- span}}
  stays: "{{- text}} and stays so for {{- span}}"
  stays_away: "{{- text}} and does not go back for {{- span}}"
  not_from: "{{- text}} (unless it was {{- states}})"
  not_to: "{{- text}} (unless it becomes {{- states}})"
  not_from_offline: "{{- text}} (not on coming back online)"
  not_to_offline: "{{- text}} (not on going offline)"
  above: when {{- name}} rises above {{- above}}
  below: when {{- name}} falls below {{- below}}
  between: when {{- name}} comes to be above {{- above}} and below {{- below}}
  at: at {{- time}}
  at_on: at {{- time}} on {{- days}}
  every_seconds_one: every second
  every_seconds_other: every {{count}} seconds
  every_minutes_one: every minute
  every_minutes_other: every {{count}} minutes
  every_hours_one: every hour
  every_hours_other: every {{count}} hours
  hourly: every hour, at minute {{minute}}
  pattern: whenever the clock fits a pattern
  enters: when {{- name}} enters {{- zone}}
  leaves: when {{- name}} leaves {{- zone}}
  start: when Home Assistant starts
  shutdown: when Home Assistant shuts down
  timer: when {{- name}} finishes
  event: on the event {{- name}}
  event_start: the start of an event in {{- name}}
  event_end: the end of an event in {{- name}}
  sentence: when someone tells Assist {{- text}}
  mqtt: when an MQTT message arrives on {{- topic}}
  webhook: when its webhook is called
  tag: when its tag is scanned
  template: when a template becomes true
  named: on the trigger “{{kind}}”
  named_for: on “{{kind}}” from {{- what}}

# What an entity does on reaching a state: by `<device class or domain>_<state>`, else by the state.
becomes:
  "on": turns on
  "off": turns off
  open: opens
  closed: closes
  locked: is locked
  unlocked: is unlocked
  unavailable: goes offline
  playing: starts playing
  home: comes home
  left: leaves home
  away: goes from home to away
  sun_above_horizon: rises
  sun_below_horizon: sets
  motion_on: detects motion
  motion_off: stops detecting motion
  occupancy_on: detects someone
  occupancy_off: stops detecting anyone
  door_on: opens
  door_off: closes
  garage_door_on: opens
  garage_door_off: closes
  window_on: opens
  window_off: closes
  opening_on: opens
  opening_off: closes
  smoke_on: detects smoke
  moisture_on: detects water
  running_on: starts running
  running_off: stops running
states:
  above_horizon: above the horizon
  below_horizon: below the horizon

condition:
  is_one: "{{- name}} is {{- state}}"
  is_other: "{{- name}} are {{- state}}"
  is_not: "{{- name}} is not {{- state}}"
  held_one: "{{- name}} has been {{- state}} for {{- span}}"
  held_other: "{{- name}} have been {{- state}} for {{- span}}"
  between: it is between {{- after}} and {{- before}}
  day: it is {{- days}}
  zone: in {{- zone}}
  sun_up: the sun is up
  sun_down: the sun is down
  not: it is not the case that ({{- text}})
  trigger: it was set off {{- when}}
  no_trigger: it was set off by a trigger that it does not have
  template: a template is true
  empty: an empty group of conditions passes
  always: anything at all holds
  named: the condition “{{kind}}” holds
  named_for: “{{kind}}” holds for {{- what}}
range:
  above: above {{- above}}
  below: below {{- below}}
  between: above {{- above}} and below {{- below}}

step:
  delay: Wait {{- span}}
  wait_for: Wait, and go on {{- when}}
  wait_template: Wait until a template is true
  or_go_on: "{{- text}}, or after {{- span}} at the latest"
  or_stop: "{{- text}}, but stop if that takes more than {{- span}}"
  only_if: Go on only if {{- test}}
  only_if_here: Go on with this group of steps only if {{- test}}
  if: "If {{- test}}:"
  else_if: "Otherwise, if {{- test}}:"
  else: "Otherwise:"
  if_template: "If a template allows it:"
  while: "Repeat while {{- test}}:"
  until: "Repeat until {{- test}}:"
  times_one: "Once:"
  times_other: "{{count}} times over:"
  times_template: "Repeat as often as a template says:"
  together: "At the same time:"
  in_order: "One after another:"
  nothing: Do nothing
  stop: Stop
  fail: Stop with an error
  variables: Work out values for later steps
  event: Fire the event “{{name}}”
  tell: Have Hearth tell {{- to}} {{- message}}
  answer: Have Assist answer {{- text}}
  unknown: Take a step that I can't read

call:
  adjust: Adjust {{- what}}
  make: Make {{- what}} {{- state}}
  fade: "{{- text}}, over {{- span}}"
  toggle: Toggle {{- what}}
  script: Run {{- what}}
  notify: Send {{- message}} to {{- to}}
  notice: Show {{- message}} in Home Assistant
  notify_hidden: Send a notification
  speak: Say {{- message}} on {{- what}}
  speak_hidden: Make an announcement
  titled: "{{- text}} under the title {{- title}}"
  named: Call the action “{{service}}”
  named_for: Call the action “{{service}}” on {{- what}}
  timer_start: Start {{- what}}
  timer_cancel: Cancel {{- what}}
  timer_pause: Pause {{- what}}
  counter_increment: Count up {{- what}}
  counter_decrement: Count down {{- what}}
  counter_reset: Reset {{- what}}
  camera_snapshot: Take a picture with {{- what}}
  homeassistant_update_entity: Refresh {{- what}}
  media_player_play_media: Play media on {{- what}}
  media_player_media_play_pause: Play or pause {{- what}}

target:
  all: all {{- kind}}
  area_id: the {{- kind}} in {{name}}
  floor_id: the {{- kind}} on the floor {{name}}
  label_id: the {{- kind}} labelled {{name}}
  device_id: "{{name}}"
  no_area_id: the area {{id}} (which does not exist)
  no_floor_id: the floor {{id}} (which does not exist)
  no_label_id: the label {{id}} (which does not exist)
  no_device_id: a device that no longer exists
  except: "{{- what}}, except {{- except}}"
kinds:
  light: lights
  switch: switches
  fan: fans
  cover: covers
  lock: locks
  climate: thermostats
  media_player: players
  other: devices
named:
  automation: the automation “{{name}}”
  script: the script “{{name}}”
  scene: the scene “{{name}}”
  sun: the sun

template:
  target: whatever a template picks
  span: a time that a template works out
  time: a time that a template works out
  text: a text that a template writes
  value: from a template
  reading: what a template makes of {{- name}}
  call: Call an action that a template picks
  call_for: Call an action that a template picks, on {{- what}}
  data: "{{- text}}, with settings from a template"
hidden:
  device: something that you can't see
  trigger: on something that you can't see
  condition: a test that you can't see passes
  step: Something that you can't see

shifted:
  before: "{{- span}} before {{- what}}"
  after: "{{- span}} after {{- what}}"
  around: "{{- what}}, moved by {{- span}}"
days:
  mon: Monday
  tue: Tuesday
  wed: Wednesday
  thu: Thursday
  fri: Friday
  sat: Saturday
  sun: Sunday
  fri_mon_thu_tue_wed: a weekday
  fri_mon_sat_sun_thu_tue_wed: any day
sunrise: sunrise
sunset: sunset
midnight: midnight
seconds: "{{seconds}} seconds"
time_in: the time in {{- name}}
attribute: the {{attribute}} of {{- name}}
same_as: the same as {{- name}}
missing: "{{id}} (which does not exist)"
removed: a device that no longer exists
the_admins: the admins
plain: "{{name}}"
quoted: "“{{text}}”"
bracketed: ({{- text}})
field: "{{key}}: {{- value}}"
between_fields: "; "
with: "{{- text}} ({{- fields}})"
with_more: "{{- text}} (with further settings)"
