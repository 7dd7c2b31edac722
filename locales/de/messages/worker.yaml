# Model-translated from English. No native speaker has checked it.
failed: Bei mir ist etwas schiefgegangen, und ich bin nicht fertig geworden. Falls ich etwas ändern sollte, sieh nach, bevor du es noch einmal versuchst.
set_aside: Ich habe diese Nachricht mehrmals vergeblich versucht und sie übersprungen. Falls ich etwas ändern sollte, sieh bitte nach, ob es passiert ist.
event_failed: Etwas, das ich im Hintergrund für dich erledigt habe, ist fehlgeschlagen und vielleicht nicht fertig. Sieh bitte nach.
no_access: Du hast keinen Zugang mehr zu diesem Zuhause. Bitte einen Admin, dich wieder einzuladen.
sent_privately: Ich habe dir das privat gesendet. Falls nichts ankommt, öffne einen Chat mit mir, tippe auf Starten und frag dort.
not_here: Diese Antwort ist privat, daher kann ich sie hier nicht geben.
