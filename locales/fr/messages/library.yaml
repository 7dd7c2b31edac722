# Model-translated from English. No native speaker has checked it.
help:
  library: Tes notices et notes ; ajoute des mots pour chercher
reading: Je lis le fichier…
named: « {{name}} »
withPages_one: « {{name}} » ({{count}} page)
withPages_other: « {{name}} » ({{count}} pages)
added:
  private: "{{- document}} est dans ta bibliothèque. Personne d'autre ne peut y chercher."
  shared: "{{- document}} est dans la bibliothèque du foyer."
known: "{{- document}} est déjà dans la bibliothèque."
blankPages_one: Une page n'a pas de texte lisible. C'est peut-être une image ou un scan.
blankPages_other: "{{count}} pages n'ont pas de texte lisible. Ce sont peut-être des images ou des scans."
nowShared: Tout le foyer peut désormais chercher dans « {{name}} ».
nowPrivate: Personne d'autre que toi ne peut plus chercher dans « {{name}} ».
removed: J'ai retiré « {{name}} ».
gone: Je ne trouve pas ce document.
notYours: Seule la personne qui a ajouté « {{name}} », ou un adulte, peut le retirer.
notYoursToShare: Tu ne peux pas changer qui voit ce document.
nothingFound: Je n'ai rien trouvé à ce sujet dans la bibliothèque.
unreadable:
  tooLarge: « {{name}} » est trop gros. La limite est de {{megabytes}} Mo.
  tooLong: "« {{name}} » est trop long : plus d'un millier de pages de texte. Envoie-le en plusieurs parties."
  tooSlow: Lire « {{name}} » demande trop de temps ou de mémoire. Envoie-le en plusieurs parties.
  encrypted: « {{name}} » est chiffré. Envoie une copie sans mot de passe.
  scanned: "« {{name}} » semble scanné : des images de pages, sans texte. Passe-le à la reconnaissance de texte (OCR) et renvoie-le."
  damaged: « {{name}} » est endommagé ou incomplet, je n'ai pas pu l'ouvrir.
  empty: « {{name}} » est vide.
  encoding: « {{name}} » ressemble à du texte en {{encodings}}, mais certains caractères sont incertains. Enregistre-le en UTF-8 et renvoie-le.
  format: Je ne peux pas lire « {{name}} ». La bibliothèque accepte PDF, Markdown, texte et HTML.
ask:
  add: Ajouter ce fichier à la bibliothèque
  share: Changer qui peut chercher dans ce document
  remove: Retirer « {{name}} » de la bibliothèque
cite:
  page: "**{{name}}**, page {{page}}"
  whole: "**{{name}}**"
list:
  empty: La bibliothèque est vide. Envoie-moi une notice ou une note en PDF, Markdown, texte ou HTML.
  heading_one: "Un document :"
  heading_other: "{{count}} documents :"
  shared: "{{name}}"
  private: "{{name}} (toi uniquement)"
  unfinished: "{{name}} (lecture incomplète)"
button:
  share: Partager avec le foyer
  unshare: Rendre privé
  remove: Retirer
  removeNumber: Retirer {{number}}
source_page: "{{document}}, page {{page}}"
