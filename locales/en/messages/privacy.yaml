help:
  export: Get a copy of your data
  erase: Erase your data
exported: Here is everything I hold about you. Files you sent are listed without their contents.
ask: Erase your messages, remembered facts, documents, logs and reminders for good, including what you shared with the household
staying: "These routines and schedules of yours run the home, so they stay. To erase them too, send `/erase all` instead."
going: "These routines and schedules go too, for everyone. To keep them, send `/erase` instead."
usage: "Send `/erase` to erase your data, or `/erase all` to erase your routines and schedules with it."
kept: Your routines and schedules still run. /plans lists them.
all: all
erased: Your data is erased. You’re still in the household, with the same permissions. Telegram keeps its own copy of this chat until you clear it.
