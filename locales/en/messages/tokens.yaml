help:
  tokens: Let another assistant act for you
none: There are no tokens.
usage: A token lets an MCP client, such as a desktop assistant, use the home with your rights. Send `/tokens add Laptop` to make one.
line: "**{{name}}**, for {{personName}}"
revoke: Revoke {{name}} ({{personName}})
added: |-
  Here is the token for **{{name}}**. I can't show it again.

  `{{- secret}}`

  Give it to the client as a bearer token, with Hearth's address (port {{port}}) and the path `/mcp`. Whoever has it acts as you, so delete this message afterwards.
revoked: "**{{name}}** no longer works."
gone: There is no such token. /tokens lists them.
adults: Only admins and members can make a token. An admin can make one for you in the dashboard.
elsewhere: Make tokens in Telegram, or on the dashboard's Household page.
long: Keep the name under {{max}} characters.
many: You already have {{max}} tokens. Revoke one with /tokens first.
