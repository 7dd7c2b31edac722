# Model-translated from English. No native speaker has checked it.
format:
  date: d MMM yyyy
  dateTime: d MMM yyyy, HH:mm
role:
  admin: admin
  member: membre
  child: enfant
  guest: invité
who:
  admin: Admins
  member: Membres
  child: Enfants
  guest: Invités
  everyone: Tout le monde
rule:
  allow: "{{- who}} : autorisation pour {{- deed}}{{- when}}."
  ask: "{{- who}} : accord d'un admin requis pour {{- deed}}{{- when}}."
  deny: "{{- who}} : pas d'autorisation pour {{- deed}}{{- when}}."
  nobody: Personne ne peut {{- deed}}{{- when}}.
action:
  use: utiliser {{- what}}
  seeOrUse: voir ou utiliser {{- what}}
  read: voir {{- what}}
  change: piloter {{- what}}
  "on": allumer {{- what}}
  "off": éteindre {{- what}}
  open: ouvrir {{- what}}
  close: fermer {{- what}}
  lock: verrouiller {{- what}}
  unlock: déverrouiller {{- what}}
  arm: armer {{- what}}
  disarm: désarmer {{- what}}
  adjust: régler {{- what}}
  run: lancer {{- what}}
target:
  entity: "**{{name}}**"
  tool: les outils de **{{name}}**
  area: "{{- what}} dans la pièce **{{name}}**"
  floor: "{{- what}} à l'étage **{{name}}**"
  label: "{{- what}} avec l'étiquette **{{name}}**"
class:
  all: tout
  other: les appareils du type « {{name}} »
  light: les lumières
  switch: les interrupteurs
  fan: les ventilateurs
  lock: les serrures
  cover: les volets et autres ouvrants
  garage: les portes de garage
  gate: les portails
  climate: les thermostats
  media_player: les lecteurs multimédias
  alarm_control_panel: les alarmes
  camera: les caméras
  location: la position des personnes
  sensor: les capteurs
  scene: les scènes
  script: les scripts
  automation: les automatisations
day:
  mon: lundi
  tue: mardi
  wed: mercredi
  thu: jeudi
  fri: vendredi
  sat: samedi
  sun: dimanche
when:
  days: ", {{- days}}"
  dayRange: du {{- first}} au {{- last}}
  hours: ", de {{from}} à {{to}}"
  overnight: ", de {{from}} à {{to}} le lendemain"
  until: ", jusqu'au {{- end}}"
basis:
  rule: "Règle {{id}} : {{- rule}}"
  expired: L'accès de cette personne a pris fin.
  unexposed: Ce n'est pas exposé à Assist dans Home Assistant, donc personne ne peut le nommer.
  guest: Les invités n'ont que ce qui leur a été accordé.
  private: Les positions et les caméras sont réservées aux admins, sauf si une règle les nomme.
  member: C'est un groupe, qui révélerait un élément que cette personne ne peut pas voir.
  risky: Cela pourrait laisser entrer quelqu'un, donc un admin confirme, sauf si une règle l'autorise nommément.
  setup: Quand un enfant modifie une automatisation, une limite, un réglage d'appareil ou le chauffe-eau, cela passe par les admins.
  ordinary: Aucune règle ne le limite.
  tool_closed: Les outils tiers sont réservés aux admins tant qu'ils ne sont pas ouverts.
  tool_open: L'outil est ouvert à ce rôle.
refused:
  expired: Ton accès a pris fin. Un admin peut te réinviter.
  guest: Cela ne t'est pas ouvert pour l'instant. /me montre ce que tu peux utiliser, et quand.
  denied: Désolé, les règles de la maison ne te permettent pas de faire cela avec {{- names}} pour l'instant. Un admin peut changer cela.
  deniedAdmin: Une règle de la maison l'empêche pour {{- names}}. Tu peux la changer avec /rules.
  indirect: Désolé, avec {{- names}}, quelque chose que tu n'as pas le droit de modifier changerait aussi. Un admin peut l'autoriser.
  protected_one: Je n'ai pas touché à {{- names}}, un appareil protégé. Demande-le seul si tu le veux vraiment.
  protected_other: Je n'ai pas touché à {{- names}}, des appareils protégés. Demandes-en un seul si tu le veux vraiment.
  grown: Ce que fait {{- names}} a changé depuis la demande, donc je ne l'ai pas lancé. Redemande-le.
  offline: Je n'arrive pas à joindre Home Assistant, donc rien n'a été changé.
  lapsed: "Le temps est écoulé, mais je n'ai pas touché à {{- names}} : cela pourrait laisser entrer quelqu'un, et il faut maintenant l'accord d'un admin."
spared:
  protected: "Pas touché (protection) : {{- names}}."
  denied: "Pas touché (tu n'y as pas droit) : {{- names}}."
reach:
  certain: "Cela va aussi :"
  possible: "Cela peut aussi :"
  hiddenRisk: Cela peut aussi déverrouiller, ouvrir ou désarmer quelque chose que je ne peux pas nommer ici.
  hidden: Cela modifie aussi autre chose qui demande l'accord d'un admin.
  supposed: On peut peut-être entrer dans la maison par {{- names}}. Sinon, un admin peut l'indiquer avec /entrances.
  opaque: Je ne vois pas tout ce que cela fait.
