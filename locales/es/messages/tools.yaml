# Model-translated from English. No native speaker has checked it.
home_away: Ahora no puedo conectar con Home Assistant, así que no se ha cambiado nada.
denied: No tienes acceso a eso. Un administrador puede cambiarlo.
too_often_one: Es mucho a la vez. Inténtalo en un segundo.
too_often_other: Es mucho a la vez. Inténtalo en {{count}} segundos.
late: La respuesta ha tardado demasiado. Inténtalo de nuevo.
outcome_unknown: No he recibido confirmación, así que no sé si se ha hecho. Compruébalo antes de volver a pedirlo.
server_down: Ahora no puedo conectar con {{server}}.
use: Usar {{name}}
use_with: Usar {{name}} con {{values}}
used: He usado {{name}} en {{server}}.
