heard: 🎤 “{{text}}”
voice_off: I can't listen to voice messages, because transcription isn't set up. Please type it instead.
voice_failed: I couldn't turn that voice message into text. Please try again, or type it.
voice_too_long: That recording is too long for me. Please keep it under {{limit}} MB.
voice_empty: I couldn't hear any words in that. Please try again, or type it.
vision_off: I can't look at photos, because no vision model is set up. Tell me in words instead.
image_unreadable: I can't read that kind of picture. Please send it as a photo, or as a JPEG or PNG file.
