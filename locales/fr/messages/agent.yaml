# Model-translated from English. No native speaker has checked it.
unknown_command: Je ne connais pas cette commande. /help en donne la liste.
old_button: Ce bouton ne fonctionne plus. Dis-moi simplement ce que tu veux.
empty: Ce message était vide. Que veux-tu ?
forwarded: C'est un message transféré, donc je n'ai rien fait. Si tu veux quelque chose, dis-le-moi avec tes mots.
a_forward: (un message transféré)
too_long: C'est trop long pour moi. Reste sous {{limit}} caractères, ou envoie-le comme document.
unknown_model: "Ce modèle n'est pas configuré ici. Tu peux choisir parmi : {{names}}"
no_model: Il me faudrait un modèle de langage pour répondre, et aucun n'est configuré. Je peux quand même piloter la maison, par exemple « éteins la lumière de la cuisine ».
the_search: la recherche
no_answer: Je n'ai pas réussi à formuler une réponse. Essaie de demander autrement.
nothing_to_say: D'accord.
nothing_changed: Je n'ai rien changé.
unchecked: Je n'ai pas vérifié dans la maison pour ta question.
left_out: "Je n'ai pas changé {{names}}."
left_out_many: "Il y en a {{total}} autres que je n'ai pas changés."
condition_unchecked: Tu as posé une condition que je n'ai pas pu vérifier.
call_failed: Je n'ai pas pu le faire.
rest_failed: Je n'ai pas pu faire le reste.
answer_in: Quand tu réponds avec des mots, sois bref et écris en français.
cut_off: (La réponse a été coupée ici.)
stuck: Je butais toujours sur le même problème, alors j'ai arrêté. Essaie de demander autrement.
too_many_steps: Il fallait plus d'étapes que permis, alors j'ai arrêté. Demande une chose à la fois.
out_of_time: C'était trop long, alors j'ai arrêté.
broke_off: J'ai eu un problème avant d'avoir terminé.
too_late: |-
  J'ai pris trop de retard, donc je n'ai pas fait ceci. Redemande si tu le veux toujours.

  {{- what}}
model_lost: J'ai ensuite perdu le contact avec le modèle de langage. Si tu as demandé autre chose, ce n'est pas fait.
budget_spent: Tu as épuisé ton quota du jour pour le modèle de langage. Il se renouvelle à minuit.
still_working: Les commandes simples fonctionnent toujours.
model:
  unavailable: Je n'arrive pas à joindre le modèle de langage.
  overflow: C'est plus que le modèle de langage ne peut lire d'un coup. Essaie plus court.
  quota: Le compte du modèle de langage n'a plus de crédit.
  rejected: "Le modèle de langage a refusé ma requête : il faut vérifier ses réglages."
step: "Étape {{step}} : {{doing}}"
activity:
  search_entities: Je fais le tour de la maison…
  call_service: Je m'en occupe…
  remember: Je prends note…
  metadata: Je fais le tour de la maison…
  history: Je parcours l'historique…
  agenda: Je regarde…
  results: Je calcule…
  memory: Je consulte mes notes…
  library: Je cherche dans la bibliothèque…
  web: Je cherche sur le web…
  charts: Je trace un graphique…
  other: J'y travaille…
left_unread: Je n'ai pas donné suite à « {{words}} ».
guess:
  "yes": Oui
  "no": Non
  gone: Les choses ont changé depuis ma question, donc je n'ai rien fait. Redis-le-moi.
