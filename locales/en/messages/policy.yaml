format:
  date: d MMM yyyy
  dateTime: d MMM yyyy, HH:mm
role: { admin: admin, member: member, child: child, guest: guest }
who: { admin: Admins, member: Members, child: Children, guest: Guests, everyone: Everyone }
rule:
  allow: "{{- who}} may {{- deed}}{{- when}}."
  ask: "{{- who}} must get an admin's approval to {{- deed}}{{- when}}."
  deny: "{{- who}} may not {{- deed}}{{- when}}."
  nobody: "Nobody may {{- deed}}{{- when}}."
action:
  use: "use {{- what}}"
  seeOrUse: "see or use {{- what}}"
  read: "see {{- what}}"
  change: "control {{- what}}"
  "on": "turn on {{- what}}"
  "off": "turn off {{- what}}"
  open: "open {{- what}}"
  close: "close {{- what}}"
  lock: "lock {{- what}}"
  unlock: "unlock {{- what}}"
  arm: "arm {{- what}}"
  disarm: "disarm {{- what}}"
  adjust: "adjust {{- what}}"
  run: "run {{- what}}"
target:
  entity: "**{{name}}**"
  tool: "the tools of **{{name}}**"
  area: "{{- what}} in **{{name}}**"
  floor: "{{- what}} on the floor **{{name}}**"
  label: "{{- what}} labelled **{{name}}**"
class:
  all: anything
  other: "devices of the kind “{{name}}”"
  light: the lights
  switch: the switches
  fan: the fans
  lock: the locks
  cover: the blinds and other covers
  garage: the garage doors
  gate: the gates
  climate: the thermostats
  media_player: the media players
  alarm_control_panel: the alarms
  camera: the cameras
  location: people's locations
  sensor: the sensors
  scene: the scenes
  script: the scripts
  automation: the automations
day:
  { mon: Mondays, tue: Tuesdays, wed: Wednesdays, thu: Thursdays, fri: Fridays, sat: Saturdays, sun: Sundays }
when:
  days: " on {{- days}}"
  dayRange: "{{- first}} to {{- last}}"
  hours: " from {{from}} to {{to}}"
  overnight: " from {{from}} to {{to}} the next day"
  until: ", until {{- end}}"
basis:
  rule: "Rule {{id}}: {{- rule}}"
  expired: This person's access has ended.
  unexposed: It is not exposed to Assist in Home Assistant, so nobody can name it.
  guest: Guests have only what they were granted.
  private: Locations and cameras are for admins, unless a rule names them.
  member: It is a group, and would give away a member that this person may not see.
  risky: It could let someone in, so an admin confirms it, unless a rule allows it by name.
  setup: A child's change to an automation, a limit, a device setting or the water heater goes to the admins.
  ordinary: No rule restricts it.
  tool_closed: Third-party tools are for admins until they are opened up.
  tool_open: The tool is open to this role.
refused:
  expired: Your access has ended. An admin can invite you again.
  guest: That isn't open to you right now. Send /me to see what you can use, and when.
  denied: "Sorry, the house rules don't let you do that with {{- names}} right now. An admin can change that."
  deniedAdmin: "A house rule stops that for {{- names}}. You can change it with /rules."
  indirect: "Sorry, {{- names}} would also change something that you aren't allowed to. An admin can change that."
  protected_one: "{{- names}} is protected, so I left it alone. Ask for it by itself if you do mean it."
  protected_other: "{{- names}} are protected, so I left them alone. Ask for one by itself if you do mean it."
  grown: "What {{- names}} does has changed since this was asked for, so I didn't run it. Please ask again."
  offline: I can't reach Home Assistant right now, so nothing was changed.
  lapsed: "The time is up, but I left {{- names}} alone: that could let someone in, and now needs an admin's OK."
spared:
  protected: "Left alone (protected): {{- names}}."
  denied: "Left alone (not yours to change): {{- names}}."
reach:
  certain: "This will also:"
  possible: "This may also:"
  hiddenRisk: It may also unlock, open or disarm something that I can't name here.
  hidden: It also changes something else that needs an admin's approval.
  supposed: "{{- names}} may be a way into the home. If not, an admin can say so with /entrances."
  opaque: I can't see everything that this does.
