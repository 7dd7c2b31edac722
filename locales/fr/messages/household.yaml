# Model-translated from English. No native speaker has checked it.
help:
  me: Ce que tu peux faire ici
  room: Choisir ta pièce
  language: Choisir ta langue
  invite: Inviter quelqu'un (admins)
  people: Voir, modifier ou retirer des personnes (admins)
  rules: Qui peut utiliser quoi, et quand (admins)
  protect: Exclure un appareil de « tout éteindre » (admins)
  entrances: Indiquer les accès à la maison (admins)
adminsOnly: Seul un admin peut faire cela.
languageSet: Je te répondrai désormais en français.
languageUntranslated: Écris-moi en {{name}}. Mes propres messages ne sont pas encore traduits et restent en anglais.
accessUntil: jusqu'au {{- end}}
asRole:
  admin: admin
  member: membre
  child: enfant
  guest: invité
me:
  admin: Tu peux tout utiliser, approuver les demandes et fixer les règles.
  member: Tu peux piloter la maison. Déverrouiller, ouvrir le garage ou désarmer passe d'abord par un admin.
  child: Tu peux piloter la maison. Déverrouiller, ouvrir le garage, désarmer ou modifier une automatisation passe d'abord par un admin.
  guest: Tu ne peux utiliser que ce qu'un admin t'a ouvert.
room:
  is: Ta pièce est **{{name}}**.
  none: Tu n'as pas choisi de pièce. Envoie `/room` suivi de son nom, et je saurai ce que veut dire « ici ».
invite:
  named: Inviter **{{name}}** comme {{role}}.
  unnamed: Inviter quelqu'un comme {{role}}.
  they: Cette personne
  onlyThat: Rien d'autre ne lui est ouvert.
  nothingYet: Rien ne lui est ouvert tant que tu n'ajoutes pas de règle.
  until: Son accès dure jusqu'au {{- end}}.
  link: |-
    Envoie-lui ce lien. Il sert une seule fois, à la première personne qui l'ouvre, jusqu'au {{- end}} :
    <{{- link}}>
  code: |-
    Demande-lui d'envoyer ceci au bot. Cela sert une seule fois, jusqu'au {{- end}} :
    `/start {{- code}}`
  withdraw: Retirer l'invitation
  withdrawn: Cette invitation ne fonctionne plus.
  gone: Cette invitation a déjà été utilisée ou retirée. /people montre qui est là.
note:
  unasked: ⚠️ Cela permet de déverrouiller, d'ouvrir ou de désarmer sans l'accord de personne.
  otherTimes: Elle n'interdit rien aux autres moments. Pour cela, il faut une règle deny.
people:
  none: Personne n'a encore rejoint le foyer. Utilise /invite.
  ended: " (terminé)"
  invites_one: Une invitation est encore en attente.
  invites_other: "{{count}} invitations sont encore en attente."
  withdraw: "Retirer l'invitation : {{name}}"
person:
  change: |-
    Remplacer {{- before}}
    par {{- after}}
  changed: "Enregistré : {{- after}}"
  remove: Retirer **{{name}}** du foyer, avec ses règles.
  removed: "**{{name}}** n'a plus accès."
rule:
  add: "Ajouter cette règle : {{- rule}}"
  added: "La règle {{id}} est en place : {{- rule}}"
  remove: "Supprimer la règle {{id}} : {{- rule}}"
  removed: La règle {{id}} est supprimée.
  none: Il n'y a pas encore de règles.
  defaults: Sans règle, un admin confirme le déverrouillage, l'ouverture d'un garage ou d'un portail et le désarmement. Les positions et les caméras sont réservées aux admins, et les invités n'ont accès à rien.
protect:
  ask: Protéger **{{name}}** des demandes qui visent plusieurs appareils.
  done: J'ai protégé **{{name}}**. Cet appareil ne change plus que s'il est demandé seul.
  list: "Appareils protégés : {{- names}}."
  none: Aucun appareil n'est protégé.
unprotect:
  ask: Ne plus protéger **{{name}}**.
  done: Je ne protège plus **{{name}}**.
entrances:
  classed: "Serrures, portes et alarmes : {{- names}}."
  supposed: "Ceci compte aussi comme accès et demande un accord : {{- names}}."
  ordinary: "Selon un admin, ceci ne laisse entrer personne : {{- names}}."
  add:
    ask: Traiter **{{name}}** comme un accès à la maison.
    done: "**{{name}}** demande désormais un accord, comme une serrure."
  remove:
    ask: "**{{name}}** ne laisse entrer personne, et ne demande donc pas d'accord."
    done: "**{{name}}** compte désormais comme un appareil ordinaire."
request:
  ask: "Demander aux admins : « {{request}} »"
  relayed: |-
    **{{name}}** demande : « {{request}} »
    Rien n'a changé. Tu peux le faire toi-même, ou l'autoriser avec /rules.
  button: Demander aux admins
  gone: Ce bouton a déjà servi ou n'est plus valable. Redis-moi ce que tu veux.
  sent: J'ai transmis cela aux admins.
  unheard: Je n'ai finalement pu joindre aucun admin sur Telegram. Demande-leur directement.
  nobody: Il n'y a aucun admin sur Telegram à qui demander.
handoff:
  invite: "Inviter : {{args}}"
  rules: "Ajouter une règle d'accès : {{args}}"
usage:
  invite: |-
    Indique qui inviter : admin, member (membre), child (enfant) ou guest (invité).
    - `/invite member`
    - `/invite child NOM`
    - `/invite guest Marie, Porte, Fridays 10-12, 6 months`
  people: |-
    Pour modifier quelqu'un :
    - `/people role NOM, member` (ou `name`, `room`, `language`, `until`)
    - `/people remove NOM`
  rules: |-
    Pour ajouter une règle, indique allow (autoriser), ask (demander) ou deny (interdire), puis qui, quoi, et au besoin une action ou des horaires :
    - `/rules add deny children, TV, on, mon-fri 21:00-07:00`
    - `/rules add allow guests, lights, Salon`
    - `/rules remove 3`
  protect: Envoie `/protect Aquarium` pour protéger un appareil, ou `/protect remove Aquarium` pour arrêter.
  entrances: Envoie `/entrances add Relais 2` si un appareil ouvre une porte ou un portail, ou `/entrances remove Barrière` s'il ne laisse entrer personne.
  language: Envoie le nom ou le code d'une langue, comme `/language English`, `/language 中文` ou `/language it`.
problem:
  device: Je ne trouve ni appareil, ni pièce, ni type d'appareil nommé « {{text}} ».
  room: Je ne trouve aucune pièce nommée « {{text}} ».
  person: Personne dans le foyer ne s'appelle « {{text}} ». /people liste tout le monde, et /invite ajoute quelqu'un.
  partial: Par « {{text}} », veux-tu dire {{name}} ? Donne le nom complet.
  several: « {{text}} » peut désigner {{choices}}. Que veux-tu dire ?
  role: « {{text}} » n'est pas un rôle. Utilise admin, member, child ou guest.
  language: Je ne connais pas la langue « {{text}} ». Donne son nom ou son code, comme « English » ou « en ».
  days: Je ne peux pas lire « {{text}} » comme des jours. Essaie « fri », « mon-fri » ou « weekends ».
  hours: Je ne peux pas lire « {{text}} » comme des horaires. Essaie « 10:00-12:00 ».
  end: Je ne peux pas lire « {{text}} » comme une fin. Essaie « 7 days », « 2030-03-01 » ou « never ».
  where: « {{what}} » n'est pas dans « {{where}} ». Omets le lieu, ou nomme un type d'appareil, comme « lights ».
  moment: Je ne peux pas lire « {{text}} » comme un moment. Essaie « 21:30 », « fri 21:30 » ou « 2030-03-01 21:30 ».
  past: « {{text}} » est déjà passé.
  later: "Une règle s'applique dès son ajout et ne peut pas attendre « {{text}} ». Écris « until {{text}} » pour commencer maintenant, ou donne des jours comme « sat-sun »."
  twice: Cela indique à la fois « {{first}} » et « {{second}} ». Fais une règle pour chacun.
  ask_read: Voir quelque chose peut être autorisé ou interdit, mais pas soumis à un accord.
  tool_action: "Une règle sur un outil couvre tous ses usages : omets l'action."
  direction: "{{name}} ne sait pas faire « {{action}} »."
  grant: Précise à quel appareil ou à quelle pièce ces horaires s'appliquent.
  rule: Il n'y a pas de règle {{id}}. /rules en donne la liste.
  no_change: "Précise quoi changer : role, name, room, language ou until."
  operator: La personne qui fait tourner Hearth reste toujours admin.
  configured: "{{name}} figure dans {{variable}}. Modifie ce réglage et redémarre Hearth."
  last_admin: La maison n'aurait plus d'admin. Nomme d'abord quelqu'un d'autre.
  classed: "{{name}} est une serrure, une porte ou une alarme dans Home Assistant, et compte donc toujours. Pour un usage sans accord, autorise-le avec /rules."
  voice: Tout le monde peut parler à un satellite vocal, donc son rôle ne change pas. Tu peux lui donner une règle avec /rules.
  long: C'est trop long. Reste sous {{max}} caractères.
