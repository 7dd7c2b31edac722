# Model-translated from English. No native speaker has checked it.
heard: 🎤 „{{text}}“
voice_off: Ich kann keine Sprachnachrichten anhören, weil keine Transkription eingerichtet ist. Schreib es mir bitte.
voice_failed: Ich konnte die Sprachnachricht nicht in Text umwandeln. Versuch es noch einmal, oder schreib es mir.
voice_too_long: Die Aufnahme ist mir zu lang. Bleib bitte unter {{limit}} MB.
voice_empty: Ich habe darin keine Worte gehört. Versuch es noch einmal, oder schreib es mir.
vision_off: Ich kann keine Fotos ansehen, weil kein Bildmodell eingerichtet ist. Beschreib es mir bitte.
image_unreadable: Dieses Bildformat kann ich nicht lesen. Sende es bitte als Foto oder als JPEG- oder PNG-Datei.
