# Model-translated from English. No native speaker has checked it.
which_room: "Dans quelle pièce : {{names}} ?"
no_room: Je ne sais pas de quelle pièce tu parles. Nomme la pièce ou l'appareil. /room définit ta pièce.
