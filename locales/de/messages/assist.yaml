# Model-translated from English. No native speaker has checked it.
which_room: "In welchem Raum: {{names}}?"
no_room: Ich weiß nicht, welchen Raum du meinst. Nenn bitte den Raum oder das Gerät. Mit /room legst du deinen Raum fest.
