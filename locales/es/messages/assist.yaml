# Model-translated from English. No native speaker has checked it.
which_room: "¿En qué habitación: {{names}}?"
no_room: No sé a qué habitación te refieres. Di la habitación o el dispositivo. Con /room eliges la tuya.
