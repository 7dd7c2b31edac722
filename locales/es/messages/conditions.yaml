# Model-translated from English. No native speaker has checked it.
is: "{{name}} está «{{- state}}»"
is_not: "{{name}} no está «{{- state}}»"
reads: "{{name}} marca {{- reading}}"
away: "{{name}} no está en casa"
all_away: "{{names}} están todos fuera"
unseen: "{{name}} no se puede leer"
above: por encima de {{- above}}
below: por debajo de {{- below}}
at_least: "{{name}} marca {{- limit}} o más"
at_most: "{{name}} marca {{- limit}} o menos"
between: entre {{- above}} y {{- below}}
group: ({{- text}})
time: el momento es «{{- when}}»
not_time: el momento no es «{{- when}}»
window:
  after: después de las {{after}}
  before: antes de las {{before}}
  both: entre las {{after}} y las {{before}}
  days: "{{- hours}} ({{days}})"
sun:
  up: ha salido el sol
  down: se ha puesto el sol
  unknown: Home Assistant no indica dónde está el sol
forecast:
  wet: se prevé lluvia para {{day}}
  dry: no se prevé lluvia para {{day}}
  none: no tengo previsión para ese día
more_one: "{{count}} más"
more_other: "{{count}} más"
met: "Lo he comprobado antes: {{- readings}}."
unmet: "{{- readings}}, así que no he cambiado nada."
unknown: "{{- readings}}, así que no puedo saberlo y no he cambiado nada."
