# Model-translated from English. No native speaker has checked it.
help:
  export: Obtenir une copie de tes données
  erase: Effacer tes données
exported: Voici tout ce que je conserve sur toi. Les fichiers envoyés sont listés sans leur contenu.
ask: Effacer définitivement tes messages, notes, documents, relevés et rappels, y compris ce que tu as partagé avec le foyer
staying: Ces routines et programmations pilotent la maison, donc elles restent. Pour les effacer aussi, envoie plutôt `/erase all`.
going: Ces routines et programmations disparaissent aussi, pour tout le monde. Pour les garder, envoie plutôt `/erase`.
usage: Envoie `/erase` pour effacer tes données, ou `/erase all` pour effacer aussi tes routines et programmations.
kept: Tes routines et programmations continuent. /plans les affiche.
all: all
erased: Tes données sont effacées. Tu fais toujours partie du foyer, avec les mêmes droits. Telegram garde sa propre copie de cette discussion tant que tu ne l'effaces pas.
