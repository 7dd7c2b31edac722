# Model-translated from English. No native speaker has checked it.
welcome: Schreib Hearth etwas. Eine Zahl wählt eine Option, /help zeigt mehr, Strg-D beendet.
simulated: (Das ist das simulierte Zuhause. Setze HA_URL und HA_TOKEN für dein eigenes.)
stopped: Abgebrochen.
nothing_to_stop: Es läuft nichts.
saved: Gespeichert unter {{path}}
