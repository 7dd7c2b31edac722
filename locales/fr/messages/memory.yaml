# Model-translated from English. No native speaker has checked it.
help:
  memory: Voir, chercher ou oublier ce que je retiens
stored:
  private: "Je retiens, rien que pour toi : « {{fact}} »"
  shared: "Je retiens, pour tout le foyer : « {{fact}} »"
replaced: Cela remplace « {{fact}} ».
rival: J'ai aussi gardé « {{fact}} ».
rivals: "J'ai aussi gardé ceci :"
restored: "Je m'en souviens à nouveau : « {{fact}} »"
forgotten: "Oublié : « {{fact}} »"
gone: Je ne l'ai plus.
nothingFound: Je n'ai rien retenu à ce sujet.
tooLong: C'est trop long pour une seule note. Reste sous {{limit}} caractères, ou envoie un fichier pour la bibliothèque.
guest: En tant qu'invité, tu ne peux me faire retenir des choses que pour toi.
notYours: "{{name}} m'a dit « {{fact}} ». Seule cette personne, ou un adulte, peut le changer."
notYoursUnquoted: C'est {{name}} qui me l'a dit. Seule cette personne, ou un adulte, peut le changer.
afresh: On repart de zéro. Je retiens toujours ce que tu m'as demandé.
audience:
  ask: Je peux retenir une chose rien que pour toi ou pour tout le foyer, mais pas pour une partie. Qui peut savoir « {{fact}} » ?
  private: Moi seulement
  shared: Tout le monde
  spoken: Ce que je retiens d’ici vaut pour tout le monde, donc je ne l’ai pas gardé. Écris-moi pour le garder rien que pour toi.
ask:
  discreetly: Retenir quelque chose rien que pour toi
  remember: "Retenir, rien que pour toi : « {{fact}} »"
  share: "Retenir, pour tout le foyer : « {{fact}} »"
  correct: Remplacer « {{old}} » par « {{fact}} »
  forget: Oublier « {{fact}} »
  forgetTheirs: Oublier « {{fact}} », que {{name}} a partagé avec le foyer
  restore_one: Rétablir une note oubliée
  restore_other: Rétablir {{count}} notes oubliées
  afresh: Commencer une nouvelle conversation
list:
  empty: Rien pour l'instant. Dis « retiens que le double des clés est dans l'abri ». Sans modèle de langage, commence par « remember ».
  heading_one: "Je retiens une chose :"
  heading_other: "Je retiens {{count}} choses :"
  found: "Voici ce que je retiens :"
  which: Que dois-je oublier ?
  shared: "{{fact}} (partagé par {{name}})"
button:
  forget: Oublier
  replace: Remplacer l'ancien
  replaceNumber: Remplacer {{number}}
  forgetNumber: Oublier {{number}}
  newer: ‹ Plus récents
  older: Plus anciens ›
