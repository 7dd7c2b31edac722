# Model-translated from English. No native speaker has checked it.
plan_cancelled: "Ein Admin hat das gelöscht, es findet also nicht statt: „{{- plan}}“"
plan_ended: "Ein Admin hat diesen Timer vorzeitig beendet: „{{- plan}}“"
