# Model-translated from English. No native speaker has checked it.
is_one: "{{names}} : {{- state}}."
is_other: "{{names}} : {{- state}}."
reads: "{{names}} : {{- state}}."
attribute_of: "{{name}}, {{attribute}} : {{- reading}}."
room:
  temperature: "{{room}} : il fait {{- reading}}."
  humidity: "{{room}} : l'humidité est de {{- reading}}."
outside: "Dehors : {{- state}}."
by_room: "Par pièce ({{attribute}}) :"
line: "{{name}} : {{- state}}"
between_sentences: " "
stale: "{{- reading}} (pas de mise à jour depuis plus d'un jour)"
elsewhere: Ailleurs
more: "{{count}} de plus"
range: "{{- low}} à {{- high}}"
with:
  time_left: "{{- state}}, encore {{- reading}}"
  brightness: "{{- state}}, luminosité à {{- reading}}"
  fan_speed: "{{- state}}, vitesse à {{- reading}}"
  position: "{{- state}} à {{- reading}}"
  target_temperature: "{{- state}}, consigne à {{- reading}}"
  temperature: "{{- state}}, {{- reading}}"
"yes": Oui.
yes_some: "Oui."
"no": Non.
no_it_is_not: Non.
not_all: Non, pas tous.
partly: En partie seulement.
unsure: Je ne peux pas l'affirmer.
all_of: Oui, les {{count}}.
none_of: Non, aucun des {{count}} que je peux lire.
none: Aucun.
zero: Aucun.
count: "{{count}} au total :"
share: "{{part}} sur {{total}} :"
share_named: "{{part}} sur {{total}} : {{- names}}."
secret: valeur secrète
blank: vide
offline_one: "{{names}} est hors ligne."
offline_other: "{{names}} sont hors ligne."
no_reading_one: "{{names}} ne donne aucune valeur."
no_reading_other: "{{names}} ne donnent aucune valeur."
no_readings: Aucun ne donne de valeur pour l'instant.
read_failed: Je n'ai pas pu le lire. Réessaie.
disconnected: Je n'arrive pas à joindre Home Assistant, donc je ne peux rien voir ni changer à la maison.
list:
  has: "{{name}} contient {{- items}}."
  "yes": "Oui. "
  "no": "Non. "
  holds_one: "{{name}} contient un élément :"
  holds_other: "{{name}} contient {{count}} éléments :"
  empty: "{{name}} est vide."
  offline: "{{name}} est hors ligne."
analysis:
  avg: "Moyenne ({{attribute}}) : {{- reading}}."
  sum: "Total ({{attribute}}) : {{- reading}}."
  min: "Minimum ({{attribute}}) : {{- reading}}, dans {{places}}."
  max: "Maximum ({{attribute}}) : {{- reading}}, dans {{places}}."
  avg_each: "Moyenne ({{attribute}}) :"
  sum_each: "Total ({{attribute}}) :"
  missing_one: Un capteur ne donne aucune valeur et n'est pas compté.
  missing_other: "{{count}} capteurs ne donnent aucune valeur et ne sont pas comptés."
which: "Lequel : {{names}} ?"
which_of_many: Lequel ? Il y en a {{total}}. Choisis-en un, ou dis-moi la pièce.
did_you_mean: Tu veux dire {{names}} ?
both: Les deux
all: Les {{total}}
room_or_home: Seulement {{room}}, ou toute la maison ?
whole_home: Toute la maison
guess:
  order: "{{- order}} ?"
  orders: |-
    Dois-je faire ceci ?

    {{- order}}
  check: Dois-je vérifier {{names}} ?
  unread: J'ai un doute sur {{- words}}. {{- offer}}
miss:
  no_attribute_match: Je n'y ai pas trouvé cette mesure. {{- hint}}
  no_request: Cela ne ressemblait pas à une demande, donc je n'ai rien changé.
  no_topic: Je n'ai pas compris ce que je dois vérifier ou changer. {{- hint}}
  no_ontology_match: Je n'ai pas trouvé cet appareil ou cette pièce. {{- hint}}
  no_capability_match: J'ai trouvé l'appareil, mais pas de moyen de faire cela avec. {{- hint}}
  task_planning_empty: Je n'ai pas tout compris, donc je n'ai rien changé. {{- hint}}
  unshared_people: "La position des personnes n'est pas partagée avec toi. /me montre ce que tu peux utiliser."
  unshared: Je ne trouve pas cela dans ce qui t'est partagé. /me montre ce que tu peux utiliser.
  unread: Je n'ai pas compris {{- words}}, donc je n'ai rien changé. {{- hint}}
  no_model: |-
    {{- text}}

    Un modèle de langage comprendrait peut-être, mais aucun n'est configuré.
  near: "Ce que j'ai de plus proche : {{names}}."
  examples: Essaie « allume la lumière de la cuisine » ou « quelle est la température dans le salon ? »
states:
  mode: en mode {{state}}
  running: en marche
  finished: terminé
  active: en marche
  zone: au lieu {{state}}
  other: "{{state}}"
  "on": allumé
  "off": éteint
  open: ouvert
  closed: fermé
  opening: en cours d'ouverture
  closing: en cours de fermeture
  locked: verrouillé
  unlocked: déverrouillé
  locking: en cours de verrouillage
  unlocking: en cours de déverrouillage
  jammed: bloqué
  unavailable: hors ligne
  unknown: sans données
  home: à la maison
  not_home: à l'extérieur
  playing: en lecture
  paused: en pause
  idle: au repos
  standby: en veille
  cleaning: en cours de nettoyage
  mowing: en cours de tonte
  docked: sur sa base
  returning: en route vers sa base
  error: en défaut
  heat: en mode chauffage
  cool: en mode climatisation
  heat_cool: en mode chaud et froid
  auto: en mode automatique
  dry: en mode déshumidification
  fan_only: en mode ventilation
  disarmed: désarmé
  armed_home: armé en mode présence
  armed_away: armé en mode absence
  armed_night: armé en mode nuit
  triggered: en alerte
  sunny: ensoleillé
  clear-night: dégagé
  cloudy: nuageux
  partlycloudy: partiellement nuageux
  rainy: pluvieux
  pouring: très pluvieux
  snowy: neigeux
  snowy-rainy: pluie et neige mêlées
  fog: brumeux
  hail: grêle
  windy: venteux
  windy-variant: venteux
  lightning: orageux
  lightning-rainy: orageux
  battery_on: en batterie faible
  battery_off: assez chargé
  battery_charging_on: en charge
  battery_charging_off: hors charge
  carbon_monoxide_on: en alerte monoxyde de carbone
  carbon_monoxide_off: sans alerte
  cold_on: froid
  cold_off: pas froid
  connectivity_on: connecté
  connectivity_off: déconnecté
  door_on: ouvert
  door_off: fermé
  garage_door_on: ouvert
  garage_door_off: fermé
  window_on: ouvert
  window_off: fermé
  opening_on: ouvert
  opening_off: fermé
  gas_on: en alerte gaz
  gas_off: sans alerte
  heat_on: chaud
  heat_off: pas chaud
  light_on: éclairé
  light_off: dans le noir
  lock_on: déverrouillé
  lock_off: verrouillé
  moisture_on: humide
  moisture_off: sec
  motion_on: en détection de mouvement
  motion_off: sans mouvement
  moving_on: en mouvement
  moving_off: immobile
  occupancy_on: occupé
  occupancy_off: inoccupé
  plug_on: branché
  plug_off: débranché
  power_on: sous tension
  power_off: hors tension
  presence_on: à la maison
  presence_off: à l'extérieur
  problem_on: en défaut
  problem_off: sans problème
  running_on: en marche
  running_off: à l'arrêt
  safety_on: en danger
  safety_off: en sécurité
  smoke_on: en alerte fumée
  smoke_off: sans alerte
  sound_on: en détection de bruit
  sound_off: silencieux
  tamper_on: en alerte sabotage
  tamper_off: sans alerte
  update_on: à mettre à jour
  update_off: à jour
  vibration_on: en vibration
  vibration_off: immobile
called:
  attribute:
    temperature: température
    target_temperature: consigne
    humidity: humidité
    brightness: luminosité
    colour: couleur
    volume: volume
    fan_speed: vitesse
    preset: mode
    source: source
    position: position
    battery: batterie
    power: puissance
    energy: énergie
