help:
  undo: Put back what you last changed

undo: Undo
nothing: There's nothing recent to undo.
nothing_quoted: That message changed nothing that I can undo. Reply to the one that did, or say “undo” by itself for the latest.
no_plan_quoted: That message set up no plan, so I've cancelled nothing. Reply “undo” to put back what it changed, or pick a plan from /plans.
nothing_last: Your last message changed nothing. To take back what I did before it, send /undo.
undone_before: That has already been undone.
too_old: That's too long ago to undo. Tell me what you'd like instead.
not_yours: Only the person who asked for that, or an admin, can undo it.
irreversible: There's nothing in that last action that I can put back.
as_before: Everything is already as it was.
not_in_last: My last action didn't change that, so I've undone nothing.
changed_since_one: I left {{- what}} alone, because it has changed since.
changed_since_other: I left {{- what}} alone, because they have changed since.

record:
  all: "What I changed in the home:"
  yours: "What I changed in the home for you:"
  own: "{{- when}}: {{- what}}"
  other: "{{- when}}, for {{name}}: {{- what}}"
  more: Those are the latest. Ask about a shorter time for the earlier ones.
  nothing_all: I changed nothing in the home in that time.
  nothing_yours: I changed nothing in the home for you in that time.
  nothing_last: I've changed nothing for you in the last day.

did:
  "yes": "Yes."
  "no": "No."
  not_me: No, that wasn't me.
  earlier: I did, but it has changed since.
  now: "{{name}} is {{- state}} now."

no_logbook: I can't read Home Assistant's logbook right now, so I don't know.
no_change: I don't know. There's no record of that for {{name}} in the last {{days}} days.
no_change_then: "There's no record of that for {{name}} in that time."
you: you
someone: someone in the household
named: "{{name}}"

when:
  today: at {{time}} today
  yesterday: at {{time}} yesterday
  earlier: at {{time}} on {{date}}

became:
  "on": "{{name}} came on {{- when}}."
  "off": "{{name}} went off {{- when}}."
  open: "{{name}} opened {{- when}}."
  closed: "{{name}} closed {{- when}}."
  door_on: "{{name}} opened {{- when}}."
  door_off: "{{name}} closed {{- when}}."
  window_on: "{{name}} opened {{- when}}."
  window_off: "{{name}} closed {{- when}}."
  locked: "{{name}} was locked {{- when}}."
  unlocked: "{{name}} was unlocked {{- when}}."
  unavailable: "{{name}} went offline {{- when}}."
  other: "{{name}} changed to {{- state}} {{- when}}."

because:
  sensed: "Its sensor can't tell who or what it was."
  hearth: "{{- who}} asked me for it"
  hearth_through: "{{- who}} asked me for “{{name}}”, which includes it"
  undo: "{{- who}} asked me to undo an earlier change"
  sentence: "{{- text}}."
  approved: "{{- text}}, and {{- who}} approved."
  automation: The automation “{{name}}” did it.
  triggered: The automation “{{name}}” did it, set off by {{trigger}}.
  script: The script “{{name}}” did it.
  device: It followed a change in {{name}}.
  user: It was done from {{name}}'s Home Assistant account.
  some_automation: An automation did it.
  some_script: A script did it.
  some_device: It followed a change in another device.
  some_user: Someone did it through Home Assistant.
  reconnect: It had just come back online, perhaps after losing power.
  unknown: "The cause is unknown: nothing was recorded, so it may have been the device itself, a switch or its own app."
