failed: Something went wrong on my side and I couldn't finish. If you asked me to change something, check it before you try again.
set_aside: I tried that message several times and couldn't get through it, so I've skipped it. If it asked me to change something, please check whether it happened.
event_failed: Something I was doing for you in the background failed and may not have finished. Please check on it.
no_access: You no longer have access to this home. Ask an admin to invite you again.
sent_privately: I've sent you that privately. If nothing arrives, open a chat with me, press Start and ask there.
not_here: That answer is private, so I can't give it here.
