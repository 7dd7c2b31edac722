# Model-translated from English. No native speaker has checked it.
answer_in: Cuando respondas con palabras, sé breve y escribe en español.
guess:
  "yes": Sí
  "no": "No"
