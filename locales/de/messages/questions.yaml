# Model-translated from English. No native speaker has checked it.
approve: Erlauben
deny: Ablehnen
confirm: |-
  {{- what}}

  Soll ich das tun?
request: |-
  **{{name}}** bittet darum:

  {{- what}}
passed_on: |-
  {{- what}}

  Dafür braucht es ein OK, also habe ich {{admins}} gefragt. Ich sage dir Bescheid.
on_telegram: |-
  {{- what}}

  Bitte bestätige das in Telegram.
the_admins: die Admins
reason:
  stale: Diese Nachricht wurde {{ago}} gesendet und hat mich erst jetzt erreicht.
  outside_text: Ich habe gerade fremden Text gelesen und frage deshalb lieber nach.
  every_call: Du wolltest jeden Schritt bestätigen.
closed: |-
  {{- what}}

  {{- verdict}}
closed_for: |-
  **{{name}}** bat darum:

  {{- what}}

  {{- verdict}}
verdict:
  withdrawn: Zurückgezogen.
  approve: Erlaubt.
  deny: Abgelehnt.
  approve_by: Von {{name}} erlaubt.
  deny_by: Von {{name}} abgelehnt.
  expired: Ohne Antwort abgelaufen.
approved_by: "{{name}} hat zugestimmt."
denied_by: "{{name}} hat abgelehnt, also bleibt alles, wie es ist."
left_alone: OK, ich lasse es, wie es ist.
already: Das ist schon entschieden. {{- verdict}}
expired: Die Anfrage ist abgelaufen, es ist nichts passiert. Sie kann neu gestellt werden.
answer_again: |-
  Ich wurde nach deinem Ja zu lange aufgehalten und habe das noch nicht getan. Bestätige es noch einmal, wenn du es noch willst.

  {{- what}}
nobody_answered: |-
  Niemand hat rechtzeitig geantwortet, also ist nichts passiert. Du kannst noch einmal fragen.

  {{- what}}
use_buttons: Falls das der Anfrage von {{name}} gilt, nimm die Knöpfe darunter. Für andere nehme ich keine getippte Antwort an.
admins_only: Das kann nur ein Admin beantworten.
not_yours: Diese Frage ist für jemand anderen.
nobody_reached: |-
  Ich habe in Telegram keinen Admin erreicht. Niemand hat das gesehen, und es ist nichts passiert. Bitte frag selbst nach.

  {{- what}}
from_client: Das kommt von **{{client}}**, einem externen Assistenten.
waiting: "Das wartet noch auf eine Erlaubnis. Gefragt habe ich {{admins}}. Mit „nein“ ziehst du die Bitte zurück."
withdrawn: OK, ich habe die Bitte zurückgezogen.
