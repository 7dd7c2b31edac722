event: "{{day}} at {{time}}: {{summary}}"
all_day: "{{day}}: {{summary}}"
empty: There's nothing on the calendar then.
empty_today: There's nothing on the calendar today.
empty_tomorrow: There's nothing on the calendar tomorrow.
empty_week: There's nothing on the calendar in the next seven days.
free:
  none: "Yes."
  all_day: "Yes, unless this takes up the day:"
  part: "No, not all of that time:"
  whole: "No:"
busy:
  none: "No."
  all_day: "No, unless this takes up the day:"
  part: "Yes, for some of that time:"
  whole: "Yes:"
none: I can't see a calendar that you can use.
not_found: I can't find “{{summary}}” on the calendar.
cannot_move: "I can't move an event, so “{{summary}}” is as it was. Ask me to cancel it, and then to add it at the new time."
not_then: "Not then. This is the next one:\n{{- event}}"
stray: "I can't read “{{words}}” as a time. Is it part of the title, as in “{{summary}}”?"
when: When is it? For example “Friday at 3pm” or “12 March”.
which_time: Which do you mean?
which_event: Which one shall I delete?
delete: "Delete from {{name}}: {{- event}}"
deleted: "Deleted from {{name}}: {{- event}}"
still_there: I asked {{name}} to delete that, but it is still there.
cannot_delete: "{{name}} doesn't let events be deleted from here."
