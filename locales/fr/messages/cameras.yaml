# Model-translated from English. No native speaker has checked it.
none: Je ne vois aucune caméra que tu puisses utiliser. Un admin peut en exposer une dans Home Assistant.
