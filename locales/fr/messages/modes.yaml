# Model-translated from English. No native speaker has checked it.
help:
  web: Chercher sur le web
  direct: Interroger le modèle seul, sans la maison ni le web
  agent: Demander avec tous les outils
  model: Choisir le modèle de langage
ask:
  agent: Que veux-tu ?
  direct: Que veux-tu demander ?
  web: Que dois-je chercher ?
  deep: Sur quoi dois-je faire des recherches ? Donne-moi le sujet et ce que tu veux savoir.
web_off: Je ne peux pas chercher sur le web, car aucun moteur de recherche n'est configuré. La personne qui gère Hearth peut en ajouter un.
web_denied: La recherche web n'est pas activée pour toi. Un admin peut changer cela.
no_model: Il faut pour cela un modèle de langage, et aucun n'est configuré.
not_searched: (Je ne l'ai pas vérifié sur le web.)
sources: "**Sources**"
search_results: "**Résultats de recherche**"
model:
  only: Le seul modèle ici est {{name}}.
  which: Tu utilises {{name}}. Lequel veux-tu ?
  chosen: J'utiliserai {{name}} ici, jusqu'à ce que tu en changes ou envoies /new.
