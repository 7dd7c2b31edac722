# Model-translated from English. No native speaker has checked it.
languageSet: Ich antworte ab jetzt auf Deutsch.
