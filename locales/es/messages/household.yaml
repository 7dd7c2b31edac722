# Model-translated from English. No native speaker has checked it.
help:
  me: Lo que puedes hacer aquí
  room: Elegir tu habitación
  language: Elegir tu idioma
  invite: Invitar a alguien (administradores)
  people: Ver, cambiar o quitar personas (administradores)
  rules: Quién puede usar qué, y cuándo (administradores)
  protect: Excluir un dispositivo de «apagar todo» (administradores)
  entrances: Indicar qué es una entrada a la casa (administradores)
adminsOnly: Solo un administrador puede hacer eso.
languageSet: A partir de ahora te responderé en español.
languageUntranslated: Escríbeme en {{name}}. Mis propios mensajes aún no están traducidos y seguirán en inglés.
accessUntil: hasta el {{- end}}
asRole:
  admin: administrador
  member: miembro
  child: menor
  guest: invitado
me:
  admin: Puedes usarlo todo, aprobar peticiones y fijar las reglas.
  member: Puedes controlar la casa. Abrir una cerradura o el garaje y desarmar la alarma pasan antes por un administrador.
  child: Puedes controlar la casa. Abrir una cerradura o el garaje, desarmar la alarma y cambiar una automatización pasan antes por un administrador.
  guest: Solo puedes usar lo que un administrador te haya permitido.
room:
  is: Tu habitación es **{{name}}**.
  none: No has elegido habitación. Envía `/room` y su nombre, y sabré qué significa «aquí».
invite:
  named: Invitar a **{{name}}** como {{role}}.
  unnamed: Invitar a alguien como {{role}}.
  they: Esta persona
  onlyThat: No tiene acceso a nada más.
  nothingYet: No tendrá acceso a nada hasta que añadas una regla.
  until: Su acceso dura hasta el {{- end}}.
  link: |-
    Envíale este enlace. Sirve una sola vez, para quien lo abra primero, hasta el {{- end}}:
    <{{- link}}>
  code: |-
    Pídele que envíe esto al bot. Sirve una sola vez, hasta el {{- end}}:
    `/start {{- code}}`
  withdraw: Retirar la invitación
  withdrawn: Esa invitación ya no sirve.
  gone: Esa invitación ya se usó o se retiró. /people muestra quién está.
note:
  unasked: ⚠️ Esto permite desbloquear, abrir o desarmar sin la aprobación de nadie.
  otherTimes: No prohíbe nada a otras horas. Para eso hace falta una regla deny.
people:
  none: Aún no se ha unido nadie. Usa /invite.
  ended: " (finalizado)"
  invites_one: Queda una invitación pendiente.
  invites_other: Quedan {{count}} invitaciones pendientes.
  withdraw: "Retirar la invitación: {{name}}"
person:
  change: |-
    Cambiar {{- before}}
    a {{- after}}
  changed: "Guardado: {{- after}}"
  remove: Quitar a **{{name}}** de la casa, con sus reglas.
  removed: "**{{name}}** ya no tiene acceso."
rule:
  add: "Añadir esta regla: {{- rule}}"
  added: "La regla {{id}} ya está en vigor: {{- rule}}"
  remove: "Quitar la regla {{id}}: {{- rule}}"
  removed: He quitado la regla {{id}}.
  none: Aún no hay reglas.
  defaults: Si no hay regla, un administrador confirma abrir cerraduras, garajes o portones y desarmar la alarma. Las ubicaciones y las cámaras son para administradores, y los invitados no tienen nada.
protect:
  ask: Proteger **{{name}}** de las peticiones que abarcan varios dispositivos.
  done: He protegido **{{name}}**. Ahora solo cambia si se pide por separado.
  list: "Dispositivos protegidos: {{- names}}."
  none: No hay ningún dispositivo protegido.
unprotect:
  ask: Dejar de proteger **{{name}}**.
  done: Ya no protejo **{{name}}**.
entrances:
  classed: "Cerraduras, puertas y alarmas: {{- names}}."
  supposed: "Esto también cuenta como entrada y necesita aprobación: {{- names}}."
  ordinary: "Según un administrador, esto no deja entrar a nadie: {{- names}}."
  add:
    ask: Tratar **{{name}}** como una entrada a la casa.
    done: "**{{name}}** necesita ahora aprobación, como una cerradura."
  remove:
    ask: "**{{name}}** no deja entrar a nadie, así que no necesita aprobación."
    done: "**{{name}}** cuenta ahora como un dispositivo normal."
request:
  ask: "Pedir a los administradores: «{{request}}»"
  relayed: |-
    **{{name}}** pide: «{{request}}»
    No ha cambiado nada. Puedes hacerlo tú o permitirlo con /rules.
  button: Pedir a los administradores
  gone: Ese botón ya se ha usado o ha caducado. Dime otra vez qué quieres.
  sent: Se lo he pasado a los administradores.
  unheard: Al final no he localizado a ningún administrador en Telegram. Pregúntales tú.
  nobody: No hay ningún administrador en Telegram a quien preguntar.
handoff:
  invite: "Invitar: {{args}}"
  rules: "Añadir una regla de permisos: {{args}}"
usage:
  invite: |-
    Indica a quién invitar: admin, member (miembro), child (menor) o guest (invitado).
    - `/invite member`
    - `/invite child NOMBRE`
    - `/invite guest Ana, Puerta, Fridays 10-12, 6 months`
  people: |-
    Para cambiar a alguien:
    - `/people role NOMBRE, member` (o `name`, `room`, `language`, `until`)
    - `/people remove NOMBRE`
  rules: |-
    Para añadir una regla, indica allow (permitir), ask (preguntar) o deny (prohibir), y luego quién, qué y, si quieres, una acción u horario:
    - `/rules add deny children, TV, on, mon-fri 21:00-07:00`
    - `/rules add allow guests, lights, Salón`
    - `/rules remove 3`
  protect: Envía `/protect Acuario` para proteger un dispositivo, o `/protect remove Acuario` para dejar de hacerlo.
  entrances: Envía `/entrances add Relé 2` si un dispositivo abre una puerta o un portón, o `/entrances remove Barrera` si no deja entrar a nadie.
  language: Envía el nombre o el código de un idioma, como `/language English`, `/language 中文` o `/language it`.
problem:
  device: No encuentro ningún dispositivo, habitación o tipo de dispositivo llamado «{{text}}».
  room: No encuentro ninguna habitación llamada «{{text}}».
  person: En la casa nadie se llama «{{text}}». /people muestra a todos, e /invite añade a alguien.
  partial: ¿Con «{{text}}» te refieres a {{name}}? Escribe el nombre completo.
  several: «{{text}}» podría ser {{choices}}. ¿A cuál te refieres?
  role: «{{text}}» no es un rol. Usa admin, member, child o guest.
  language: No conozco el idioma «{{text}}». Indica su nombre o su código, como «English» o «en».
  days: No puedo leer «{{text}}» como días. Prueba «fri», «mon-fri» o «weekends».
  hours: No puedo leer «{{text}}» como horario. Prueba «10:00-12:00».
  end: No puedo leer «{{text}}» como final. Prueba «7 days», «2030-03-01» o «never».
  where: «{{what}}» no está en «{{where}}». Omite el lugar o nombra un tipo de dispositivo, como «lights».
  moment: No puedo leer «{{text}}» como hora. Prueba «21:30», «fri 21:30» o «2030-03-01 21:30».
  past: «{{text}}» ya ha pasado.
  later: "Una regla se aplica en cuanto se añade y no puede esperar a «{{text}}». Escribe «until {{text}}» para empezar ahora, o indica días como «sat-sun»."
  twice: Eso indica a la vez «{{first}}» y «{{second}}». Haz una regla para cada uno.
  ask_read: Ver algo se puede permitir o prohibir, pero no puede esperar una aprobación.
  tool_action: Una regla para una herramienta cubre todo su uso, así que omite la acción.
  direction: «{{action}}» no es algo que haga {{name}}.
  grant: Indica para qué dispositivo o habitación es ese horario.
  rule: No existe la regla {{id}}. /rules las muestra.
  no_change: "Indica qué cambiar: role, name, room, language o until."
  operator: Quien gestiona Hearth es siempre administrador.
  configured: "{{name}} figura en {{variable}}. Cambia ese ajuste y reinicia Hearth."
  last_admin: La casa se quedaría sin administrador. Nombra antes a otra persona.
  classed: "{{name}} es una cerradura, una puerta o una alarma en Home Assistant, así que siempre cuenta. Para usarla sin preguntar, permítelo con /rules."
  voice: Cualquiera puede hablar a un satélite de voz, así que su rol no cambia. Puedes darle una regla con /rules.
  long: Es demasiado largo. No pases de {{max}} caracteres.
