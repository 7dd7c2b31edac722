# Model-translated from English. No native speaker has checked it.
caption: 📈 **{{title}}** · {{subtitle}}
plain_caption: 📈 **{{title}}**
empty: Rien n'a été enregistré pour {{names}} sur cette période, donc il n'y a pas de graphique.
left_out: Rien n'a été enregistré pour {{names}}.
format:
  moment: d LLL HH:mm
  date: d LLL
  dated: d LLL yyyy
  hour: HH:mm
  day: ccc d
  week: d LLL
  month: LLL yyyy
span: "{{from}} – {{to}}"
per:
  hour: "{{span}}, par heure"
  day: "{{span}}, par jour"
  week: "{{span}}, par semaine"
  month: "{{span}}, par mois"
total: "{{span}} : {{amount}}"
mean: "{{span}} : moyenne {{amount}}"
states:
  "on": allumé
  not_home: absent
  "off": éteint
  open: ouvert
  closed: fermé
  opening: ouverture
  closing: fermeture
  locked: verrouillé
  unlocked: déverrouillé
  jammed: bloqué
  detected: détecté
  clear: rien
  wet: humide
  dry: sec
  low: faible
  normal: normal
  running: en marche
  not_running: à l'arrêt
  connected: connecté
  disconnected: déconnecté
  problem: problème
  ok: OK
  offline: hors ligne
  unknown: inconnu
  home: à la maison
  heat: chauffage
  cool: climatisation
  auto: auto
  playing: lecture
  paused: pause
  idle: au repos
  cleaning: nettoyage
  docked: sur sa base
