# Model-translated from English. No native speaker has checked it.
welcome: Escribe a Hearth. Teclea un número para elegir, /help para ver más y Ctrl-D para salir.
simulated: (Esta es la casa simulada. Define HA_URL y HA_TOKEN para usar la tuya.)
stopped: Detenido.
nothing_to_stop: No hay nada en marcha.
saved: Guardado en {{path}}
