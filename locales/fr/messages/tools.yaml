# Model-translated from English. No native speaker has checked it.
home_away: Je n'arrive pas à joindre Home Assistant, donc rien n'a été changé.
denied: Tu n'y as pas accès. Un admin peut changer cela.
too_often_one: C'est beaucoup d'un coup. Réessaie dans une seconde.
too_often_other: C'est beaucoup d'un coup. Réessaie dans {{count}} secondes.
late: La réponse a trop tardé. Réessaie.
outcome_unknown: Je n'ai pas eu de confirmation, donc j'ignore si c'est passé. Vérifie avant de redemander.
server_down: Je n'arrive pas à joindre {{server}}.
use: Utiliser {{name}}
use_with: Utiliser {{name}} avec {{values}}
used: J'ai utilisé {{name}} sur {{server}}.
