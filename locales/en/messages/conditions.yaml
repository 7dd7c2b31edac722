is: "{{name}} is {{- state}}"
is_not: "{{name}} is not {{- state}}"
reads: "{{name}} is at {{- reading}}"
away: "{{name}} is not at home"
all_away: "{{names}} are all out"
unseen: "{{name}} can't be read"
above: above {{- above}}
below: below {{- below}}
at_least: "{{name}} is {{- limit}} or more"
at_most: "{{name}} is {{- limit}} or less"
between: between {{- above}} and {{- below}}
group: "({{- text}})"
time: it is {{- when}}
not_time: it is not {{- when}}
window:
  after: after {{after}}
  before: before {{before}}
  both: between {{after}} and {{before}}
  days: "{{- hours}} on {{days}}"
sun:
  up: the sun is up
  down: the sun is down
  unknown: Home Assistant doesn't say where the sun is
forecast:
  wet: rain is forecast for {{day}}
  dry: no rain is forecast for {{day}}
  none: I have no forecast for that day
more_one: "{{count}} more"
more_other: "{{count}} more"
met: "I checked first: {{- readings}}."
unmet: "{{- readings}}, so I've changed nothing."
unknown: "{{- readings}}, so I can't tell, and I've changed nothing."
