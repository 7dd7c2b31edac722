# Model-translated from English. No native speaker has checked it.
event: "{{day}} um {{time}}: {{summary}}"
all_day: "{{day}}: {{summary}}"
empty: Da steht nichts im Kalender.
empty_today: Heute steht nichts im Kalender.
empty_tomorrow: Morgen steht nichts im Kalender.
empty_week: In den nächsten sieben Tagen steht nichts im Kalender.
free:
  none: "Ja."
  all_day: "Ja, sofern das nicht den ganzen Tag dauert:"
  part: "Nein, nicht die ganze Zeit:"
  whole: "Nein:"
busy:
  none: "Nein."
  all_day: "Nein, sofern das nicht den ganzen Tag dauert:"
  part: "Ja, einen Teil der Zeit:"
  whole: "Ja:"
none: Ich sehe keinen Kalender, den du nutzen kannst.
not_found: Ich finde „{{summary}}“ nicht im Kalender.
cannot_move: "Ich kann Termine nicht verschieben, „{{summary}}“ bleibt unverändert. Lass mich ihn löschen und zur neuen Zeit eintragen."
not_then: "Dann nicht. Der nächste Termin: {{- event}}"
stray: "Ich kann „{{words}}“ nicht als Uhrzeit lesen. Gehört es zum Titel „{{summary}}“?"
when: Wann ist das? Antworte auf Englisch, etwa „Friday at 3pm“ oder „12 March“.
which_time: Was meinst du?
which_event: Welchen Termin soll ich löschen?
delete: "Aus {{name}} löschen: {{- event}}"
deleted: "Aus {{name}} gelöscht: {{- event}}"
still_there: "{{name}} sollte den Termin löschen, aber er ist noch da."
cannot_delete: In {{name}} lassen sich Termine von hier aus nicht löschen.
