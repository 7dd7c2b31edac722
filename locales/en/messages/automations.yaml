help:
  automations: List the automations, or explain one
  health: How Home Assistant is doing
# Home Assistant's code for this language.
ha_language: en
not_admin_token: Home Assistant shows automations only to its admins, and my token (HA_TOKEN) is not an admin's. Create one while signed in there as an admin.
not_found: I know of no automation, script or scene called “{{name}}”.
which: Which one do you mean?
title: "**{{name}}**"
more: and {{count}} more
gaps: I can't put all of it into plain words. Home Assistant's editor shows the rest.
unreadable: Home Assistant doesn't show me what it does.
only_members: It sets {{- names}}. Home Assistant doesn't show me to what.
blueprint_broken: It is made from a blueprint that Home Assistant could not fill in, so I can't tell what it does.
status:
  "on": "{{- title}} is on."
  "off": "{{- title}} is switched off."
  paused: "{{- title}} is paused, and resumes {{until}}."
  broken: "{{- title}} can't run: Home Assistant could not load it. Its Repairs page says why."
  script: "{{- title}} is a script."
  scene: "{{- title}} is a scene."
  last_ran: "{{- status}} It last ran {{when}}."

list:
  ran_one: "One automation ran:"
  ran_other: "{{count}} automations ran:"
  ran_none: "I found no run of an automation in that time."
  automation_one: "There is one automation:"
  automation_other: "There are {{count}} automations:"
  automation_none: This home has no automations yet.
  off_one: "One automation is paused or off:"
  off_other: "{{count}} automations are paused or off:"
  off_none: No automation is paused or off.
  script_one: "There is one script:"
  script_other: "There are {{count}} scripts:"
  script_none: This home has no scripts yet.
  scene_one: "There is one scene:"
  scene_other: "There are {{count}} scenes:"
  scene_none: This home has no scenes yet.
  none_seen: There are none that you can see.
these_one: "This is set up to {{- does}}:"
these_other: "These are set up to {{- does}}:"
nothing: No automation, script or scene is set up to {{- does}}.
nothing_seen: No automation, script or scene that you can see is set up to {{- does}}.
computed_one: "{{- names}} picks its devices with a template, so I can't rule it out."
computed_other: "{{count}} more pick their devices with a template, so I can't rule them out: {{- names}}."
any_of_those: any of those
does:
  use: use {{- name}}
  change: change {{- name}}
  "on": turn on {{- name}}
  "off": turn off {{- name}}
  open: open {{- name}}
  close: close {{- name}}
  lock: lock {{- name}}
  unlock: unlock {{- name}}
  arm: arm {{- name}}
  disarm: disarm {{- name}}
  adjust: adjust {{- name}}
  run: run {{- name}}
entry:
  line: "{{- title}}: {{- about}}"
  runs: runs {{- when}}
  triggers: on any of {{count}} triggers
  "off": not active
  script: a script
  scene: a scene
  changes: controls {{- name}}
  watches: watches {{- name}}
  checks: checks {{- name}}

run:
  finished: "{{when}} it ran to the end with no error."
  worked: "{{when}} it did run, and {{- name}} was then {{- state}}."
  no_change: "{{when}} it ran and sent its order, but {{- name}} stayed {{- state}}."
  condition: "{{when}} it was set off, but it goes ahead only if {{- test}}, and that was not so."
  stopped: "{{when}} it started, but stopped at a check that was false: {{- test}}."
  branch: "{{when}} it ran, but skipped the steps that depend on a check that was false: {{- test}}."
  other_branch: "{{when}} it ran, but took another way and never came to this step: {{- step}}."
  other_trigger: "{{when}} it ran for another reason. It takes that step only if {{- test}}."
  no_such_step: "{{when}} it ran, but at that time it had no such step for {{- name}}."
  some_condition: "{{when}} it was set off, but one of its conditions was false."
  readings: "{{- text}} {{- readings}}."
  was: "{{- name}} was {{- state}}"
  was_briefly: "{{- name}} was {{- state}}, but not for long enough"
  already_running: "{{when}} it was set off, but it was already running, so that was ignored."
  running: "{{when}} it started, and it is still at this step: {{- step}}."
  cancelled: "{{when}} it started, but was restarted, reloaded or switched off at this step: {{- step}}."
  timeout: "{{when}} it started, but ran out of time at this step: {{- step}}."
  failed: "{{when}} it started, but this step failed: {{- step}}."
  error: "{{- text}} Home Assistant says: “{{error}}”"
  the_start: its preparation
  offline_one: "{{when}} it ran, but {{- names}} was offline."
  offline_other: "{{when}} it ran, but {{- names}} were offline."
  gone: "{{when}} it ran, but its order went to {{- names}}."
debug:
  would_stop: "It goes ahead only if {{- test}}, and {{when}} that was not so."
  also_one: "{{- text}} The same happened once before that."
  also_other: "{{- text}} The same happened {{count}} times before that."
  "off": It is switched off now.
  off_since: It was switched off {{when}}, and has been off since.
  off_throughout: It was switched off all that time, and still is.
  was_off: It was switched off all that time. It is on now.
  paused: It is paused, and resumes {{until}}.
  fired_while_off: "{{when}} its trigger fired, but it was switched off."
  never_fired: Its trigger never fired {{period}}. It runs {{- when}}.
  no_run: Home Assistant has no record that anything set it off {{period}}. It runs {{- when}}.
  not_since: Nothing has set it off since. It runs {{- when}}.
  lately: in the last 24 hours
  between: in that time (starting {{start}}, ending {{end}})
  stayed: "{{- name}} was {{- state}} throughout."
  ranged: "{{- name}} stayed between {{- least}} and {{- most}}."
  too_brief: The state was reached, but never lasted long enough.
  last_ran: It last ran {{when}}.
  untraced: "{{when}} its trigger fired, but the trace is no longer kept, so I can't tell what followed."
  untraced_run: "{{when}} it did start, but the trace is no longer kept, so I can't tell how it went."
  untraced_offline: "{{when}} it did start. The trace is no longer kept, but history shows that {{- name}} was offline."
  untraced_condition: "{{when}} its trigger fired. The trace is no longer kept, but history shows that this was not so: {{- test}}."
  not_kept: The traces from then are no longer kept, as Home Assistant has only the latest few. Its logbook shows no run.
  no_id: It has no id, so Home Assistant keeps no traces of it. Its logbook shows no run.
  trigger_offline_one: It waits for {{- names}}, which is offline.
  trigger_offline_other: It waits for {{- names}}, which are offline.
  missing: It names {{- names}}.
  none: No automation is set up to {{- does}}.
  none_seen: No automation that you can see is set up to {{- does}}.
  others: "{{count}} more can {{- does}}. Ask me about one by name."
  offline_now: "{{- name}} is offline now."
  bad_period: I can only look at a time in the past, of up to {{days}} days.

review:
  create: Create the automation **{{name}}**
  change: Change the automation **{{name}}** to this
  delete: Delete the automation **{{name}}**
  changes: "What changes:"
  removed: "Removed: {{- text}}"
  added: "Added: {{- text}}"
  unseen_change: Only the order of its parts, or details that these words don't show
  way_in: ⚠️ **It can let someone in.** It can {{- does}}, and will not ask anyone first.
  opaque: ⚠️ I can't tell all that it sets off, so I can't rule out that it opens a way in.
  week: In the last 7 days
  since: History starts {{when}}. Since then
  never: "{{period}} it would not have fired."
  fired_one: "{{period}} it would have fired once."
  fired_other: "{{period}} it would have fired {{count}} times."
  at_most_one: "{{period}} it would have fired once at most. History can't settle all of its conditions."
  at_most_other: "{{period}} it would have fired {{count}} times at most. History can't settle all of its conditions."
  cannot_replay: History can't tell how often it would have fired.
  replaces_plan: It takes the place of your plan, and works even while I am down.
fact:
  name: the name “{{name}}”
  description: the description “{{text}}”
  trigger: runs {{- text}}
  condition: only if {{- text}}
edit:
  saved: Saved **{{name}}**. Home Assistant has loaded it, and it is on.
  restored: Put **{{name}}** back as it was. Home Assistant has loaded it, and it is on.
  saved_off: Saved **{{name}}**. Home Assistant has loaded it, but it is switched off.
  not_loaded: "I saved **{{name}}** in automations.yaml, but Home Assistant hasn't loaded it. Check that configuration.yaml has the line `automation: !include automations.yaml`."
  deleted: Deleted the automation **{{name}}**.
  unconfirmed: Home Assistant doesn't show the change to “{{name}}”, so I can't say that it was saved. Please check there.
  changed_meanwhile: “{{name}}” has been edited since I read it, so I've left it as it is now. Ask again to start from the new version.
  same: That is how “{{name}}” is already.
  no_id: I can't edit “{{name}}”. It has no id, so it can only be changed in the YAML file where it is written.
  elsewhere: I can't edit “{{name}}”. It is not in automations.yaml, which is the only file that Home Assistant lets me change.
  blueprint: “{{name}}” is made from a blueprint, so its triggers and steps can only be changed in Home Assistant.
  file_unreadable: Home Assistant can't open automations.yaml for editing. That happens when the file has a mistake, or uses !secret.
  invalid: "Home Assistant refused it, so nothing was saved: {{reason}}"
  no_entity: I know of no device {{id}}, so nothing was saved.
  no_action: Home Assistant has no action {{service}}, so nothing was saved.
  action_refused: I don't write automations that use {{service}}. That can be added in Home Assistant's editor.
  admins_only: Only an admin can write or change automations.
  unread: I couldn't read all of that as an automation, so nothing was saved. Try one like “make an automation that turns on the hall light when there is motion after sunset”.
  left_over: "I couldn't read “{{words}}”, so nothing was changed. Ask for one thing at a time. A new name can go in quotation marks."
  pause_starts_now: "A pause starts at once, so I couldn't use “{{words}}” and nothing was paused. You can say when it ends, as in “until Friday” or “for two days”."
  unclear_days: "Should “{{name}}” stop running on the other days? If so, say it again with “only”, as in “to 9pm only on weekends”. To keep both times, make a second automation. Nothing was changed."
  unclear_change: I couldn't tell which part of “{{name}}” to change. Say “change {{name}} to:” and then the whole automation.
  too_hard: I can't write that one by myself, so nothing was saved. It can be made in Home Assistant's editor.
versions:
  heading: "My changes to {{- title}}, the latest first:"
  none: I haven't changed {{- title}}, so I have no earlier version of it.
  line: "{{when}}: {{- what}}"
  created: created
  deleted: deleted
  restore: Back to before {{number}}
  gone: I no longer have that version.
plan:
  name: "{{- when}}: {{- what}}"
  gone: You have no such plan.
  replaced: "{{- saved}} I've cancelled the plan that it replaces."
  none: You have no plan that could become an automation. It must repeat, and do something in the home.
  which: Which plan should become an automation?
  unfit: That plan can't become an automation. It must repeat daily, weekly or on a device's state, and do something in the home.
pause:
  all_resume: "Switch on these automations?"
  all_until: "Pause these automations, and resume them {{until}}?"
  all_pause: "Switch off these automations, until someone switches them on?"
  to_pause: Pause {{- title}}, and resume it {{until}}
  to_stop: Switch off the automation {{- title}}
  to_resume: Switch on the automation {{- title}}
  paused: Paused the automation {{- title}}. I'll resume it {{until}}.
  stopped: Switched off the automation {{- title}}. It stays off until someone switches it on.
  resumed: The automation {{- title}} is on again.
  over: The pause is over, and the automation {{- title}} is on again.
  already_off: The automation {{- title}} is off already, so I've set no time for it to come on.
  already_on: The automation {{- title}} is on already.
  unconfirmed: Home Assistant hasn't confirmed that “{{name}}” was switched.
  bad_end: A pause must end in the future, and within a year.

health:
  reachable: "{{name}} is not offline: Home Assistant shows it as {{- state}}. I can't tell more than that."
  reconnect: "Home Assistant can't reach what is offline. Check its power, wall switch or battery, and its connection."
  heading:
    integrations_one: "**An integration failed to load**"
    integrations_other: "**{{count}} integrations failed to load**"
    repairs_one: "**One repair**"
    repairs_other: "**{{count}} repairs**"
    automations: "**Automations that need a look**"
    offline_one: "**One device is offline**"
    offline_other: "**{{count}} devices are offline**"
    updates_one: "**One update is waiting**"
    updates_other: "**{{count}} updates are waiting**"
  well:
    integrations: every integration has loaded
    repairs: there are no repairs
    automations: no automation is broken
    offline: no device is offline
    updates: no update is waiting
  topic:
    integrations: integrations
    repairs: repairs
    automations: automations
    offline: devices
    updates: updates
  all_well: "All is well: {{- what}}."
  well_so_far: "{{- what}}."
  otherwise: Apart from that, {{- what}}.
  unchecked: Home Assistant wouldn't tell me about {{- what}}.
  not_admin_token: I can't check {{- what}}, because my token (HA_TOKEN) is not a Home Assistant admin's.
  for_admins: Updates, repairs and integrations are shown only to admins.
  breaks: "{{- text}} (stops working in {{version}})"
  not_loaded: "{{name}} ({{domain}})"
  retrying: "{{name}} ({{domain}}), which is being tried again"
  because: "{{- text}}: {{reason}}"
  offline: "{{name}}: went offline {{when}}"
  offline_at_least: "{{name}}: offline for at least {{span}}"
  broken: "{{- title}} could not be loaded"
  missing: "{{- title}} names {{- names}}"
  failing: "{{- title}} failed in {{failed}} of its last {{total}} runs: {{error}}"
  update: "{{name}}: {{from}} → {{to}}"
  update_sensor: "{{name}}"
  "yes": Yes.
  "no": No.
  installing: "{{name}}: {{to}} is being installed"
update:
  none: No update called “{{name}}” is waiting.
  which: "Several updates have that name: {{names}}."
  by_hand: Home Assistant can't install {{name}} itself. It has to be updated by hand.
  other_version: The version of {{name}} that is waiting is {{to}}, so I haven't installed anything.
  no_notes: It comes with no release notes.
  confirm: Install **{{name}}** {{to}} in place of {{from}}. It may restart, and I can't undo this.
  confirm_backup: Make a backup, then install **{{name}}** {{to}} in place of {{from}}. It may restart, and I can't undo this.
  installed: Installed {{name}} {{to}}.
  started: "{{name}} {{to}} is being installed. Ask me about updates to see whether it has finished."
  unconfirmed: I asked for {{name}} {{to}} to be installed, but Home Assistant hasn't confirmed it. It may be restarting.
  failed: "{{name}} {{to}} was not installed: {{reason}}"
