# Model-translated from English. No native speaker has checked it.
help:
  memory: Gemerktes ansehen, durchsuchen oder vergessen
stored:
  private: "Ich merke mir, nur für dich: „{{fact}}“"
  shared: "Ich merke mir, für den ganzen Haushalt: „{{fact}}“"
replaced: Das ersetzt „{{fact}}“.
rival: „{{fact}}“ habe ich auch behalten.
rivals: "Das hier habe ich auch behalten:"
restored: "Ich weiß es wieder: „{{fact}}“"
forgotten: "Vergessen: „{{fact}}“"
gone: Das habe ich nicht mehr.
nothingFound: Dazu habe ich mir nichts gemerkt.
tooLong: Das ist zu lang für eine Notiz. Bleib unter {{limit}} Zeichen, oder sende es als Datei für die Bibliothek.
guest: Als Gast kannst du mir nur Dinge für dich selbst zum Merken geben.
notYours: „{{fact}}“ weiß ich von {{name}}. Das kann nur diese Person oder ein Erwachsener ändern.
notYoursUnquoted: Das weiß ich von {{name}}. Nur diese Person oder ein Erwachsener kann es ändern.
afresh: Wir fangen neu an. Was ich mir merken sollte, weiß ich noch.
audience:
  ask: Ich kann mir etwas nur für dich oder für den ganzen Haushalt merken, aber nicht für einen Teil davon. Wer darf „{{fact}}“ wissen?
  private: Nur ich
  shared: Alle
  spoken: Was ich mir von hier aus merke, gilt für alle, also habe ich das nicht gespeichert. Schreib mir, damit es nur für dich bleibt.
ask:
  discreetly: Etwas nur für dich merken
  remember: "Nur für dich merken: „{{fact}}“"
  share: "Für den ganzen Haushalt merken: „{{fact}}“"
  correct: „{{old}}“ in „{{fact}}“ ändern
  forget: „{{fact}}“ vergessen
  forgetTheirs: „{{fact}}“ vergessen, das {{name}} mit dem Haushalt geteilt hat
  restore_one: Eine vergessene Notiz zurückholen
  restore_other: "{{count}} vergessene Notizen zurückholen"
  afresh: Ein neues Gespräch beginnen
list:
  empty: Noch nichts. Sag „Merk dir, dass der Ersatzschlüssel im Schuppen liegt“. Ohne Sprachmodell beginne mit „remember“.
  heading_one: "Ich habe mir eine Sache gemerkt:"
  heading_other: "Ich habe mir {{count}} Dinge gemerkt:"
  found: "Das habe ich mir gemerkt:"
  which: Was davon soll ich vergessen?
  shared: "{{fact}} (geteilt von {{name}})"
button:
  forget: Vergessen
  replace: Das alte ersetzen
  replaceNumber: "{{number}} ersetzen"
  forgetNumber: "{{number}} vergessen"
  newer: ‹ Neuere
  older: Ältere ›
