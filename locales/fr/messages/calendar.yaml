# Model-translated from English. No native speaker has checked it.
event: "{{day}} à {{time}} : {{summary}}"
all_day: "{{day}} : {{summary}}"
empty: Il n'y a rien dans l'agenda à ce moment-là.
empty_today: Il n'y a rien dans l'agenda aujourd'hui.
empty_tomorrow: Il n'y a rien dans l'agenda demain.
empty_week: Il n'y a rien dans l'agenda ces sept prochains jours.
free:
  none: "Oui."
  all_day: "Oui, sauf si ceci prend la journée :"
  part: "Non, pas tout ce temps :"
  whole: "Non :"
busy:
  none: "Non."
  all_day: "Non, sauf si ceci prend la journée :"
  part: "Oui, une partie du temps :"
  whole: "Oui :"
none: Je ne vois aucun agenda que tu puisses utiliser.
not_found: Je ne trouve pas « {{summary}} » dans l'agenda.
cannot_move: "Je ne peux pas déplacer un événement, donc « {{summary}} » reste inchangé. Demande-moi de le supprimer, puis de l'ajouter à la nouvelle heure."
not_then: "Pas à ce moment-là. Le prochain : {{- event}}"
stray: "Je ne peux pas lire « {{words}} » comme une heure. Cela fait-il partie du titre « {{summary}} » ?"
when: C'est quand ? Réponds en anglais, par exemple « Friday at 3pm » ou « 12 March ».
which_time: Lequel veux-tu dire ?
which_event: Lequel dois-je supprimer ?
delete: "Supprimer de {{name}} : {{- event}}"
deleted: "Supprimé de {{name}} : {{- event}}"
still_there: J'ai demandé à {{name}} de le supprimer, mais il est toujours là.
cannot_delete: "{{name}} ne permet pas de supprimer des événements d'ici."
