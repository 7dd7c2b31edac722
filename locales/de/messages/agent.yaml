# Model-translated from English. No native speaker has checked it.
unknown_command: Diesen Befehl kenne ich nicht. /help zeigt alle.
old_button: Diese Schaltfläche geht nicht mehr. Sag mir einfach, was du möchtest.
empty: Die Nachricht war leer. Was möchtest du?
forwarded: Das ist eine weitergeleitete Nachricht, deshalb habe ich nichts getan. Wenn ich etwas tun soll, sag es mir mit eigenen Worten.
a_forward: (eine weitergeleitete Nachricht)
too_long: Das ist mir zu lang. Bleib bitte unter {{limit}} Zeichen, oder sende es als Dokument.
unknown_model: "Dieses Modell ist hier nicht eingerichtet. Zur Wahl stehen: {{names}}"
no_model: Dafür brauche ich ein Sprachmodell, und es ist keines eingerichtet. Das Zuhause kann ich trotzdem steuern, etwa mit „Schalte das Licht in der Küche aus“.
the_search: die Suche
no_answer: Ich habe keine Antwort zustande gebracht. Frag bitte anders.
nothing_to_say: OK.
nothing_changed: Ich habe nichts geändert.
unchecked: Für deine Frage habe ich im Haus nicht nachgesehen.
left_out: "Nicht geändert: {{names}}."
left_out_many: "{{total}} weitere habe ich nicht geändert."
condition_unchecked: Du hast eine Bedingung genannt, die ich nicht prüfen konnte.
call_failed: Das hat nicht geklappt.
rest_failed: Der Rest hat nicht geklappt.
answer_in: Wenn du in Worten antwortest, fasse dich kurz und schreibe auf Deutsch.
cut_off: (Hier wurde die Antwort abgeschnitten.)
stuck: Ich bin immer wieder auf dasselbe Problem gestoßen und habe aufgehört. Frag bitte anders.
too_many_steps: Das brauchte mehr Schritte, als ich machen darf, also habe ich aufgehört. Frag nach einem Teil nach dem anderen.
out_of_time: Das hat zu lange gedauert, also habe ich aufgehört.
broke_off: Bei mir ist etwas schiefgegangen, bevor ich fertig war.
too_late: |-
  Ich wurde zu lange aufgehalten und habe das nicht getan. Frag noch einmal, wenn du es noch möchtest.

  {{- what}}
model_lost: Danach habe ich die Verbindung zum Sprachmodell verloren. Falls du mehr wolltest, ist es nicht erledigt.
budget_spent: Dein heutiges Kontingent für das Sprachmodell ist aufgebraucht. Um Mitternacht gibt es ein neues.
still_working: Einfache Befehle gehen weiterhin.
model:
  unavailable: Ich erreiche das Sprachmodell gerade nicht.
  overflow: Das ist mehr, als das Sprachmodell auf einmal lesen kann. Versuch es bitte kürzer.
  quota: Das Konto des Sprachmodells hat kein Guthaben mehr.
  rejected: Das Sprachmodell hat meine Anfrage abgelehnt. Seine Einstellungen sollten geprüft werden.
step: "Schritt {{step}}: {{doing}}"
activity:
  search_entities: Ich sehe mich im Haus um …
  call_service: Bin dabei …
  remember: Ich notiere es …
  metadata: Ich sehe mich im Haus um …
  history: Ich gehe den Verlauf durch …
  agenda: Ich sehe nach …
  results: Ich rechne …
  memory: Ich sehe in meinen Notizen nach …
  library: Ich suche in der Bibliothek …
  web: Ich suche im Web …
  charts: Ich zeichne ein Diagramm …
  other: Ich arbeite daran …
left_unread: Zu „{{words}}“ habe ich nichts getan.
guess:
  "yes": Ja
  "no": Nein
  gone: Seit meiner Frage hat sich etwas geändert, also habe ich nichts getan. Sag es bitte noch einmal.
