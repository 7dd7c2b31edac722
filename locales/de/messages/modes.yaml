# Model-translated from English. No native speaker has checked it.
help:
  web: Etwas im Web nachschlagen
  direct: Nur das Modell fragen, ohne Zuhause und Web
  agent: Mit allen Werkzeugen fragen
  model: Das Sprachmodell wählen
ask:
  agent: Was möchtest du?
  direct: Was möchtest du fragen?
  web: Was soll ich nachschlagen?
  deep: Was soll ich recherchieren? Nenn mir das Thema und was du wissen möchtest.
web_off: Ich kann nicht im Web suchen, weil keine Suchmaschine eingerichtet ist. Wer Hearth betreibt, kann eine hinzufügen.
web_denied: Die Websuche ist für dich nicht eingeschaltet. Ein Admin kann das ändern.
no_model: Dafür braucht es ein Sprachmodell, und es ist keines eingerichtet.
not_searched: (Das habe ich nicht im Web geprüft.)
sources: "**Quellen**"
search_results: "**Suchergebnisse**"
model:
  only: Hier gibt es nur das Modell {{name}}.
  which: Du nutzt {{name}}. Welches möchtest du?
  chosen: Ich nutze in diesem Chat {{name}}, bis du es änderst oder /new sendest.
