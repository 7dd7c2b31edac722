# Model-translated from English. No native speaker has checked it.
format:
  day: ccc d LLL
  day_with_year: ccc d LLL yyyy
  minute: ccc d LLL, HH:mm
  weekday: cccc
  month: LLLL
moment:
  yesterday: ayer a las {{time}}
  today: hoy a las {{time}}
  tomorrow: mañana a las {{time}}
  dated: el {{date}} a las {{time}}
days:
  "67": los fines de semana
  "12345": entre semana
  "12347": de domingo a jueves
  "1234567": todos los días
  some: cada {{names}}
every:
  MINUTELY: cada minuto
  MINUTELY_by: cada {{n}} minutos
  HOURLY: cada hora
  HOURLY_by: cada {{n}} horas
  DAILY: todos los días
  DAILY_by: cada {{n}} días
  WEEKLY: cada semana
  WEEKLY_by: cada {{n}} semanas
  MONTHLY: cada mes
  MONTHLY_by: cada {{n}} meses
  YEARLY: cada año
  YEARLY_by: cada {{n}} años
repeat:
  at: "{{days}} {{time}}"
  time: a las {{time}}
  before: "{{span}} antes de {{time}}"
  after: "{{span}} después de {{time}}"
  "on": "{{every}}, el {{day}}"
  in_month: "{{every}}, el {{day}} de {{month}}"
  nth: "{{nth}} {{day}}"
  between: de {{from}} a {{to}}
  zone: hora de {{zone}}
  times: "{{n}} veces"
  until: hasta el {{date}}
  except: salvo {{dates}}
  and: ", "
nth:
  "1": primer
  "2": segundo
  "3": tercer
  "4": cuarto
  "5": quinto
  "-1": último
date:
  one: día {{day}}
  two: día {{day}}
  few: día {{day}}
  other: día {{day}}
  last: último día
sun:
  sunrise: la salida del sol
  sunset: la puesta del sol
