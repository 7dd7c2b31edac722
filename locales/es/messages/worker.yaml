# Model-translated from English. No native speaker has checked it.
failed: He tenido un problema y no he podido terminar. Si me pediste cambiar algo, compruébalo antes de volver a intentarlo.
set_aside: He intentado varias veces procesar ese mensaje sin lograrlo, así que me lo he saltado. Si pedía cambiar algo, comprueba si se hizo.
event_failed: Algo que hacía por ti en segundo plano ha fallado y puede no haber terminado. Compruébalo.
no_access: Ya no tienes acceso a esta casa. Pide a un administrador que vuelva a invitarte.
sent_privately: Te lo he enviado en privado. Si no llega nada, abre un chat conmigo, toca Iniciar y pregunta allí.
not_here: Esa respuesta es privada, así que no puedo darla aquí.
