# Model-translated from English. No native speaker has checked it.
welcome: Hallo, ich bin Hearth. Ich sage dir, was zu Hause los ist, und kümmere mich darum.
examples: |-
  Schreib mir einfach, zum Beispiel:
  - Wie warm ist es im Wohnzimmer?
  - Schalte das Licht in der Küche aus
  - Setze Milch auf die Einkaufsliste
  - Stelle einen Timer auf 10 Minuten
guest_examples: Schreib einfach wie an einen Menschen, etwa „Licht aus“. /me zeigt, was für dich freigegeben ist.
more: /help zeigt die Befehle.
fresh: Wir fangen neu an. Was ich mir merken sollte, bleibt.
help:
  help: Was ich kann
  new: Ein neues Gespräch beginnen
  stop: Die laufende Aufgabe abbrechen
