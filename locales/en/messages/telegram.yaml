stranger: Sorry, I only talk to this household. To join, ask an admin for an invite, or give them your ID, `{{id}}`.
stranger_tap: Only this household can use these buttons. Your ID is {{id}}.
expired: Your access has ended. To get it back, ask an admin for a new invite, or give them your ID, `{{id}}`.
anonymous: I can't tell who sent that. Write as yourself, not as the group or a channel.
stopped: Stopped.
nothing_to_stop: There's nothing to stop.
busy: I'm too busy right now, so I've skipped this message. Please send it again in a minute.
too_fast: That's more messages than I can take in a minute, so I've skipped this one. Please send it again shortly.
too_fast_tap: Too many at once. Try again in a minute.
failed: Something went wrong and I couldn't take this message in. Please send it again.
pairing:
  welcome:
    admin: Welcome, {{name}}. You're an admin of this home. Send /help to see what I can do.
    member: Welcome, {{name}}. You're part of this household now. Send /help to see what I can do.
    child: Hi {{name}}! You can talk to me now. Try “turn on my light”.
    guest: Welcome, {{name}}. You're a guest of this home. Send /help to see what I can do.
  usage: Send /pair followed by your code.
  wrong: That code is wrong, used or expired. Ask an admin for a new one. Your ID is `{{id}}`.
  too_many: Too many codes have been tried. Please try again in ten minutes.
  in_private: Codes only work in a private chat with me. Others here may have seen this one, so use it now or ask for a new one.
unreadable:
  edit: I don't act on edited messages. If you want that done, send it as a new message.
  sticker: I can't read stickers. Text, voice notes, photos and documents all work.
  video: I can't watch videos. Text, voice notes, photos and documents all work.
  audio: I can't listen to audio files, but you can record me a voice note.
  location: I can't use a shared location. Tell me the place in words instead.
  other: I can read text, voice notes, photos and documents, but not this kind of message.
too_big: “{{name}}” is too big. Telegram only lets me fetch files of up to {{limit}} MB.
download_failed: I couldn't fetch your file from Telegram, so I've skipped this message. Please send it again.
upload_failed: I couldn't send the file “{{name}}”.
undeliverable: I have a reply for you, but Telegram wouldn't accept it.
open_private_chat: My private message didn't get through. Open a chat with me, tap Start, and then ask again.
missed: |-
  I couldn't reach you with this {{ago}}:

  {{- text}}
disk_full:
  admin: Hearth's disk is full, or nearly. Without room I can't take messages or run plans. Please free some space, and restart Hearth if I stay silent.
  writer: My disk is full, so I can't deal with this yet. I've told the admins, and will come back to it when there is room.
