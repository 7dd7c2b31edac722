# Model-translated from English. No native speaker has checked it.
languageSet: Je te répondrai désormais en français.
