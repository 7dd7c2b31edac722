not_sent: "Not sent, as this is a replay: {{- what}}"
question_closed: That question is no longer open.
stopped: Stopped.
nothing_to_stop: Nothing is running.
node:
  home: Home
  classes: Kinds of device
  attributes: Readings
  unplaced: In no room
