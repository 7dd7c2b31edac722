# Model-translated from English. No native speaker has checked it.
format:
  day: ccc d LLL
  day_with_year: ccc d LLL yyyy
  minute: ccc d LLL, HH:mm
  weekday: cccc
  month: LLLL
moment:
  yesterday: hier à {{time}}
  today: aujourd'hui à {{time}}
  tomorrow: demain à {{time}}
  dated: le {{date}} à {{time}}
days:
  "67": le week-end
  "12345": en semaine
  "12347": du dimanche au jeudi
  "1234567": tous les jours
  some: chaque {{names}}
every:
  MINUTELY: chaque minute
  MINUTELY_by: toutes les {{n}} minutes
  HOURLY: toutes les heures
  HOURLY_by: toutes les {{n}} heures
  DAILY: tous les jours
  DAILY_by: tous les {{n}} jours
  WEEKLY: chaque semaine
  WEEKLY_by: toutes les {{n}} semaines
  MONTHLY: chaque mois
  MONTHLY_by: tous les {{n}} mois
  YEARLY: chaque année
  YEARLY_by: tous les {{n}} ans
repeat:
  at: "{{days}} {{time}}"
  time: à {{time}}
  before: "{{span}} avant {{time}}"
  after: "{{span}} après {{time}}"
  "on": "{{every}}, le {{day}}"
  in_month: "{{every}}, le {{day}} en {{month}}"
  nth: "{{nth}} {{day}}"
  between: de {{from}} à {{to}}
  zone: heure de {{zone}}
  times: "{{n}} fois"
  until: jusqu'au {{date}}
  except: sauf {{dates}}
  and: ", "
nth:
  "1": premier
  "2": deuxième
  "3": troisième
  "4": quatrième
  "5": cinquième
  "-1": dernier
date:
  one: "{{day}}er"
  two: "{{day}}"
  few: "{{day}}"
  other: "{{day}}"
  last: dernier jour
sun:
  sunrise: l'heure du lever du soleil
  sunset: l'heure du coucher du soleil
