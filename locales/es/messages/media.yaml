# Model-translated from English. No native speaker has checked it.
heard: 🎤 «{{text}}»
voice_off: No puedo escuchar mensajes de voz, porque la transcripción no está configurada. Escríbemelo.
voice_failed: No he podido transcribir ese mensaje de voz. Inténtalo de nuevo o escríbelo.
voice_too_long: Esa grabación es demasiado larga. No pases de {{limit}} MB.
voice_empty: No he oído ninguna palabra. Inténtalo de nuevo o escríbelo.
vision_off: No puedo ver fotos, porque no hay ningún modelo de visión configurado. Cuéntamelo con palabras.
image_unreadable: No puedo leer ese tipo de imagen. Envíala como foto, o como archivo JPEG o PNG.
