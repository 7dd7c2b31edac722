# Model-translated from English. No native speaker has checked it.
welcome: Bonjour, je suis Hearth. Je peux te renseigner sur la maison et m'en occuper pour toi.
examples: |-
  Écris-moi simplement, par exemple :
  - Quelle est la température dans le salon ?
  - Éteins la lumière de la cuisine
  - Ajoute du lait à la liste de courses
  - Mets un minuteur de 10 minutes
guest_examples: Écris comme à une personne, par exemple « éteins la lumière ». /me montre ce qui t'est partagé.
more: /help affiche les commandes.
fresh: On repart de zéro. Ce qu'on m'a demandé de retenir est conservé.
help:
  help: Ce que je sais faire
  new: Commencer une nouvelle conversation
  stop: Arrêter la tâche en cours
