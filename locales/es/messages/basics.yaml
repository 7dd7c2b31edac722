# Model-translated from English. No native speaker has checked it.
welcome: Hola, soy Hearth. Puedo contarte cómo está la casa y ocuparme de ella por ti.
examples: |-
  Escríbeme sin más, por ejemplo:
  - ¿Qué temperatura hace en el salón?
  - Apaga las luces de la cocina
  - Añade leche a la lista de la compra
  - Pon un temporizador de 10 minutos
guest_examples: Escribe como a una persona, por ejemplo «apaga la luz». /me muestra lo que se comparte contigo.
more: /help muestra los comandos.
fresh: Empezamos de nuevo. Conservo lo que me pidieron recordar.
help:
  help: Lo que puedo hacer
  new: Empezar una conversación nueva
  stop: Detener lo que estoy haciendo
