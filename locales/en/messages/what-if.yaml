question: "{{name}} ({{role}}): {{question}}, {{time}}"
# In Luxon's tokens.
time_format: "ccc d MMM yyyy, HH:mm z"
anyone: { admin: any admin, member: any member, child: any child, guest: any guest }
use: "use {{tool}}"
read: "read {{name}} ({{id}})"
call: "{{service}} on {{name}} ({{id}})"
effect: { allow: allow, ask: ask, deny: deny }
asks_self: they confirm it themselves
asks_admins: it goes to the admins
because: "Because: {{why}}"
unseen: They cannot see it at all.
protected: "It is protected: calls to several devices spare it."
opaque: Part of what it does cannot be inspected, so it counts as risky.
leads: "Leads to: {{what}} → {{effect}}. {{why}}"
may_lead: "May lead to: {{what}} → {{effect}}. {{why}}"
outranked: "Also applies, but does not decide: rule {{id}}. {{rule}}"
dormant: "Not in force then: rule {{id}}. {{rule}}"
