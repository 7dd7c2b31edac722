# Model-translated from English. No native speaker has checked it.
sentence: "{{line}}."
choices: "{{list}} ?"
cut: Il y a une suite, mais elle est trop longue à dire.
too_often: Cela fait trop de demandes. Attends un instant.
late: C'est trop long. Si tu m'as demandé de changer quelque chose, vérifie-le.
no_answer: Je n'ai pas de réponse à cela.
more: Et {{count}} de plus.
devices: Cela concerne {{count}} appareils.
timer: "{{- timer}}."
help: Je commande les lumières, le chauffage et les volets, je gère les minuteurs et les listes. Dis par exemple « éteins la lumière de la cuisine ».
done_privately: C'est fait. Les détails sont privés.
only_in_chat: Cela ne peut se faire que par message.
