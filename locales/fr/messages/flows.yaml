# Model-translated from English. No native speaker has checked it.
help:
  flows: Noter sa tension, prévoir un suivi et plus
  records: Tes relevés ; /records csv les exporte
menu: Que fait-on ?
time:
  this_year: ccc d LLL, HH:mm
  other_year: d LLL yyyy, HH:mm
heading: "**{{title}}** · {{step}} sur {{steps}}"
title: "**{{title}}**"
answered: "✓ {{label}} : {{value}}"
ask: "{{label}} ?"
ask_hour: À quelle heure ce jour-là ?
ask_day: Quel jour ?
not_an_answer: Je n'ai pas compris.
ask_time: C'était quand ?
doubt: "Je vérifie : {{label}} {{value}}. C'est bien ça ? Sinon, envoie le bon nombre."
left_out: "Je n'ai pas compris « {{words}} ». Si tu continues, j'ignorerai cette partie."
rest_stays: "Seul le rappel est annulé. Ce qui a été enregistré avec lui, comme un événement de l'agenda, est toujours là."
confirm: Je l'enregistre ?
retry: J'ai gardé tes réponses. Je réessaie ?
nudge: "Revenons à **{{title}}** ({{step}} sur {{steps}}) : {{- question}}"
reminder: Nous n'avons pas terminé. Reprends quand tu veux, ou annule.
cancelled: J'ai annulé **{{title}}**. Rien n'a été enregistré.
cancelled_unnamed: Annulé. Rien n'a été enregistré.
nothing_to_pick: "**{{title}}** est impossible : Home Assistant n'a rien du type {{domain}} que je puisse utiliser pour toi."
problem:
  range: "{{label}} doit être entre {{min}} et {{max}}, donc {{value}} ne peut pas être juste."
  whole: "{{label}} doit être un nombre entier."
  below: "{{label}} doit être en dessous de {{other}}. Reprenons les deux."
  long: C'est trop long. Pas plus de {{max}} caractères.
  past: "{{value}} est encore à venir. Il me faut un moment passé."
  future: "{{value}} est déjà passé."
  unread: Je n'ai pas pu lire « {{value}} » comme {{label}}.
button:
  "yes": Oui
  "no": Non
  cancel: Annuler
  delete: Supprimer
  export: Exporter en CSV
saved: "Enregistré : **{{line}}** · {{time}}"
save: Enregistrer {{line}} ({{time}})
move: Changer l'heure du relevé en {{time}}
moved: "Corrigé : **{{line}}** · {{time}}"
list_one: "**{{title}}** · {{count}} relevé"
list_other: "**{{title}}** · {{count}} relevés"
list_some: "**{{title}}** · les {{shown}} derniers sur {{total}}"
entry: "{{time}} · {{line}}"
empty: "**{{title}}** : aucun relevé pour l'instant."
exported_one: "**{{title}}** : {{count}} relevé, à l'heure de la maison."
exported_other: "**{{title}}** : {{count}} relevés, à l'heure de la maison."
no_such_log: Aucun journal ne porte ce nom. /records les affiche tous.
delete: Supprimer ce relevé
deleted: J'ai supprimé ce relevé.
already_deleted: Ce relevé est déjà supprimé.
