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
  MINUTELY: every minute
  MINUTELY_by: every {{n}} minutes
  HOURLY: every hour
  HOURLY_by: every {{n}} hours
  DAILY: every day
  DAILY_by: every {{n}} days
  WEEKLY: every week
  WEEKLY_by: every {{n}} weeks
  MONTHLY: every month
  MONTHLY_by: every {{n}} months
  YEARLY: every year
  YEARLY_by: every {{n}} years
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
  times: "{{n}} times"
  until: until {{date}}
  except: except {{dates}}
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
