# Model-translated from English. No native speaker has checked it.
heard: 🎤 « {{text}} »
voice_off: Je ne peux pas écouter les messages vocaux, car la transcription n'est pas configurée. Écris-le-moi.
voice_failed: Je n'ai pas pu transcrire ce message vocal. Réessaie, ou écris-le.
voice_too_long: Cet enregistrement est trop long pour moi. Reste sous {{limit}} Mo.
voice_empty: Je n'y ai entendu aucun mot. Réessaie, ou écris-le.
vision_off: Je ne peux pas regarder de photos, car aucun modèle de vision n'est configuré. Dis-le-moi avec des mots.
image_unreadable: Je ne peux pas lire ce type d'image. Envoie-la comme photo, ou en JPEG ou PNG.
