# Model-translated from English. No native speaker has checked it.
help:
  history: Nos derniers messages ; ajoute des mots pour chercher
  summary: Un résumé de cette conversation
nothingYet: Nous n'avons encore parlé de rien.
nothingFound: Je n'ai rien trouvé de tel dans nos anciens messages.
summary: "**La conversation jusqu'ici**"
you: Toi
line: "{{name}} : {{text}}"
