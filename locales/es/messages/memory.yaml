# Model-translated from English. No native speaker has checked it.
help:
  memory: Ver, buscar u olvidar lo que recuerdo
stored:
  private: "Lo recordaré, solo para ti: «{{fact}}»"
  shared: "Lo recordaré, para toda la casa: «{{fact}}»"
replaced: Eso sustituye a «{{fact}}».
rival: También conservo «{{fact}}».
rivals: "También conservo esto:"
restored: "Vuelvo a recordarlo: «{{fact}}»"
forgotten: "Olvidado: «{{fact}}»"
gone: Eso ya no lo tengo.
nothingFound: No recuerdo nada sobre eso.
tooLong: Es demasiado largo para un solo dato. No pases de {{limit}} caracteres, o envíalo como archivo para la biblioteca.
guest: Como invitado, solo puedes pedirme que recuerde cosas para ti.
notYours: "{{name}} me dijo «{{fact}}». Solo esa persona o un adulto puede cambiarlo."
notYoursUnquoted: Me lo dijo {{name}}. Solo esa persona o un adulto puede cambiarlo.
afresh: Empezamos de nuevo. Sigo recordando lo que me pediste.
audience:
  ask: Puedo recordar algo solo para ti o para toda la casa, pero no para una parte. ¿Quién puede saber «{{fact}}»?
  private: Solo yo
  shared: Todos
  spoken: Lo que recuerdo desde aquí es para todos, así que no lo he guardado. Escríbeme para guardarlo solo para ti.
ask:
  discreetly: Recordar algo solo para ti
  remember: "Recordar, solo para ti: «{{fact}}»"
  share: "Recordar, para toda la casa: «{{fact}}»"
  correct: Cambiar «{{old}}» por «{{fact}}»
  forget: Olvidar «{{fact}}»
  forgetTheirs: Olvidar «{{fact}}», que {{name}} compartió con la casa
  restore_one: Recuperar un dato olvidado
  restore_other: Recuperar {{count}} datos olvidados
  afresh: Empezar una conversación nueva
list:
  empty: Nada todavía. Di «recuerda que la llave de repuesto está en el cobertizo». Sin modelo de lenguaje, empieza por «remember».
  heading_one: "Recuerdo una cosa:"
  heading_other: "Recuerdo {{count}} cosas:"
  found: "Esto es lo que recuerdo:"
  which: ¿Cuál olvido?
  shared: "{{fact}} (compartido por {{name}})"
button:
  forget: Olvidarlo
  replace: Sustituir el anterior
  replaceNumber: Sustituir {{number}}
  forgetNumber: Olvidar {{number}}
  newer: ‹ Más recientes
  older: Más antiguos ›
