# Model-translated from English. No native speaker has checked it.
stranger: "Désolé, je ne parle qu'à ce foyer. Pour le rejoindre, demande une invitation à un admin, ou donne-lui ton identifiant : `{{id}}`."
stranger_tap: Seul ce foyer peut utiliser ces boutons. Ton identifiant est {{id}}.
expired: "Ton accès a pris fin. Demande une nouvelle invitation à un admin, ou donne-lui ton identifiant : `{{id}}`."
anonymous: Je ne sais pas qui a envoyé cela. Écris en ton nom, pas en tant que groupe ou canal.
stopped: Arrêté.
nothing_to_stop: Il n'y a rien à arrêter.
busy: Je suis débordé, donc j'ai ignoré ce message. Renvoie-le dans une minute.
too_fast: C'est plus de messages que je ne peux en traiter par minute, donc j'ai ignoré celui-ci. Renvoie-le dans un instant.
too_fast_tap: Trop à la fois. Réessaie dans une minute.
failed: Un problème m'a empêché de recevoir ce message. Renvoie-le.
pairing:
  welcome:
    admin: Bienvenue, {{name}}. Tu es admin de cette maison. /help montre ce que je sais faire.
    member: Bienvenue, {{name}}. Tu fais maintenant partie de ce foyer. /help montre ce que je sais faire.
    child: Salut {{name}} ! Tu peux me parler maintenant. Essaie « allume la lumière de la cuisine ».
    guest: Bienvenue, {{name}}. Tu as un accès invité à cette maison. /help montre ce que je sais faire.
  usage: Envoie /pair suivi de ton code.
  wrong: Ce code est faux, déjà utilisé ou expiré. Demandes-en un autre à un admin. Ton identifiant est `{{id}}`.
  too_many: Trop de codes ont été essayés. Réessaie dans dix minutes.
  in_private: "Les codes ne marchent qu'en discussion privée avec moi. D'autres ont pu voir celui-ci : utilise-le tout de suite ou demandes-en un autre."
unreadable:
  edit: Je n'agis pas sur les messages modifiés. Si tu le veux, envoie un nouveau message.
  sticker: Je ne lis pas les stickers. Le texte, les messages vocaux, les photos et les documents fonctionnent.
  video: Je ne regarde pas les vidéos. Le texte, les messages vocaux, les photos et les documents fonctionnent.
  audio: Je n'écoute pas les fichiers audio, mais tu peux m'enregistrer un message vocal.
  location: Je ne peux pas utiliser une position partagée. Dis-moi le lieu avec des mots.
  other: Je lis le texte, les messages vocaux, les photos et les documents, mais pas ce type de message.
too_big: « {{name}} » est trop gros. Telegram ne me laisse récupérer que des fichiers jusqu'à {{limit}} Mo.
download_failed: Je n'ai pas pu récupérer ton fichier sur Telegram, donc j'ai ignoré ce message. Renvoie-le.
upload_failed: Je n'ai pas pu envoyer le fichier « {{name}} ».
undeliverable: J'ai une réponse pour toi, mais Telegram l'a refusée.
open_private_chat: Mon message privé n'est pas passé. Ouvre une discussion avec moi, touche Démarrer, puis redemande.
missed: |-
  Je n'ai pas pu te transmettre ceci {{ago}} :

  {{- text}}
disk_full:
  admin: Le disque de Hearth est plein, ou presque. Sans place, je ne peux ni recevoir de messages ni exécuter ce qui est programmé. Libère de l'espace, et redémarre Hearth si je reste muet.
  writer: Mon disque est plein, donc je ne peux pas encore m'en occuper. J'ai prévenu les admins, et j'y reviendrai dès qu'il y aura de la place.
