# Model-translated from English. No native speaker has checked it.
help:
  plans: Timer, Erinnerungen, Beobachtungen und Routinen
plan: "{{- when}}: {{- what}}."
and: "; "
if: "{{- when}}, falls „{{- test}}“ zutrifft"
for: "{{- what}}, für {{span}}"
remind: dich an „{{message}}“ erinnern
remind_of: "dich an „{{message}}“ erinnern"
tell: "{{- when}}: Ich sage dir Bescheid."
phrase: wenn du „{{phrase}}“ sagst
when: sobald „{{- test}}“ zutrifft
whenever: immer wenn „{{- test}}“ zutrifft
is: "{{name}} ist {{- state}}"
held: "{{name}} ist schon {{span}} {{- state}}"
saved: OK. {{- plan}}
already: "{{- test}}, und zwar schon jetzt. Ich warte daher auf das nächste Mal."
will_ask: Wenn es so weit ist, braucht das eine Genehmigung.
cancel: Abbrechen
cancel_number: "{{number}} abbrechen"
to_cancel: "Das abbrechen: {{- plan}}"
cancelled: "Abgebrochen: „{{- plan}}“"
cancelled_end: Timer abgebrochen. Ich lasse alles, wie es jetzt ist.
gone: Das ist schon gelaufen oder wurde abgebrochen.
not_yours: Das gehört jemand anderem.
none: Du hast keine Timer, Erinnerungen, Beobachtungen oder Routinen.
which: Was davon soll ich abbrechen?
shared_routine: „{{phrase}}“, eine Routine des Haushalts.
too_many: Du hast schon {{most}} Pläne, mehr kann ich nicht behalten. Brich unter /plans einige ab.
past: Dieser Zeitpunkt ist schon vorbei.
no_end: Das könnte ich danach nicht rückgängig machen, also habe ich es nicht gestartet.
home_away: Ich erreiche Home Assistant nicht, also habe ich es nicht gestartet.
timer_up: Die Zeit ist um ({{span}})
reminder: ⏰ {{message}}
late_reminder: |-
  ⏰ {{message}}

  Entschuldige die Verspätung: Das war {{- when}} fällig.
news: 🔔 {{- test}}.
missed: |-
  Das war {{- when}} fällig. Ich kam zu spät dazu und habe es nicht ausgeführt:

  {{- plan}}
retrying: "Die Zeit ist um, aber ich erreiche das Gerät nicht. Ich versuche es weiter: {{- what}}."
gave_up: "Ich versuche es seit einem Tag und erreiche das Gerät nicht. Kümmere dich bitte selbst darum: {{- what}}."
list: "Das habe ich im Blick:"
more: Mehr
timer: dein Timer für {{span}}
named_timer: dein Timer „{{name}}“ für {{span}}
countdown: "{{- timer}} läuft ab"
paused: "{{- timer}} ist pausiert. Restzeit: {{left}}."
named_timer_up: "Die Zeit ist um: {{name}} ({{span}})"
left: Noch {{left}}. {{- plan}}
no_such: So etwas finde ich nicht. /plans zeigt alles.
nothing_due: Für diese Zeit habe ich nichts. /plans zeigt alle.
unlocated: "Ich sehe nicht, wo du bist, und habe nichts eingerichtet. Dafür braucht es eine Person mit deinem Namen in Home Assistant, die du nutzen darfst; ein Admin kann das einrichten. Du kannst mir auch eine Uhrzeit nennen."
the_rest: "/plans zeigt den Rest."
which_plan: Welchen meinst du?
unchangeable: Das lässt sich so nicht ändern. Brich es ab und leg es neu an.
unpausable: Nur ein Küchentimer lässt sich pausieren.
ask_time:
  timer: Für wie lange?
  reminder: Wann? Antworte auf Englisch, etwa „in 20 minutes“ oder „tomorrow at 9am“.
  day: An welchem Tag?
  hour: Um wie viel Uhr?
  half: Morgens oder abends?
  which: Was meinst du?
  stray: Sagt „{{words}}“, wann ich dich erinnern soll? Dann nenn mir die Zeit auf Englisch, etwa „Friday at 5pm“ oder „every day at 8pm“.
only_text: Nein, das ist nur der Text
half:
  am: Morgens, {{time}}
  pm: Abends, {{time}}
unread: "Ich habe nicht verstanden, für wann die Erinnerung ist, und sie nicht angelegt. Versuch es auf Englisch: „remind me tomorrow at 9am to …“."
still_unread: Ich verstehe immer noch nicht alles und habe nichts angelegt. Schreib pro Nachricht einen Auftrag mit seiner Zeit.
several: Das sind zwei Aufträge, die ich nicht zusammen erledigen kann, also habe ich keinen ausgeführt. Schick erst „{{words}}“ allein und dann den Rest.
late_message: "{{message}} (verspätet: fällig war es {{when}})"
no_sun: Home Assistant sagt mir nicht, wann hier die Sonne auf- oder untergeht, daher geht das nicht.
first: Das erste Mal ist {{- when}}.
run_routine: Deine Routine „{{phrase}}“ ausführen?
replaces: "Das ersetzt: {{- plan}}"
to_cancel_many: Alle {{count}} abbrechen?
cancelled_many: "{{count}} abgebrochen."
left_as_is: Ich lasse die Geräte, wie sie jetzt sind.
to_restore: Abgebrochenes oder Geändertes zurückholen
restored: "Wieder wie vorher:"
too_late: Der Zeitpunkt ist vorbei, ich kann es nicht zurückholen.
some_too_late: "{{count}} habe ich ausgelassen, weil der Zeitpunkt vorbei ist."
put_back: "{{names}} zurücksetzen"
changed_since: "Die Zeit ist um, aber das wurde inzwischen geändert, also lasse ich es so: {{names}}."
put_off: |-
  Ich erreiche Home Assistant nicht und versuche das hier noch fünf Minuten lang:

  {{- plan}}
never_back: |-
  Home Assistant war nicht rechtzeitig zurück, daher habe ich das nicht getan:

  {{- plan}}
unchecked: |-
  Ich konnte die Bedingung nicht prüfen und habe hierzu nichts getan:

  {{- plan}}
not_met: |-
  Die Bedingung war nicht erfüllt ({{- readings}}), also gab es nichts zu tun:

  {{- plan}}
was: "{{name}} war {{- state}}"
at_time: "{{- test}}, erneut um {{time}}"
several_times: "{{- test}}, {{times}}-mal, zuletzt um {{time}}"
later: "{{- when}}, {{span}} später"
ago: "{{- test}} ({{span}} her)"
others: eines von {{count}} weiteren
present: "Im Moment: {{- readings}}."
picture: dir ein Bild von {{name}} senden
until: "{{- when}} (Ende: {{end}})"
from_until: "{{- when}} (Beginn: {{start}}, Ende: {{end}})"
states:
  running_off: fertig
  finished: fertig
  docked: fertig
  home: zu Hause
  not_home: außer Haus
events:
  doorbell:
    is: "{{name}} klingelt"
    was: "{{name}} hat geklingelt"
  button:
    is: "{{name}} wird gedrückt"
    was: "{{name}} wurde gedrückt"
  motion:
    is: "{{name}} erkennt Bewegung"
    was: "{{name}} hat Bewegung erkannt"
  typed:
    is: "{{name}} meldet „{{type}}“"
    was: "{{name}} hat „{{type}}“ gemeldet"
  other:
    is: "{{name}} löst aus"
    was: "{{name}} hat ausgelöst"
