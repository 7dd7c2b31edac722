# How Chinese speaks of timers, reminders, watches and routines. locales/en/plans.yaml explains the parts.
words:
  also: "(?:请|麻烦你?|帮我|给我|记得|别忘了|不要忘了|顺便|你|再|[ ,])*"
  the: "(?:这个|那个|我的|刚才的|一下)?"
  name: "(?:(?![别不没吗我你把]|取消|删|暂停|继续|所有|全部)[\\p{L}\\d:]){1,8}?"
  timer: "计时器?|倒计时|定时器?"
  which: "$the(?:(?<name>$name)的?)??$timer"
  cancel: "取消|删除|删掉|清除|清空|停止|关掉"
  all: "(?:我的)?(?<all>所有的?|全部的?)?"
  remind: "提醒(?:我一下|一下我|我(?!们|和|[妈爸爷奶姐妹哥弟]|儿子|女儿|孩子|老[公婆]|的))"
  tell: "(?:告诉|通知|提醒|叫|喊)(?:我一下|一下我|我一声|我)|跟我说(?:一声|一下)?"
  when: "(?<repeat>每次|每当|只要)|当|等"
  then: "(?:的时候|时|之后|以后|后|的话)?[, ]*(?:就|再)?"
kinds:
  timer: "计时器?|倒计时"
  schedule timer: "定时(?:任务|器)?"
  reminder: "提醒|的?闹钟"
  watch: "监控|(?:状态)?通知"
  routine: "口令|例程"
  timer schedule reminder watch routine: "计划|那个"
sentences:
  list:
    - "$also(?:我?有(?:哪些|什么)|列出|查看|看看|看一?下|查一?下|我的)(?:我的|所有的?)?(?!那个)$kind(?:列表)?"
    - "我都?[设定]置?了(?:哪些|什么|几个)$kind"
  show: ["(?<name>$name)(?:口令|例程)(?:是|会|都)?(?:做|干)什么的?"]
  cancel:
    - "$also$cancel掉?$all$the(?:(?<name>$name)的?)??(?!那个|的?闹钟)(?<kind>$kind)吧?"
    - "$also把?$all$the(?:(?<name>$name)的?)??(?!那个|的?闹钟)(?<kind>$kind)(?<every>全部?都?|都)?(?:$cancel|删)[掉了]*吧?"
    - "(?:不用|别|不要)再?(?<kind>提醒)我(?<about>.+?)了"
    - "$also(?:取消|删除|删)掉?(?<name>$name)(?<loose>)(?<kind>那个|的?闹钟)"
    - "$also把?(?<name>$name)(?<loose>)(?<kind>那个|的?闹钟)(?:取消|删除|删)[掉了]*吧?"
  take_back:
    - "(?:(?:不对|错了|算了|还是)[, ]*)*$also(?:算了|取消掉?|不用了)吧?"
  amend:
    - "(?:(?:不对|错了|算了|还是)[, ]*)*改(?:成|到|为)(?<time>.+?)吧?"
    - "(?:不对|说?错了)[, ]*(?:应该)?是(?<time>.+)"
    - "$also把?(?<name>$name)(?:那个(?:提醒)?|的?提醒)改(?:成|到|为)(?<time>.+?)吧?"
    - "(?<time>.+?就?不用了|.+除外)"
  snooze: ["(?:推迟|延后)(?<time>.+)", "(?<time>.+?)再提醒我(?:一[下次遍])?"]
  left:
    - "$which还?(?:有|剩下?)(?:多(?:久|长时间|少时间)|几分钟)"
    - "(?<loose>)(?<name>$name)??还(?:有|剩下?)(?:多(?:久|长时间|少时间)|几分钟)"
  pause:
    - "$also暂停$all$which"
    - "$also把?$which暂停(?:一下)?"
  resume:
    - "$also(?:继续|恢复)$all$which"
    - "$which继续"
  routine:
    - '(?:以后|当|每当|如果|只要)*我?一?说 ?["“「](?<phrase>[^"”」]+)["”」] ?$then$also(?<command>.+)'
    - "(?:以后|当|每当|如果|只要)*我一?说(?<both>.+)"
    - '$also(?:建|创建|新建|设置?|加)一?个(?:口令|例程)叫做? ?["“「]?(?<phrase>[^"”」:,]+)["”」]?[:, ]+(?<command>.+)'
  run_routine:
    - "(?:执行|运行)(?<phrase>.+?)(?:口令|例程)?"
  keep: []

  timer:
    - "$also(?:设置?|定|开始?|来)一?个? ?的?(?<name>$name)??的?(?:$timer|闹钟)"
    - "$also(?<name>$name)?? ?(?:计时|倒计时)(?:[ ,]*(?<about>$name))?"
    - "$also定时"
    - "$also(?<verbless>)(?<name>$name)??[定计]个时?"
  bare_length: []
  extend:
    - "$also[给把]?$which ?再?(?:加上?|增加|延长)"
    - "$also(?<loose>)(?:加上?|增加|延长|多加)"
  shorten:
    - "$also[给把]?$which ?(?:减少?|减去|缩短)"
  reset:
    - "$also把?$which ?改(?:成|为|到)"
  remind:
    - "$also$remind[:, ]*(?:要|该)?(?<message>.*)"
  remind_at:
    - "(?<message>(?:(?!别|不要|不用|的话).)+?)[, ]+$also$remind"
    - "$also(?:叫|喊|通知)我(?!们|和|[妈爸爷奶姐妹哥弟]|儿子|女儿|孩子|老[公婆]|的)(?:一[声下])?(?<message>.*)"
    - "(?<unread>(?:(?!别|不要|不用|怎么|为什么|有没有|是不是|我|你).)+?)$also$remind[:, ]*(?<message>.+)"
  alarm:
    - "$also(?:[设定]置?一?个? ?的?闹钟|叫(?:(?<waking>醒我|我起床)|我)|$remind)"
  remind_when:
    - "$also$when?(?<test>.+?)$then$also$remind[:, ]*(?:要|该)?(?<message>[^吧].*)"
  notify:
    - "$also(?:$when|(?<ifword>如果|要是))?(?<test>.+?)$then$also(?:(?<asks>告诉我)|$tell)吧?"
  picture:
    - "(?<rest>.+?)(?:给我)?[发拍](?:给我)?一?[张个]?(?:(?<camera>[^,]{2,12}?)的)?(?:照片?|图片?|截图)(?:给我)?"
    - "(?<before>.+?)[, ]*并?(?:附上|附带|带上?)(?:(?<camera>[^,]{2,12}?)的)?(?:照片|图片|截图)"
  triggered:
    - "$when(?<test>.+?)(?:(?:的时候|时|之后|以后|后)[, ]*就?|[, ]+就?|就)(?<command>.+)"
    - "(?<ifword>如果|要是)(?<test>.+?)(?:的话)?(?:[, ]+就?|就)(?<command>.+)"
    - "(?<test>.+?)(?:之后|以后|后|的时候)[, ]*[就再]?(?<command>.+)"
  provided:
    - "(?<condition>.+?)(?:的时候|时)[, ]*(?:如果|要是)?(?<test>.+)"
  arrive: ["我(?:回?到家|回家|回来)了?"]
  leave: ["我(?:出门|离开家?)了?"]
  doorbell:
    - "(?<thing>.*?)门铃(?:一?响了?|被?按[响下]?了?)"
    - "有人(?:按(?<thing>.*?)门铃|敲门)了?"
  event:
    - "(?<thing>.+?)被?(?:按下|按|触发)了?"
    - "(?:有人)?按下?(?<thing>.+)"
marks:
  order_starts:
    - "(?:的时候|时|的话)[, ]*就?|[, ]*就"
    - "(?=关[闭掉上]?[^,]|打开|锁上|把)"
    - "[, ]+"
  next_order: ["[,;] ?(?:然后|再|并且?)?|然后|接着"]
  and: ["^[和、及与]$"]
  besides: ["^(?:顺便|另外)"]
  happens: ["^$when|(?:完了?|结束|到家|回家)$"]
  now: ["现在|马上|立刻|^先|自动(?=[打开关拉锁把])"]
  afterwards: ["然后|再|接着"]
  owns_time: ["[订约][ ]?$"]
  owned_time: ["^的."]
  reported: []
  stray:
    [
      "(?:连续|一连|持续)[\\d一二两三四五六七八九十]+[天晚周]|[\\d一二两三四五六七八九十]次$|以后都|重复|不对.*",
    ]
  stray_hour: ["一大早|饭点|睡前|早晚"]
  stray_day:
    [
      "[^,，]{0,4}(?:那天|当天|前一天)|\\d+[./]\\d+$|[\\d一二三四五六七八九十]+号(?![楼灯线门房车床电])|初[一二三四五六七八九十]|过年",
    ]
  changes: ["[升降]到|一旦|变成"]
  mere_words: ["饭[前后]|睡前"]
  timing: ["如果|要是|除非|万一|假如|只要|的话|的时候|[到回]家[后时]|每"]
  about_now: ["还|着"]
  about_later: ["漏水|烟|[高低]于|超过|一直"]
  about_past: ["什么时候|上次|是不是"]
  more: []
bare: "打开%s"
tell: "%s告诉我"
once: 后
likewise: "%s也"
doorbell: "门铃"
alarm: "时间到了"
waking: 该起床了
ahead: "%s（%t）"
greetings:
  night: "晚安[啦了]?|我?要?去?睡觉?[了啦]|睡觉"
  morning: "早安|早上好|我?起床[了啦]?"
  leaving: "再见|拜拜|我?出门[了啦]?|我走[了啦]"
  home: "我?(?:回来|到家|回家)[了啦]"
