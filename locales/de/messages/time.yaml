# Model-translated from English. No native speaker has checked it.
format:
  day: ccc, d. LLL
  day_with_year: ccc, d. LLL yyyy
  minute: ccc, d. LLL, HH:mm
  weekday: cccc
  month: LLLL
moment:
  yesterday: gestern um {{time}}
  today: heute um {{time}}
  tomorrow: morgen um {{time}}
  dated: am {{date}} um {{time}}
days:
  "67": am Wochenende
  "12345": montags bis freitags
  "12347": sonntags bis donnerstags
  "1234567": jeden Tag
  some: jeden {{names}}
every:
  MINUTELY: jede Minute
  MINUTELY_by: alle {{n}} Minuten
  HOURLY: jede Stunde
  HOURLY_by: alle {{n}} Stunden
  DAILY: jeden Tag
  DAILY_by: alle {{n}} Tage
  WEEKLY: jede Woche
  WEEKLY_by: alle {{n}} Wochen
  MONTHLY: jeden Monat
  MONTHLY_by: alle {{n}} Monate
  YEARLY: jedes Jahr
  YEARLY_by: alle {{n}} Jahre
repeat:
  at: "{{days}} {{time}}"
  time: um {{time}}
  before: "{{span}} vor {{time}}"
  after: "{{span}} nach {{time}}"
  "on": "{{every}} am {{day}}"
  in_month: "{{every}} am {{day}} im {{month}}"
  nth: "{{nth}} {{day}}"
  between: von {{from}} bis {{to}}
  zone: Ortszeit {{zone}}
  times: "{{n}}-mal"
  until: bis {{date}}
  except: außer {{dates}}
  and: ", "
nth:
  "1": ersten
  "2": zweiten
  "3": dritten
  "4": vierten
  "5": fünften
  "-1": letzten
date:
  one: "{{day}}."
  two: "{{day}}."
  few: "{{day}}."
  other: "{{day}}."
  last: letzten Tag
sun:
  sunrise: Sonnenaufgang
  sunset: Sonnenuntergang
