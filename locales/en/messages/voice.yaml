sentence: "{{line}}."
choices: "{{list}}?"
cut: There is more, but it is too long to say.
too_often: That's too many requests. Please wait a moment.
late: That is taking too long. If you asked me to change something, please check it.
no_answer: I have no answer to that.
