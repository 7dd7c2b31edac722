# Model-translated from English. No native speaker has checked it.
help:
  web: Buscar algo en la web
  direct: Preguntar solo al modelo, sin la casa ni la web
  agent: Preguntar con todas las herramientas
  model: Elegir el modelo de lenguaje
ask:
  agent: ¿Qué quieres?
  direct: ¿Qué quieres preguntar?
  web: ¿Qué busco?
  deep: ¿Qué investigo? Dime el tema y qué necesitas saber.
web_off: No puedo buscar en la web, porque no hay ningún buscador configurado. Quien gestiona Hearth puede añadir uno.
web_denied: La búsqueda web no está activada para ti. Un administrador puede cambiarlo.
no_model: Para eso hace falta un modelo de lenguaje, y no hay ninguno configurado.
not_searched: (No lo he comprobado en la web.)
sources: "**Fuentes**"
search_results: "**Resultados de la búsqueda**"
model:
  only: El único modelo aquí es {{name}}.
  which: Estás usando {{name}}. ¿Cuál quieres?
  chosen: Usaré {{name}} en este chat hasta que lo cambies o envíes /new.
