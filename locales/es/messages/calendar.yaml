# Model-translated from English. No native speaker has checked it.
event: "{{day}} a las {{time}}: {{summary}}"
all_day: "{{day}}: {{summary}}"
empty: No hay nada en el calendario para entonces.
empty_today: Hoy no hay nada en el calendario.
empty_tomorrow: Mañana no hay nada en el calendario.
empty_week: No hay nada en el calendario en los próximos siete días.
free:
  none: "Sí."
  all_day: "Sí, salvo que esto ocupe el día:"
  part: "No, no todo ese tiempo:"
  whole: "No:"
busy:
  none: "No."
  all_day: "No, salvo que esto ocupe el día:"
  part: "Sí, parte de ese tiempo:"
  whole: "Sí:"
none: No veo ningún calendario que puedas usar.
not_found: No encuentro «{{summary}}» en el calendario.
cannot_move: "No puedo mover un evento, así que «{{summary}}» sigue igual. Pídeme que lo borre y que lo añada a la nueva hora."
not_then: "Entonces no. El próximo: {{- event}}"
stray: "No puedo leer «{{words}}» como una hora. ¿Forma parte del título «{{summary}}»?"
when: ¿Cuándo es? Responde en inglés, por ejemplo «Friday at 3pm» o «12 March».
which_time: ¿A cuál te refieres?
which_event: ¿Cuál borro?
delete: "Borrar de {{name}}: {{- event}}"
deleted: "Borrado de {{name}}: {{- event}}"
still_there: He pedido a {{name}} que lo borre, pero sigue ahí.
cannot_delete: "{{name}} no permite borrar eventos desde aquí."
