# Model-translated from English. No native speaker has checked it.
help:
  names: Die Namen, die du mir beigebracht hast
taught: "Verstanden: „{{name}}“ bedeutet {{target}}."
forgotten: Ich habe den Namen „{{name}}“ vergessen.
unknown: Den Namen „{{name}}“ hat mir niemand beigebracht.
taken: „{{name}}“ bedeutet für mich schon etwas anderes. Wähle bitte einen anderen Namen.
too_many: Mehr Namen kann ich mir nicht merken. Entferne bitte zuerst einige.
none: Du hast mir noch keine Namen beigebracht. Für deutsche Sätze gib dem Gerät in Home Assistant einen Alias.
list: "Namen, die ich kenne:"
line: „{{name}}“ ist {{target}}
phrase: "„{{name}}“: {{target}}"
learned: Nächstes Mal mache ich das sofort. /names zeigt, was ich gelernt habe.
gone: etwas, das es nicht mehr gibt
forget: „{{name}}“ vergessen
teach: Den Namen „{{name}}“ für {{target}} verwenden
