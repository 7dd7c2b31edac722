# Model-translated from English. No native speaker has checked it.
help:
  export: Obtener una copia de tus datos
  erase: Borrar tus datos
exported: Aquí está todo lo que guardo sobre ti. Los archivos que enviaste aparecen sin su contenido.
ask: Borrar para siempre tus mensajes, datos recordados, documentos, registros y recordatorios, incluido lo que compartiste con la casa
staying: Estas rutinas y programaciones tuyas controlan la casa, así que se quedan. Para borrarlas también, envía `/erase all`.
going: Estas rutinas y programaciones también se borran, para todos. Para conservarlas, envía `/erase`.
usage: Envía `/erase` para borrar tus datos, o `/erase all` para borrar también tus rutinas y programaciones.
kept: Tus rutinas y programaciones siguen en marcha. /plans las muestra.
all: all
erased: Tus datos se han borrado. Sigues en la casa, con los mismos permisos. Telegram conserva su propia copia de este chat hasta que lo vacíes.
