# Model-translated from English. No native speaker has checked it.
answer_in: Quand tu réponds avec des mots, sois bref et écris en français.
guess:
  "yes": Oui
  "no": Non
