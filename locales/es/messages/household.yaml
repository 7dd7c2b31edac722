# Model-translated from English. No native speaker has checked it.
languageSet: A partir de ahora te responderé en español.
