# Model-translated from English. No native speaker has checked it.
help:
  deep: Ein Thema im Hintergrund recherchieren, mit Quellen
plan:
  title: "**Plan: {{topic}}**"
  search: "- Nach „{{query}}“ suchen"
  home: "- Zu Hause prüfen: {{query}}"
  library: "- In der Bibliothek nach „{{query}}“ suchen"
  review: Soll ich anfangen? Du kannst mir auch sagen, was ich ändern soll.
start: Starten
change: Ändern
cancel: Abbrechen
what_to_change: Was soll ich ändern?
cancelled: OK, ich recherchiere das nicht.
progress: |-
  **Recherche: {{topic}}**
  {{- stage}}
stage:
  queued: Es geht los. Du kannst weiter schreiben, und /stop bricht ab.
  planner: Ich mache einen Plan …
  search: Ich suche und lese …
  writer_one: Ich schreibe anhand von {{count}} Quelle …
  writer_other: Ich schreibe anhand von {{count}} Quellen …
  evaluator: Ich prüfe den Entwurf …
  done: Fertig.
  failed: Nicht abgeschlossen.
search_failed: Ich konnte gerade nicht im Web suchen, daher gibt es keinen Bericht. Versuch es bitte später noch einmal.
nothing_found: Ich habe dazu keine lesbare Seite gefunden, daher gibt es keinen Bericht. Formuliere es anders.
nothing_written: Das hier habe ich gefunden, konnte daraus aber keinen Bericht schreiben.
out_of_budget: (Ich habe die Grenze für eine Recherche erreicht, es kann also etwas fehlen.)
unresolved: (Meine eigene Prüfung hat noch Lücken gefunden, also Vorsicht.)
attached: Der ganze Bericht mit Quellen ist angehängt.
page: "{{document}}, Seite {{page}}"
