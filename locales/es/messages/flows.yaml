# Model-translated from English. No native speaker has checked it.
help:
  flows: Anotar la tensión, reservar una revisión y más
  records: Tus registros; /records csv los exporta
menu: ¿Qué hacemos?
time:
  this_year: ccc d LLL, HH:mm
  other_year: d LLL yyyy, HH:mm
heading: "**{{title}}** · {{step}} de {{steps}}"
title: "**{{title}}**"
answered: "✓ {{label}}: {{value}}"
ask: ¿{{label}}?
ask_hour: ¿A qué hora de ese día?
ask_day: ¿Qué día?
not_an_answer: No lo he entendido.
ask_time: ¿Cuándo fue?
doubt: "Para asegurarme: {{label}} {{value}}. ¿Es correcto? Si no, envía el número correcto."
left_out: "No he entendido «{{words}}». Si sigues, ignoraré esa parte."
rest_stays: "Eso solo cancela el recordatorio. Lo que se guardó con él, como una entrada del calendario, sigue ahí."
confirm: ¿Lo guardo?
retry: He conservado tus respuestas. ¿Lo intento de nuevo?
nudge: "Volvamos a **{{title}}** ({{step}} de {{steps}}): {{- question}}"
reminder: No hemos terminado esto. Sigue cuando quieras, o cancela.
cancelled: He cancelado **{{title}}**. No se ha guardado nada.
cancelled_unnamed: Cancelado. No se ha guardado nada.
nothing_to_pick: "No puedo hacer **{{title}}**: Home Assistant no tiene nada del tipo {{domain}} que pueda usar para ti."
problem:
  range: "{{label}} debe estar entre {{min}} y {{max}}, así que {{value}} no puede ser."
  whole: "{{label}} debe ser un número entero."
  below: "{{label}} debe ser menor que {{other}}. Repitamos los dos valores."
  long: Es demasiado largo. No pases de {{max}} caracteres.
  past: "{{value}} aún no ha llegado. Necesito un momento pasado."
  future: "{{value}} ya ha pasado."
  unread: No he podido leer «{{value}}» como {{label}}.
button:
  "yes": Sí
  "no": "No"
  cancel: Cancelar
  delete: Borrar
  export: Exportar CSV
saved: "Anotado: **{{line}}** · {{time}}"
save: Anotar {{line}} ({{time}})
move: Cambiar la hora de la entrada a {{time}}
moved: "Corregido: **{{line}}** · {{time}}"
list_one: "**{{title}}** · {{count}} entrada"
list_other: "**{{title}}** · {{count}} entradas"
list_some: "**{{title}}** · las últimas {{shown}} de {{total}}"
entry: "{{time}} · {{line}}"
empty: "**{{title}}**: aún no hay nada anotado."
exported_one: "**{{title}}**: {{count}} entrada, en la hora de casa."
exported_other: "**{{title}}**: {{count}} entradas, en la hora de casa."
no_such_log: No hay ningún registro con ese nombre. /records los muestra todos.
delete: Borrar esa entrada
deleted: He borrado esa entrada.
already_deleted: Esa entrada ya no existe.
