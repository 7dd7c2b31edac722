which_room: "In which room: {{names}}?"
no_room: I don't know which room you mean, so please name the room or the device. /room sets your own.
