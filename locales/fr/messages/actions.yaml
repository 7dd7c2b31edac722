# Model-translated from English. No native speaker has checked it.
help:
  undo: Annuler ta dernière modification
undo: Revenir en arrière
nothing: Il n'y a rien de récent à annuler.
nothing_quoted: Ce message n'a rien changé que je puisse annuler. Réponds au bon message, ou envoie /undo pour la dernière modification.
no_plan_quoted: Ce message n'a rien programmé, donc je n'ai rien annulé. Réponds « undo » pour rétablir ce qu'il a changé, ou choisis dans /plans.
nothing_last: Ton dernier message n'a rien changé. Pour annuler ce que j'ai fait avant, envoie /undo.
not_in_last: Ma dernière action n'y a pas touché, donc je n'ai rien annulé.
undone_before: C'est déjà annulé.
too_old: C'est trop ancien pour être annulé. Dis-moi plutôt ce que tu veux.
not_yours: Seule la personne qui l'a demandé, ou un admin, peut l'annuler.
irreversible: Je ne peux rien annuler de cette dernière action.
as_before: Tout est déjà comme avant.
changed_since_one: Je n'ai pas touché à {{- what}}, car son état a changé depuis.
changed_since_other: Je n'ai pas touché à {{- what}}, car leur état a changé depuis.
record:
  all: "Ce que j'ai changé dans la maison :"
  yours: "Ce que j'ai changé pour toi dans la maison :"
  own: "{{- when}} : {{- what}}"
  other: "{{- when}}, pour {{name}} : {{- what}}"
  more: "Ce sont les plus récents. Demande une période plus courte pour les précédents."
  nothing_all: "Je n'ai rien changé dans la maison pendant cette période."
  nothing_yours: "Je n'ai rien changé pour toi dans la maison pendant cette période."
  nothing_last: "Je n'ai rien changé pour toi depuis 24 heures."

did:
  "yes": "Oui."
  "no": "Non."
  not_me: "Non, ce n'était pas moi."
  earlier: "Oui, mais cela a changé depuis."
  now: "{{name}} est maintenant {{- state}}."

no_logbook: Je ne peux pas lire le journal de Home Assistant pour l'instant, donc je ne sais pas.
no_change: Je ne sais pas. Rien de tel n'est enregistré pour {{name}} ces {{days}} derniers jours.
no_change_then: "Rien de tel n'est enregistré pour {{name}} sur cette période."
you: toi
someone: quelqu'un du foyer
named: "{{name}}"
when:
  today: aujourd'hui à {{time}}
  yesterday: hier à {{time}}
  earlier: le {{date}} à {{time}}
became:
  "on": "{{name}} : allumage {{- when}}."
  "off": "{{name}} : extinction {{- when}}."
  open: "{{name}} : ouverture {{- when}}."
  closed: "{{name}} : fermeture {{- when}}."
  door_on: "{{name}} : ouverture {{- when}}."
  door_off: "{{name}} : fermeture {{- when}}."
  window_on: "{{name}} : ouverture {{- when}}."
  window_off: "{{name}} : fermeture {{- when}}."
  locked: "{{name}} : verrouillage {{- when}}."
  unlocked: "{{name}} : déverrouillage {{- when}}."
  unavailable: "{{name}} a perdu la connexion {{- when}}."
  other: "{{name}} : passage à « {{- state}} » {{- when}}."
because:
  sensed: "Son capteur ne peut pas dire qui ou quoi en est la cause."
  hearth: La demande venait de {{- who}}
  hearth_through: La demande « {{name}} », qui l'inclut, venait de {{- who}}
  undo: La demande d'annuler une modification venait de {{- who}}
  sentence: "{{- text}}."
  approved: "{{- text}}, avec l'accord de {{- who}}."
  automation: C'est l'automatisation « {{name}} ».
  triggered: C'est l'automatisation « {{name}} », déclenchée par {{trigger}}.
  script: C'est le script « {{name}} ».
  device: Cela a suivi un changement de {{name}}.
  user: Cela a été fait depuis le compte Home Assistant de {{name}}.
  some_automation: C'est une automatisation.
  some_script: C'est un script.
  some_device: Cela a suivi un changement d'un autre appareil.
  some_user: Quelqu'un l'a fait depuis Home Assistant.
  reconnect: L'appareil venait de se reconnecter, peut-être après une coupure de courant.
  unknown: "La cause est inconnue : rien n'est enregistré. C'est peut-être l'appareil lui-même, un interrupteur ou son application."
