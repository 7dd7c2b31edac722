# Model-translated from English. No native speaker has checked it.
welcome: Écris à Hearth. Tape un nombre pour choisir, /help pour en savoir plus, Ctrl-D pour quitter.
simulated: (Ceci est la maison simulée. Définis HA_URL et HA_TOKEN pour utiliser la tienne.)
stopped: Arrêté.
nothing_to_stop: Rien n'est en cours.
saved: Enregistré dans {{path}}
