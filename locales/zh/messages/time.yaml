format:
  day: M月d日（ccc）
  day_with_year: yyyy年M月d日（ccc）
  minute: M月d日 HH:mm
  weekday: ccc
  month: M月
moment:
  yesterday: 昨天 {{time}}
  today: 今天 {{time}}
  tomorrow: 明天 {{time}}
  dated: "{{date}} {{time}}"
days:
  "1234567": 每天
  "12345": 每个工作日
  "12347": 每周日到周四
  "67": 每个周末
  some: 每{{names}}
every:
  MINUTELY: 每分钟
  MINUTELY_by: 每{{n}}分钟
  HOURLY: 每小时
  HOURLY_by: 每{{n}}小时
  DAILY: 每天
  DAILY_by: 每{{n}}天
  WEEKLY: 每周
  WEEKLY_by: 每{{n}}周
  MONTHLY: 每月
  MONTHLY_by: 每{{n}}个月
  YEARLY: 每年
  YEARLY_by: 每{{n}}年
repeat:
  at: "{{days}} {{time}}"
  time: "{{time}}"
  before: "{{time}}前{{span}}"
  after: "{{time}}后{{span}}"
  "on": "{{every}}的{{day}}"
  in_month: "{{every}}{{month}}{{day}}"
  nth: "{{nth}}{{day}}"
  between: "{{from}} 至 {{to}}"
  zone: "{{zone}} 时间"
  times: 共{{n}}次
  until: 直到{{date}}
  except: "{{dates}}除外"
  and: ，
nth: { "1": 第一个, "2": 第二个, "3": 第三个, "4": 第四个, "5": 第五个, "-1": 最后一个 }
date:
  one: "{{day}}日"
  two: "{{day}}日"
  few: "{{day}}日"
  other: "{{day}}日"
  last: 最后一天
sun:
  sunrise: 日出
  sunset: 日落
