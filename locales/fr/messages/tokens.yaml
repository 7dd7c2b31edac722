# Model-translated from English. No native speaker has checked it.
help:
  tokens: Laisser un autre assistant agir pour toi
none: Il n'y a aucun jeton.
usage: Un jeton permet à un client MCP, comme un assistant de bureau, d'utiliser la maison avec tes droits. Envoie `/tokens add Portable` pour en créer un.
line: "**{{name}}**, pour {{personName}}"
revoke: Révoquer {{name}} ({{personName}})
added: |-
  Voici le jeton pour **{{name}}**. Je ne pourrai plus l'afficher.

  `{{- secret}}`

  Donne-le au client comme jeton Bearer, avec l'adresse de Hearth (port {{port}}) et le chemin `/mcp`. Quiconque le détient agit en ton nom, alors supprime ce message ensuite.
revoked: "**{{name}}** ne fonctionne plus."
gone: Ce jeton n'existe pas. /tokens en donne la liste.
adults: Seuls les admins et les membres peuvent créer un jeton. Un admin peut t'en créer un dans le tableau de bord.
elsewhere: Crée les jetons dans Telegram, ou sur la page « Household » du tableau de bord.
long: Le nom doit faire moins de {{max}} caractères.
many: Tu as déjà {{max}} jetons. Révoques-en d'abord un avec /tokens.
