# Model-translated from English. No native speaker has checked it.
no_record: Home Assistant n'a pas d'historique de {{name}} pour cette période.
record_begins: " L'historique commence {{when}}."
not_then: "{{name}} n'a pas été « {{- state}} » sur cette période."
not_since: "{{name}} est « {{- present}} », et n'a pas été « {{- state}} » depuis le début de l'historique, {{when}}."
"yes": "Oui. "
now: "{{name}} est maintenant « {{- present}} ». "
lasting: "{{name}} est « {{- state}} » depuis {{span}} (début : {{when}})."
at_least: "{{name}} est « {{- state}} » depuis au moins {{span}}. L'historique commence {{when}}."
last: "{{name}} a été « {{- state}} » pour la dernière fois {{when}}, pendant {{span}}."
until: "{{name}} a été « {{- state}} » (fin : {{until}})."
in_all: "{{name}} a été « {{- state}} » pendant {{span}} au total."
at_times: "{{name}} a été « {{- state}} » {{times}}, pendant {{span}} au total."
throughout: "{{name}} était déjà « {{- state}} », et cela a duré {{span}}."
times_one: "{{name}} a été « {{- state}} » une fois : {{times}}."
times_other: "{{name}} a été « {{- state}} » {{count}} fois : {{times}}."
many_times_one: "{{name}} a été « {{- state}} » une fois : {{times}}."
many_times_other: "{{name}} a été « {{- state}} » {{count}} fois, dernièrement {{times}}."
use:
  since: "Consommation depuis {{from}} :"
  between: "Consommation entre {{from}} et {{to}} :"
  line: "{{name}} : {{- total}}"
  none: "{{name}} : rien d'enregistré"
finished: au repos
