# Model-translated from English. No native speaker has checked it.
help:
  automations: Lister les automatisations, ou en expliquer une
  health: L'état de Home Assistant
ha_language: fr
not_admin_token: Home Assistant ne montre les automatisations qu'à ses admins, et mon jeton (HA_TOKEN) n'est pas celui d'un admin. Crées-en un depuis un compte admin.
not_found: Je ne connais ni automatisation, ni script, ni scène du nom de « {{name}} ».
which: Laquelle veux-tu dire ?
title: "**{{name}}**"
more: et {{count}} de plus
gaps: Je ne peux pas tout dire en mots simples. L'éditeur de Home Assistant montre le reste.
unreadable: Home Assistant ne me montre pas ce que cela fait.
only_members: Elle règle {{- names}}. Home Assistant ne me montre pas comment.
blueprint_broken: Cela repose sur un blueprint que Home Assistant n'a pas pu remplir, donc j'ignore ce que cela fait.
status:
  "on": "{{- title}} est activée."
  "off": "{{- title}} est désactivée."
  paused: "{{- title}} est en pause, et reprend {{until}}."
  broken: "{{- title}} ne peut pas s'exécuter : Home Assistant n'a pas pu la charger. Sa page Corrections dit pourquoi."
  script: "{{- title}} est un script."
  scene: "{{- title}} est une scène."
  last_ran: "{{- status}} Dernière exécution : {{when}}."
list:
  ran_one: "Une automatisation s'est exécutée :"
  ran_other: "{{count}} automatisations se sont exécutées :"
  ran_none: "Je ne trouve aucune exécution sur cette période."
  automation_one: "Il y a une automatisation :"
  automation_other: "Il y a {{count}} automatisations :"
  automation_none: Cette maison n'a pas encore d'automatisation.
  off_one: "Une automatisation est en pause ou désactivée :"
  off_other: "{{count}} automatisations sont en pause ou désactivées :"
  off_none: Aucune automatisation n'est en pause ni désactivée.
  script_one: "Il y a un script :"
  script_other: "Il y a {{count}} scripts :"
  script_none: Cette maison n'a pas encore de script.
  scene_one: "Il y a une scène :"
  scene_other: "Il y a {{count}} scènes :"
  scene_none: Cette maison n'a pas encore de scène.
  none_seen: Il n'y a rien que tu puisses voir.
these_one: "Ceci peut {{- does}} :"
these_other: "Ces éléments peuvent {{- does}} :"
nothing: Il n'y a ni automatisation, ni script, ni scène pour {{- does}}.
nothing_seen: Parmi ce que tu peux voir, il n'y a ni automatisation, ni script, ni scène pour {{- does}}.
computed_one: "{{- names}} choisit ses appareils avec un modèle, donc je ne peux pas l'exclure."
computed_other: "{{count}} autres choisissent leurs appareils avec un modèle, donc je ne peux pas les exclure : {{- names}}."
any_of_those: l'un d'eux
does:
  use: utiliser {{- name}}
  change: modifier {{- name}}
  "on": allumer {{- name}}
  "off": éteindre {{- name}}
  open: ouvrir {{- name}}
  close: fermer {{- name}}
  lock: verrouiller {{- name}}
  unlock: déverrouiller {{- name}}
  arm: armer {{- name}}
  disarm: désarmer {{- name}}
  adjust: régler {{- name}}
  run: lancer {{- name}}
entry:
  line: "{{- title}} : {{- about}}"
  runs: se déclenche {{- when}}
  triggers: sur l'un de {{count}} déclencheurs
  "off": inactive
  script: un script
  scene: une scène
  changes: pilote {{- name}}
  watches: surveille {{- name}}
  checks: vérifie {{- name}}
run:
  finished: "{{when}}, elle s'est exécutée jusqu'au bout, sans erreur."
  worked: "{{when}}, elle s'est bien exécutée, et {{- name}} était ensuite « {{- state}} »."
  no_change: "{{when}}, elle s'est exécutée et a envoyé son ordre, mais {{- name}} était toujours « {{- state}} »."
  condition: "{{when}}, elle s'est déclenchée, mais elle ne continue que si {{- test}}, et ce n'était pas le cas."
  stopped: "{{when}}, elle a démarré, mais s'est arrêtée sur un test faux : {{- test}}."
  branch: "{{when}}, elle s'est exécutée, mais a sauté les étapes qui dépendent d'un test faux : {{- test}}."
  other_branch: "{{when}}, elle s'est exécutée, mais a pris une autre voie, sans atteindre cette étape : {{- step}}."
  other_trigger: "{{when}}, elle s'est exécutée pour une autre raison. Elle ne fait cette étape que si {{- test}}."
  no_such_step: "{{when}}, elle s'est exécutée, mais n'avait alors pas cette étape pour {{- name}}."
  some_condition: "{{when}}, elle s'est déclenchée, mais l'une de ses conditions était fausse."
  readings: "{{- text}} {{- readings}}."
  was: "{{- name}} était « {{- state}} »"
  was_briefly: "{{- name}} était « {{- state}} », mais pas assez longtemps"
  already_running: "{{when}}, elle s'est déclenchée, mais tournait déjà, donc cela a été ignoré."
  running: "{{when}}, elle a démarré, et en est encore à cette étape : {{- step}}."
  cancelled: "{{when}}, elle a démarré, mais a été relancée, rechargée ou désactivée à cette étape : {{- step}}."
  timeout: "{{when}}, elle a démarré, mais le délai a expiré à cette étape : {{- step}}."
  failed: "{{when}}, elle a démarré, mais cette étape a échoué : {{- step}}."
  error: "{{- text}} Home Assistant indique : « {{error}} »"
  the_start: sa préparation
  offline_one: "{{when}}, elle s'est exécutée, mais {{- names}} était hors ligne."
  offline_other: "{{when}}, elle s'est exécutée, mais {{- names}} étaient hors ligne."
  gone: "{{when}}, elle s'est exécutée, mais son ordre visait {{- names}}."
debug:
  would_stop: "Sa condition n'était pas remplie {{when}} : {{- test}}."
  also_one: "{{- text}} C'était déjà arrivé une fois."
  also_other: "{{- text}} C'était déjà arrivé {{count}} fois."
  "off": Elle est désactivée en ce moment.
  off_since: Elle a été désactivée {{when}}, et l'est restée.
  off_throughout: Elle était désactivée tout ce temps, et l'est encore.
  was_off: Elle était désactivée tout ce temps. Elle est activée maintenant.
  paused: Elle est en pause, et reprend {{until}}.
  fired_while_off: "{{when}}, son déclencheur s'est produit, mais elle était désactivée."
  never_fired: Son déclencheur ne s'est jamais produit {{period}}. Elle se déclenche {{- when}}.
  no_run: Home Assistant n'a trace d'aucun déclenchement {{period}}. Elle se déclenche {{- when}}.
  not_since: Rien ne l'a déclenchée depuis. Elle se déclenche {{- when}}.
  lately: ces dernières 24 heures
  between: sur cette période (début {{start}}, fin {{end}})
  stayed: "{{- name}} était « {{- state}} » tout du long."
  ranged: "{{- name}} a varié entre {{- least}} et {{- most}}."
  too_brief: L'état a été atteint, mais n'a jamais duré assez longtemps.
  last_ran: "Dernière exécution : {{when}}."
  untraced: "{{when}}, son déclencheur s'est produit, mais la trace n'est plus conservée, donc j'ignore la suite."
  untraced_run: "{{when}}, elle a bien démarré, mais la trace n'est plus conservée, donc j'ignore le résultat."
  untraced_offline: "{{when}}, elle a bien démarré. La trace n'est plus conservée, mais l'historique montre que {{- name}} était hors ligne."
  untraced_condition: "{{when}}, son déclencheur s'est produit. La trace n'est plus conservée, mais l'historique montre que ceci était faux : {{- test}}."
  not_kept: Les traces d'alors ne sont plus conservées, Home Assistant ne gardant que les dernières. Son journal ne montre aucune exécution.
  no_id: Elle n'a pas d'identifiant, donc Home Assistant n'en garde aucune trace. Son journal ne montre aucune exécution.
  trigger_offline_one: Elle attend {{- names}}, qui est hors ligne.
  trigger_offline_other: Elle attend {{- names}}, qui sont hors ligne.
  missing: Elle mentionne {{- names}}.
  none: Aucune automatisation n'est prévue pour {{- does}}.
  none_seen: Aucune automatisation que tu peux voir n'est prévue pour {{- does}}.
  others: "Autres automatisations pouvant {{- does}} : {{count}}. Interroge-moi sur l'une par son nom."
  offline_now: "{{- name}} est hors ligne en ce moment."
  bad_period: Je ne peux examiner qu'une période passée, de {{days}} jours au plus.
review:
  create: Créer l'automatisation **{{name}}**
  change: Modifier ainsi l'automatisation **{{name}}**
  delete: Supprimer l'automatisation **{{name}}**
  changes: "Ce qui change :"
  removed: "Retiré : {{- text}}"
  added: "Ajouté : {{- text}}"
  unseen_change: Seulement l'ordre des parties, ou des détails que ces mots ne montrent pas
  way_in: ⚠️ **Elle peut laisser entrer quelqu'un.** Elle peut {{- does}}, sans rien demander à personne.
  opaque: ⚠️ Je ne vois pas tout ce qu'elle déclenche, donc je ne peux pas exclure qu'elle ouvre un accès.
  week: Ces 7 derniers jours
  since: L'historique commence {{when}}. Depuis
  never: "{{period}}, elle ne se serait pas déclenchée."
  fired_one: "{{period}}, elle se serait déclenchée {{count}} fois."
  fired_other: "{{period}}, elle se serait déclenchée {{count}} fois."
  at_most_one: "{{period}}, elle se serait déclenchée {{count}} fois au plus. L'historique ne tranche pas toutes ses conditions."
  at_most_other: "{{period}}, elle se serait déclenchée {{count}} fois au plus. L'historique ne tranche pas toutes ses conditions."
  cannot_replay: L'historique ne dit pas combien de fois elle se serait déclenchée.
  replaces_plan: Elle remplace ta programmation, et fonctionne même quand je suis arrêté.
fact:
  name: le nom « {{name}} »
  description: la description « {{text}} »
  trigger: se déclenche {{- text}}
  condition: seulement si {{- text}}
edit:
  saved: J'ai enregistré **{{name}}**. Home Assistant l'a chargée, et elle est activée.
  restored: J'ai rétabli **{{name}}**. Home Assistant l'a chargée, et elle est activée.
  saved_off: J'ai enregistré **{{name}}**. Home Assistant l'a chargée, mais elle est désactivée.
  not_loaded: "J'ai enregistré **{{name}}** dans automations.yaml, mais Home Assistant ne l'a pas chargée. Vérifie que configuration.yaml contient la ligne `automation: !include automations.yaml`."
  deleted: J'ai supprimé l'automatisation **{{name}}**.
  unconfirmed: Home Assistant ne montre pas la modification de « {{name}} », donc j'ignore si elle est enregistrée. Vérifie là-bas.
  changed_meanwhile: « {{name}} » a été modifiée depuis ma lecture, donc je n'y touche pas. Redemande pour partir de la nouvelle version.
  same: « {{name}} » est déjà ainsi.
  no_id: Je ne peux pas modifier « {{name}} ». Sans identifiant, elle ne se modifie que dans son fichier YAML.
  elsewhere: Je ne peux pas modifier « {{name}} ». Elle n'est pas dans automations.yaml, le seul fichier que Home Assistant me laisse changer.
  blueprint: "« {{name}} » repose sur un blueprint : ses déclencheurs et ses étapes ne se modifient que dans Home Assistant."
  file_unreadable: Home Assistant ne peut pas ouvrir automations.yaml pour le modifier. Cela arrive quand le fichier contient une erreur ou utilise !secret.
  invalid: "Home Assistant a refusé, donc rien n'a été enregistré : {{reason}}"
  no_entity: Je ne connais pas d'appareil {{id}}, donc rien n'a été enregistré.
  no_action: Home Assistant n'a pas d'action {{service}}, donc rien n'a été enregistré.
  action_refused: Je n'écris pas d'automatisations qui utilisent {{service}}. Cela peut s'ajouter dans l'éditeur de Home Assistant.
  admins_only: Seul un admin peut écrire ou modifier des automatisations.
  unread: "Je n'ai pas pu tout lire comme une automatisation, donc rien n'a été enregistré. Essaie en anglais : « make an automation that turns on the hall light when there is motion after sunset »."
  left_over: "Je n'ai pas compris « {{words}} », donc rien n'a changé. Demande une chose à la fois. Un nouveau nom peut être mis entre guillemets."
  pause_starts_now: "Une pause commence tout de suite : je n'ai pas pu utiliser « {{words}} » et rien n'est en pause. Tu peux dire quand elle finit, comme « until Friday »."
  unclear_days: "« {{name}} » doit-elle s'arrêter les autres jours ? Si oui, redis-le avec « only », comme « to 9pm only on weekends ». Pour garder les deux heures, crée une seconde automatisation. Rien n'a changé."
  unclear_change: "Je ne sais pas quelle partie de « {{name}} » modifier. Écris « change {{name}} to: » puis toute l'automatisation en anglais."
  too_hard: Je ne peux pas écrire celle-ci tout seul, donc rien n'a été enregistré. Elle peut se créer dans l'éditeur de Home Assistant.
versions:
  heading: "Mes modifications de {{- title}}, la plus récente d'abord :"
  none: Je n'ai pas modifié {{- title}}, donc je n'en ai pas d'ancienne version.
  line: "{{when}} : {{- what}}"
  created: création
  deleted: suppression
  restore: Revenir avant {{number}}
  gone: Je n'ai plus cette version.
plan:
  name: "{{- when}} : {{- what}}"
  gone: Tu n'as pas cette programmation.
  replaced: "{{- saved}} J'ai annulé la programmation qu'elle remplace."
  none: Tu n'as aucune programmation qui puisse devenir une automatisation. Elle doit se répéter et agir sur la maison.
  which: Quelle programmation doit devenir une automatisation ?
  unfit: Cette programmation ne peut pas devenir une automatisation. Elle doit se répéter chaque jour, chaque semaine ou selon l'état d'un appareil, et agir sur la maison.
pause:
  all_resume: "Activer ces automatisations ?"
  all_until: "Mettre ces automatisations en pause et les reprendre {{until}} ?"
  all_pause: "Désactiver ces automatisations jusqu'à ce que quelqu'un les active ?"
  to_pause: Mettre {{- title}} en pause, et la réactiver {{until}}
  to_stop: Désactiver l'automatisation {{- title}}
  to_resume: Activer l'automatisation {{- title}}
  paused: J'ai mis l'automatisation {{- title}} en pause. Je la réactiverai {{until}}.
  stopped: J'ai désactivé l'automatisation {{- title}}. Elle le reste jusqu'à ce que quelqu'un l'active.
  resumed: L'automatisation {{- title}} est réactivée.
  over: La pause est finie, et l'automatisation {{- title}} est réactivée.
  already_off: L'automatisation {{- title}} est déjà désactivée, donc je n'ai prévu aucune reprise.
  already_on: L'automatisation {{- title}} est déjà activée.
  unconfirmed: Home Assistant n'a pas confirmé le changement d'état de « {{name}} ».
  bad_end: Une pause doit finir dans le futur, et d'ici un an.
health:
  reachable: "{{name}} n'est pas hors ligne. Home Assistant indique : {{- state}}. Je n'en sais pas plus."
  reconnect: "Home Assistant ne joint pas ce qui est hors ligne. À vérifier : l'alimentation, l'interrupteur ou la pile, et la connexion."
  heading:
    integrations_one: "**Une intégration ne s'est pas chargée**"
    integrations_other: "**{{count}} intégrations ne se sont pas chargées**"
    repairs_one: "**Une correction**"
    repairs_other: "**{{count}} corrections**"
    automations: "**Automatisations à vérifier**"
    offline_one: "**Un appareil est hors ligne**"
    offline_other: "**{{count}} appareils sont hors ligne**"
    updates_one: "**Une mise à jour est en attente**"
    updates_other: "**{{count}} mises à jour sont en attente**"
  well:
    integrations: toutes les intégrations sont chargées
    repairs: il n'y a aucune correction
    automations: aucune automatisation n'est en panne
    offline: aucun appareil n'est hors ligne
    updates: aucune mise à jour n'attend
  topic:
    integrations: les intégrations
    repairs: les corrections
    automations: les automatisations
    offline: les appareils
    updates: les mises à jour
  all_well: "Tout va bien : {{- what}}."
  well_so_far: "{{- what}}."
  otherwise: À part cela, {{- what}}.
  unchecked: Home Assistant ne m'a rien dit sur {{- what}}.
  not_admin_token: Je ne peux pas vérifier {{- what}}, car mon jeton (HA_TOKEN) n'est pas celui d'un admin de Home Assistant.
  for_admins: Seuls les admins voient les mises à jour, les corrections et les intégrations.
  breaks: "{{- text}} (cessera de fonctionner en {{version}})"
  not_loaded: "{{name}} ({{domain}})"
  retrying: "{{name}} ({{domain}}), nouvel essai en cours"
  because: "{{- text}} : {{reason}}"
  offline: "{{name}} : connexion perdue {{when}}"
  offline_at_least: "{{name}} : hors ligne depuis au moins {{span}}"
  broken: "{{- title}} n'a pas pu se charger"
  missing: "{{- title}} mentionne {{- names}}"
  failing: "{{- title}} a échoué {{failed}} fois sur ses {{total}} dernières exécutions : {{error}}"
  update: "{{name}} : {{from}} → {{to}}"
  update_sensor: "{{name}}"
  "yes": Oui.
  "no": Non.
  installing: "{{name}} : {{to}} est en cours d'installation"
update:
  none: Aucune mise à jour nommée « {{name}} » n'est en attente.
  which: "Plusieurs mises à jour portent ce nom : {{names}}."
  by_hand: Home Assistant ne peut pas installer {{name}} lui-même. Il faut le faire à la main.
  other_version: La version en attente de {{name}} est {{to}}, donc je n'ai rien installé.
  no_notes: Il n'y a pas de notes de version.
  confirm: Installer **{{name}}** {{to}} à la place de {{from}}. Un redémarrage est possible, et je ne peux pas revenir en arrière.
  confirm_backup: Faire une sauvegarde, puis installer **{{name}}** {{to}} à la place de {{from}}. Un redémarrage est possible, et je ne peux pas revenir en arrière.
  installed: J'ai installé {{name}} {{to}}.
  started: "{{name}} {{to}} est en cours d'installation. /health montre si c'est terminé."
  unconfirmed: J'ai demandé l'installation de {{name}} {{to}}, mais Home Assistant ne l'a pas confirmée. Il redémarre peut-être.
  failed: "L'installation de {{name}} {{to}} a échoué : {{reason}}"
