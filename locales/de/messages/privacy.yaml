# Model-translated from English. No native speaker has checked it.
help:
  export: Eine Kopie deiner Daten erhalten
  erase: Deine Daten löschen
exported: Hier ist alles, was ich über dich gespeichert habe. Gesendete Dateien sind ohne Inhalt aufgeführt.
ask: Deine Nachrichten, Notizen, Dokumente, Aufzeichnungen und Erinnerungen endgültig löschen, auch das mit dem Haushalt Geteilte
staying: Diese Routinen und Zeitpläne von dir steuern das Zuhause und bleiben daher. Um sie auch zu löschen, sende stattdessen `/erase all`.
going: Diese Routinen und Zeitpläne werden auch gelöscht, für alle. Um sie zu behalten, sende stattdessen `/erase`.
usage: Sende `/erase`, um deine Daten zu löschen, oder `/erase all`, um auch deine Routinen und Zeitpläne zu löschen.
kept: Deine Routinen und Zeitpläne laufen weiter. /plans zeigt sie.
all: all
erased: Deine Daten sind gelöscht. Du gehörst weiter zum Haushalt, mit denselben Rechten. Telegram behält seine eigene Kopie dieses Chats, bis du ihn leerst.
