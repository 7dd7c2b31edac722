# Model-translated from English. No native speaker has checked it.
approve: Approuver
deny: Refuser
confirm: |-
  {{- what}}

  Je le fais ?
request: |-
  **{{name}}** demande :

  {{- what}}
passed_on: |-
  {{- what}}

  Il faut un accord, j'ai donc consulté {{admins}}. Je te tiens au courant.
on_telegram: |-
  {{- what}}

  Je t'ai demandé de confirmer dans Telegram.
the_admins: les admins
reason:
  stale: Ce message a été envoyé {{ago}} et vient seulement de me parvenir.
  outside_text: Je viens de lire un texte extérieur, je préfère donc vérifier.
  every_call: Tu as demandé à approuver chaque étape.
closed: |-
  {{- what}}

  {{- verdict}}
closed_for: |-
  **{{name}}** a demandé :

  {{- what}}

  {{- verdict}}
verdict:
  withdrawn: Demande retirée.
  approve: Approuvé.
  deny: Refusé.
  approve_by: Approuvé par {{name}}.
  deny_by: Refusé par {{name}}.
  expired: Expiré sans réponse.
approved_by: "{{name}} a dit oui."
denied_by: "{{name}} a dit non, je n'ai donc rien changé."
left_alone: D'accord, je n'ai rien changé.
already: C'est déjà réglé. {{- verdict}}
expired: Cette demande a expiré, rien n'a été fait. Elle peut être refaite.
answer_again: |-
  J'ai pris trop de retard après ton oui, donc je ne l'ai pas encore fait. Approuve-le à nouveau si tu le veux toujours.

  {{- what}}
nobody_answered: |-
  Personne n'a répondu à temps, cela n'a donc pas été fait. Tu peux redemander.

  {{- what}}
use_buttons: Si c’est pour la demande de {{name}}, utilise les boutons en dessous. Je n’accepte pas de réponse tapée pour quelqu’un d’autre.
admins_only: Seul un admin peut répondre.
not_yours: Cette question est pour quelqu'un d'autre.
nobody_reached: |-
  Je n'ai pu joindre aucun admin sur Telegram : personne n'a vu la demande et rien n'a été fait. Demande-leur directement.

  {{- what}}
from_client: Cette demande vient de **{{client}}**, un assistant externe.
waiting: "J'attends toujours un accord ({{admins}}). Dis « non » pour retirer la demande."
withdrawn: D'accord, j'ai retiré la demande.
