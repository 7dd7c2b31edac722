is: "{{name}} is {{- state}}"
is_not: "{{name}} is not {{- state}}"
reads: "{{name}} is at {{- reading}}"
unseen: "{{name}} can't be read"
above: above {{- above}}
below: below {{- below}}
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
more_one: "{{count}} more"
more_other: "{{count}} more"
met: "I checked first: {{- readings}}."
unmet: "{{- readings}}, so I've changed nothing."
unknown: "{{- readings}}, so I can't tell, and I've changed nothing."
