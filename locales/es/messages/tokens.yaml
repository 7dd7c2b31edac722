# Model-translated from English. No native speaker has checked it.
help:
  tokens: Dejar que otro asistente actúe por ti
none: No hay tokens.
usage: Un token permite a un cliente MCP, como un asistente de escritorio, usar la casa con tus permisos. Envía `/tokens add Portátil` para crear uno.
line: "**{{name}}**, para {{personName}}"
revoke: Revocar {{name}} ({{personName}})
added: |-
  Este es el token para **{{name}}**. No podré volver a mostrarlo.

  `{{- secret}}`

  Dáselo al cliente como token Bearer, con la dirección de Hearth (puerto {{port}}) y la ruta `/mcp`. Quien lo tenga actúa en tu nombre, así que borra este mensaje después.
revoked: "**{{name}}** ya no funciona."
gone: Ese token no existe. /tokens los muestra.
adults: Solo los administradores y los miembros pueden crear un token. Un administrador puede crearte uno en el panel.
elsewhere: Crea los tokens en Telegram o en la página «Household» del panel.
long: El nombre debe tener menos de {{max}} caracteres.
many: Ya tienes {{max}} tokens. Revoca antes uno con /tokens.
