# Model-translated from English. No native speaker has checked it.
question: "{{name}} ({{role}}): {{question}}, {{time}}"
time_format: ccc d MMM yyyy, HH:mm z
anyone:
  admin: cualquier administrador
  member: cualquier miembro
  child: cualquier menor
  guest: cualquier invitado
use: usar {{tool}}
read: leer {{name}} ({{id}})
call: "{{service}} en {{name}} ({{id}})"
effect:
  allow: permitido
  ask: con aprobación
  deny: prohibido
asks_self: lo confirma la propia persona
asks_admins: pasa por los administradores
because: "Motivo: {{why}}"
unseen: La persona ni siquiera puede verlo.
protected: "Está protegido: las órdenes a varios dispositivos lo omiten."
opaque: Parte de lo que hace no se puede inspeccionar, así que cuenta como arriesgado.
leads: "Provoca: {{what}} → {{effect}}. {{why}}"
may_lead: "Puede provocar: {{what}} → {{effect}}. {{why}}"
outranked: "También se aplica, pero no decide: regla {{id}}. {{rule}}"
dormant: "No vigente entonces: regla {{id}}. {{rule}}"
