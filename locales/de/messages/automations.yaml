# Model-translated from English. No native speaker has checked it.
help:
  automations: Automationen auflisten oder eine erklären
  health: Wie es Home Assistant geht
ha_language: de
not_admin_token: Home Assistant zeigt Automationen nur seinen Admins, und mein Token (HA_TOKEN) gehört keinem. Erstelle dort eines, während du als Admin angemeldet bist.
not_found: Ich kenne keine Automation, kein Skript und keine Szene namens „{{name}}“.
which: Welche meinst du?
title: "**{{name}}**"
more: und {{count}} weitere
gaps: Nicht alles lässt sich in einfache Worte fassen. Den Rest zeigt der Editor von Home Assistant.
unreadable: Home Assistant zeigt mir nicht, was das tut.
only_members: Sie stellt {{- names}} ein. Worauf, zeigt mir Home Assistant nicht.
blueprint_broken: Das beruht auf einem Blueprint, den Home Assistant nicht ausfüllen konnte. Ich weiß daher nicht, was es tut.
status:
  "on": "{{- title}} ist eingeschaltet."
  "off": "{{- title}} ist ausgeschaltet."
  paused: "{{- title}} ist pausiert und geht {{until}} wieder an."
  broken: "{{- title}} kann nicht laufen: Home Assistant konnte sie nicht laden. Den Grund nennt dort die Seite „Reparaturen“."
  script: "{{- title}} ist ein Skript."
  scene: "{{- title}} ist eine Szene."
  last_ran: "{{- status}} Letzter Lauf: {{when}}."
list:
  ran_one: "Eine Automation ist gelaufen:"
  ran_other: "{{count}} Automationen sind gelaufen:"
  ran_none: "In dieser Zeit finde ich keinen Lauf einer Automation."
  automation_one: "Es gibt eine Automation:"
  automation_other: "Es gibt {{count}} Automationen:"
  automation_none: Dieses Zuhause hat noch keine Automationen.
  off_one: "Eine Automation ist pausiert oder aus:"
  off_other: "{{count}} Automationen sind pausiert oder aus:"
  off_none: Keine Automation ist pausiert oder aus.
  script_one: "Es gibt ein Skript:"
  script_other: "Es gibt {{count}} Skripte:"
  script_none: Dieses Zuhause hat noch keine Skripte.
  scene_one: "Es gibt eine Szene:"
  scene_other: "Es gibt {{count}} Szenen:"
  scene_none: Dieses Zuhause hat noch keine Szenen.
  none_seen: Es gibt keine, die du sehen kannst.
these_one: "Das hier kann {{- does}}:"
these_other: "Diese können {{- does}}:"
nothing: Keine Automation, kein Skript und keine Szene soll {{- does}}.
nothing_seen: Keine Automation, kein Skript und keine Szene, die du sehen kannst, soll {{- does}}.
computed_one: "{{- names}} wählt Geräte per Template, ich kann es also nicht ausschließen."
computed_other: "{{count}} weitere wählen Geräte per Template, ich kann sie also nicht ausschließen: {{- names}}."
any_of_those: eines davon
does:
  use: "{{- name}} nutzen"
  change: "{{- name}} ändern"
  "on": "{{- name}} einschalten"
  "off": "{{- name}} ausschalten"
  open: "{{- name}} öffnen"
  close: "{{- name}} schließen"
  lock: "{{- name}} abschließen"
  unlock: "{{- name}} aufschließen"
  arm: "{{- name}} scharf schalten"
  disarm: "{{- name}} unscharf schalten"
  adjust: "{{- name}} einstellen"
  run: "{{- name}} ausführen"
entry:
  line: "{{- title}}: {{- about}}"
  runs: "Auslöser: {{- when}}"
  triggers: einer von {{count}} Auslösern
  "off": nicht aktiv
  script: ein Skript
  scene: eine Szene
  changes: steuert {{- name}}
  watches: beobachtet {{- name}}
  checks: prüft {{- name}}
run:
  finished: "{{when}} lief sie ohne Fehler durch."
  worked: "{{when}} lief sie tatsächlich, und {{- name}} war danach {{- state}}."
  no_change: "{{when}} lief sie und sendete ihren Befehl, aber {{- name}} blieb {{- state}}."
  condition: "{{when}} wurde sie ausgelöst. Sie läuft aber nur weiter, wenn {{- test}}, und das war nicht so."
  stopped: "{{when}} startete sie, scheiterte aber an der Prüfung, ob {{- test}}."
  branch: "{{when}} lief sie, übersprang aber die Schritte, die nur laufen, wenn {{- test}}."
  other_branch: "{{when}} lief sie, nahm aber einen anderen Weg und kam nie zu diesem Schritt: {{- step}}."
  other_trigger: "{{when}} lief sie aus einem anderen Grund. Diesen Schritt macht sie nur, wenn {{- test}}."
  no_such_step: "{{when}} lief sie, hatte damals aber keinen solchen Schritt für {{- name}}."
  some_condition: "{{when}} wurde sie ausgelöst, aber eine ihrer Bedingungen traf nicht zu."
  readings: "{{- text}} {{- readings}}."
  was: "{{- name}} war {{- state}}"
  was_briefly: "{{- name}} war {{- state}}, aber nicht lange genug"
  already_running: "{{when}} wurde sie ausgelöst, lief aber schon, also wurde das ignoriert."
  running: "{{when}} startete sie und ist noch bei diesem Schritt: {{- step}}."
  cancelled: "{{when}} startete sie, wurde aber bei diesem Schritt neu gestartet, neu geladen oder ausgeschaltet: {{- step}}."
  timeout: "{{when}} startete sie, aber bei diesem Schritt lief die Zeit ab: {{- step}}."
  failed: "{{when}} startete sie, aber dieser Schritt schlug fehl: {{- step}}."
  error: "{{- text}} Home Assistant meldet: „{{error}}“"
  the_start: die Vorbereitung
  offline_one: "{{when}} lief sie, aber {{- names}} war offline."
  offline_other: "{{when}} lief sie, aber {{- names}} waren offline."
  gone: "{{when}} lief sie, aber ihr Befehl ging an {{- names}}."
debug:
  would_stop: "Ihre Bedingung war {{when}} nicht erfüllt: {{- test}}."
  also_one: "{{- text}} Dasselbe ist davor schon einmal passiert."
  also_other: "{{- text}} Dasselbe ist davor schon {{count}}-mal passiert."
  "off": Sie ist jetzt ausgeschaltet.
  off_since: Sie wurde {{when}} ausgeschaltet und ist seitdem aus.
  off_throughout: Sie war die ganze Zeit ausgeschaltet und ist es noch.
  was_off: Sie war die ganze Zeit ausgeschaltet. Jetzt ist sie an.
  paused: Sie ist pausiert und geht {{until}} wieder an.
  fired_while_off: "{{when}} trat ihr Auslöser ein, aber sie war ausgeschaltet."
  never_fired: "Ihr Auslöser trat {{period}} nie ein. Auslöser: {{- when}}."
  no_run: "Laut Home Assistant wurde sie {{period}} nicht ausgelöst. Auslöser: {{- when}}."
  not_since: "Seitdem wurde sie nicht ausgelöst. Auslöser: {{- when}}."
  lately: in den letzten 24 Stunden
  between: in dieser Zeit (Beginn {{start}}, Ende {{end}})
  stayed: "{{- name}} war durchgehend {{- state}}."
  ranged: "{{- name}} blieb zwischen {{- least}} und {{- most}}."
  too_brief: Der Zustand wurde erreicht, hielt aber nie lange genug an.
  last_ran: Sie lief zuletzt {{when}}.
  untraced: "{{when}} trat ihr Auslöser ein, aber der Trace ist nicht mehr gespeichert. Was folgte, weiß ich daher nicht."
  untraced_run: "{{when}} startete sie, aber der Trace ist nicht mehr gespeichert. Wie es ausging, weiß ich daher nicht."
  untraced_offline: "{{when}} startete sie. Der Trace ist nicht mehr gespeichert, aber laut Verlauf war {{- name}} offline."
  untraced_condition: "{{when}} trat ihr Auslöser ein. Der Trace ist nicht mehr gespeichert, aber laut Verlauf scheiterte die Prüfung, ob {{- test}}."
  not_kept: Die Traces von damals gibt es nicht mehr, Home Assistant behält nur die letzten. Das Logbuch zeigt keinen Lauf.
  no_id: Sie hat keine ID, daher speichert Home Assistant keine Traces. Das Logbuch zeigt keinen Lauf.
  trigger_offline_one: Sie wartet auf {{- names}}, und das Gerät ist offline.
  trigger_offline_other: Sie wartet auf {{- names}}, und die Geräte sind offline.
  missing: Sie nennt {{- names}}.
  none: Keine Automation soll {{- does}}.
  none_seen: Keine Automation, die du sehen kannst, soll {{- does}}.
  others: "Weitere, die {{- does}} können: {{count}}. Frag mich mit Namen nach einer."
  offline_now: "{{- name}} ist jetzt offline."
  bad_period: Ich kann nur einen vergangenen Zeitraum von bis zu {{days}} Tagen ansehen.
review:
  create: Die Automation **{{name}}** anlegen
  change: Die Automation **{{name}}** so ändern
  delete: Die Automation **{{name}}** löschen
  changes: "Was sich ändert:"
  removed: "Entfernt: {{- text}}"
  added: "Neu: {{- text}}"
  unseen_change: Nur die Reihenfolge der Teile, oder Einzelheiten, die hier nicht zu sehen sind
  way_in: ⚠️ **Sie kann jemanden hereinlassen.** Sie kann {{- does}} und fragt vorher niemanden.
  opaque: ⚠️ Ich sehe nicht alles, was sie auslöst, und kann nicht ausschließen, dass sie einen Zugang öffnet.
  week: In den letzten 7 Tagen
  since: Der Verlauf beginnt {{when}}. Seitdem
  never: "{{period}} hätte sie nicht ausgelöst."
  fired_one: "{{period}} hätte sie einmal ausgelöst."
  fired_other: "{{period}} hätte sie {{count}}-mal ausgelöst."
  at_most_one: "{{period}} hätte sie höchstens einmal ausgelöst. Der Verlauf klärt nicht alle Bedingungen."
  at_most_other: "{{period}} hätte sie höchstens {{count}}-mal ausgelöst. Der Verlauf klärt nicht alle Bedingungen."
  cannot_replay: Wie oft sie ausgelöst hätte, lässt sich aus dem Verlauf nicht sagen.
  replaces_plan: Sie ersetzt deinen Plan und funktioniert auch, wenn ich nicht laufe.
fact:
  name: der Name „{{name}}“
  description: die Beschreibung „{{text}}“
  trigger: "Auslöser: {{- text}}"
  condition: nur wenn {{- text}}
edit:
  saved: "**{{name}}** gespeichert. Home Assistant hat sie geladen, und sie ist an."
  restored: "**{{name}}** ist wieder wie vorher. Home Assistant hat sie geladen, und sie ist an."
  saved_off: "**{{name}}** gespeichert. Home Assistant hat sie geladen, aber sie ist ausgeschaltet."
  not_loaded: "Ich habe **{{name}}** in automations.yaml gespeichert, aber Home Assistant hat sie nicht geladen. Prüfe, ob configuration.yaml die Zeile `automation: !include automations.yaml` enthält."
  deleted: Die Automation **{{name}}** ist gelöscht.
  unconfirmed: Home Assistant zeigt die Änderung an „{{name}}“ nicht, daher weiß ich nicht, ob sie gespeichert wurde. Sieh bitte dort nach.
  changed_meanwhile: „{{name}}“ wurde bearbeitet, seit ich sie gelesen habe, also lasse ich sie so. Frag noch einmal, um von der neuen Version auszugehen.
  same: So ist „{{name}}“ schon.
  no_id: „{{name}}“ kann ich nicht bearbeiten. Sie hat keine ID und lässt sich nur in ihrer YAML-Datei ändern.
  elsewhere: „{{name}}“ kann ich nicht bearbeiten. Sie steht nicht in automations.yaml, und nur diese Datei lässt mich Home Assistant ändern.
  blueprint: „{{name}}“ beruht auf einem Blueprint. Ihre Auslöser und Schritte lassen sich nur in Home Assistant ändern.
  file_unreadable: Home Assistant kann automations.yaml nicht zum Bearbeiten öffnen. Das passiert, wenn die Datei einen Fehler hat oder !secret verwendet.
  invalid: "Home Assistant hat das abgelehnt, nichts wurde gespeichert: {{reason}}"
  no_entity: Ein Gerät {{id}} kenne ich nicht, nichts wurde gespeichert.
  no_action: Home Assistant hat keine Aktion {{service}}, nichts wurde gespeichert.
  action_refused: Automationen mit {{service}} schreibe ich nicht. Das lässt sich im Editor von Home Assistant ergänzen.
  admins_only: Nur ein Admin kann Automationen schreiben oder ändern.
  unread: "Ich konnte nicht alles davon als Automation lesen, nichts wurde gespeichert. Versuch es auf Englisch: „make an automation that turns on the hall light when there is motion after sunset“."
  left_over: "„{{words}}“ konnte ich nicht lesen, also wurde nichts geändert. Bitte eins nach dem anderen. Ein neuer Name kann in Anführungszeichen stehen."
  pause_starts_now: "Eine Pause beginnt sofort, also konnte ich „{{words}}“ nicht nutzen und habe nichts pausiert. Du kannst das Ende nennen, etwa „until Friday“."
  unclear_days: "Soll „{{name}}“ an den anderen Tagen nicht mehr laufen? Dann sag es mit „only“, etwa „to 9pm only on weekends“. Für beide Zeiten leg eine zweite Automation an. Nichts wurde geändert."
  unclear_change: Ich weiß nicht, welchen Teil von „{{name}}“ ich ändern soll. Schreib „change {{name}} to:“ und dann die ganze Automation auf Englisch.
  too_hard: Die kann ich nicht allein schreiben, nichts wurde gespeichert. Sie lässt sich im Editor von Home Assistant anlegen.
versions:
  heading: "Meine Änderungen an {{- title}}, die neueste zuerst:"
  none: Ich habe {{- title}} nicht geändert und daher keine frühere Version.
  line: "{{when}}: {{- what}}"
  created: angelegt
  deleted: gelöscht
  restore: Zurück vor {{number}}
  gone: Diese Version habe ich nicht mehr.
plan:
  name: "{{- when}}: {{- what}}"
  gone: Diesen Plan hast du nicht.
  replaced: "{{- saved}} Den Plan, den sie ersetzt, habe ich abgebrochen."
  none: Du hast keinen Plan, aus dem eine Automation werden könnte. Er muss sich wiederholen und im Zuhause etwas tun.
  which: Aus welchem Plan soll eine Automation werden?
  unfit: Aus diesem Plan kann keine Automation werden. Er muss sich täglich, wöchentlich oder bei einem Gerätezustand wiederholen und im Zuhause etwas tun.
pause:
  all_resume: "Diese Automationen einschalten?"
  all_until: "Diese Automationen pausieren und {{until}} fortsetzen?"
  all_pause: "Diese Automationen ausschalten, bis jemand sie einschaltet?"
  to_pause: "{{- title}} pausieren und {{until}} wieder einschalten"
  to_stop: Die Automation {{- title}} ausschalten
  to_resume: Die Automation {{- title}} einschalten
  paused: Die Automation {{- title}} ist pausiert. Ich schalte sie {{until}} wieder ein.
  stopped: Die Automation {{- title}} ist ausgeschaltet und bleibt aus, bis jemand sie einschaltet.
  resumed: Die Automation {{- title}} ist wieder an.
  over: Die Pause ist vorbei, und die Automation {{- title}} ist wieder an.
  already_off: Die Automation {{- title}} ist schon aus, daher habe ich keine Zeit zum Einschalten festgelegt.
  already_on: Die Automation {{- title}} ist schon an.
  unconfirmed: Home Assistant hat nicht bestätigt, dass „{{name}}“ umgeschaltet wurde.
  bad_end: Eine Pause muss in der Zukunft enden, und zwar innerhalb eines Jahres.
health:
  reachable: "{{name}} ist nicht offline. Home Assistant zeigt: {{- state}}. Mehr kann ich nicht sagen."
  reconnect: "Home Assistant erreicht nicht, was offline ist. Prüfe Strom, Wandschalter oder Batterie und die Verbindung."
  heading:
    integrations_one: "**Eine Integration wurde nicht geladen**"
    integrations_other: "**{{count}} Integrationen wurden nicht geladen**"
    repairs_one: "**Eine Reparatur**"
    repairs_other: "**{{count}} Reparaturen**"
    automations: "**Automationen, die einen Blick brauchen**"
    offline_one: "**Ein Gerät ist offline**"
    offline_other: "**{{count}} Geräte sind offline**"
    updates_one: "**Ein Update wartet**"
    updates_other: "**{{count}} Updates warten**"
  well:
    integrations: alle Integrationen sind geladen
    repairs: es gibt keine Reparaturen
    automations: keine Automation ist defekt
    offline: kein Gerät ist offline
    updates: kein Update wartet
  topic:
    integrations: Integrationen
    repairs: Reparaturen
    automations: Automationen
    offline: Geräte
    updates: Updates
  all_well: "Alles in Ordnung: {{- what}}."
  well_so_far: "{{- what}}."
  otherwise: "Ansonsten: {{- what}}."
  unchecked: Über {{- what}} gab Home Assistant keine Auskunft.
  not_admin_token: "{{- what}} kann ich nicht prüfen, weil mein Token (HA_TOKEN) keinem Admin von Home Assistant gehört."
  for_admins: Updates, Reparaturen und Integrationen sehen nur Admins.
  breaks: "{{- text}} (funktioniert ab {{version}} nicht mehr)"
  not_loaded: "{{name}} ({{domain}})"
  retrying: "{{name}} ({{domain}}), wird erneut versucht"
  because: "{{- text}}: {{reason}}"
  offline: "{{name}}: ging {{when}} offline"
  offline_at_least: "{{name}}: schon mindestens {{span}} offline"
  broken: "{{- title}} konnte nicht geladen werden"
  missing: "{{- title}} nennt {{- names}}"
  failing: "{{- title}} schlug in {{failed}} der letzten {{total}} Läufe fehl: {{error}}"
  update: "{{name}}: {{from}} → {{to}}"
  update_sensor: "{{name}}"
  "yes": Ja.
  "no": Nein.
  installing: "{{name}}: {{to}} wird installiert"
update:
  none: Es wartet kein Update namens „{{name}}“.
  which: "Mehrere Updates heißen so: {{names}}."
  by_hand: Home Assistant kann {{name}} nicht selbst installieren. Das geht nur von Hand.
  other_version: Für {{name}} wartet die Version {{to}}, daher habe ich nichts installiert.
  no_notes: Es gibt dazu keine Versionshinweise.
  confirm: "**{{name}}** {{to}} statt {{from}} installieren. Das kann einen Neustart auslösen und lässt sich nicht rückgängig machen."
  confirm_backup: Ein Backup anlegen, dann **{{name}}** {{to}} statt {{from}} installieren. Das kann einen Neustart auslösen und lässt sich nicht rückgängig machen.
  installed: "{{name}} {{to}} installiert."
  started: "{{name}} {{to}} wird installiert. /health zeigt, ob es fertig ist."
  unconfirmed: Ich habe die Installation von {{name}} {{to}} angefordert, aber Home Assistant hat sie nicht bestätigt. Vielleicht startet es gerade neu.
  failed: "{{name}} {{to}} wurde nicht installiert: {{reason}}"
