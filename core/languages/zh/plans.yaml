# How Chinese speaks about later. Traditional characters and full-width signs are folded first.
# $unit, $day, $weekday, $month, $dayset, $part, $state, $past and $kind stand for the tables below.
words:
  number: '\d+(?:\.\d+)?|[零一二两三四五六七八九十百]+'
  length: "(?:半个?|$number ?(?:个半?)?) ?$unit半?(?:零?$number ?$unit)*"
  week: "周|星期|礼拜"
  stative: "还|着"
  please: "(?:请|麻烦你?|帮我|给我|记得|你| )*"
  tell: "(?:告诉|通知|提醒|叫|喊)(?:我一下|一下我|我一声|我)|跟我说(?:一声|一下)?"
  then: "(?:的时候|时|之后|以后|后|的话)?[, ]*(?:就|再)?"
rewrites:
  - ["^半个? ?", "0.5"]
  - ["^($number) ?个半 ?($unit)", "$1$2 0.5$2"]
  - ["($unit)半", "$1 0.5$1"]
  - ["个", ""]
units:
  1: "秒钟?"
  60: "分钟?"
  900: "刻钟"
  3600: "小时|钟头"
  86400: "天"
  604800: "周|星期|礼拜"
minutes:
  30: "半"
  15: "一刻"
  45: "三刻"
days:
  3: "大后天"
  2: "后天"
  1: "明天|明日|明"
  0: "今天|今日|今"
  -1: "昨天|昨日|昨"
  -2: "前天"
weekdays: ["[一1]", "[二2]", "[三3]", "[四4]", "[五5]", "[六6]", "[日天7]"]
months: []
day_sets:
  "1234567": "每天|每日|天天|每"
  "12345": "工作日|上学日|(?:周|星期)一[到至](?:周|星期)?五"
  "12347": "上学(?:日)?前一天|上学前"
  "67": "周末"
parts:
  morning: "早上|早晨|上午|清晨|凌晨|早"
  noon: "中午"
  afternoon: "下午"
  evening: "傍晚"
  night: "晚上|夜里|夜间|晚|夜"
  midnight: "半夜|午夜"
pieces:
  delay:
    - "(?:(?<![超不])再?过|等)(?<length>$length)(?:之后|以后|后)?再?"
    - "(?<length>$length) ?(?:之后|以后|后)再?"
  span:
    - '(?:持续|保持|超过)?(?<!(?:点|:)[\d零一二两三四五六七八九十 ]*)(?<![\d零一二两三四五六七八九十周期拜每])(?<length>$length)(?!之)(?:以上)?'
  recurring:
    - "(?<days>每)(?<part>晚|早)上?"
    - "每?个?(?<days>工作日|上学日?前一天|上学日|(?:周|星期)一[到至](?:周|星期)?五)的?"
    - "每个?(?<days>周末)"
    - "(?<days>每天|每日|天天)"
    - "每个?(?<days>$week$weekday(?:[、和,]?$week?[一二三四五六日](?![点十:]))*)"
  date:
    - '(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)'
    - '(?:(?<year>\d{4}) ?年)? ?(?<month>$number) ?月 ?(?<day>$number) ?[日号]'
  day:
    - "(?<day>今|明|昨)(?<part>晚|早|夜)上?"
    - "(?<day>大后天|后天|明天|明日|今天|今日|昨天|前天)"
  weekday:
    - "(?:(?<next>下个?)|(?<last>(?<![早晚马])上个?)|(?<current>这个?|本))?$week(?<day>$weekday)"
  clock:
    - '在?(?<part>$part)? ?(?<hour>\d\d?):(?<minute>\d\d)'
    - "在?(?<part>$part) ?(?<hour>$number) ?[点时][钟整]?(?:(?<past>$past)| ?(?<minute>$number) ?分?)?(?:的时候)?"
    - '在?(?<![\d零一二两三四五六七八九十高低亮暗大小快慢热冷暖凉早晚有到为成])(?!一点(?![钟半整十二三四五]))(?<hour>$number) ?点(?![\d零一二三四五六七八九]+ ?度|点|儿)[钟整]?(?:(?<past>$past)| ?(?<minute>$number) ?分?)?(?:的时候)?'
  part:
    - "(?<part>早上|早晨|上午|中午|下午|傍晚|晚上|半夜|午夜)(?!好)"
  now:
    - "^现在$|刚才|刚刚"
filler: "[ ,的]"
states:
  "on": "启动|开始(?:运行|工作)?|亮[着了]?|开机"
  "off": "熄灭|灭|关机|关掉"
  open: "被?打开|开着?|没有?关[上好]?"
  closed: "关[上好闭着]?"
  unlocked: "被?解锁|没有?上?锁[上好]?|开锁"
  locked: "锁[上好着]|上锁"
  finished: "(?:洗|烘|扫|充|跑|运行|工作|打扫|清扫)?(?:完成|完|好|结束|停止|停)"
  home: "到家|回家|回来"
  offline: "离线|掉线"
tests:
  - "(?<thing>.+?) ?(?:(?<above>高于|超过|大于|升到)|低于|小于|少于|不到|降到) ?(?<value>-?$number) ?(?:%|度|°c|瓦|w)?(?:以[上下])?了?"
  - "(?<thing>.+?) ?(?:还是?|已经|一直)?(?<state>$state)了?"
kinds:
  timer: "定时(?:任务|器)?|计时器?|倒计时"
  reminder: "提醒"
  watch: "监控|通知"
  routine: "口令|例程"
  any: "计划"
sentences:
  list:
    - "$please(?:我?有(?:哪些|什么)|列出|查看|看看|看一?下|查一?下|我的)(?:我的|所有的?)?$kind(?:列表)?"
  cancel:
    - "$please(?:取消|删除|删掉)(?:这个|那个|我的|刚才的)?(?<kind>$kind)吧?"
    - "$please把(?:这个|那个)?(?<kind>$kind)(?:取消|删除|删)[掉了]*吧?"
  routine:
    - '(?:以后|当|每当|如果|只要)*我?一?说 ?["“「](?<phrase>[^"”」]+)["”」] ?$then$please(?<command>.+)'
    - "(?:以后|当|每当|如果|只要)*我一?说(?<phrase>[^,]+?)(?:(?:的时候|时|的话)[, ]*就?|[, ]+就?|就)$please(?<command>.+)"
  timer:
    - "$please(?:计时|倒计时|定时) ?(?<length>$length)"
    - "$please(?:设|定|设置)一?个? ?(?<length>$length)的?(?:计时器|定时器|倒计时|闹钟)"
  remind:
    - "$please提醒(?:我一下|一下我|我)[:, ]*(?:要|该)?(?<message>.*)"
  notify:
    - "$please(?:(?<repeat>每次|每当|只要)|当|等|(?<ifword>如果|要是))?(?<test>.+?)$then$please$tell吧?"
  conditional:
    - "(?:如果|要是)(?<test>.+?)(?:的话[, ]*就?|[, ]+就?|就)(?<command>.+)"
  triggered:
    - "(?:(?<repeat>每次|每当|只要)|当|等)(?<test>.+?)(?:(?:的时候|时|之后|以后|后)[, ]*就?|[, ]+就?|就)(?<command>.+)"
    - "(?<test>.+?)(?:之后|以后|后)[, ]*[就再]?(?<command>.+)"
bare: "打开%s"
