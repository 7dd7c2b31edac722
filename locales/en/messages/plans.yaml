help:
  plans: Timers, reminders, watches and routines
plan: "{{- when}}: {{- what}}."
and: "; "
if: "{{- when}}, if {{- test}}"
for: "{{- what}}, for {{span}}"
remind: remind you “{{message}}”
remind_of: "remind you about “{{message}}”"
tell: "{{- when}}, I'll tell you."
phrase: when you say “{{phrase}}”
when: when {{- test}}
whenever: whenever {{- test}}
is: "{{name}} is {{- state}}"
held: "{{name}} has been {{- state}} for {{span}}"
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

  Sorry, this is late: it was due {{- when}}.
news: "🔔 {{- test}}."
missed: |-
  This was due {{- when}}. I got to it too late, so I haven't done it:

  {{- plan}}
retrying: "Time's up, but I can't reach the device. I'll keep trying: {{- what}}."
gave_up: "I've tried for a day and still can't reach the device. Please see to it yourself: {{- what}}."
list: "Here's what I'm keeping track of:"
more: More
timer: your timer for {{span}}
named_timer: your “{{name}}” timer for {{span}}
countdown: "{{- timer}} ends"
paused: "{{- timer}} is paused, with {{left}} left."
named_timer_up: "Time's up: {{name}} ({{span}})"
left: "{{left}} left. {{- plan}}"
no_such: I can't find one like that. /plans lists them all.
nothing_due: I have none for then. /plans lists them all.
unlocated: "I can't see where you are, so I've set nothing. That needs a person of your name in Home Assistant that you're allowed to use; an admin can see to that. I can go by a time instead, such as “at 5pm”."
the_rest: "/plans lists the rest."
which_plan: Which one?
unchangeable: That one can't be changed like that. Cancel it and set a new one.
unpausable: Only a kitchen timer can be paused.
ask_time:
  timer: For how long?
  reminder: When? For example “in 20 minutes” or “tomorrow at 9am”.
  day: Which day?
  hour: At what time?
  half: Morning or evening?
  which: Which do you mean?
  stray: Does “{{words}}” say when to remind you? If so, give me the time another way, such as “Friday at 5pm” or “every day at 8pm”.
only_text: No, it's just the text
half:
  am: Morning, {{time}}
  pm: Evening, {{time}}
unread: I couldn't work out when that reminder is for, so I haven't set it. Try “remind me tomorrow at 9am to …”.
still_unread: I still can't make out all of that, so I've set nothing. Try one order and its time in each message.
several: That is two requests, and I can't do them in one go, so I've done neither. Send “{{words}}” by itself, and then the rest.
late_message: "{{message}} (late: it was due {{when}})"
no_sun: Home Assistant doesn't tell me when the sun rises or sets here, so I can't use that.
first: The first is {{- when}}.
run_routine: Run your “{{phrase}}” routine?
replaces: "This replaces: {{- plan}}"
to_cancel_many: Cancel all {{count}} of these?
cancelled_many: Cancelled {{count}}.
left_as_is: I'll leave the devices as they are now.
to_restore: Bring back what was cancelled or changed
restored: "Back as it was:"
too_late: Its time has passed, so I can't bring it back.
some_too_late: I left out {{count}} whose time has passed.
put_back: Put back {{names}}
changed_since: "Time's up, but this has been changed since, so I've left it as it is: {{names}}."
put_off: |-
  I can't reach Home Assistant, so I'll keep trying this for five minutes:

  {{- plan}}
never_back: |-
  Home Assistant didn't come back in time, so I haven't done this:

  {{- plan}}
unchecked: |-
  I couldn't check the condition, so I did nothing about this:

  {{- plan}}
not_met: |-
  The condition wasn't met ({{- readings}}), so there was nothing to do:

  {{- plan}}
was: "{{name}} was {{- state}}"
at_time: "{{- test}} again at {{time}}"
several_times: "{{- test}} {{times}} times, last at {{time}}"
later: "{{- when}}, {{span}} later"
ago: "{{- test}} {{span}} ago"
others: any of {{count}} more
present: Right now, {{- readings}}.
picture: send you a picture from {{name}}
until: "{{- when}}, until {{end}}"
from_until: "{{- when}}, from {{start}} until {{end}}"
states:
  running_off: finished
  finished: finished
  docked: finished
  home: home
  not_home: away from home
events:
  doorbell: { is: "{{name}} rings", was: "{{name}} rang" }
  button: { is: "{{name}} is pressed", was: "{{name}} was pressed" }
  motion: { is: "{{name}} detects motion", was: "{{name}} detected motion" }
  typed: { is: "{{name}} reports “{{type}}”", was: "{{name}} reported “{{type}}”" }
  other: { is: "{{name}} is triggered", was: "{{name}} was triggered" }
