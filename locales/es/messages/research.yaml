# Model-translated from English. No native speaker has checked it.
help:
  deep: Investigar un tema en segundo plano, con fuentes
plan:
  title: "**Plan: {{topic}}**"
  search: "- Buscar «{{query}}»"
  home: "- Comprobar en casa: {{query}}"
  library: "- Buscar «{{query}}» en la biblioteca"
  review: ¿Empiezo? También puedes decirme qué cambiar.
start: Empezar
change: Cambiar
cancel: Cancelar
what_to_change: ¿Qué cambio?
cancelled: Vale, no lo investigaré.
progress: |-
  **Investigación: {{topic}}**
  {{- stage}}
stage:
  queued: Empiezo. Puedes seguir escribiendo, y /stop lo detiene.
  planner: Preparando un plan…
  search: Buscando y leyendo…
  writer_one: Redactando a partir de {{count}} fuente…
  writer_other: Redactando a partir de {{count}} fuentes…
  evaluator: Revisando el borrador…
  done: Terminado.
  failed: Sin terminar.
search_failed: No he podido buscar en la web, así que no hay informe. Inténtalo más tarde.
nothing_found: No he encontrado ninguna página legible sobre esto, así que no hay informe. Prueba con otras palabras.
nothing_written: He encontrado esto, pero no he podido redactar un informe.
out_of_budget: (He llegado al límite de una investigación, así que puede estar incompleto.)
unresolved: (Mi propia revisión aún encontró lagunas, así que tómalo con cautela.)
attached: Adjunto el informe completo, con sus fuentes.
page: "{{document}}, página {{page}}"
