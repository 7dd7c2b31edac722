# Model-translated from English. No native speaker has checked it.
greeting: Bonjour ! Que puis-je faire pour toi ?
thanks: De rien.
home: Bon retour à la maison !
fond: C'est gentil. 😊
night: Dors bien.
bye: À bientôt.
agreed: 👍
never_mind: D'accord. Ce qui a déjà été fait n'est pas annulé. Pour cela, envoie /undo ou regarde /plans.
help: |-
  Je suis Hearth, et je m'occupe de la maison. {{- examples}}

  /help affiche les commandes.
time: Il est {{value}}.
time_format: HH:mm
date: Nous sommes le {{value}}.
date_format: cccc d LLLL yyyy
today: Aujourd'hui
tomorrow: Demain
comma: ", "
forecast:
  temperature: jusqu'à {{- reading}}
  wind_speed: "vent {{- reading}}"
  humidity: "humidité {{- reading}}"
  no_wind_speed: "pas de prévision de vent"
  no_humidity: "pas de prévision d'humidité"
  ends: "Les prévisions s'arrêtent à {{day}}."
  templow: minimum {{- reading}}
  precipitation_probability: "{{- reading}} de risque de pluie ou de neige"
typed:
  agreed: d'accord, super, parfait, très bien, entendu, ça marche
  "yes": d'accord, ouais, oui merci, oui s'il te plaît, bien sûr, vas-y, oui vas-y
  "no": non merci, annule, annuler, laisse tomber, oublie
  button:
    undo: annule, annuler, annule ça, reviens en arrière
    plan: annule, annule ça
  greeting: bonjour, salut, coucou, bonsoir
  thanks: merci, merci beaucoup, merci bien
  bye: au revoir, à bientôt, à plus
  help: aide, que sais-tu faire
