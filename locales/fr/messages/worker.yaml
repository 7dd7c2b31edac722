# Model-translated from English. No native speaker has checked it.
failed: J'ai eu un problème et je n'ai pas pu terminer. Si tu m'as demandé de changer quelque chose, vérifie avant de réessayer.
set_aside: J'ai essayé ce message plusieurs fois sans y arriver, donc je l'ai ignoré. S'il demandait de changer quelque chose, vérifie si c'est fait.
event_failed: Une tâche que je faisais pour toi en arrière-plan a échoué et n'est peut-être pas terminée. Vérifie-la.
no_access: Tu n'as plus accès à cette maison. Demande à un admin de te réinviter.
sent_privately: Je te l'ai envoyé en privé. Si rien n'arrive, ouvre une discussion avec moi, touche Démarrer et demande là-bas.
not_here: Cette réponse est privée, je ne peux pas la donner ici.
