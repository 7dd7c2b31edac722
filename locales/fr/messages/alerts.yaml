# Model-translated from English. No native speaker has checked it.
help:
  alerts: Dangers, points du jour, suggestions et heures calmes
hazard:
  smoke: Fumée
  carbon_monoxide: Monoxyde de carbone
  gas: Gaz
  leak: Fuite d'eau
  alarm: Alarme déclenchée
  blind: Home Assistant injoignable
in_room: "{{- what}} ({{room}})"
away: ⚠️ Je n'arrive pas à joindre Home Assistant depuis dix minutes. D'ici son retour, je ne peux pas signaler de fumée ni de fuite.
back: ✅ Home Assistant est de retour, et je surveille à nouveau.
take: "{{- what}} : dois-je dire aux autres que tu t'en occupes ?"
over: Cette alerte est terminée.
card:
  raised: 🚨 **{{- what}}**
  cleared: "✅ **{{- what}}** : fin de l'alerte"
  since: "{{- source}}, depuis {{from}}."
  lasted: "{{- source}}, de {{from}} à {{to}}."
  a_sensor: Un capteur
  someone: Quelqu'un
  count: Il s'est déclenché {{times}} fois.
  count_clear: Il s'est déclenché {{times}} fois, et il est calme pour l'instant.
  silent: Le capteur ne répond plus.
  taken: "{{name}} s'en occupe."
  was_taken: "{{name}} a pris l'alerte en charge."
  snoozed: "{{name}} a reporté l'alerte jusqu'à {{until}}."
  muted: "{{name}} a mis ce capteur en sourdine. /alerts le réactive."
  untaken: Personne ne s'en occupe encore.
button:
  take: Je m'en occupe
  snooze: Reporter
  mute: Mettre ce capteur en sourdine
  close: Fermer {{name}}
  lock: Verrouiller {{name}}
  "off": Éteindre {{name}}
notice:
  refused: Home Assistant a envoyé un événement hearth\_notify que je n'ai pas pu transmettre. {{- why}}
  malformed: "Ses données sont incorrectes : {{cause}}"
  unknown: "Personne ici ne s'appelle « {{name}} ». Indique un rôle, everyone, ou l'un de ces noms : {{known}}."
  flood: "Il en est arrivé plus de 30 d'un coup : j'ignore les suivants jusqu'à ce que cela ralentisse."
  answered: Quelqu'un a déjà répondu.
  chosen: "Transmis à Home Assistant : {{label}}."
  chosen_by: "{{name}} a répondu « {{label}} » à « {{about}} »."
  not_admin: Home Assistant a refusé, car le jeton de Hearth n'est pas celui d'un admin.
family:
  get_out: "Si tu es en danger, sors d'abord, puis appelle les secours ou un voisin."
  message: "💬 **{{name}}** : {{message}}"
  reminder: "⏰ De la part de **{{name}}** : {{message}}"
  tell: dire « {{message}} » à {{names}}
  remind: rappeler « {{message}} » à {{names}}
  reached: "Remis à {{names}} : « {{message}} »"
  waiting: En route vers {{names}}. Je te préviendrai si le message n'arrive pas.
  held: "{{name}} est en heures calmes jusqu'à {{until}}, et le recevra alors."
  none_reached: Le message n'a pas été remis.
  undelivered: Je n'ai pas pu remettre « {{message}} » à {{name}}, qui m'a peut-être bloqué ou n'a jamais ouvert notre discussion.
  unknown: Je ne connais personne du nom de « {{name}} » dans ce foyer.
  only_you: Il n'y a personne d'autre que toi à qui l'envoyer.
  not_guests: Les invités ne peuvent pas écrire à la famille. Un admin peut changer cela dans /alerts.
  now: "{{- summary}} maintenant ?"
  all_of_it: "{{- summary}}, avec ces mots exacts ?"
  light_too: "Allumer {{lights}} et {{- summary}} ?"
  whom: "Qui doit recevoir « {{message}} » ?"
announce:
  spoken: "{{name}} dit : {{message}}"
  ask: Dire « {{message}} » sur {{names}}
  sent: J'ai envoyé « {{message}} » à {{names}} pour lecture à voix haute.
  failed: L'annonce n'a pas été confirmée par {{names}}.
  no_voice: Home Assistant n'a pas de synthèse vocale, donc je ne peux pas parler. Un admin peut en ajouter une, comme Piper.
  no_speaker: Je n'y trouve aucune enceinte que tu puisses utiliser pour l'instant.
  not_allowed: "Une règle de la maison t'empêche d'utiliser {{names}} pour le moment."
  cannot_play: "Home Assistant ne peut pas envoyer de son à {{names}}, donc je ne peux pas y parler."
  offline: "Je n'arrive pas à joindre {{names}} pour le moment."
brief:
  unheard: "{{- what}}, et le capteur ne répond plus"
  jammed: "Blocage : {{names}}"
  heading:
    attention: À surveiller
    weather: Météo
    calendar: Agenda
    reminders: Rappels
    overnight: Cette nuit
  summary: t'envoyer ton point du jour
  none: Tu n'as pas de point du jour programmé.
  all_well: ✅ Je ne vois rien à surveiller.
  blind: ⚠️ Je n'arrive pas à joindre Home Assistant, donc j'ignore l'état de la maison.
  unlocked: "Non verrouillé : {{names}}"
  open: "Ouvert : {{names}}"
  faulty: "En panne : {{names}}"
  battery: "Batterie faible : {{names}}"
  offline: "Hors ligne : {{names}}"
  muted_one: Un capteur de danger est en sourdine. Voir /alerts
  muted_other: "{{count}} capteurs de danger sont en sourdine. Voir /alerts"
  was: "{{name}} était « {{- state}} »"
  at: "{{- what}} à {{times}}"
  reminder: "{{time}} {{message}}"
nudge:
  night: "🔓 {{name}} : pas de verrouillage depuis {{span}}, et il fait nuit."
  empty: "🔓 {{name}} : pas de verrouillage, et il n'y a personne à la maison."
  heating: "🪟 {{name}} : ouvert depuis {{span}}, alors que {{other}} chauffe."
  long_on: 💡 {{name}} est en marche depuis {{span}}. Ces derniers temps, cela n'a jamais dépassé {{usual}}.
  offer: Dois-je te signaler ce genre de chose à l'avenir ? Je ne le ferai que si tu le demandes.
  "yes": Oui, préviens-moi
  "no": Non merci
  stop: Ne plus signaler
settings:
  heading:
    hazards: Dangers
    briefings: Points du jour
    nudges: Suggestions
    quiet: Heures calmes
  hear_first: Je te préviens aussitôt, de jour comme de nuit.
  hear_later: Je te préviens en cas de fumée, de gaz, de fuite ou d'alarme si aucun admin ne s'en occupe en deux minutes.
  no_sensors: Home Assistant n'a ni détecteur de fumée, de gaz ou de fuite, ni alarme à surveiller.
  watched:
    smoke_one: "{{count}} détecteur de fumée"
    smoke_other: "{{count}} détecteurs de fumée"
    carbon_monoxide_one: "{{count}} détecteur de monoxyde de carbone"
    carbon_monoxide_other: "{{count}} détecteurs de monoxyde de carbone"
    gas_one: "{{count}} détecteur de gaz"
    gas_other: "{{count}} détecteurs de gaz"
    leak_one: "{{count}} détecteur de fuite"
    leak_other: "{{count}} détecteurs de fuite"
    alarm_one: "{{count}} alarme"
    alarm_other: "{{count}} alarmes"
  lasting: 🚨 {{- what}}, depuis {{from}}
  muted: "En sourdine : {{name}}"
  unmuted: Ce capteur t'alertera de nouveau.
  no_briefing: Aucun. Écris en anglais, par exemple « brief me every morning at 7 ».
  nudges:
    unlocked: porte déverrouillée la nuit ou maison vide
    window: fenêtre ouverte avec le chauffage allumé
    long_on: appareil allumé bien plus longtemps que d'habitude
  short:
    unlocked: porte
    window: fenêtre
    long_on: appareil oublié
  is_on: "{{- what}} : oui"
  is_off: "{{- what}} : non"
  nudge_on: "Je te signalerai ceci : {{- what}}."
  nudge_off: "Je ne te signalerai plus ceci : {{- what}}."
  no_quiet: Aucune. Envoie par exemple `/alerts quiet 22:00-07:00`.
  quiet_set: De {{after}} à {{before}}, les notifications, suggestions et messages attendent. Les dangers et tes propres rappels sonnent toujours.
  quiet_off: Tu n'as plus d'heures calmes.
  about_quiet: "Les heures calmes sont les mêmes chaque jour, donc je n'ai rien changé. Règle-les avec /alerts quiet 22:00-07:00 et retire-les avec /alerts quiet off."
  skip_briefings: "Je n'ai pas pu sauter seulement ces points du jour, donc je n'ai rien changé. Dis « stop my briefings », puis redemande-les plus tard."
  usage: "Indique deux heures, par exemple : /alerts quiet 22:00-07:00. Pour aucune : /alerts quiet off"
  guests_on: Les invités peuvent écrire à la famille.
  guests_off: Les invités ne peuvent pas écrire à la famille.
  button:
    "on": "Activer : {{what}}"
    "off": "Désactiver : {{what}}"
    quiet: Calme de {{quiet_from}} à {{quiet_until}}
    no_quiet: Pas d'heures calmes
    stop_briefing: Arrêter le point du jour{{number}}
    unmute: Réactiver {{name}}
    guests_on: Autoriser les messages des invités
    guests_off: Interdire les messages des invités
which_time: De quelle heure parles-tu ?
answered:
  take: C'est à toi. Je te dirai quand ce sera terminé.
  snooze: Je redemanderai dans 30 minutes si ce n'est pas terminé.
  mute: Ce capteur reste en sourdine jusqu'à ce que tu le réactives dans /alerts.
