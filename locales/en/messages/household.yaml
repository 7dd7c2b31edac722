help:
  me: What you can do here
  room: Set your own room
  language: Set your language
  invite: Invite someone (admins)
  people: List, change or remove people (admins)
  rules: Who may use what, and when (admins)
  protect: Keep a device out of “everything off” (admins)
  entrances: Say what is a way into the home (admins)
adminsOnly: Only an admin can do that.
languageSet: I'll use English, unless you write to me in another language.
languageUntranslated: Write to me in {{name}}. My own messages aren't translated into it yet, so they stay in English.
accessUntil: "until {{- end}}"
asRole: { admin: an admin, member: a member, child: a child, guest: a guest }
me:
  admin: You can use everything, approve requests and set the rules.
  member: You can use the home. Unlocking, opening the garage or disarming goes to an admin first.
  child: You can use the home. Unlocking, opening the garage, disarming or changing an automation goes to an admin first.
  guest: You can use only what an admin has opened up for you.
room:
  is: Your room is **{{name}}**.
  none: You have no room set. Send `/room` and its name, and I'll know which one “my room” is.
invite:
  named: Invite **{{name}}** as {{role}}.
  unnamed: Invite someone as {{role}}.
  they: They
  onlyThat: Nothing else is open to them.
  nothingYet: Nothing is open to them until you add a rule.
  until: Their access lasts until {{- end}}.
  link: "Send them this link. It works once, for whoever opens it first, until {{- end}}:\n<{{- link}}>"
  code: "Have them send the bot this. It works once, until {{- end}}:\n`/start {{- code}}`"
  withdraw: Withdraw invite
  withdrawn: That invite no longer works.
  gone: That invite was already used or withdrawn. /people shows who is in.
note:
  unasked: "⚠️ This lets them unlock, open or disarm without anyone's approval."
  otherTimes: It doesn't forbid anything at other times. That takes a deny rule.
people:
  none: Nobody has joined yet. Use /invite.
  ended: " (ended)"
  invites_one: One invite is still open.
  invites_other: "{{count}} invites are still open."
  withdraw: "Withdraw invite: {{name}}"
person:
  change: "Change {{- before}}\nto {{- after}}"
  changed: "Saved: {{- after}}"
  remove: Remove **{{name}}** from the household, with their rules.
  removed: "**{{name}}** no longer has access."
rule:
  add: "Add this rule: {{- rule}}"
  added: "Rule {{id}} is in place: {{- rule}}"
  remove: "Remove rule {{id}}: {{- rule}}"
  removed: Rule {{id}} is removed.
  none: There are no rules yet.
  defaults: Where no rule applies, an admin confirms unlocking, opening a garage or gate, and disarming. Locations and cameras are for admins, and guests have nothing.
protect:
  ask: Protect **{{name}}** from requests that cover several devices.
  done: "**{{name}}** is protected. It now changes only when asked for by itself."
  list: "Protected: {{- names}}."
  none: No device is protected.
unprotect:
  ask: Stop protecting **{{name}}**.
  done: "**{{name}}** is no longer protected."
entrances:
  classed: "Locks, doors and alarms: {{- names}}."
  supposed: "These also count as ways in, and need approval: {{- names}}."
  ordinary: "An admin said that these let nobody in: {{- names}}."
  add:
    ask: Treat **{{name}}** as a way into the home.
    done: "**{{name}}** now needs approval, like a lock."
  remove:
    ask: "**{{name}}** lets nobody in, so it needs no approval."
    done: "**{{name}}** now counts as an ordinary device."
request:
  ask: "Ask the admins: “{{request}}”"
  relayed: "**{{name}}** asks: “{{request}}”\nNothing has changed. You can do it yourself, or allow it with /rules."
  button: Ask the admins
  gone: That button has been used or is out of date. Tell me again what you'd like.
  sent: I've passed that on to the admins.
  unheard: I couldn't reach any admin on Telegram after all. Please ask one yourself.
  nobody: There's no admin on Telegram for me to ask.
handoff:
  invite: "Invite: {{args}}"
  rules: "Add a permission rule: {{args}}"
usage:
  invite: |-
    Say who to invite: an admin, member, child or guest.
    - `/invite member`
    - `/invite child NAME`
    - `/invite guest Cleaner, Front Door, Fridays 10-12, 6 months`
  people: |-
    To change someone:
    - `/people role NAME, member` (or `name`, `room`, `language`, `until`)
    - `/people remove NAME`
  rules: |-
    To add a rule, give allow, ask or deny, then who, what, and any action or times:
    - `/rules add deny children, TV, on, mon-fri 21:00-07:00`
    - `/rules add allow guests, lights, Living Room`
    - `/rules remove 3`
  protect: Send `/protect Aquarium` to protect a device, or `/protect remove Aquarium` to stop.
  entrances: Send `/entrances add Relay 2` if a device opens a door or gate, or `/entrances remove Stair Gate` if it lets nobody in.
  language: Send a language's name or code, such as `/language Deutsch`, `/language 中文` or `/language it`.
problem:
  device: I can't find a device, room or kind of device called “{{text}}”.
  room: I can't find a room called “{{text}}”.
  person: Nobody called “{{text}}” is in the household. /people lists everyone, and /invite adds someone.
  partial: By “{{text}}”, do you mean {{name}}? Please give the whole name.
  several: "“{{text}}” could be {{choices}}. Which do you mean?"
  role: "“{{text}}” isn't a role. Use admin, member, child or guest."
  language: I don't know the language “{{text}}”. Give its name or code, such as “Deutsch” or “de”.
  days: I can't read “{{text}}” as days. Try “fri”, “mon-fri” or “weekends”.
  hours: I can't read “{{text}}” as hours. Try “10:00-12:00” or “9pm-7am”.
  end: I can't read “{{text}}” as an end. Try “7 days”, “2030-03-01” or “never”.
  where: "“{{what}}” isn't in “{{where}}”. Leave the place out, or name a kind of device, such as “lights”."
  moment: I can't read “{{text}}” as a time. Try “21:30”, “fri 21:30” or “2030-03-01 21:30”.
  past: "“{{text}}” is already past."
  later: "A rule starts as soon as it is added, so it can't wait for “{{text}}”. Write “until {{text}}” to start it now, or give days such as “sat-sun” for every week."
  twice: That gives both “{{first}}” and “{{second}}”. Make a separate rule for each.
  ask_read: Seeing something can be allowed or denied, but can't wait for approval.
  tool_action: A rule for a tool covers all use of it, so leave the action out.
  direction: "“{{action}}” isn't something that {{name}} does."
  grant: Say which device or room those times are for.
  rule: There is no rule {{id}}. /rules lists them.
  no_change: "Say what to change: the role, name, room, language or end of access."
  operator: The operator is whoever runs Hearth, and always stays an admin.
  configured: "{{name}} is listed in {{variable}}. Change that setting and restart Hearth."
  last_admin: That would leave the home with no admin. Make someone else an admin first.
  classed: "{{name}} is a lock, a door or an alarm in Home Assistant, so it always counts. To let someone use it unasked, allow it with /rules."
  voice: Anyone can speak to a voice satellite, so its role can't change. You can give it a rule with /rules.
  long: That's too long. Keep it under {{max}} characters.
