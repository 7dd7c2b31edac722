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
take: "{{- what}}: shall I tell the others that you're on it?"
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
family:
  message: "💬 **{{name}}**: {{message}}"
  reminder: "⏰ From **{{name}}**: {{message}}"
  tell: tell {{names}} “{{message}}”
  remind: remind {{names}} “{{message}}”
  reached: "Delivered to {{names}}: “{{message}}”"
  waiting: On its way to {{names}}. I'll tell you if it doesn't arrive.
  held: "{{name}} has quiet hours until {{until}}, and will get it then."
  none_reached: That wasn't delivered.
  undelivered: "I couldn't deliver “{{message}}” to {{name}}, who may have blocked me or never opened our chat."
  unknown: I don't know anyone called “{{name}}” in this household.
  get_out: If you're in danger, get out first, and call the emergency services or a neighbour.
  only_you: There's nobody but you to send that to.
  not_guests: Guests can't send messages to the family. An admin can change that in /alerts.
  now: "{{- summary}} now?"
  all_of_it: "{{- summary}}, in just those words?"
  light_too: "Turn on {{lights}}, and {{- summary}}?"
  whom: "Who should get “{{message}}”?"
announce:
  spoken: "{{name}} says: {{message}}"
  ask: Say “{{message}}” on {{names}}
  sent: Sent “{{message}}” to {{names}} to be spoken.
  failed: "{{names}} didn't confirm the announcement."
  no_voice: Home Assistant has no text-to-speech, so I can't speak. An admin can add one there, such as Piper.
  no_speaker: I can't find a speaker there that you can use just now.
  not_allowed: "A household rule keeps you from using {{names}} just now."
  cannot_play: "Home Assistant can't send sound to {{names}}, so I can't speak there."
  offline: "I can't reach {{names}} just now."
brief:
  heading:
    attention: Needs attention
    weather: Weather
    calendar: Calendar
    reminders: Reminders
    overnight: Overnight
  summary: send your briefing
  none: You have no briefing set up.
  all_well: ✅ Nothing that I can see needs attention.
  blind: ⚠️ I can't reach Home Assistant, so I can't tell how the home is.
  unheard: "{{- what}}, and the sensor has stopped reporting"
  jammed: "Jammed: {{names}}"
  unlocked: "Unlocked: {{names}}"
  open: "Open: {{names}}"
  faulty: "Reporting a fault: {{names}}"
  battery: "Low battery: {{names}}"
  offline: "Offline: {{names}}"
  muted_one: One hazard sensor is muted. See /alerts
  muted_other: "{{count}} hazard sensors are muted. See /alerts"
  was: "{{name}} was {{- state}}"
  at: "{{- what}} at {{times}}"
  reminder: "{{time}} {{message}}"
nudge:
  night: 🔓 {{name}} has been unlocked for {{span}}, and it's night.
  empty: 🔓 {{name}} is unlocked, and nobody is home.
  heating: 🪟 {{name}} has been open for {{span}}, and {{other}} is heating.
  long_on: 💡 {{name}} has been on for {{span}}. Lately it has never been on for more than {{usual}}.
  offer: Shall I tell you about this sort of thing from now on? I won't unless you say so.
  "yes": Yes, tell me
  "no": No thanks
  stop: Stop these
settings:
  heading:
    hazards: Hazards
    briefings: Briefings
    nudges: Nudges
    quiet: Quiet hours
  hear_first: You hear of these at once, day or night.
  hear_later: You hear of smoke, gas, a leak or the alarm if no admin takes it within two minutes.
  no_sensors: Home Assistant has no smoke, gas or leak sensor and no alarm for me to watch.
  watched:
    smoke_one: 1 smoke sensor
    smoke_other: "{{count}} smoke sensors"
    carbon_monoxide_one: 1 carbon monoxide sensor
    carbon_monoxide_other: "{{count}} carbon monoxide sensors"
    gas_one: 1 gas sensor
    gas_other: "{{count}} gas sensors"
    leak_one: 1 leak sensor
    leak_other: "{{count}} leak sensors"
    alarm_one: 1 alarm
    alarm_other: "{{count}} alarms"
  lasting: 🚨 {{- what}}, since {{from}}
  muted: "Muted: {{name}}"
  unmuted: You'll hear from that sensor again.
  no_briefing: None. Try “brief me every morning at 7”.
  nudges:
    unlocked: a door unlocked at night or with nobody home
    window: a window open with the heating on
    long_on: something on for far longer than usual
  short:
    unlocked: door
    window: window
    long_on: left-on
  is_on: "{{- what}}: on"
  is_off: "{{- what}}: off"
  nudge_on: I'll tell you about {{- what}}.
  nudge_off: I won't tell you about {{- what}}.
  no_quiet: None. Try “quiet hours from 10pm to 7am”.
  quiet_set: From {{after}} to {{before}}, notices, nudges and messages wait. Hazards and your own reminders still ring.
  quiet_off: You have no quiet hours now.
  about_quiet: "Quiet hours are the same every day, so I changed nothing. Set them with “quiet hours from 10pm to 7am”, and end them with “no quiet hours”."
  skip_briefings: "I couldn't leave out just those briefings, so I changed nothing. Say “stop my briefings”, and ask again when you want them back."
  usage: "Give two times, as in: /alerts quiet 22:00-07:00. To have none: /alerts quiet off"
  guests_on: Guests can send messages to the family.
  guests_off: Guests can't send messages to the family.
  button:
    "on": Turn on {{what}} nudges
    "off": Turn off {{what}} nudges
    quiet: Quiet from {{quiet_from}} to {{quiet_until}}
    no_quiet: No quiet hours
    stop_briefing: Stop briefing{{number}}
    unmute: Unmute {{name}}
    guests_on: Let guests send messages
    guests_off: Stop guests sending messages
which_time: Which time do you mean?
answered:
  take: It's yours. I'll tell you when it clears.
  snooze: I'll ask again in 30 minutes if it hasn't cleared.
  mute: That sensor is muted until you unmute it in /alerts.
