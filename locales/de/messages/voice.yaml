# Model-translated from English. No native speaker has checked it.
sentence: "{{line}}."
choices: "{{list}}?"
cut: Es gibt noch mehr, aber das ist zu lang zum Vorlesen.
too_often: Das sind zu viele Anfragen. Warte bitte einen Moment.
late: Das dauert zu lange. Falls ich etwas ändern sollte, sieh bitte nach.
no_answer: Darauf habe ich keine Antwort.
more: Und {{count}} weitere.
devices: Das betrifft {{count}} Geräte.
timer: "{{- timer}}."
help: Ich steuere Licht, Heizung und Rollläden, führe Timer und Listen und sage dir, was los ist. Sag zum Beispiel „Schalte das Licht in der Küche aus“.
done_privately: Erledigt. Die Einzelheiten sind privat.
only_in_chat: Das geht nur im Chat.
