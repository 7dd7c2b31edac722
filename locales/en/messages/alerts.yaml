help:
  alerts: Hazards, briefings, nudges and quiet hours
hazard:
  smoke: Smoke
  carbon_monoxide: Carbon monoxide
  gas: Gas
  leak: Water leak
  alarm: Alarm triggered
  blind: Home Assistant out of reach
in_room: "{{- what}} in {{room}}"
away: ⚠️ I haven't been able to reach Home Assistant for ten minutes. Until it's back, I can't warn you of smoke or a leak.
back: ✅ Home Assistant is back, and I'm watching again.
over: That alert is over.
card:
  raised: 🚨 **{{- what}}**
  cleared: "✅ **{{- what}}**: cleared"
  since: "{{- source}}, since {{from}}."
  lasted: "{{- source}}, from {{from}} to {{to}}."
  a_sensor: A sensor
  someone: Someone
  count: It has gone off {{times}} times.
  count_clear: It has gone off {{times}} times, and is quiet just now.
  silent: The sensor has stopped reporting.
  taken: "{{name}} is on it."
  was_taken: "{{name}} took it."
  snoozed: "{{name}} snoozed this until {{until}}."
  muted: "{{name}} muted this sensor. /alerts turns it back on."
  untaken: Nobody has taken this yet.
button:
  take: I'm on it
  snooze: Snooze
  mute: Mute this sensor
  close: Close {{name}}
  lock: Lock {{name}}
  "off": Turn off {{name}}
notice:
  refused: "Home Assistant sent a hearth\\_notify event that I couldn't pass on. {{- why}}"
  malformed: "Its data is wrong: {{cause}}"
  unknown: "Nobody here is called “{{name}}”. Use a role, everyone, or one of: {{known}}."
  flood: More than 30 came at once, so I'm dropping the rest until they slow down.
  answered: Someone has already answered that.
  chosen: "Passed on to Home Assistant: {{label}}."
  chosen_by: "{{name}} answered “{{about}}” with “{{label}}”."
  not_admin: Home Assistant refused that, because Hearth's token isn't an admin's.
