# Model-translated from English. No native speaker has checked it.
unreachable: Ich erreiche Home Assistant gerade nicht. Versuch es bitte gleich noch einmal.
unreachable_write: Ich erreiche Home Assistant gerade nicht, daher wurde nichts geändert.
not_found: Ich habe dieses Gerät nicht gefunden.
not_on_list: „{{item}}“ steht nicht auf {{list}}.
snapshot: "{{name}}, {{time}}"
no_picture: "{{name}} sendet gerade kein Bild."
