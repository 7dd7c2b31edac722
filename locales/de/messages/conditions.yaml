# Model-translated from English. No native speaker has checked it.
is: "{{name}} ist {{- state}}"
is_not: "{{name}} ist nicht {{- state}}"
reads: "{{name}} steht bei {{- reading}}"
away: "{{name}} ist nicht zu Hause"
all_away: "{{names}} sind alle außer Haus"
unseen: "{{name}} lässt sich nicht ablesen"
above: über {{- above}}
below: unter {{- below}}
at_least: "{{name}} steht bei mindestens {{- limit}}"
at_most: "{{name}} steht bei höchstens {{- limit}}"
between: zwischen {{- above}} und {{- below}}
group: ({{- text}})
time: es ist {{- when}}
not_time: es ist nicht {{- when}}
window:
  after: nach {{after}}
  before: vor {{before}}
  both: zwischen {{after}} und {{before}}
  days: "{{- hours}} ({{days}})"
sun:
  up: die Sonne ist aufgegangen
  down: die Sonne ist untergegangen
  unknown: Home Assistant kennt den Sonnenstand nicht
forecast:
  wet: für {{day}} ist Regen angesagt
  dry: für {{day}} ist kein Regen angesagt
  none: für diesen Tag habe ich keine Vorhersage
more_one: ein weiteres
more_other: "{{count}} weitere"
met: "Ich habe vorher nachgesehen: {{- readings}}."
unmet: "{{- readings}}, also habe ich nichts geändert."
unknown: "{{- readings}}. Ich kann es also nicht sagen und habe nichts geändert."
