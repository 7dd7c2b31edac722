# Model-translated from English. No native speaker has checked it.
runs:
  one: Se déclenche {{- text}}.
  several: "Se déclenche dans chacun de ces cas :"
  none: Rien ne la déclenche. Elle ne s'exécute que si quelqu'un la lance.
only_if:
  one: Ne continue que si {{- text}}.
  several: "Ne continue que si tout ceci est vrai :"
then: "Ensuite :"
steps: "Ses étapes :"
no_steps: Il n'y a aucune étape, donc rien ne se passe.
blueprint: Utilise le blueprint « {{path}} »
mode:
  single: Un déclenchement pendant une exécution est ignoré.
  restart: Un déclenchement pendant une exécution la fait repartir du début.
  queued: Un déclenchement pendant une exécution attend son tour.
  parallel: Un déclenchement pendant une exécution en lance une seconde en parallèle.
trigger:
  does: quand {{- name}} {{- verb}}
  updates: au moindre changement de {{- name}}
  changes: quand {{- name}} change
  changes_to: quand {{- name}} passe à « {{- to}} »
  changes_from: quand {{- name}} cesse d'être « {{- from}} »
  changes_from_to: quand {{- name}} passe de « {{- from}} » à « {{- to}} »
  held: quand {{- name}} est « {{- state}} » depuis {{- span}}
  stays: "{{- text}} et que cela dure {{- span}}"
  stays_away: "{{- text}} sans retour en arrière pendant {{- span}}"
  not_from: "{{- text}} (sauf depuis « {{- states}} »)"
  not_to: "{{- text}} (sauf vers « {{- states}} »)"
  not_from_offline: "{{- text}} (sauf à la reconnexion)"
  not_to_offline: "{{- text}} (sauf à la déconnexion)"
  above: quand {{- name}} dépasse {{- above}}
  below: quand {{- name}} descend sous {{- below}}
  between: quand {{- name}} arrive entre {{- above}} et {{- below}}
  at: à {{- time}}
  at_on: à {{- time}} ({{- days}})
  every_seconds_one: chaque seconde
  every_seconds_other: toutes les {{count}} secondes
  every_minutes_one: chaque minute
  every_minutes_other: toutes les {{count}} minutes
  every_hours_one: toutes les heures
  every_hours_other: toutes les {{count}} heures
  hourly: toutes les heures, à la minute {{minute}}
  pattern: quand l'heure correspond à un motif
  enters: quand {{- name}} entre dans {{- zone}}
  leaves: quand {{- name}} quitte {{- zone}}
  start: au démarrage de Home Assistant
  shutdown: à l'arrêt de Home Assistant
  timer: quand {{- name}} se termine
  event: sur l'événement {{- name}}
  event_start: l'heure de début d'un événement de {{- name}}
  event_end: l'heure de fin d'un événement de {{- name}}
  sentence: quand quelqu'un dit {{- text}} à Assist
  mqtt: quand un message MQTT arrive sur {{- topic}}
  webhook: quand son webhook est appelé
  tag: quand son tag est scanné
  template: quand un modèle devient vrai
  named: sur le déclencheur « {{kind}} »
  named_for: sur « {{kind}} » de {{- what}}
becomes:
  "on": s'allume
  "off": s'éteint
  open: s'ouvre
  closed: se ferme
  locked: se verrouille
  unlocked: se déverrouille
  unavailable: perd la connexion
  playing: commence la lecture
  home: rentre à la maison
  left: quitte la maison
  away: passe de la maison à l'extérieur
  sun_above_horizon: se lève
  sun_below_horizon: se couche
  motion_on: détecte un mouvement
  motion_off: ne détecte plus de mouvement
  occupancy_on: détecte quelqu'un
  occupancy_off: ne détecte plus personne
  door_on: s'ouvre
  door_off: se ferme
  garage_door_on: s'ouvre
  garage_door_off: se ferme
  window_on: s'ouvre
  window_off: se ferme
  opening_on: s'ouvre
  opening_off: se ferme
  smoke_on: détecte de la fumée
  moisture_on: détecte de l'eau
  running_on: se met en marche
  running_off: s'arrête
states:
  above_horizon: au-dessus de l'horizon
  below_horizon: sous l'horizon
condition:
  is_one: "{{- name}} est « {{- state}} »"
  is_other: "{{- name}} sont à l'état « {{- state}} »"
  is_not: "{{- name}} n'est pas « {{- state}} »"
  held_one: "{{- name}} est « {{- state}} » depuis {{- span}}"
  held_other: "{{- name}} sont à l'état « {{- state}} » depuis {{- span}}"
  between: l'heure est entre {{- after}} et {{- before}}
  day: le jour est {{- days}}
  zone: dans {{- zone}}
  sun_up: le soleil est levé
  sun_down: le soleil est couché
  not: "ceci est faux : ({{- text}})"
  trigger: le déclencheur était « {{- when}} »
  no_trigger: le déclencheur en était un qui n'existe pas
  template: un modèle est vrai
  empty: un groupe vide de conditions est rempli
  always: n'importe quoi est vrai
  named: la condition « {{kind}} » est remplie
  named_for: « {{kind}} » est vrai pour {{- what}}
range:
  above: au-dessus de {{- above}}
  below: en dessous de {{- below}}
  between: entre {{- above}} et {{- below}}
step:
  delay: Attendre {{- span}}
  wait_for: Attendre, et continuer {{- when}}
  wait_template: Attendre qu'un modèle soit vrai
  or_go_on: "{{- text}}, ou au plus tard après {{- span}}"
  or_stop: "{{- text}}, mais arrêter si cela prend plus de {{- span}}"
  only_if: Ne continuer que si {{- test}}
  only_if_here: Ne continuer ce groupe d'étapes que si {{- test}}
  if: "Si {{- test}} :"
  else_if: "Sinon, si {{- test}} :"
  else: "Sinon :"
  if_template: "Si un modèle le permet :"
  while: "Répéter tant que {{- test}} :"
  until: "Répéter, et s'arrêter quand {{- test}} :"
  times_one: "{{count}} fois :"
  times_other: "{{count}} fois :"
  times_template: "Répéter autant de fois qu'un modèle l'indique :"
  together: "En même temps :"
  in_order: "L'un après l'autre :"
  nothing: Ne rien faire
  stop: Arrêter
  fail: Arrêter avec une erreur
  variables: Calculer des valeurs pour la suite
  event: Émettre l'événement « {{name}} »
  tell: Faire envoyer {{- message}} par Hearth (pour {{- to}})
  answer: Faire répondre {{- text}} à Assist
  unknown: Exécuter une étape que je ne sais pas lire
call:
  adjust: Régler {{- what}}
  make: Mettre {{- what}} à l'état « {{- state}} »
  fade: "{{- text}}, en {{- span}}"
  toggle: Basculer {{- what}}
  script: Lancer {{- what}}
  notify: Envoyer {{- message}} à {{- to}}
  notice: Afficher {{- message}} dans Home Assistant
  notify_hidden: Envoyer une notification
  speak: Dire {{- message}} sur {{- what}}
  speak_hidden: Faire une annonce
  titled: "{{- text}} sous le titre {{- title}}"
  named: Appeler l'action « {{service}} »
  named_for: Appeler l'action « {{service}} » sur {{- what}}
  timer_start: Démarrer {{- what}}
  timer_cancel: Annuler {{- what}}
  timer_pause: Mettre {{- what}} en pause
  counter_increment: Incrémenter {{- what}}
  counter_decrement: Décrémenter {{- what}}
  counter_reset: Réinitialiser {{- what}}
  camera_snapshot: Prendre une photo avec {{- what}}
  homeassistant_update_entity: Actualiser {{- what}}
  media_player_play_media: Lire un média sur {{- what}}
  media_player_media_play_pause: Lancer ou mettre en pause {{- what}}
target:
  all: l'ensemble des {{- kind}}
  area_id: les {{- kind}} de la pièce {{name}}
  floor_id: les {{- kind}} de l'étage {{name}}
  label_id: les {{- kind}} avec l'étiquette {{name}}
  device_id: "{{name}}"
  no_area_id: la pièce {{id}} (qui n'existe pas)
  no_floor_id: l'étage {{id}} (qui n'existe pas)
  no_label_id: l'étiquette {{id}} (qui n'existe pas)
  no_device_id: un appareil qui n'existe plus
  except: "{{- what}}, sauf {{- except}}"
kinds:
  light: lumières
  switch: interrupteurs
  fan: ventilateurs
  cover: volets
  lock: serrures
  climate: thermostats
  media_player: lecteurs
  other: appareils
named:
  automation: l'automatisation « {{name}} »
  script: le script « {{name}} »
  scene: la scène « {{name}} »
  sun: le soleil
template:
  target: ce qu'un modèle choisit
  span: une durée calculée par un modèle
  time: une heure calculée par un modèle
  text: un texte écrit par un modèle
  value: d'après un modèle
  reading: ce qu'un modèle tire de {{- name}}
  call: Appeler une action choisie par un modèle
  call_for: Appeler sur {{- what}} une action choisie par un modèle
  data: "{{- text}}, avec des réglages issus d'un modèle"
hidden:
  device: quelque chose que tu ne peux pas voir
  trigger: sur quelque chose que tu ne peux pas voir
  condition: un test que tu ne peux pas voir réussit
  step: Quelque chose que tu ne peux pas voir
shifted:
  before: "{{- span}} avant {{- what}}"
  after: "{{- span}} après {{- what}}"
  around: "{{- what}}, avec un décalage de {{- span}}"
days:
  mon: lundi
  tue: mardi
  wed: mercredi
  thu: jeudi
  fri: vendredi
  sat: samedi
  sun: dimanche
  fri_mon_thu_tue_wed: un jour de semaine
  fri_mon_sat_sun_thu_tue_wed: n'importe quel jour
sunrise: l'heure du lever du soleil
sunset: l'heure du coucher du soleil
midnight: minuit
seconds: "{{seconds}} secondes"
time_in: l'heure indiquée par {{- name}}
attribute: l'attribut {{attribute}} de {{- name}}
same_as: comme {{- name}}
missing: "{{id}} (qui n'existe pas)"
removed: un appareil qui n'existe plus
the_admins: les admins
plain: "{{name}}"
quoted: « {{text}} »
bracketed: ({{- text}})
field: "{{key}} : {{- value}}"
between_fields: " ; "
with: "{{- text}} ({{- fields}})"
with_more: "{{- text}} (avec d'autres réglages)"
