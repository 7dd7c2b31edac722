# Model-translated from English. No native speaker has checked it.
verbs:
  turn_on:
    do: Allumer {{- what}}
    done: J'ai allumé {{- what}}.
  turn_off:
    do: Éteindre {{- what}}
    done: J'ai éteint {{- what}}.
  open:
    do: Ouvrir {{- what}}
    done: J'ai ouvert {{- what}}.
  close:
    do: Fermer {{- what}}
    done: J'ai fermé {{- what}}.
  stop:
    do: Arrêter {{- what}}
    done: J'ai arrêté {{- what}}.
  open_tilt:
    do: Ouvrir les lames de {{- what}}
    done: J'ai ouvert les lames de {{- what}}.
  close_tilt:
    do: Fermer les lames de {{- what}}
    done: J'ai fermé les lames de {{- what}}.
  reset:
    do: Réinitialiser {{- what}}
    done: J'ai réinitialisé {{- what}}.
  cancel:
    do: Annuler {{- what}}
    done: J'ai annulé {{- what}}.
  lock:
    do: Verrouiller {{- what}}
    done: J'ai verrouillé {{- what}}.
  unlock:
    do: Déverrouiller {{- what}}
    done: J'ai déverrouillé {{- what}}.
  set:
    do: Régler {{- what}} sur {{- value}}
    done: J'ai réglé {{- what}} sur {{- value}}.
  adjust:
    do: Régler {{- what}}
    done: J'ai réglé {{- what}}.
  play:
    do: Lancer la lecture sur {{- what}}
    done: J'ai lancé la lecture sur {{- what}}.
  pause:
    do: Mettre {{- what}} en pause
    done: J'ai mis {{- what}} en pause.
  next:
    do: Passer au titre suivant sur {{- what}}
    done: Titre suivant sur {{- what}}.
  previous:
    do: Revenir au titre précédent sur {{- what}}
    done: Titre précédent sur {{- what}}.
  louder:
    do: Monter le son de {{- what}}
    done: J'ai monté le son de {{- what}}.
  quieter:
    do: Baisser le son de {{- what}}
    done: J'ai baissé le son de {{- what}}.
  mute:
    do: Couper le son de {{- what}}
    done: J'ai coupé le son de {{- what}}.
  unmute:
    do: Remettre le son de {{- what}}
    done: J'ai remis le son de {{- what}}.
  start:
    do: Démarrer {{- what}}
    done: J'ai démarré {{- what}}.
  dock:
    do: Renvoyer {{- what}} à sa base
    done: J'ai renvoyé {{- what}} à sa base.
  locate:
    do: Faire sonner {{- what}}
    done: J'ai demandé à {{- what}} de sonner.
  arm_home:
    do: Armer {{- what}} en mode présence
    done: J'ai armé {{- what}} en mode présence.
  arm_away:
    do: Armer {{- what}} en mode absence
    done: J'ai armé {{- what}} en mode absence.
  arm_night:
    do: Armer {{- what}} en mode nuit
    done: J'ai armé {{- what}} en mode nuit.
  arm_vacation:
    do: Armer {{- what}} en mode vacances
    done: J'ai armé {{- what}} en mode vacances.
  disarm:
    do: Désarmer {{- what}}
    done: J'ai désarmé {{- what}}.
  activate:
    do: Activer {{- what}}
    done: J'ai activé {{- what}}.
  run:
    do: Exécuter {{- what}}
    done: J'ai exécuté {{- what}}.
  press:
    do: Appuyer sur {{- what}}
    done: J'ai appuyé sur {{- what}}.
  add_item:
    do: Ajouter {{- value}} à {{- what}}
    done: J'ai ajouté {{- value}} à {{- what}}.
  remove_item:
    do: Retirer {{- value}} de {{- what}}
    done: J'ai retiré {{- value}} de {{- what}}.
  update_item:
    do: Modifier {{- value}} dans {{- what}}
    done: J'ai modifié {{- value}} dans {{- what}}.
  complete_item:
    do: Cocher {{- value}} dans {{- what}}
    done: J'ai coché {{- value}} dans {{- what}}.
  clear_items:
    do: Effacer les éléments terminés de {{- what}}
    done: J'ai effacé les éléments terminés de {{- what}}.
  add_event:
    do: Ajouter {{- value}} à {{- what}}
    done: J'ai ajouté {{- value}} à {{- what}}.
  other:
    do: Utiliser {{- value}} sur {{- what}}
    done: J'ai utilisé {{- value}} sur {{- what}}.
plural_name: ^$
already_one: "{{- what}} : c'est déjà {{- state}}."
already_other: "{{- what}} : c'est déjà {{- state}}."
already_listed: "{{- value}} est déjà sur {{- what}}."
already_set_one: "{{- what}} est déjà sur {{- value}}."
already_set_other: "{{- what}} sont déjà sur {{- value}}."
moving_one: "{{- what}} est {{- state}}…"
moving_other: "{{- what}} sont {{- state}}…"
offline_one: "{{- what}} est hors ligne."
offline_other: "{{- what}} sont hors ligne."
jammed_one: "{{- what}} signale un blocage."
jammed_other: "{{- what}} signalent un blocage."
error_one: "{{- what}} signale une panne."
error_other: "{{- what}} signalent une panne."
became: "{{- what}} est maintenant sur {{- state}}, pas tout à fait comme demandé."
unknown_off_one: "{{- what}} est à l'arrêt, donc je ne sais pas si cela a fonctionné."
unknown_off_other: "{{- what}} sont à l'arrêt, donc je ne sais pas si cela a fonctionné."
failed: Cela n'a pas marché pour {{- what}}.
failed_still_one: "Cela n'a pas marché pour {{- what}} : c'est toujours {{- state}}."
failed_still_other: "Cela n'a pas marché pour {{- what}} : c'est toujours {{- state}}."
unknown_one: "{{- what}} n'a pas confirmé, je ne sais donc pas si cela a marché."
unknown_other: "{{- what}} n'ont pas confirmé, je ne sais donc pas si cela a marché."
unknown_still_one: "{{- what}} n'a pas confirmé et indique toujours « {{- state}} »."
unknown_still_other: "{{- what}} n'ont pas confirmé et indiquent toujours « {{- state}} »."
total: "{{total}} {{noun}}"
share: "{{part}} {{noun}} sur {{total}}"
item_on: "{{name}} (« {{item}} »)"
more: "{{count}} autres"
quoted: « {{text}} »
aside: "{{- text}} ({{- aside}})"
event_day: ccc d LLL yyyy
through: via {{name}}
kinds:
  device:
    noun: appareils
    measure: ""
  light:
    noun: lumières
    measure: ""
  switch:
    noun: interrupteurs
    measure: ""
  fan:
    noun: ventilateurs
    measure: ""
  cover:
    noun: volets
    measure: ""
  climate:
    noun: thermostats
    measure: ""
  media_player:
    noun: lecteurs
    measure: ""
whites:
  candle: lumière de bougie
  warm: blanc chaud
  cool: blanc froid
  day: lumière du jour
values:
  brightness_pct: "{{- value}} % de luminosité"
  color_temp_kelvin: "{{- white}} ({{- value}} K)"
  color_name: "{{- value}}"
  rgb_color: la couleur choisie
  hs_color: la couleur choisie
  effect: l'effet {{- value}}
  percentage: "{{- value}} % de vitesse"
  position: "{{- value}} % d'ouverture"
  tilt_position: "{{- value}} % d'inclinaison"
  temperature: "{{- value}}{{- unit}}"
  target_temp_low: au moins {{- value}}{{- unit}}
  target_temp_high: au plus {{- value}}{{- unit}}
  humidity: "{{- value}} % d'humidité"
  volume_level: "{{- value}} % de volume"
  hvac_mode: le mode {{- value}}
  operation_mode: le mode {{- value}}
  preset_mode: le mode {{- value}}
  sound_mode: le mode {{- value}}
  mode: le mode {{- value}}
  fan_mode: la ventilation « {{- value}} »
  fan_speed: l'aspiration « {{- value}} »
  swing_mode: le balayage « {{- value}} »
  direction: "{{- value}}"
  oscillating_true: oscillation
  oscillating_false: position fixe
  shuffle_true: lecture aléatoire
  shuffle_false: lecture dans l'ordre
  repeat: répétition « {{- value}} »
  source: "{{- value}}"
  activity: "{{- value}}"
  option: "{{- value}}"
  value: "{{- value}}{{- unit}}"
  date: "{{- value}}"
  time: "{{- value}}"
  datetime: "{{- value}}"
states:
  returning: en route vers sa base
  pending: en cours d'armement
  armed_home: armé en mode présence
  armed_away: armé en mode absence
  armed_night: armé en mode nuit
  armed_vacation: armé en mode vacances
  active: en cours
  standby: en veille
  unavailable: hors ligne
  "on": allumé
  "off": éteint
  open: ouvert
  closed: fermé
  stopped: à l'arrêt
  opening: en cours d'ouverture
  closing: en cours de fermeture
  moving: en mouvement
  locked: verrouillé
  unlocked: déverrouillé
  locking: en cours de verrouillage
  unlocking: en cours de déverrouillage
  playing: en lecture
  paused: en pause
  buffering: en chargement
  idle: au repos
  muted: en sourdine
  unmuted: avec le son
  cleaning: en cours de nettoyage
  mowing: en cours de tonte
  docked: sur sa base
  arming: en cours d'armement
  disarming: en cours de désarmement
  disarmed: désarmé
  triggered: en alerte
  heat: en mode chauffage
  cool: en mode climatisation
  dry: en mode déshumidification
  fan_only: en mode ventilation
  auto: en mode automatique
  heat_cool: en mode chaud et froid
  unknown: dans un état inconnu
modes:
  heat_cool: chaud et froid
  "on": marche
  "off": arrêt
  heat: chauffage
  cool: climatisation
  auto: automatique
  dry: déshumidification
  fan_only: ventilation
  away: absence
  home: présence
  sleep: nuit
  comfort: confort
  low: faible
  medium: moyenne
  high: forte
  forward: marche avant
  reverse: marche arrière
  all: tout
  one: un titre
  red: rouge
  orange: orange
  yellow: jaune
  green: vert
  blue: bleu
  purple: violet
  pink: rose
  brown: marron
  white: blanc
cannot:
  tell_apart: Plusieurs appareils portent ce nom. Duquel s'agit-il ?
  find: Je n'ai pas trouvé cet appareil.
  do: Ce n'est pas possible pour {{- what}}.
  step: Je ne connais pas le réglage actuel de {{- what}}. Indique-moi la valeur voulue.
  value: Cette valeur est hors limites.
  range: Pour {{- what}}, la valeur doit être comprise entre {{min}} et {{max}}.
  choice: "Choix possibles pour {{- what}} : {{offered}}."
  lacks_brightness: Impossible de régler la luminosité de {{- what}}.
  lacks_color: Cette couleur n'est pas possible pour {{- what}}.
  lacks_percentage: Impossible de régler la vitesse de {{- what}}.
  position: Je peux seulement ouvrir ou fermer {{- what}}, sans position intermédiaire.
  volume: Je peux seulement monter ou baisser le son de {{- what}}, sans niveau précis.
  colour: Je ne connais pas la couleur « {{colour}} ».
  one_temperature: Pour {{- what}}, il faut une seule température, pas une plage.
  two_temperatures: Pour {{- what}}, il faut une plage. Indique-moi la température minimale et la maximale.
  areas: "{{- what}} ne peut pas nettoyer une seule pièce. Pour tout nettoyer, dis « démarre {{name}} »."
  unmapped: "{{- what}} ne pourra nettoyer cette pièce qu'une fois celle-ci associée dans Home Assistant. Pour tout nettoyer, dis « démarre {{name}} »."
  code: Il faut un code pour {{- what}}, et je n'accepte jamais de code par message. Un admin peut ouvrir l'appareil dans Home Assistant et saisir le code par défaut dans les paramètres (la roue dentée). Redemande-moi ensuite.
  secret: La valeur de {{- what}} est secrète et ne se règle que dans Home Assistant.
  length: Pour {{- what}}, il faut de {{min}} à {{max}} caractères.
  read_only: Je peux seulement consulter {{- what}}.
refusals:
  other: "Home Assistant répond : « {{text}} »"
  service_not_supported: Selon Home Assistant, l'appareil ne sait pas faire cela.
  unauthorized: Home Assistant ne le permet pas au compte de Hearth.
  not_found: Cette action n'existe pas dans Home Assistant.
  invalid_code: Le code par défaut dans Home Assistant est incorrect.
  blank: Home Assistant a signalé une erreur, sans en donner la raison.
  unseen: un autre appareil
named:
  automation: "{{name}} (automatisation)"
