# Model-translated from English. No native speaker has checked it.
unreachable: Je n'arrive pas à joindre Home Assistant. Réessaie dans un instant.
unreachable_write: Je n'arrive pas à joindre Home Assistant, donc rien n'a été changé.
not_found: Je n'ai pas trouvé cet appareil.
not_on_list: « {{item}} » ne figure pas dans {{list}}.
snapshot: "{{name}}, {{time}}"
no_picture: "{{name}} n'envoie pas d'image pour l'instant."
