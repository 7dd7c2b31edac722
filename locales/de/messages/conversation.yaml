# Model-translated from English. No native speaker has checked it.
help:
  history: Unsere letzten Nachrichten; mit Suchwörtern alle durchsuchen
  summary: Eine Zusammenfassung dieses Gesprächs
nothingYet: Wir haben noch über nichts gesprochen.
nothingFound: In unseren früheren Nachrichten habe ich dazu nichts gefunden.
summary: "**Dieses Gespräch bisher**"
you: Du
line: "{{name}}: {{text}}"
