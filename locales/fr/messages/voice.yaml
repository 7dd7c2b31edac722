# Model-translated from English. No native speaker has checked it.
sentence: "{{line}}."
choices: "{{list}} ?"
cut: Il y a une suite, mais elle est trop longue à dire.
too_often: Cela fait trop de demandes. Attends un instant.
late: C'est trop long. Si tu m'as demandé de changer quelque chose, vérifie-le.
no_answer: Je n'ai pas de réponse à cela.
