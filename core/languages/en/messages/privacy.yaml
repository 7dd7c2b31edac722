help:
  export: Get a copy of your data
  erase: Erase your data
exported: Here is everything I hold about you. Files you sent are listed without their contents.
ask: Erase your messages, remembered facts, documents, logs and reminders for good, including what you shared with the household
erased: Your data is erased. You’re still in the household, with the same permissions. Telegram keeps its own copy of this chat until you clear it.
