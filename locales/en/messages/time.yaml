format:
  day: ccc d LLL
  day_with_year: ccc d LLL yyyy
  minute: ccc d LLL, HH:mm
  weekday: cccc
  month: LLLL
moment:
  yesterday: yesterday at {{time}}
  today: today at {{time}}
  tomorrow: tomorrow at {{time}}
  dated: on {{date}} at {{time}}
days:
  "1234567": every day
  "12345": on weekdays
  "12347": Sunday to Thursday
  "67": at weekends
  some: every {{names}}
every:
  MINUTELY_one: every minute
  MINUTELY_other: every {{count}} minutes
  HOURLY_one: every hour
  HOURLY_other: every {{count}} hours
  DAILY_one: every day
  DAILY_other: every {{count}} days
  WEEKLY_one: every week
  WEEKLY_other: every {{count}} weeks
  MONTHLY_one: every month
  MONTHLY_other: every {{count}} months
  YEARLY_one: every year
  YEARLY_other: every {{count}} years
repeat:
  at: "{{days}} {{time}}"
  time: at {{time}}
  before: "{{span}} before {{time}}"
  after: "{{span}} after {{time}}"
  "on": "{{every}} on {{day}}"
  in_month: "{{every}} on {{day}} of {{month}}"
  nth: the {{nth}} {{day}}
  between: from {{from}} to {{to}}
  zone: "{{zone}} time"
  times: "{{count}} times"
  until: until {{date}}
  and: ", "
nth: { "1": first, "2": second, "3": third, "4": fourth, "5": fifth, "-1": last }
# By the language's plural category of the ordinal.
date:
  one: the {{day}}st
  two: the {{day}}nd
  few: the {{day}}rd
  other: the {{day}}th
  last: the last day
sun:
  sunrise: sunrise
  sunset: sunset
