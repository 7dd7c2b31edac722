# Model-translated from English. No native speaker has checked it.
none: No veo ninguna cámara que puedas usar. Un administrador puede exponer una en Home Assistant.
