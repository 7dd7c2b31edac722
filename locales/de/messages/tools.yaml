# Model-translated from English. No native speaker has checked it.
home_away: Ich erreiche Home Assistant gerade nicht, daher wurde nichts geändert.
denied: Darauf hast du keinen Zugriff. Ein Admin kann das ändern.
too_often_one: Das ist viel auf einmal. Versuch es in einer Sekunde noch einmal.
too_often_other: Das ist viel auf einmal. Versuch es in {{count}} Sekunden noch einmal.
late: Die Antwort hat zu lange gedauert. Versuch es bitte noch einmal.
outcome_unknown: Ich habe keine Bestätigung bekommen und weiß nicht, ob es geklappt hat. Sieh bitte nach, bevor du noch einmal fragst.
server_down: Ich erreiche {{server}} gerade nicht.
use: "{{name}} verwenden"
use_with: "{{name}} mit {{values}} verwenden"
used: "{{name}} auf {{server}} verwendet."
