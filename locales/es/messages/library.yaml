# Model-translated from English. No native speaker has checked it.
help:
  library: Tus manuales y notas; añade palabras para buscar
reading: Leyendo el archivo…
named: «{{name}}»
withPages_one: «{{name}}» ({{count}} página)
withPages_other: «{{name}}» ({{count}} páginas)
added:
  private: "{{- document}} está en tu biblioteca. Solo tú puedes consultarlo."
  shared: "{{- document}} está en la biblioteca de la casa."
known: "{{- document}} ya está en la biblioteca."
blankPages_one: Una página no tiene texto legible. Puede ser una imagen o un escaneo.
blankPages_other: "{{count}} páginas no tienen texto legible. Pueden ser imágenes o escaneos."
nowShared: Ahora toda la casa puede consultar «{{name}}».
nowPrivate: Ahora solo tú puedes consultar «{{name}}».
removed: He quitado «{{name}}».
gone: No encuentro ese documento.
notYours: Solo puede quitar «{{name}}» quien lo añadió o un adulto.
notYoursToShare: No puedes cambiar quién ve ese documento.
nothingFound: No he encontrado nada sobre eso en la biblioteca.
unreadable:
  tooLarge: «{{name}}» es demasiado grande. El límite es de {{megabytes}} MB.
  tooLong: "«{{name}}» es demasiado largo: pasa de unas mil páginas de texto. Envíalo por partes."
  tooSlow: Leer «{{name}}» exige demasiado tiempo o memoria. Envíalo por partes.
  encrypted: «{{name}}» está cifrado. Envía una copia sin contraseña.
  scanned: «{{name}}» parece escaneado, con imágenes y sin texto. Pásalo por un reconocimiento de texto (OCR) y vuelve a enviarlo.
  damaged: «{{name}}» está dañado o incompleto, y no he podido abrirlo.
  empty: «{{name}}» está vacío.
  encoding: «{{name}}» parece texto en {{encodings}}, pero hay caracteres dudosos. Guárdalo como UTF-8 y vuelve a enviarlo.
  format: No puedo leer «{{name}}». La biblioteca admite PDF, Markdown, texto y HTML.
ask:
  add: Añadir este archivo a la biblioteca
  share: Cambiar quién puede consultar este documento
  remove: Quitar «{{name}}» de la biblioteca
cite:
  page: "**{{name}}**, página {{page}}"
  whole: "**{{name}}**"
list:
  empty: La biblioteca está vacía. Envíame un manual o una nota en PDF, Markdown, texto o HTML.
  heading_one: "Un documento:"
  heading_other: "{{count}} documentos:"
  shared: "{{name}}"
  private: "{{name}} (solo tú)"
  unfinished: "{{name}} (sin leer del todo)"
button:
  share: Compartir con la casa
  unshare: Hacer privado
  remove: Quitar
  removeNumber: Quitar {{number}}
source_page: "{{document}}, página {{page}}"
