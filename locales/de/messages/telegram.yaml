# Model-translated from English. No native speaker has checked it.
stranger: "Tut mir leid, ich spreche nur mit diesem Haushalt. Bitte einen Admin um eine Einladung, oder gib ihm deine ID: `{{id}}`."
stranger_tap: Nur dieser Haushalt kann diese Schaltflächen nutzen. Deine ID ist {{id}}.
expired: "Dein Zugang ist abgelaufen. Bitte einen Admin um eine neue Einladung, oder gib ihm deine ID: `{{id}}`."
anonymous: Ich erkenne nicht, wer das gesendet hat. Schreib als du selbst, nicht als Gruppe oder Kanal.
stopped: Abgebrochen.
nothing_to_stop: Es gibt nichts abzubrechen.
busy: Ich habe gerade zu viel zu tun und diese Nachricht übersprungen. Sende sie bitte in einer Minute noch einmal.
too_fast: Das sind mehr Nachrichten, als ich pro Minute schaffe. Diese habe ich übersprungen, sende sie bitte gleich noch einmal.
too_fast_tap: Zu viel auf einmal. Versuch es in einer Minute noch einmal.
failed: Etwas ist schiefgegangen, ich konnte diese Nachricht nicht annehmen. Sende sie bitte noch einmal.
pairing:
  welcome:
    admin: Willkommen, {{name}}. Du bist Admin dieses Zuhauses. /help zeigt, was ich kann.
    member: Willkommen, {{name}}. Du gehörst jetzt zu diesem Haushalt. /help zeigt, was ich kann.
    child: Hallo {{name}}! Du kannst jetzt mit mir schreiben. Versuch „Schalte das Licht in der Küche ein“.
    guest: Willkommen, {{name}}. Du bist hier zu Gast. /help zeigt, was ich kann.
  usage: Sende /pair und danach deinen Code.
  wrong: Dieser Code ist falsch, verbraucht oder abgelaufen. Bitte einen Admin um einen neuen. Deine ID ist `{{id}}`.
  too_many: Es wurden zu viele Codes probiert. Versuch es bitte in zehn Minuten noch einmal.
  in_private: Codes gehen nur im privaten Chat mit mir. Andere hier haben diesen vielleicht gesehen, also nutze ihn gleich oder bitte um einen neuen.
unreadable:
  edit: Auf bearbeitete Nachrichten reagiere ich nicht. Sende es als neue Nachricht, wenn ich das tun soll.
  sticker: Sticker kann ich nicht lesen. Text, Sprachnachrichten, Fotos und Dokumente gehen.
  video: Videos kann ich nicht ansehen. Text, Sprachnachrichten, Fotos und Dokumente gehen.
  audio: Audiodateien kann ich nicht anhören, aber du kannst mir eine Sprachnachricht aufnehmen.
  location: Mit einem geteilten Standort kann ich nichts anfangen. Nenn mir den Ort in Worten.
  other: Ich kann Text, Sprachnachrichten, Fotos und Dokumente lesen, aber nicht diese Art von Nachricht.
too_big: „{{name}}“ ist zu groß. Telegram lässt mich nur Dateien bis {{limit}} MB abrufen.
download_failed: Ich konnte deine Datei nicht von Telegram abrufen und habe die Nachricht übersprungen. Sende sie bitte noch einmal.
upload_failed: Ich konnte die Datei „{{name}}“ nicht senden.
undeliverable: Ich habe eine Antwort für dich, aber Telegram hat sie nicht angenommen.
open_private_chat: Meine private Nachricht kam nicht an. Öffne einen Chat mit mir, tippe auf Starten und frag dann noch einmal.
missed: |-
  Damit habe ich dich {{ago}} nicht erreicht:

  {{- text}}
disk_full:
  admin: Der Speicher von Hearth ist voll oder fast voll. Ohne Platz kann ich keine Nachrichten annehmen und keine Pläne ausführen. Schaff bitte Platz, und starte Hearth neu, falls ich stumm bleibe.
  writer: Mein Speicher ist voll, daher kann ich das noch nicht bearbeiten. Die Admins wissen Bescheid, und ich komme darauf zurück, sobald Platz ist.
