# Model-translated from English. No native speaker has checked it.
help:
  names: Les noms que tu m'as appris
taught: "Compris : « {{name}} » désigne {{target}}."
forgotten: J'ai oublié le nom « {{name}} ».
unknown: Personne ne m'a appris le nom « {{name}} ».
taken: « {{name}} » désigne déjà autre chose pour moi. Choisis un autre nom.
too_many: Je ne peux pas retenir plus de noms. Retires-en d'abord quelques-uns.
none: Tu ne m'as encore appris aucun nom. Pour les phrases en français, donne un alias à l'appareil dans Home Assistant.
list: "Les noms que je connais :"
line: « {{name}} » désigne {{target}}
phrase: "« {{name}} » : {{target}}"
learned: La prochaine fois, je le ferai tout de suite. /names montre ce que j'ai appris.
gone: quelque chose qui n'existe plus
forget: Oublier « {{name}} »
teach: Utiliser le nom « {{name}} » pour {{target}}
