# Model-translated from English. No native speaker has checked it.
help:
  plans: Minuteurs, rappels, surveillances et routines
plan: "{{- when}} : {{- what}}."
and: " ; "
if: "{{- when}}, si {{- test}}"
for: "{{- what}}, pendant {{span}}"
remind: te rappeler « {{message}} »
remind_of: "te rappeler « {{message}} »"
tell: "{{- when}} : je te préviens."
phrase: quand tu dis « {{phrase}} »
when: quand {{- test}}
whenever: chaque fois que {{- test}}
is: "{{name}} est « {{- state}} »"
held: "{{name}} est « {{- state}} » depuis {{span}}"
saved: D'accord. {{- plan}}
already: "{{- test}} en ce moment, donc j'attends la prochaine fois."
will_ask: Il faudra un accord le moment venu.
cancel: Annuler
cancel_number: Annuler {{number}}
to_cancel: "Annuler ceci : {{- plan}}"
cancelled: "Annulé : « {{- plan}} »"
cancelled_end: Minuteur annulé. Je laisse tout en l'état.
gone: C'est déjà exécuté ou annulé.
not_yours: Cela appartient à quelqu'un d'autre.
none: Tu n'as ni minuteur, ni rappel, ni surveillance, ni routine.
which: Lequel dois-je annuler ?
shared_routine: « {{phrase}} », une routine du foyer.
too_many: Tu as déjà {{most}} programmations, c'est le maximum. Annules-en avec /plans.
past: Ce moment est déjà passé.
no_end: Je ne pourrais pas revenir en arrière ensuite, donc je ne l'ai pas lancé.
home_away: Je n'arrive pas à joindre Home Assistant, donc je ne l'ai pas lancé.
timer_up: Le temps est écoulé ({{span}})
reminder: ⏰ {{message}}
late_reminder: |-
  ⏰ {{message}}

  Désolé pour le retard : c'était prévu {{- when}}.
news: 🔔 {{- test}}.
missed: |-
  C'était prévu {{- when}}. Je m'y suis pris trop tard, donc je ne l'ai pas fait :

  {{- plan}}
retrying: "Le temps est écoulé, mais l'appareil est injoignable. Je continue d'essayer : {{- what}}."
gave_up: "J'essaie depuis un jour et l'appareil reste injoignable. Occupe-t'en toi-même : {{- what}}."
list: "Voici ce qui est programmé :"
more: Plus
timer: ton minuteur de {{span}}
named_timer: ton minuteur « {{name}} » de {{span}}
countdown: "{{- timer}} se termine"
paused: "{{- timer}} est en pause. Temps restant : {{left}}."
named_timer_up: "Le temps est écoulé : {{name}} ({{span}})"
left: Il reste {{left}}. {{- plan}}
no_such: Je n'en trouve pas de tel. /plans affiche tout.
nothing_due: Je n'ai rien pour ce moment-là. /plans affiche tout.
unlocated: "Je ne vois pas où tu es, donc je n'ai rien programmé. Il faut une personne à ton nom dans Home Assistant, que tu as le droit d'utiliser ; un admin peut s'en charger. Tu peux aussi m'indiquer une heure."
the_rest: "/plans affiche le reste."
which_plan: Lequel ?
unchangeable: Cela ne se modifie pas ainsi. Annule-le et crées-en un autre.
unpausable: Seul un minuteur de cuisine peut être mis en pause.
ask_time:
  timer: Pour combien de temps ?
  reminder: Quand ? Réponds en anglais, par exemple « in 20 minutes » ou « tomorrow at 9am ».
  day: Quel jour ?
  hour: À quelle heure ?
  half: Le matin ou le soir ?
  which: Lequel veux-tu dire ?
  stray: « {{words}} » indique-t-il quand te le rappeler ? Si oui, donne-moi l'heure en anglais, comme « Friday at 5pm » ou « every day at 8pm ».
only_text: Non, c'est juste le texte
half:
  am: Le matin, {{time}}
  pm: Le soir, {{time}}
unread: "Je n'ai pas compris pour quand est ce rappel, donc je ne l'ai pas créé. Essaie en anglais : « remind me tomorrow at 9am to … »."
still_unread: Je ne comprends toujours pas tout, donc je n'ai rien programmé. Envoie un seul ordre et son heure par message.
several: Ce sont deux demandes que je ne peux pas traiter ensemble, donc je n'en ai fait aucune. Envoie d'abord « {{words}} », puis le reste.
late_message: "{{message}} (en retard : c'était prévu {{when}})"
no_sun: Home Assistant ne m'indique pas le lever ni le coucher du soleil ici, donc je ne peux pas m'en servir.
first: La première fois sera {{- when}}.
run_routine: Lancer ta routine « {{phrase}} » ?
replaces: "Cela remplace : {{- plan}}"
to_cancel_many: Annuler les {{count}} ?
cancelled_many: J'en ai annulé {{count}}.
left_as_is: Je laisse les appareils en l'état.
to_restore: Rétablir ce qui a été annulé ou modifié
restored: "C'est rétabli :"
too_late: Son heure est passée, je ne peux pas le rétablir.
some_too_late: J'en ai laissé {{count}} dont l'heure est passée.
put_back: Rétablir {{names}}
changed_since: "Le temps est écoulé, mais ceci a été modifié entre-temps, donc je n'y touche pas : {{names}}."
put_off: |-
  Je n'arrive pas à joindre Home Assistant. Je réessaie ceci pendant cinq minutes :

  {{- plan}}
never_back: |-
  Home Assistant n'est pas revenu à temps, donc je n'ai pas fait ceci :

  {{- plan}}
unchecked: |-
  Je n'ai pas pu vérifier la condition, donc je n'ai pas fait ceci :

  {{- plan}}
not_met: |-
  La condition n'était pas remplie ({{- readings}}), donc il n'y avait rien à faire :

  {{- plan}}
was: "{{name}} était « {{- state}} »"
at_time: "{{- test}}, de nouveau à {{time}}"
several_times: "{{- test}} {{times}} fois, la dernière à {{time}}"
later: "{{- when}}, {{span}} plus tard"
ago: "{{- test}} il y a {{span}}"
others: l'un des {{count}} autres
present: En ce moment, {{- readings}}.
picture: t'envoyer une image de {{name}}
until: "{{- when}} (fin : {{end}})"
from_until: "{{- when}} (début : {{start}}, fin : {{end}})"
states:
  running_off: terminé
  finished: terminé
  docked: terminé
  home: à la maison
  not_home: hors de la maison
events:
  doorbell:
    is: "{{name}} sonne"
    was: "{{name}} a sonné"
  button:
    is: on appuie sur {{name}}
    was: on a appuyé sur {{name}}
  motion:
    is: "{{name}} détecte un mouvement"
    was: "{{name}} a détecté un mouvement"
  typed:
    is: "{{name}} signale « {{type}} »"
    was: "{{name}} a signalé « {{type}} »"
  other:
    is: "{{name}} se déclenche"
    was: "{{name}} a eu un déclenchement"
