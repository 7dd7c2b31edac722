# Model-translated from English. No native speaker has checked it.
help:
  names: Los nombres que me has enseñado
taught: "Entendido: «{{name}}» significa {{target}}."
forgotten: He olvidado el nombre «{{name}}».
unknown: Nadie me ha enseñado el nombre «{{name}}».
taken: «{{name}}» ya significa otra cosa para mí. Elige otro nombre.
too_many: No puedo guardar más nombres. Quita antes alguno.
none: Aún no me has enseñado ningún nombre. Para frases en español, ponle un alias al dispositivo en Home Assistant.
list: "Nombres que conozco:"
line: «{{name}}» es {{target}}
phrase: "«{{name}}»: {{target}}"
learned: La próxima vez lo haré directamente. /names muestra lo que he aprendido.
gone: algo que ya no existe
forget: Olvidar «{{name}}»
teach: Usar el nombre «{{name}}» para {{target}}
