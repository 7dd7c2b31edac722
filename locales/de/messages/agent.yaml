# Model-translated from English. No native speaker has checked it.
answer_in: Wenn du in Worten antwortest, fasse dich kurz und schreibe auf Deutsch.
guess:
  "yes": Ja
  "no": Nein
