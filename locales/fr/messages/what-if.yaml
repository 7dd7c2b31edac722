# Model-translated from English. No native speaker has checked it.
question: "{{name}} ({{role}}) : {{question}}, {{time}}"
time_format: ccc d MMM yyyy, HH:mm z
anyone:
  admin: n'importe quel admin
  member: n'importe quel membre
  child: n'importe quel enfant
  guest: n'importe quel invité
use: utiliser {{tool}}
read: lire {{name}} ({{id}})
call: "{{service}} sur {{name}} ({{id}})"
effect:
  allow: autorisé
  ask: sur accord
  deny: interdit
asks_self: la personne confirme elle-même
asks_admins: cela passe par les admins
because: "Raison : {{why}}"
unseen: La personne ne peut pas du tout le voir.
protected: "C'est protégé : les demandes visant plusieurs appareils l'épargnent."
opaque: Une partie de ses effets ne peut pas être inspectée, donc cela compte comme risqué.
leads: "Entraîne : {{what}} → {{effect}}. {{why}}"
may_lead: "Peut entraîner : {{what}} → {{effect}}. {{why}}"
outranked: "S'applique aussi, sans décider : règle {{id}}. {{rule}}"
dormant: "Pas en vigueur à ce moment : règle {{id}}. {{rule}}"
