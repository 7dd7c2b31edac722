# Model-translated from English. No native speaker has checked it.
help:
  automations: Ver las automatizaciones o explicar una
  health: Cómo está Home Assistant
ha_language: es
not_admin_token: Home Assistant solo muestra las automatizaciones a sus administradores, y mi token (HA_TOKEN) no es de uno. Crea uno con una cuenta de administrador.
not_found: No conozco ninguna automatización, script o escena que se llame «{{name}}».
which: ¿A cuál te refieres?
title: "**{{name}}**"
more: y {{count}} más
gaps: No puedo explicarlo todo con palabras sencillas. El editor de Home Assistant muestra el resto.
unreadable: Home Assistant no me muestra lo que hace.
only_members: Ajusta {{- names}}. Home Assistant no me muestra cómo.
blueprint_broken: Se basa en un plano que Home Assistant no ha podido rellenar, así que no sé qué hace.
status:
  "on": "{{- title}} está activada."
  "off": "{{- title}} está desactivada."
  paused: "{{- title}} está en pausa y vuelve {{until}}."
  broken: "{{- title}} no puede ejecutarse: Home Assistant no ha podido cargarla. Su página de Reparaciones dice por qué."
  script: "{{- title}} es un script."
  scene: "{{- title}} es una escena."
  last_ran: "{{- status}} Última ejecución: {{when}}."
list:
  ran_one: "Se ejecutó una automatización:"
  ran_other: "Se ejecutaron {{count}} automatizaciones:"
  ran_none: "No encuentro ninguna ejecución en ese tiempo."
  automation_one: "Hay una automatización:"
  automation_other: "Hay {{count}} automatizaciones:"
  automation_none: Esta casa aún no tiene automatizaciones.
  off_one: "Hay una automatización en pausa o desactivada:"
  off_other: "Hay {{count}} automatizaciones en pausa o desactivadas:"
  off_none: Ninguna automatización está en pausa ni desactivada.
  script_one: "Hay un script:"
  script_other: "Hay {{count}} scripts:"
  script_none: Esta casa aún no tiene scripts.
  scene_one: "Hay una escena:"
  scene_other: "Hay {{count}} escenas:"
  scene_none: Esta casa aún no tiene escenas.
  none_seen: No hay nada que puedas ver.
these_one: "Esto puede {{- does}}:"
these_other: "Estos elementos pueden {{- does}}:"
nothing: No hay automatización, script ni escena para {{- does}}.
nothing_seen: Entre lo que puedes ver, no hay automatización, script ni escena para {{- does}}.
computed_one: "{{- names}} elige sus dispositivos con una plantilla, así que no puedo descartarlo."
computed_other: "{{count}} más eligen sus dispositivos con una plantilla, así que no puedo descartarlos: {{- names}}."
any_of_those: alguno de ellos
does:
  use: usar {{- name}}
  change: cambiar {{- name}}
  "on": encender {{- name}}
  "off": apagar {{- name}}
  open: abrir {{- name}}
  close: cerrar {{- name}}
  lock: cerrar con llave {{- name}}
  unlock: desbloquear {{- name}}
  arm: armar {{- name}}
  disarm: desarmar {{- name}}
  adjust: ajustar {{- name}}
  run: ejecutar {{- name}}
entry:
  line: "{{- title}}: {{- about}}"
  runs: se ejecuta {{- when}}
  triggers: con cualquiera de {{count}} desencadenantes
  "off": inactiva
  script: un script
  scene: una escena
  changes: controla {{- name}}
  watches: vigila {{- name}}
  checks: comprueba {{- name}}
run:
  finished: "{{when}} se ejecutó hasta el final sin errores."
  worked: "{{when}} sí se ejecutó, y {{- name}} quedó «{{- state}}»."
  no_change: "{{when}} se ejecutó y envió su orden, pero {{- name}} siguió «{{- state}}»."
  condition: "{{when}} se activó, pero solo sigue si {{- test}}, y no era así."
  stopped: "{{when}} empezó, pero se paró en una comprobación falsa: {{- test}}."
  branch: "{{when}} se ejecutó, pero omitió los pasos que dependen de una comprobación falsa: {{- test}}."
  other_branch: "{{when}} se ejecutó, pero tomó otro camino y no llegó a este paso: {{- step}}."
  other_trigger: "{{when}} se ejecutó por otro motivo. Solo da ese paso si {{- test}}."
  no_such_step: "{{when}} se ejecutó, pero entonces no tenía ese paso para {{- name}}."
  some_condition: "{{when}} se activó, pero una de sus condiciones era falsa."
  readings: "{{- text}} {{- readings}}."
  was: "{{- name}} estaba «{{- state}}»"
  was_briefly: "{{- name}} estaba «{{- state}}», pero no el tiempo suficiente"
  already_running: "{{when}} se activó, pero ya se estaba ejecutando, así que se ignoró."
  running: "{{when}} empezó, y sigue en este paso: {{- step}}."
  cancelled: "{{when}} empezó, pero se reinició, recargó o desactivó en este paso: {{- step}}."
  timeout: "{{when}} empezó, pero se agotó el tiempo en este paso: {{- step}}."
  failed: "{{when}} empezó, pero falló este paso: {{- step}}."
  error: "{{- text}} Home Assistant dice: «{{error}}»"
  the_start: su preparación
  offline_one: "{{when}} se ejecutó, pero {{- names}} estaba sin conexión."
  offline_other: "{{when}} se ejecutó, pero {{- names}} estaban sin conexión."
  gone: "{{when}} se ejecutó, pero su orden fue a {{- names}}."
debug:
  would_stop: "Su condición no se cumplía {{when}}: {{- test}}."
  also_one: "{{- text}} Ya había pasado una vez."
  also_other: "{{- text}} Ya había pasado {{count}} veces."
  "off": Ahora está desactivada.
  off_since: Se desactivó {{when}} y sigue así.
  off_throughout: Estuvo desactivada todo ese tiempo, y lo sigue estando.
  was_off: Estuvo desactivada todo ese tiempo. Ahora está activada.
  paused: Está en pausa y vuelve {{until}}.
  fired_while_off: "{{when}} saltó su desencadenante, pero estaba desactivada."
  never_fired: Su desencadenante no saltó {{period}}. Se ejecuta {{- when}}.
  no_run: A Home Assistant no le consta que se activara {{period}}. Se ejecuta {{- when}}.
  not_since: Nada la ha activado desde entonces. Se ejecuta {{- when}}.
  lately: en las últimas 24 horas
  between: en ese tiempo (inicio {{start}}, fin {{end}})
  stayed: "{{- name}} estuvo «{{- state}}» todo el tiempo."
  ranged: "{{- name}} se mantuvo entre {{- least}} y {{- most}}."
  too_brief: Se alcanzó el estado, pero nunca duró lo suficiente.
  last_ran: Se ejecutó por última vez {{when}}.
  untraced: "{{when}} saltó su desencadenante, pero la traza ya no se conserva, así que no sé qué pasó después."
  untraced_run: "{{when}} sí empezó, pero la traza ya no se conserva, así que no sé cómo fue."
  untraced_offline: "{{when}} sí empezó. La traza ya no se conserva, pero el historial muestra que {{- name}} estaba sin conexión."
  untraced_condition: "{{when}} saltó su desencadenante. La traza ya no se conserva, pero el historial muestra que esto no se cumplía: {{- test}}."
  not_kept: Las trazas de entonces ya no existen, porque Home Assistant solo guarda las últimas. Su registro no muestra ninguna ejecución.
  no_id: No tiene id, así que Home Assistant no guarda trazas de ella. Su registro no muestra ninguna ejecución.
  trigger_offline_one: Espera a {{- names}}, que está sin conexión.
  trigger_offline_other: Espera a {{- names}}, que están sin conexión.
  missing: Menciona {{- names}}.
  none: No hay ninguna automatización para {{- does}}.
  none_seen: No puedes ver ninguna automatización para {{- does}}.
  others: "Otras que pueden {{- does}}: {{count}}. Pregúntame por una con su nombre."
  offline_now: "{{- name}} está ahora sin conexión."
  bad_period: Solo puedo mirar un periodo pasado, de {{days}} días como mucho.
review:
  create: Crear la automatización **{{name}}**
  change: Cambiar así la automatización **{{name}}**
  delete: Borrar la automatización **{{name}}**
  changes: "Lo que cambia:"
  removed: "Se quita: {{- text}}"
  added: "Se añade: {{- text}}"
  unseen_change: Solo el orden de sus partes, o detalles que estas palabras no muestran
  way_in: ⚠️ **Puede dejar entrar a alguien.** Puede {{- does}}, y no preguntará antes a nadie.
  opaque: ⚠️ No sé todo lo que desencadena, así que no puedo descartar que abra una entrada.
  week: En los últimos 7 días
  since: El historial empieza {{when}}. Desde entonces
  never: "{{period}} no se habría activado."
  fired_one: "{{period}} se habría activado una vez."
  fired_other: "{{period}} se habría activado {{count}} veces."
  at_most_one: "{{period}} se habría activado una vez como mucho. El historial no aclara todas sus condiciones."
  at_most_other: "{{period}} se habría activado {{count}} veces como mucho. El historial no aclara todas sus condiciones."
  cannot_replay: El historial no permite saber cuántas veces se habría activado.
  replaces_plan: Sustituye a tu plan y funciona aunque yo no esté en marcha.
fact:
  name: el nombre «{{name}}»
  description: la descripción «{{text}}»
  trigger: se ejecuta {{- text}}
  condition: solo si {{- text}}
edit:
  saved: He guardado **{{name}}**. Home Assistant la ha cargado y está activada.
  restored: He dejado **{{name}}** como estaba. Home Assistant la ha cargado y está activada.
  saved_off: He guardado **{{name}}**. Home Assistant la ha cargado, pero está desactivada.
  not_loaded: "He guardado **{{name}}** en automations.yaml, pero Home Assistant no la ha cargado. Comprueba que configuration.yaml tiene la línea `automation: !include automations.yaml`."
  deleted: He borrado la automatización **{{name}}**.
  unconfirmed: Home Assistant no muestra el cambio en «{{name}}», así que no sé si se ha guardado. Compruébalo allí.
  changed_meanwhile: «{{name}}» se ha editado desde que la leí, así que la dejo como está. Vuelve a pedirlo para partir de la versión nueva.
  same: «{{name}}» ya está así.
  no_id: No puedo editar «{{name}}». No tiene id, así que solo se puede cambiar en su archivo YAML.
  elsewhere: No puedo editar «{{name}}». No está en automations.yaml, el único archivo que Home Assistant me deja cambiar.
  blueprint: «{{name}}» se basa en un plano, así que sus desencadenantes y pasos solo se pueden cambiar en Home Assistant.
  file_unreadable: Home Assistant no puede abrir automations.yaml para editarlo. Ocurre cuando el archivo tiene un error o usa !secret.
  invalid: "Home Assistant la ha rechazado, así que no se ha guardado nada: {{reason}}"
  no_entity: No conozco ningún dispositivo {{id}}, así que no se ha guardado nada.
  no_action: Home Assistant no tiene la acción {{service}}, así que no se ha guardado nada.
  action_refused: No escribo automatizaciones que usen {{service}}. Eso se puede añadir en el editor de Home Assistant.
  admins_only: Solo un administrador puede escribir o cambiar automatizaciones.
  unread: "No he podido leerlo todo como una automatización, así que no se ha guardado nada. Prueba en inglés: «make an automation that turns on the hall light when there is motion after sunset»."
  left_over: "No he entendido «{{words}}», así que no he cambiado nada. Pide una cosa cada vez. Un nombre nuevo puede ir entre comillas."
  pause_starts_now: "Una pausa empieza de inmediato, así que no he podido usar «{{words}}» y no he pausado nada. Puedes decir cuándo acaba, como «until Friday»."
  unclear_days: "¿Debe «{{name}}» dejar de ejecutarse los demás días? Si es así, repítelo con «only», como «to 9pm only on weekends». Para tener las dos horas, crea otra automatización. No he cambiado nada."
  unclear_change: No sé qué parte de «{{name}}» cambiar. Escribe «change {{name}} to:» y después toda la automatización en inglés.
  too_hard: Esa no puedo escribirla yo solo, así que no se ha guardado nada. Se puede crear en el editor de Home Assistant.
versions:
  heading: "Mis cambios en {{- title}}, del más reciente al más antiguo:"
  none: No he cambiado {{- title}}, así que no tengo ninguna versión anterior.
  line: "{{when}}: {{- what}}"
  created: creada
  deleted: borrada
  restore: Volver a antes de {{number}}
  gone: Ya no tengo esa versión.
plan:
  name: "{{- when}}: {{- what}}"
  gone: No tienes ese plan.
  replaced: "{{- saved}} He cancelado el plan al que sustituye."
  none: No tienes ningún plan que pueda convertirse en automatización. Debe repetirse y hacer algo en la casa.
  which: ¿Qué plan convierto en automatización?
  unfit: Ese plan no puede convertirse en automatización. Debe repetirse cada día, cada semana o según el estado de un dispositivo, y hacer algo en la casa.
pause:
  all_resume: "¿Activo estas automatizaciones?"
  all_until: "¿Pauso estas automatizaciones y las reanudo {{until}}?"
  all_pause: "¿Desactivo estas automatizaciones hasta que alguien las active?"
  to_pause: Pausar {{- title}} y reactivarla {{until}}
  to_stop: Desactivar la automatización {{- title}}
  to_resume: Activar la automatización {{- title}}
  paused: He pausado la automatización {{- title}}. La reactivaré {{until}}.
  stopped: He desactivado la automatización {{- title}}. Seguirá así hasta que alguien la active.
  resumed: La automatización {{- title}} vuelve a estar activada.
  over: La pausa ha terminado y la automatización {{- title}} vuelve a estar activada.
  already_off: La automatización {{- title}} ya está desactivada, así que no he fijado cuándo reactivarla.
  already_on: La automatización {{- title}} ya está activada.
  unconfirmed: Home Assistant no ha confirmado el cambio de «{{name}}».
  bad_end: Una pausa debe terminar en el futuro, y antes de un año.
health:
  reachable: "{{name}} tiene conexión. Home Assistant muestra: {{- state}}. No puedo decir más."
  reconnect: "Home Assistant no llega a lo que está sin conexión. Revisa la corriente, el interruptor o la pila, y la conexión."
  heading:
    integrations_one: "**Una integración no se ha cargado**"
    integrations_other: "**{{count}} integraciones no se han cargado**"
    repairs_one: "**Una reparación**"
    repairs_other: "**{{count}} reparaciones**"
    automations: "**Automatizaciones que hay que revisar**"
    offline_one: "**Un dispositivo está sin conexión**"
    offline_other: "**{{count}} dispositivos están sin conexión**"
    updates_one: "**Hay una actualización pendiente**"
    updates_other: "**Hay {{count}} actualizaciones pendientes**"
  well:
    integrations: todas las integraciones se han cargado
    repairs: no hay reparaciones
    automations: ninguna automatización falla
    offline: ningún dispositivo está sin conexión
    updates: no hay actualizaciones pendientes
  topic:
    integrations: las integraciones
    repairs: las reparaciones
    automations: las automatizaciones
    offline: los dispositivos
    updates: las actualizaciones
  all_well: "Todo va bien: {{- what}}."
  well_so_far: "{{- what}}."
  otherwise: Por lo demás, {{- what}}.
  unchecked: Home Assistant no me ha informado sobre {{- what}}.
  not_admin_token: No puedo comprobar {{- what}}, porque mi token (HA_TOKEN) no es de un administrador de Home Assistant.
  for_admins: Solo los administradores ven las actualizaciones, reparaciones e integraciones.
  breaks: "{{- text}} (dejará de funcionar en {{version}})"
  not_loaded: "{{name}} ({{domain}})"
  retrying: "{{name}} ({{domain}}), que se está reintentando"
  because: "{{- text}}: {{reason}}"
  offline: "{{name}}: perdió la conexión {{when}}"
  offline_at_least: "{{name}}: sin conexión desde hace al menos {{span}}"
  broken: "{{- title}} no se ha podido cargar"
  missing: "{{- title}} menciona {{- names}}"
  failing: "{{- title}} ha fallado en {{failed}} de sus últimas {{total}} ejecuciones: {{error}}"
  update: "{{name}}: {{from}} → {{to}}"
  update_sensor: "{{name}}"
  "yes": Sí.
  "no": No.
  installing: "{{name}}: se está instalando {{to}}"
update:
  none: No hay ninguna actualización pendiente llamada «{{name}}».
  which: "Varias actualizaciones se llaman así: {{names}}."
  by_hand: Home Assistant no puede instalar {{name}} por sí mismo. Hay que hacerlo a mano.
  other_version: La versión pendiente de {{name}} es {{to}}, así que no he instalado nada.
  no_notes: No trae notas de la versión.
  confirm: Instalar **{{name}}** {{to}} en lugar de {{from}}. Puede reiniciarse, y no puedo deshacerlo.
  confirm_backup: Hacer una copia de seguridad e instalar **{{name}}** {{to}} en lugar de {{from}}. Puede reiniciarse, y no puedo deshacerlo.
  installed: He instalado {{name}} {{to}}.
  started: Se está instalando {{name}} {{to}}. /health muestra si ha terminado.
  unconfirmed: He pedido instalar {{name}} {{to}}, pero Home Assistant no lo ha confirmado. Puede que se esté reiniciando.
  failed: "No se ha instalado {{name}} {{to}}: {{reason}}"
