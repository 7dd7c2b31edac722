# Model-translated from English. No native speaker has checked it.
plan_cancelled: "Un administrador ha cancelado esto, así que no ocurrirá: «{{- plan}}»"
plan_ended: "Un administrador ha terminado antes este temporizador: «{{- plan}}»"
