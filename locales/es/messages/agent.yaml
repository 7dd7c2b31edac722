# Model-translated from English. No native speaker has checked it.
unknown_command: No conozco ese comando. /help muestra los que conozco.
old_button: Ese botón ya no funciona. Dime qué quieres.
empty: El mensaje estaba vacío. ¿Qué quieres?
forwarded: Es un mensaje reenviado, así que no he hecho nada. Si quieres algo, dímelo con tus palabras.
a_forward: (un mensaje reenviado)
too_long: Es demasiado largo. No pases de {{limit}} caracteres, o envíalo como documento.
unknown_model: "Ese modelo no está configurado aquí. Puedes elegir entre: {{names}}"
no_model: Para eso necesito un modelo de lenguaje, y no hay ninguno configurado. Sí puedo controlar la casa, por ejemplo con «apaga las luces de la cocina».
the_search: la búsqueda
no_answer: No he conseguido dar con una respuesta. Prueba a preguntarlo de otra forma.
nothing_to_say: Vale.
nothing_changed: No he cambiado nada.
unchecked: No he consultado la casa para tu pregunta.
left_out: "No he cambiado {{names}}."
left_out_many: "Hay {{total}} más que no he cambiado."
condition_unchecked: Has puesto una condición que no he podido comprobar.
call_failed: No he podido hacerlo.
rest_failed: No he podido hacer el resto.
answer_in: Cuando respondas con palabras, sé breve y escribe en español.
cut_off: (La respuesta se cortó aquí.)
stuck: Tropezaba siempre con el mismo problema, así que lo he dejado. Prueba a pedirlo de otra forma.
too_many_steps: Hacían falta más pasos de los permitidos, así que lo he dejado. Pídelo por partes.
out_of_time: Tardaba demasiado, así que lo he dejado.
broke_off: He tenido un problema antes de terminar.
too_late: |-
  Me he retrasado demasiado, así que no he hecho esto. Vuelve a pedirlo si aún lo quieres.

  {{- what}}
model_lost: Después perdí la conexión con el modelo de lenguaje. Si pediste algo más, no está hecho.
budget_spent: Has agotado tu cupo de hoy para el modelo de lenguaje. Se renueva a medianoche.
still_working: Las órdenes sencillas siguen funcionando.
model:
  unavailable: Ahora no puedo conectar con el modelo de lenguaje.
  overflow: Es más de lo que el modelo de lenguaje puede leer de una vez. Prueba con algo más corto.
  quota: La cuenta del modelo de lenguaje se ha quedado sin saldo.
  rejected: "El modelo de lenguaje ha rechazado mi petición: hay que revisar su configuración."
step: "Paso {{step}}: {{doing}}"
activity:
  search_entities: Echando un vistazo a la casa…
  call_service: Voy…
  remember: Tomando nota…
  metadata: Echando un vistazo a la casa…
  history: Repasando el historial…
  agenda: Consultándolo…
  results: Calculando…
  memory: Mirando mis notas…
  library: Buscando en la biblioteca…
  web: Buscando en la web…
  charts: Dibujando un gráfico…
  other: Estoy en ello…
left_unread: No he hecho nada con «{{words}}».
guess:
  "yes": Sí
  "no": "No"
  gone: Algo ha cambiado desde que pregunté, así que no he hecho nada. Dímelo otra vez.
