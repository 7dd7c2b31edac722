help:
  plans: Timers, reminders, watches and routines
plan: "{{- when}}: {{- what}}."
and: "; "
if: "{{- when}}, if {{- test}}"
for: "{{- what}}, for {{span}}"
remind: remind you “{{message}}”
countdown: your timer for {{span}} ends
ask_time:
  timer: For how long?
  reminder: When? For example “in 20 minutes” or “tomorrow at 9”.
tell: "{{- when}}, I'll tell you."
every: "{{days}} at {{time}}"
phrase: when you say “{{phrase}}”
when: when {{- test}}
whenever: whenever {{- test}}
is: "{{- name}} is {{- state}}"
held: "{{- name}} has been {{- state}} for {{span}}"
above: above {{value}}
below: below {{value}}
states:
  running_off: finished
  running_on: running
  door_on: open
  door_off: closed
  window_on: open
  window_off: closed
  garage_door_on: open
  garage_door_off: closed
  opening_on: open
  opening_off: closed
  moisture_on: wet
  motion_on: detecting motion
  finished: finished
  docked: finished
  home: home
  unavailable: offline
saved: OK. {{- plan}}
already: "{{- test}} right now, so I'll wait for the next time."
will_ask: That will need an OK when the time comes.
cancel: Cancel
cancel_number: Cancel {{number}}
to_cancel: "Cancel this: {{- plan}}"
cancelled: "Cancelled: “{{- plan}}”"
cancelled_end: Timer cancelled. I'll leave things as they are now.
gone: That one has already run or been cancelled.
not_yours: That one belongs to someone else.
none: You have no timers, reminders, watches or routines.
list: "Here's what I'm keeping track of:"
which: Which one shall I cancel?
shared_routine: "“{{phrase}}”, a household routine."
too_many: You already have {{most}} plans, which is the most I can keep. Cancel some with /plans.
past: That time has already passed.
no_end: I wouldn't be able to undo that afterwards, so I haven't started it.
home_away: I can't reach Home Assistant, so I haven't started it.
timer_up: Time's up ({{span}})
reminder: ⏰ {{message}}
late_reminder: |-
  ⏰ {{message}}

  Sorry, this is late: it was due {{- when}}, and I wasn't running.
news: "🔔 {{- test}}."
missed: |-
  I wasn't running {{- when}}, so I missed this and haven't done it:

  {{- plan}}
unchecked: |-
  I couldn't check the condition, so I did nothing about this:

  {{- plan}}
not_met: |-
  The condition wasn't met, so there was nothing to do:

  {{- plan}}
retrying: "Time's up, but I can't reach the device. I'll keep trying: {{- what}}."
gave_up: "I've tried for a day and still can't reach the device. Please see to it yourself: {{- what}}."
