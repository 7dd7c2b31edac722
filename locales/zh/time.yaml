# How Chinese speaks of times. Traditional characters and full-width signs are folded first.
# locales/en/time.yaml explains the tables.
words:
  numeral: '[\d零〇一二两三四五六七八九十百]'
  number: '(?<![\d.])\d{1,6}(?:\.\d{1,3})?|[零〇一二两三四五六七八九十百]{1,5}'
  whole: "(?<!$numeral)$number"
  # “周六10点”里的“六”不属于钟点。
  hour: "(?:(?<!$numeral)(?!(?<=$week)[一二三四五六])|(?<=$week[一二三四五六]))$number"
  term: "(?:半个?|$whole ?(?:个半?)?) ?$unit(?<![\\d零一二两三四五六七八九十半] ?月)"
  length: "$term(?:半|(?:[零又]?$number ?个?$unit){0,3})"
  week: "周|週|星期|礼拜|禮拜"
  weekdays: "$week$weekday(?:[、和,与及]?(?:$week$weekday|[一二三四五六日](?![点十:]))){0,6}"
  # “点”后面跟着这些，就不是钟点：三点式、一点儿、三点水。
  nothour: "式|儿(?![子童歌科])|一线|档(?!案)|水(?:旁|的|$|[ ,])|钟方向|(?<=一点)(?:点|[也都][不没])"
  # 没说上午下午时，“点”也可能是小数点（三点五公斤）或条目（两点建议、以下三点）。
  decimal: "$numeral+ ?(?:度|个?小时)|(?:[一二三四五六七八九]{1,2}|\\d) ?$measure"
  measure: "公斤|千克|斤|克|毫升|升|厘米|公里|米|倍|元|万|亿|折|英?寸|匹|版本"
  points: "(?:建议|意见|要求|看法|想法|感想|体会|心得|理由|原因|共识|区别|不同|好处|优势|内容|注意事项|积分)(?![你我他她])"
  listing: "这|哪|以下|如下|上述|下列|补充|强调|总结|提出|列出"
  # 引号里以钟点开头的是名字：“十点读书”。
  title: '(?<=[“"「『‘''])$number点(?![钟半整]|$numeral)[^“”"「」『』'',]+[”"」』'']'
  # “八点一起吃饭”不是八点零一分。
  minute: "(?:[钟整]|过)?(?:(?<past>$past)| ?(?!一[起块定下直共家个]|$numeral[楼号])(?<minute>$number)(?!$numeral|度|%|个|小时|分钟) ?分?)?(?:左右|的时候|准时)?"
rewrites:
  - ["^半个? ?", "0.5"]
  - ["^($number) ?个半 ?($unit)", "$1$2 0.5$2"]
  - ["($unit)半", "$1 0.5$1"]
  - ["(?<=$unit)[零又]", " "]
  - ["个", ""]
units:
  second: "秒钟?"
  minute: "分钟?"
  quarter: "刻钟"
  hour: "小时|钟头"
  day: "天"
  week: "周|週|星期|礼拜|禮拜"
  month: "月"
  year: "年"
other_units:
  day: "日"
minutes:
  30: "半"
  15: "一刻"
  45: "三刻"
days:
  3: "大后天"
  2: "后天"
  1: "明天|明日|明儿|明"
  0: "今天|今日|今儿|今"
  -1: "昨天|昨日|昨"
  -2: "前天"
steps:
  0: "这个?|本|今"
  1: "下个?|明"
  2: "下下个?|后"
  -1: "上个?|去"
  -2: "上上个?|前"
weekdays: ["[一1]", "[二2]", "[三3]", "[四4]", "[五5]", "[六6]", "[日天7]"]
months: []
ordinals:
  -1: "最后一[个天]|底|末"
day_sets:
  "12345": "工作日|上学日"
  "12347": "上学日?前一天|上学前"
  "67": "[周週]末"
parts:
  dawn: "凌晨"
  morning: "早上|早晨|上午|清晨|一早|早"
  noon: "中午|正午"
  afternoon: "下午|午后"
  evening: "傍晚"
  night: "晚上|晚间|晚"
  midnight: "半夜|午夜|深夜|夜里|夜间|夜"
halves: {}
sun:
  sunrise: "日出|天亮|太阳升起"
  sunset: "日落|天黑|黄昏|太阳[下落]山"
zones:
  UTC: "世界协调|格林[尼威]治"
  America/New_York: "纽约|紐约|美东|美国东部|多伦多"
  America/Chicago: "芝加哥|美国中部"
  America/Los_Angeles: "洛杉矶|旧金山|西雅图|温哥华|加州|美西|美国西部|太平洋"
  Europe/London: "伦敦|英国"
  Europe/Paris: "巴黎|法国"
  Europe/Berlin: "柏林|德国|中欧"
  Europe/Moscow: "莫斯科"
  Asia/Dubai: "迪拜"
  Asia/Kolkata: "印度"
  Asia/Bangkok: "曼谷|泰国"
  Asia/Shanghai: "北京|上海|中国|国内"
  Asia/Hong_Kong: "香港"
  Asia/Taipei: "台北"
  Asia/Singapore: "新加坡"
  Asia/Tokyo: "东京|日本"
  Asia/Seoul: "首尔|韩国"
  Australia/Sydney: "悉尼|墨尔本"
  Pacific/Auckland: "奥克兰|新西兰"
settles:
  morning: "起床|叫醒|早[饭餐]|晨[跑练]"
  evening: "睡觉|[做吃]晚[饭餐]"
governed:
  - '(?<=(?:[改挪移推延换调]|推迟|延[期后迟]|调整|提前)[到至成为] ?)\S|(?<=安排|[改定订约]|[改定订约]在)\S(?<=在.?)'
  - "(?<=把.+)[从由]?.(?=[^,的]{1,8}(?:[改挪移推延换调]|推迟|延[期后迟]|调整|提前)[到至成为])(?<=[从由].)"
filler: "[ ,的在]"

pieces:
  delay:
    - "(?:(?<![超不])再?过|等)(?<length>$length)(?:之后|以后|后)?再?"
    - "(?<length>$length) ?(?:之后|以后|后)再?"
    - "^(?<length>$length)(?=提醒|叫我|喊我)"
    - "(?<=.)定时(?<length>$length)后?(?=[开关])"
  ago:
    - "(?<length>$length) ?(?:之前|以前|前(?![门院]))"
  recent:
    - "(?:过去|最近|近|这)的?(?<length>$length)(?:以?内|里|以?来)?"
  span:
    - "(?:持续|保持|超过|连续|未来|接下来的?)?(?<![周期拜每第])(?<length>$length)(?<!分)(?:以上|之?内)?"
  offset:
    - "(?<before>提前|提早)(?<length>$length)"
    - "(?<=$sun|[点分半刻])[之以]?(?:(?<before>前)|后)的?(?<length>$length)"
    - "(?<=$sun)(?<length>$length)[之以]?(?:(?<before>前)|后)"
  every:
    - "(?<![点分时钟天])以后每(?<unit>天|日)"
    - "每?(?<alternate>隔)一?个?(?<unit>天|日|$week|月|年)"
    - "每隔?(?<length>$length)"
    - "每个?(?<unit>$unit|日)"
    - "天(?<unit>天)"
    - "每(?<part>晚|早|夜)上?"
  days:
    - "每?个?逢?(?<days>工作日|上学日?前一天|上学日)"
    - "每[个逢]?(?<days>[周週]末|$weekdays)"
    - "每?个?$week(?<first>$weekday) ?[到至~-] ?$week?(?<last>$weekday)"
    - "每?(?<alternate>隔)一?(?<days>$weekdays)(?![点十:])"
  except:
    - "除了?(?<days>$dayset|$weekdays)(?:[以之]?外)?"
    - "(?<days>$dayset|$weekdays)(?:除外|的?就?(?:不用了?(?:提醒)?|不要了))"
  nth:
    - "每个?月的?(?:第(?<nth>$number)个|(?<final>最后一个))$week(?<day>$weekday)"
  date:
    - '(?:(?<year>\d{4}) ?年 ?)?(?<month>$whole) ?月份?(?: ?(?<day>$number) ?[日号]|(?<end>底))?'
    - "每个?月的?(?<day>最后一天|月?[底末])(?<monthly>)"
    - "(?<day>$whole) ?号(?=提醒|叫)"
    - "(?<=提醒我)(?<day>$whole) ?号(?![楼灯线门房车床电])"
    - "(?:这个?|本)?月(?<end>[底末])"
  day:
    - "(?<day>今|明|昨)(?<part>晚|早|夜)[上晨]?"
    - "(?![今明昨][^天日儿])(?<day>$day)(?<![今明昨])"
  weekday:
    - "(?<step>下下个?|下个?|(?<![早晚马加])上上?个?|这个?|本)?$week(?<day>$weekday)"
  stretch:
    - "(?<step>下下个?|下个?|(?<![早晚马加])上上?个?|这个?|本)(?:(?<weekend>[周週]末)|(?<of>$week|月))"
    - "(?<step>今|明|去|前|后)(?<of>年)"
    - "(?<weekend>[周週]末)"
  clock:
    - '在?(?<part>$part) ?(?<hour>\d\d?):(?<minute>\d\d)'
    - "在?(?<part>$part)?差(?:(?<minute>$number)分钟?|(?<past>一刻))(?<to>)(?<hour>$number)点"
    - "在?(?<part>$part)? ?(?<hour>$whole) ?点差(?:(?<minute>$number)分?|(?<past>一刻))(?<to>)"
    - "在?(?!早一点|晚一点)(?<part>$part) ?(?<hour>$number) ?[点时](?!$nothour)$minute"
    - "在?(?<![高低亮暗大小快慢热冷暖凉有到为成第]|(?<![今明昨每])[早晚])(?!一点(?![钟半整十零]|[二三四五]十|[一三]刻|$numeral分)|$title|(?<=$listing)$number点(?![钟半整的]|$numeral))(?<hour>$hour) ?点(?!$nothour|$decimal|$points)$minute"
  part:
    - "(?<part>凌晨|早上|早晨|清晨|上午|中午|下午|傍晚|晚上|半夜|午夜|深夜|夜里)(?!好|茶)"
  sun:
    - "(?<!如果|要是)(?<sun>$sun)了(?:就|再|(?=提醒|叫))"
    - "(?<sun>$sun)(?!模式|场景|灯|了)(?:的时候|时)?"
  now:
    - "刚才|刚刚"
  vague:
    - "[待等过]一?会儿?|一会儿?|稍后|晚点儿?(?!了)|晚些|改天|回头|过几天|几(?:分钟|个?小时|天)[之以]?后"
    - "(?:[早午晚]?饭|下班|放学|睡觉?|起床)[之以]?[前后]|月[初中底末]|年[初底]|农历|春节|除夕|元旦|(?:中秋|端午|清明|国庆|圣诞)(?:节|那天|当天)"

beside:
  from:
    - "自?从|自"
    - "(?<follows>[以之]后|以来|后(?![门院窗面台天])|(?<=从.{1,12})(?:开始|起))"
  until:
    - "一?直到|截[至止]到?|(?<=[开关放用吹]|运行|保持|持续)到"
    - "(?<follows>[以之]前|前(?![门院窗面厅台廊天])|为止)"
  to:
    - "[到至]|(?<=[点半分] ?)[~-]"
  times:
    - "(?:一?共)(?<count>$number)次"
  zone:
    - "(?<zone>$zone)时间"
  date:
    - "(?<day>$whole) ?(?:号(?![楼灯线门房车床])|日)"
  clock:
    - "(?<=[到至])(?<hour>$number) ?点(?!$nothour|$decimal|$points)$minute"
  range:
    - "(?<hour>$hour) ?[到至~-] ?(?<lasthour>$number)点(?!半|$numeral)"
  vague:
    - "(?:当地|那边|[美澳]国|[欧澳]洲|加拿大)时间"

alone:
  now:
    - "现在|马上|立刻"
  span:
    - "(?<length>$length)"
  clock:
    - "(?<hour>$whole) ?点$minute"
  days:
    - "(?=$week$weekday[、和, ]*$week?$weekday(?![\\d点十:-]))(?<days>$weekdays)"
  date:
    - "(?<day>$whole) ?[号日]"
