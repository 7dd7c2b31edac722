# Model-translated from English. No native speaker has checked it.
help:
  tokens: Einen anderen Assistenten für dich handeln lassen
none: Es gibt keine Tokens.
usage: Mit einem Token kann ein MCP-Client, etwa ein Desktop-Assistent, das Zuhause mit deinen Rechten nutzen. Sende `/tokens add Laptop`, um eines anzulegen.
line: "**{{name}}**, für {{personName}}"
revoke: "{{name}} widerrufen ({{personName}})"
added: |-
  Hier ist das Token für **{{name}}**. Ich kann es nicht noch einmal zeigen.

  `{{- secret}}`

  Gib es dem Client als Bearer-Token, mit der Adresse von Hearth (Port {{port}}) und dem Pfad `/mcp`. Wer es hat, handelt in deinem Namen, also lösch diese Nachricht danach.
revoked: "**{{name}}** gilt nicht mehr."
gone: Dieses Token gibt es nicht. /tokens zeigt alle.
adults: Nur Admins und Mitglieder können ein Token anlegen. Ein Admin kann dir im Dashboard eines erstellen.
elsewhere: Tokens legst du in Telegram an oder im Dashboard auf der Seite „Household“.
long: Der Name muss unter {{max}} Zeichen bleiben.
many: Du hast schon {{max}} Tokens. Widerrufe zuerst eines mit /tokens.
