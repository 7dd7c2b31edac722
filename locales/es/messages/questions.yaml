# Model-translated from English. No native speaker has checked it.
approve: Aprobar
deny: Rechazar
confirm: |-
  {{- what}}

  ¿Lo hago?
request: |-
  **{{name}}** pide:

  {{- what}}
passed_on: |-
  {{- what}}

  Hace falta permiso, así que se lo he pedido a {{admins}}. Te aviso.
on_telegram: |-
  {{- what}}

  Te he pedido que lo confirmes en Telegram.
the_admins: los administradores
reason:
  stale: Este mensaje se envió {{ago}} y me acaba de llegar.
  outside_text: Acabo de leer un texto externo, así que prefiero confirmarlo.
  every_call: Pediste aprobar cada paso.
closed: |-
  {{- what}}

  {{- verdict}}
closed_for: |-
  **{{name}}** pidió:

  {{- what}}

  {{- verdict}}
verdict:
  withdrawn: Petición retirada.
  approve: Aprobado.
  deny: Rechazado.
  approve_by: Aprobado por {{name}}.
  deny_by: Rechazado por {{name}}.
  expired: Ha caducado sin respuesta.
approved_by: "{{name}} ha dicho que sí."
denied_by: "{{name}} ha dicho que no, así que lo dejo como está."
left_alone: Vale, lo dejo como está.
already: Eso ya está decidido. {{- verdict}}
expired: Esa petición ha caducado y no se ha hecho nada. Se puede pedir de nuevo.
answer_again: |-
  Me he retrasado demasiado tras tu sí, así que aún no lo he hecho. Apruébalo de nuevo si todavía lo quieres.

  {{- what}}
nobody_answered: |-
  Nadie ha respondido a tiempo, así que no se ha hecho. Puedes pedirlo otra vez.

  {{- what}}
use_buttons: Si es para la petición de {{name}}, usa los botones que tiene debajo. No acepto respuestas escritas a peticiones de otros.
admins_only: Solo un administrador puede responder a eso.
not_yours: Esa pregunta es para otra persona.
nobody_reached: |-
  No he localizado a ningún administrador en Telegram: nadie lo ha visto y no se ha hecho. Pregúntaselo tú directamente.

  {{- what}}
from_client: Esto viene de **{{client}}**, un asistente externo.
waiting: Sigo esperando el visto bueno de {{admins}}. Di «no» para retirar la petición.
withdrawn: Vale, he retirado la petición.
