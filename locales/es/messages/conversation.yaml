# Model-translated from English. No native speaker has checked it.
help:
  history: Nuestros últimos mensajes; añade palabras para buscar
  summary: Un resumen de esta conversación
nothingYet: Aún no hemos hablado de nada.
nothingFound: No he encontrado nada así en nuestros mensajes anteriores.
summary: "**La conversación hasta ahora**"
you: Tú
line: "{{name}}: {{text}}"
