verbs:
  turn_on: { do: "Turn on {{- what}}", done: "Turned on {{- what}}." }
  turn_off: { do: "Turn off {{- what}}", done: "Turned off {{- what}}." }
  open: { do: "Open {{- what}}", done: "Opened {{- what}}." }
  close: { do: "Close {{- what}}", done: "Closed {{- what}}." }
  stop: { do: "Stop {{- what}}", done: "Stopped {{- what}}." }
  open_tilt: { do: "Tilt {{- what}} open", done: "Tilted {{- what}} open." }
  close_tilt: { do: "Tilt {{- what}} shut", done: "Tilted {{- what}} shut." }
  reset: { do: "Reset {{- what}}", done: "Reset {{- what}}." }
  cancel: { do: "Cancel {{- what}}", done: "Cancelled {{- what}}." }
  lock: { do: "Lock {{- what}}", done: "Locked {{- what}}." }
  unlock: { do: "Unlock {{- what}}", done: "Unlocked {{- what}}." }
  set: { do: "Set {{- what}} to {{- value}}", done: "Set {{- what}} to {{- value}}." }
  adjust: { do: "Adjust {{- what}}", done: "Adjusted {{- what}}." }
  play: { do: "Play {{- what}}", done: "Started playing on {{- what}}." }
  pause: { do: "Pause {{- what}}", done: "Paused {{- what}}." }
  next: { do: "Skip to the next track on {{- what}}", done: "Skipped to the next track on {{- what}}." }
  previous: { do: "Go back a track on {{- what}}", done: "Went back a track on {{- what}}." }
  louder: { do: "Turn up {{- what}}", done: "Turned up {{- what}}." }
  quieter: { do: "Turn down {{- what}}", done: "Turned down {{- what}}." }
  mute: { do: "Mute {{- what}}", done: "Muted {{- what}}." }
  unmute: { do: "Unmute {{- what}}", done: "Unmuted {{- what}}." }
  start: { do: "Start {{- what}}", done: "Started {{- what}}." }
  dock: { do: "Send {{- what}} to its dock", done: "Docked {{- what}}." }
  locate: { do: "Make {{- what}} sound", done: "Asked {{- what}} to make a sound." }
  arm_home: { do: "Arm {{- what}} in home mode", done: "Armed {{- what}} in home mode." }
  arm_away: { do: "Arm {{- what}} in away mode", done: "Armed {{- what}} in away mode." }
  arm_night: { do: "Arm {{- what}} in night mode", done: "Armed {{- what}} in night mode." }
  arm_vacation: { do: "Arm {{- what}} in holiday mode", done: "Armed {{- what}} in holiday mode." }
  disarm: { do: "Disarm {{- what}}", done: "Disarmed {{- what}}." }
  activate: { do: "Activate {{- what}}", done: "Activated {{- what}}." }
  run: { do: "Run {{- what}}", done: "Ran {{- what}}." }
  press: { do: "Press {{- what}}", done: "Pressed {{- what}}." }
  add_item: { do: "Add {{- value}} to {{- what}}", done: "Added {{- value}} to {{- what}}." }
  remove_item: { do: "Remove {{- value}} from {{- what}}", done: "Removed {{- value}} from {{- what}}." }
  update_item: { do: "Update {{- value}} on {{- what}}", done: "Updated {{- value}} on {{- what}}." }
  complete_item: { do: "Tick off {{- value}} on {{- what}}", done: "Ticked off {{- value}} on {{- what}}." }
  clear_items:
    { do: "Clear the finished items from {{- what}}", done: "Cleared the finished items from {{- what}}." }
  add_event: { do: "Add {{- value}} to {{- what}}", done: "Added {{- value}} to {{- what}}." }
  other: { do: "Use {{- value}} on {{- what}}", done: "Used {{- value}} on {{- what}}." }

# A regular expression for names that take a plural verb.
plural_name: "(?<=[a-z])(?<![siua]|stair)s$"
already_one: "{{- what}} is already {{- state}}."
already_other: "{{- what}} are already {{- state}}."
already_listed: "{{- value}} is already on {{- what}}."
already_set_one: "{{- what}} is already set to {{- value}}."
already_set_other: "{{- what}} are already set to {{- value}}."
moving_one: "{{- what}} is {{- state}}…"
moving_other: "{{- what}} are {{- state}}…"
offline_one: "{{- what}} is offline."
offline_other: "{{- what}} are offline."
jammed_one: "{{- what}} is jammed."
jammed_other: "{{- what}} are jammed."
error_one: "{{- what}} reports a fault."
error_other: "{{- what}} report a fault."
became: "{{- what}} came out as {{- state}}, not quite as asked."
unknown_off_one: "{{- what}} is off, so I can't tell whether it worked."
unknown_off_other: "{{- what}} are off, so I can't tell whether it worked."
failed: "That didn't work for {{- what}}."
failed_still_one: "That didn't work: {{- what}} is still {{- state}}."
failed_still_other: "That didn't work: {{- what}} are still {{- state}}."
unknown_one: "{{- what}} hasn't confirmed, so I can't tell whether it worked."
unknown_other: "{{- what}} haven't confirmed, so I can't tell whether it worked."
unknown_still_one: "{{- what}} hasn't confirmed and still shows as {{- state}}."
unknown_still_other: "{{- what}} haven't confirmed and still show as {{- state}}."

total: "{{total}} {{noun}}"
share: "{{part}} of {{total}} {{noun}}"
item_on: "{{name}} (“{{item}}”)"
more: "{{count}} more"
quoted: "“{{text}}”"
aside: "{{- text}} ({{- aside}})"
event_day: ccc d LLL yyyy
through: "through {{name}}"

# Only ever used for several. `measure` is for languages that count with a measure word.
kinds:
  device: { noun: devices, measure: "" }
  light: { noun: lights, measure: "" }
  switch: { noun: switches, measure: "" }
  fan: { noun: fans, measure: "" }
  cover: { noun: blinds, measure: "" }
  climate: { noun: thermostats, measure: "" }
  media_player: { noun: players, measure: "" }

whites: { candle: candlelight, warm: warm white, cool: cool white, day: daylight }

values:
  brightness_pct: "{{- value}}% brightness"
  color_temp_kelvin: "{{- white}} ({{- value}} K)"
  color_name: "{{- value}}"
  rgb_color: the chosen colour
  hs_color: the chosen colour
  effect: "the {{- value}} effect"
  percentage: "{{- value}}% speed"
  position: "{{- value}}% open"
  tilt_position: "{{- value}}% tilt"
  temperature: "{{- value}}{{- unit}}"
  target_temp_low: "at least {{- value}}{{- unit}}"
  target_temp_high: "at most {{- value}}{{- unit}}"
  humidity: "{{- value}}% humidity"
  volume_level: "{{- value}}% volume"
  hvac_mode: "{{- value}} mode"
  operation_mode: "{{- value}} mode"
  preset_mode: "{{- value}} mode"
  sound_mode: "{{- value}} mode"
  mode: "{{- value}} mode"
  fan_mode: "fan speed {{- value}}"
  fan_speed: "{{- value}} suction"
  swing_mode: "swing {{- value}}"
  direction: "{{- value}}"
  oscillating_true: oscillate
  oscillating_false: stay still
  shuffle_true: shuffle
  shuffle_false: play in order
  repeat: "repeat {{- value}}"
  source: "{{- value}}"
  activity: "{{- value}}"
  option: "{{- value}}"
  value: "{{- value}}{{- unit}}"
  date: "{{- value}}"
  time: "{{- value}}"
  datetime: "{{- value}}"

# A state or mode that is not listed is shown as Home Assistant spells it.
states:
  returning: returning to its dock
  pending: arming
  armed_home: armed in home mode
  armed_away: armed in away mode
  armed_night: armed in night mode
  armed_vacation: armed in holiday mode
  active: running
  standby: on standby
  unavailable: offline

modes:
  heat_cool: heat and cool

cannot:
  tell_apart: Several devices have that name. Which one do you mean?
  find: I couldn't find that device.
  do: "{{- what}} can't do that."
  step: "{{- what}} doesn't report its present setting, so tell me the value you want."
  value: That value is out of range.
  range: "{{- what}} can only be set between {{min}} and {{max}}."
  choice: "{{- what}} can be set to: {{offered}}."
  lacks_brightness: "{{- what}} can't be dimmed."
  lacks_color: "{{- what}} can't show that colour."
  lacks_percentage: "{{- what}} can't be set to a speed."
  position: "{{- what}} can only open or close, not stop at a set position."
  volume: "{{- what}} can only be turned up or down, not set to a level."
  colour: "I don't know the colour “{{colour}}”."
  one_temperature: "{{- what}} can only be set to one temperature, not a range."
  two_temperatures: "{{- what}} can only be set to a range. Tell me the lowest and the highest temperature."
  areas: "{{- what}} can't clean a single room. For a whole run, say “start {{name}}”."
  unmapped: "{{- what}} can't clean that room until it is mapped to an area in Home Assistant. For a whole run, say “start {{name}}”."
  code: "{{- what}} can't do that without a code, and I never take codes in chat. An admin can open it in Home Assistant, choose Settings (the cog) and fill in “Default code”. Then ask me again."
  secret: "{{- what}} can only be set in Home Assistant, since the value is a secret."
  length: "{{- what}} can only hold {{min}} to {{max}} characters."
  read_only: "{{- what}} can only be read."

# What Home Assistant said against a call. A reason that is not listed is quoted.
refusals:
  other: "Home Assistant says: “{{text}}”"
  service_not_supported: Home Assistant says that it can't do that.
  unauthorized: Home Assistant doesn't let Hearth's account do that.
  not_found: Home Assistant has no such action.
  invalid_code: The default code in Home Assistant is wrong.
  blank: Home Assistant reported an error, and gave no reason.
  unseen: another device

# For a kind whose name alone could mislead.
named:
  automation: "{{name}} (automation)"
