# Model-translated from English. No native speaker has checked it.
sentence: "{{line}}."
choices: "{{list}}?"
cut: Es gibt noch mehr, aber das ist zu lang zum Vorlesen.
too_often: Das sind zu viele Anfragen. Warte bitte einen Moment.
late: Das dauert zu lange. Falls ich etwas ändern sollte, sieh bitte nach.
no_answer: Darauf habe ich keine Antwort.
