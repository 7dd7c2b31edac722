# Model-translated from English. No native speaker has checked it.
stranger: "Lo siento, solo hablo con esta casa. Para unirte, pide una invitación a un administrador o dale tu ID: `{{id}}`."
stranger_tap: Solo esta casa puede usar estos botones. Tu ID es {{id}}.
expired: "Tu acceso ha terminado. Pide otra invitación a un administrador o dale tu ID: `{{id}}`."
anonymous: No sé quién ha enviado eso. Escribe en tu nombre, no como grupo o canal.
stopped: Detenido.
nothing_to_stop: No hay nada que detener.
busy: Ahora tengo demasiado trabajo y me he saltado este mensaje. Vuelve a enviarlo en un minuto.
too_fast: Son más mensajes de los que puedo atender por minuto, así que me he saltado este. Vuelve a enviarlo en un momento.
too_fast_tap: Demasiado a la vez. Inténtalo en un minuto.
failed: Algo ha fallado y no he podido recibir este mensaje. Vuelve a enviarlo.
pairing:
  welcome:
    admin: Te doy la bienvenida, {{name}}. Ahora administras esta casa. /help muestra lo que sé hacer.
    member: Te doy la bienvenida, {{name}}. Ya formas parte de esta casa. /help muestra lo que sé hacer.
    child: ¡Hola, {{name}}! Ya puedes hablar conmigo. Prueba «enciende las luces de la cocina».
    guest: Te doy la bienvenida, {{name}}. Tienes acceso de invitado a esta casa. /help muestra lo que sé hacer.
  usage: Envía /pair seguido de tu código.
  wrong: Ese código es incorrecto, ya se usó o ha caducado. Pide otro a un administrador. Tu ID es `{{id}}`.
  too_many: Se han probado demasiados códigos. Inténtalo dentro de diez minutos.
  in_private: Los códigos solo sirven en un chat privado conmigo. Otros pueden haber visto este, así que úsalo ya o pide uno nuevo.
unreadable:
  edit: No actúo con mensajes editados. Si quieres que lo haga, envíalo como mensaje nuevo.
  sticker: No puedo leer stickers. Sí texto, notas de voz, fotos y documentos.
  video: No puedo ver vídeos. Sí acepto texto, notas de voz, fotos y documentos.
  audio: No puedo escuchar archivos de audio, pero puedes grabarme una nota de voz.
  location: No puedo usar una ubicación compartida. Dime el lugar con palabras.
  other: Puedo leer texto, notas de voz, fotos y documentos, pero no este tipo de mensaje.
too_big: «{{name}}» es demasiado grande. Telegram solo me deja descargar archivos de hasta {{limit}} MB.
download_failed: No he podido descargar tu archivo de Telegram, así que me he saltado este mensaje. Vuelve a enviarlo.
upload_failed: No he podido enviar el archivo «{{name}}».
undeliverable: Tengo una respuesta para ti, pero Telegram no la ha aceptado.
open_private_chat: Mi mensaje privado no ha llegado. Abre un chat conmigo, toca Iniciar y vuelve a preguntar.
missed: |-
  No pude hacerte llegar esto {{ago}}:

  {{- text}}
disk_full:
  admin: El disco de Hearth está lleno, o casi. Sin espacio no puedo recibir mensajes ni ejecutar planes. Libera espacio, y reinicia Hearth si sigo sin responder.
  writer: Mi disco está lleno, así que aún no puedo ocuparme de esto. He avisado a los administradores y lo retomaré cuando haya espacio.
