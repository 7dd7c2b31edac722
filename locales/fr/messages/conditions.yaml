# Model-translated from English. No native speaker has checked it.
is: "{{name}} est « {{- state}} »"
is_not: "{{name}} n'est pas « {{- state}} »"
reads: "{{name}} est à {{- reading}}"
away: "{{name}} n'est pas à la maison"
all_away: "{{names}} sont tous sortis"
unseen: "{{name}} est illisible"
above: au-dessus de {{- above}}
below: en dessous de {{- below}}
at_least: "{{name}} est à {{- limit}} ou plus"
at_most: "{{name}} est à {{- limit}} ou moins"
between: entre {{- above}} et {{- below}}
group: ({{- text}})
time: le moment est « {{- when}} »
not_time: le moment n'est pas « {{- when}} »
window:
  after: après {{after}}
  before: avant {{before}}
  both: entre {{after}} et {{before}}
  days: "{{- hours}} ({{days}})"
sun:
  up: le soleil est levé
  down: le soleil est couché
  unknown: Home Assistant n'indique pas la position du soleil
forecast:
  wet: de la pluie est prévue pour {{day}}
  dry: aucune pluie n'est prévue pour {{day}}
  none: je n'ai pas de prévision pour ce jour-là
more_one: "{{count}} autre"
more_other: "{{count}} autres"
met: "J'ai d'abord vérifié : {{- readings}}."
unmet: "{{- readings}}, donc je n'ai rien changé."
unknown: "{{- readings}}, donc je ne peux pas savoir, et je n'ai rien changé."
