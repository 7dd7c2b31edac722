# Model-translated from English. No native speaker has checked it.
help:
  me: Was du hier darfst
  room: Dein Zimmer festlegen
  language: Deine Sprache festlegen
  invite: Jemanden einladen (Admins)
  people: Personen anzeigen, ändern oder entfernen (Admins)
  rules: Wer was wann nutzen darf (Admins)
  protect: Ein Gerät von „alles aus“ ausnehmen (Admins)
  entrances: Festlegen, was ein Zugang zum Haus ist (Admins)
adminsOnly: Das kann nur ein Admin.
languageSet: Ich antworte ab jetzt auf Deutsch.
languageUntranslated: Schreib mir auf {{name}}. Meine eigenen Nachrichten sind noch nicht übersetzt und bleiben auf Englisch.
accessUntil: bis {{- end}}
asRole:
  admin: Admin
  member: Mitglied
  child: Kind
  guest: Gast
me:
  admin: Du kannst alles nutzen, Anfragen genehmigen und die Regeln festlegen.
  member: Du kannst das Zuhause steuern. Aufschließen, Garage öffnen und Unscharfschalten gehen erst an einen Admin.
  child: Du kannst das Zuhause steuern. Aufschließen, Garage öffnen, Unscharfschalten und Automationen ändern gehen erst an einen Admin.
  guest: Du kannst nur nutzen, was ein Admin für dich freigegeben hat.
room:
  is: Dein Zimmer ist **{{name}}**.
  none: Du hast kein Zimmer festgelegt. Sende `/room` und seinen Namen, dann weiß ich, was „hier“ heißt.
invite:
  named: "**{{name}}** als {{role}} einladen."
  unnamed: Jemanden als {{role}} einladen.
  they: Diese Person
  onlyThat: Sonst ist für die Person nichts freigegeben.
  nothingYet: Für die Person ist nichts freigegeben, bis du eine Regel hinzufügst.
  until: Der Zugang gilt bis {{- end}}.
  link: |-
    Sende der Person diesen Link. Er gilt einmal, für den Ersten, der ihn öffnet, bis {{- end}}:
    <{{- link}}>
  code: |-
    Die Person soll dem Bot das hier senden. Es gilt einmal, bis {{- end}}:
    `/start {{- code}}`
  withdraw: Einladung zurückziehen
  withdrawn: Diese Einladung gilt nicht mehr.
  gone: Diese Einladung wurde schon genutzt oder zurückgezogen. /people zeigt, wer dabei ist.
note:
  unasked: ⚠️ Damit ist Aufschließen, Öffnen oder Unscharfschalten ohne Genehmigung möglich.
  otherTimes: Zu anderen Zeiten verbietet sie nichts. Dafür braucht es eine deny-Regel.
people:
  none: Noch ist niemand dabei. Nutze /invite.
  ended: " (abgelaufen)"
  invites_one: Eine Einladung ist noch offen.
  invites_other: "{{count}} Einladungen sind noch offen."
  withdraw: "Einladung zurückziehen: {{name}}"
person:
  change: |-
    {{- before}}
    ändern zu {{- after}}
  changed: "Gespeichert: {{- after}}"
  remove: "**{{name}}** samt Regeln aus dem Haushalt entfernen."
  removed: "**{{name}}** hat keinen Zugang mehr."
rule:
  add: "Diese Regel hinzufügen: {{- rule}}"
  added: "Regel {{id}} gilt jetzt: {{- rule}}"
  remove: "Regel {{id}} entfernen: {{- rule}}"
  removed: Regel {{id}} ist entfernt.
  none: Es gibt noch keine Regeln.
  defaults: Wo keine Regel gilt, bestätigt ein Admin das Aufschließen, das Öffnen von Garage oder Tor und das Unscharfschalten. Standorte und Kameras sind Admins vorbehalten, und Gäste dürfen nichts.
protect:
  ask: "**{{name}}** vor Aufträgen schützen, die mehrere Geräte betreffen."
  done: "**{{name}}** ist geschützt und ändert sich nur noch, wenn das Gerät einzeln genannt wird."
  list: "Geschützt: {{- names}}."
  none: Kein Gerät ist geschützt.
unprotect:
  ask: "**{{name}}** nicht mehr schützen."
  done: "**{{name}}** ist nicht mehr geschützt."
entrances:
  classed: "Schlösser, Türen und Alarmanlagen: {{- names}}."
  supposed: "Diese gelten auch als Zugang und brauchen eine Genehmigung: {{- names}}."
  ordinary: "Laut einem Admin lassen diese niemanden herein: {{- names}}."
  add:
    ask: "**{{name}}** als Zugang zum Haus behandeln."
    done: "**{{name}}** braucht jetzt eine Genehmigung, wie ein Schloss."
  remove:
    ask: "**{{name}}** lässt niemanden herein und braucht daher keine Genehmigung."
    done: "**{{name}}** gilt jetzt als gewöhnliches Gerät."
request:
  ask: "Die Admins fragen: „{{request}}“"
  relayed: |-
    **{{name}}** fragt: „{{request}}“
    Nichts wurde geändert. Du kannst es selbst tun oder mit /rules erlauben.
  button: Admins fragen
  gone: Diese Schaltfläche wurde schon benutzt oder ist veraltet. Sag mir noch einmal, was du möchtest.
  sent: Ich habe das an die Admins weitergegeben.
  unheard: Ich habe auf Telegram doch keinen Admin erreicht. Frag bitte selbst nach.
  nobody: Auf Telegram gibt es keinen Admin, den ich fragen könnte.
handoff:
  invite: "Einladen: {{args}}"
  rules: "Eine Regel hinzufügen: {{args}}"
usage:
  invite: |-
    Sag, wen du einladen möchtest: admin, member (Mitglied), child (Kind) oder guest (Gast).
    - `/invite member`
    - `/invite child NAME`
    - `/invite guest Putzhilfe, Haustür, Fridays 10-12, 6 months`
  people: |-
    So änderst du eine Person:
    - `/people role NAME, member` (oder `name`, `room`, `language`, `until`)
    - `/people remove NAME`
  rules: |-
    Für eine Regel nenn allow (erlauben), ask (nachfragen) oder deny (verbieten), dann wer, was und bei Bedarf Aktion oder Zeiten:
    - `/rules add deny children, TV, on, mon-fri 21:00-07:00`
    - `/rules add allow guests, lights, Wohnzimmer`
    - `/rules remove 3`
  protect: Sende `/protect Aquarium`, um ein Gerät zu schützen, oder `/protect remove Aquarium`, um das zu beenden.
  entrances: Sende `/entrances add Relais 2`, wenn ein Gerät eine Tür oder ein Tor öffnet, oder `/entrances remove Treppengitter`, wenn es niemanden hereinlässt.
  language: Sende den Namen oder Code einer Sprache, etwa `/language English`, `/language 中文` oder `/language it`.
problem:
  device: Ich finde kein Gerät, keinen Raum und keine Geräteart namens „{{text}}“.
  room: Ich finde keinen Raum namens „{{text}}“.
  person: Im Haushalt heißt niemand „{{text}}“. /people zeigt alle, und /invite fügt jemanden hinzu.
  partial: Meinst du mit „{{text}}“ {{name}}? Nenn bitte den ganzen Namen.
  several: „{{text}}“ könnte {{choices}} sein. Was meinst du?
  role: „{{text}}“ ist keine Rolle. Nimm admin, member, child oder guest.
  language: Die Sprache „{{text}}“ kenne ich nicht. Nenn ihren Namen oder Code, etwa „English“ oder „en“.
  days: „{{text}}“ kann ich nicht als Tage lesen. Versuch „fri“, „mon-fri“ oder „weekends“.
  hours: „{{text}}“ kann ich nicht als Uhrzeiten lesen. Versuch „10:00-12:00“.
  end: „{{text}}“ kann ich nicht als Ende lesen. Versuch „7 days“, „2030-03-01“ oder „never“.
  where: „{{what}}“ ist nicht in „{{where}}“. Lass den Ort weg, oder nenn eine Geräteart wie „lights“.
  moment: „{{text}}“ kann ich nicht als Zeitpunkt lesen. Versuch „21:30“, „fri 21:30“ oder „2030-03-01 21:30“.
  past: „{{text}}“ ist schon vorbei.
  later: "Eine Regel gilt sofort und kann nicht auf „{{text}}“ warten. Schreib „until {{text}}“, damit sie jetzt beginnt, oder nenn Wochentage wie „sat-sun“."
  twice: Das nennt sowohl „{{first}}“ als auch „{{second}}“. Leg für jedes eine eigene Regel an.
  ask_read: Ansehen lässt sich erlauben oder verbieten, kann aber nicht auf eine Genehmigung warten.
  tool_action: Eine Regel für ein Werkzeug gilt für jede Nutzung, lass die Aktion also weg.
  direction: „{{action}}“ geht bei {{name}} nicht.
  grant: Sag, für welches Gerät oder welchen Raum diese Zeiten gelten.
  rule: Regel {{id}} gibt es nicht. /rules zeigt alle.
  no_change: "Sag, was sich ändern soll: role, name, room, language oder until."
  operator: Wer Hearth betreibt, bleibt immer Admin.
  configured: "{{name}} steht in {{variable}}. Ändere diese Einstellung und starte Hearth neu."
  last_admin: Dann hätte das Zuhause keinen Admin mehr. Mach zuerst jemand anderen zum Admin.
  classed: "{{name}} ist in Home Assistant ein Schloss, eine Tür oder eine Alarmanlage und zählt daher immer. Die Nutzung ohne Nachfrage erlaubst du mit /rules."
  voice: Mit einem Sprachsatelliten kann jeder sprechen, daher lässt sich seine Rolle nicht ändern. Mit /rules kannst du ihm eine Regel geben.
  long: Das ist zu lang. Bleib unter {{max}} Zeichen.
