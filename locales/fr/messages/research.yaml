# Model-translated from English. No native speaker has checked it.
help:
  deep: Faire une recherche en arrière-plan, avec sources
plan:
  title: "**Plan : {{topic}}**"
  search: "- Chercher « {{query}} »"
  home: "- Vérifier à la maison : {{query}}"
  library: "- Chercher « {{query}} » dans la bibliothèque"
  review: Je commence ? Tu peux aussi me dire quoi changer.
start: Commencer
change: Modifier
cancel: Annuler
what_to_change: Que dois-je changer ?
cancelled: D'accord, je ne fais pas cette recherche.
progress: |-
  **Recherche : {{topic}}**
  {{- stage}}
stage:
  queued: Je commence. Tu peux continuer à discuter, et /stop y met fin.
  planner: Je prépare un plan…
  search: Je cherche et je lis…
  writer_one: Je rédige à partir de {{count}} source…
  writer_other: Je rédige à partir de {{count}} sources…
  evaluator: Je relis le brouillon…
  done: Terminé.
  failed: Inachevé.
search_failed: Je n'ai pas pu chercher sur le web, donc il n'y a pas de rapport. Réessaie plus tard.
nothing_found: Je n'ai trouvé aucune page lisible à ce sujet, donc il n'y a pas de rapport. Essaie une autre formulation.
nothing_written: J'ai trouvé ceci, mais je n'ai pas pu en tirer un rapport.
out_of_budget: (J'ai atteint la limite d'une recherche, donc c'est peut-être incomplet.)
unresolved: "(Ma propre relecture y a encore trouvé des lacunes : à prendre avec prudence.)"
attached: Le rapport complet, avec ses sources, est joint.
page: "{{document}}, page {{page}}"
