# Model-translated from English. No native speaker has checked it.
help:
  library: Deine Anleitungen und Notizen; mit Suchwörtern durchsuchen
reading: Ich lese die Datei …
named: „{{name}}“
withPages_one: „{{name}}“ ({{count}} Seite)
withPages_other: „{{name}}“ ({{count}} Seiten)
added:
  private: "{{- document}} ist in deiner Bibliothek. Nur du kannst darin suchen."
  shared: "{{- document}} ist in der Bibliothek des Haushalts."
known: "{{- document}} ist schon in der Bibliothek."
blankPages_one: Eine Seite hat keinen lesbaren Text. Vielleicht ist sie ein Bild oder ein Scan.
blankPages_other: "{{count}} Seiten haben keinen lesbaren Text. Vielleicht sind es Bilder oder Scans."
nowShared: Jetzt kann der ganze Haushalt in „{{name}}“ suchen.
nowPrivate: Jetzt kannst nur du in „{{name}}“ suchen.
removed: „{{name}}“ entfernt.
gone: Ich finde dieses Dokument nicht.
notYours: „{{name}}“ kann nur entfernen, wer es hinzugefügt hat, oder ein Erwachsener.
notYoursToShare: Du kannst nicht ändern, wer dieses Dokument sieht.
nothingFound: Dazu habe ich in der Bibliothek nichts gefunden.
unreadable:
  tooLarge: „{{name}}“ ist zu groß. Die Grenze liegt bei {{megabytes}} MB.
  tooLong: „{{name}}“ ist mit über etwa tausend Seiten Text zu lang. Sende es in Teilen.
  tooSlow: „{{name}}“ braucht zum Lesen zu viel Zeit oder Speicher. Sende es in Teilen.
  encrypted: „{{name}}“ ist verschlüsselt. Sende eine Kopie ohne Passwort.
  scanned: „{{name}}“ scheint gescannt zu sein, mit Bildern statt Text. Lass eine Texterkennung (OCR) darüberlaufen und sende es noch einmal.
  damaged: „{{name}}“ ist beschädigt oder unvollständig, ich konnte es nicht öffnen.
  empty: „{{name}}“ ist leer.
  encoding: „{{name}}“ sieht nach Text in {{encodings}} aus, aber ich bin nicht bei jedem Zeichen sicher. Speichere es als UTF-8 und sende das.
  format: „{{name}}“ kann ich nicht lesen. Die Bibliothek nimmt PDF, Markdown, Text und HTML.
ask:
  add: Diese Datei zur Bibliothek hinzufügen
  share: Ändern, wer in diesem Dokument suchen kann
  remove: „{{name}}“ aus der Bibliothek entfernen
cite:
  page: "**{{name}}**, Seite {{page}}"
  whole: "**{{name}}**"
list:
  empty: Die Bibliothek ist leer. Sende mir eine Anleitung oder Notiz als PDF-, Markdown-, Text- oder HTML-Datei.
  heading_one: "Ein Dokument:"
  heading_other: "{{count}} Dokumente:"
  shared: "{{name}}"
  private: "{{name}} (nur du)"
  unfinished: "{{name}} (nicht ganz gelesen)"
button:
  share: Mit dem Haushalt teilen
  unshare: Privat machen
  remove: Entfernen
  removeNumber: "{{number}} entfernen"
source_page: "{{document}}, Seite {{page}}"
