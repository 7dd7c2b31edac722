sentence: "{{line}}."
choices: "{{list}}?"
cut: There is more, but it is too long to say.
too_often: That's too many requests. Please wait a moment.
late: That is taking too long. If you asked me to change something, please check it.
no_answer: I have no answer to that.
more: And {{count}} more.
devices: That would change {{count}} devices.
timer: "{{- timer}}."
help: I can work the lights, heating and blinds, keep timers and lists, and tell you how things are. Try “turn off the kitchen light”.
done_privately: That's done. The details are private.
only_in_chat: That can only be done in the chat.
