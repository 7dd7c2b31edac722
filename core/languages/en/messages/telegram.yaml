unreadable: I can read text, voice notes, photos and documents, but not this kind of message.
