help:
  alerts: 险情警报、简报、温馨提示和免打扰
hazard:
  smoke: 检测到烟雾
  carbon_monoxide: 检测到一氧化碳
  gas: 检测到燃气
  leak: 漏水
  alarm: 安防警报触发
  blind: 连不上 Home Assistant
in_room: "{{room}}{{- what}}"
away: ⚠️ 我已经十分钟连不上 Home Assistant 了。恢复之前，有烟雾或漏水我也没法提醒你。
back: ✅ Home Assistant 恢复了，我继续守着。
take: "{{- what}}：要告诉大家你在处理吗？"
over: 这条警报已经结束了。
card:
  raised: 🚨 **{{- what}}**
  cleared: "✅ **{{- what}}**：已解除"
  since: "{{- source}}，从 {{from}} 开始。"
  lasted: "{{- source}}，{{from}} 到 {{to}}。"
  a_sensor: 一个传感器
  someone: 有人
  count: 一共触发了 {{times}} 次。
  count_clear: 一共触发了 {{times}} 次，现在暂时没有触发。
  silent: 这个传感器已经离线。
  taken: "{{name}}正在处理。"
  was_taken: "由{{name}}处理。"
  snoozed: "{{name}}把提醒推迟到了 {{until}}。"
  muted: "{{name}}屏蔽了这个传感器，可以在 /alerts 里恢复。"
  untaken: 还没有人处理。
button:
  take: 我来处理
  snooze: 稍后提醒
  mute: 屏蔽这个传感器
  close: 关闭{{name}}
  lock: 锁上{{name}}
  "off": 关掉{{name}}
notice:
  refused: "Home Assistant 发来一个 hearth\\_notify 事件，但我没法转达。{{- why}}"
  malformed: "数据有误：{{cause}}"
  unknown: "家里没有叫“{{name}}”的人。请用角色、everyone，或这些名字：{{known}}。"
  flood: 一下子来了 30 多条，在慢下来之前，其余的我不再转达。
  answered: 已经有人回应过了。
  chosen: "已转告 Home Assistant：{{label}}。"
  chosen_by: "{{name}}对“{{about}}”选了“{{label}}”。"
  not_admin: Home Assistant 拒绝了，因为 Hearth 的令牌不是管理员的。
family:
  message: "💬 **{{name}}**：{{message}}"
  reminder: "⏰ **{{name}}** 提醒你：{{message}}"
  tell: 告诉{{names}}“{{message}}”
  remind: 提醒{{names}}“{{message}}”
  reached: "已送达{{names}}：“{{message}}”"
  waiting: 正在发给{{names}}，要是没送到我会告诉你。
  held: "{{name}}免打扰到 {{until}}，到时候会收到。"
  none_reached: 没有送到。
  undelivered: "“{{message}}”没能送到{{name}}那里，对方可能屏蔽了我，或者还没和我聊过。"
  unknown: 家里没有叫“{{name}}”的人。
  get_out: 如果有危险，先离开，再打急救电话或找邻居帮忙。
  only_you: 除了你，没有别人可以发。
  not_guests: 客人不能给家人发消息。管理员可以在 /alerts 里更改。
  now: "现在就{{- summary}}吗？"
  all_of_it: "到时候照原话{{- summary}}吗？"
  light_too: "要打开{{lights}}，并{{- summary}}吗？"
  whom: "“{{message}}”要发给谁？"
announce:
  spoken: "{{name}}说：{{message}}"
  ask: 用{{names}}播报“{{message}}”
  sent: 已把“{{message}}”发给{{names}}播报。
  failed: "{{names}}没有确认这次播报。"
  no_voice: Home Assistant 没有语音合成，我没法播报。管理员可以在那边添加一个，比如 Piper。
  no_speaker: 那里现在没有你能用的音箱。
  not_allowed: "按家里的规则，你现在不能用{{names}}。"
  cannot_play: "Home Assistant 不能向{{names}}发送声音，所以没法用它播报。"
  offline: "现在连不上{{names}}。"
brief:
  heading:
    attention: 需要留意
    weather: 天气
    calendar: 日程
    reminders: 提醒
    overnight: 昨晚
  summary: 发送简报
  none: 你还没有设置简报。
  all_well: ✅ 我能看到的都正常。
  blind: ⚠️ 连不上 Home Assistant，我不知道家里的情况。
  unheard: "{{- what}}，传感器已经失联"
  jammed: "卡住了：{{names}}"
  unlocked: "没锁：{{names}}"
  open: "开着：{{names}}"
  faulty: "有故障：{{names}}"
  battery: "电量低：{{names}}"
  offline: "离线：{{names}}"
  muted_other: "有 {{count}} 个险情传感器被屏蔽，见 /alerts"
  was: "{{name}}{{- state}}"
  at: "{{times}} {{- what}}"
  reminder: "{{time}} {{message}}"
nudge:
  night: 🔓 夜深了，{{name}}已经{{span}}没锁。
  empty: 🔓 家里没人，{{name}}没锁。
  heating: 🪟 {{name}}已经开了{{span}}，而{{other}}正在制热。
  long_on: 💡 {{name}}已经开了{{span}}，最近它最多只开{{usual}}。
  offer: 以后遇到这种情况要告诉你吗？你不点头，我就不再提。
  "yes": 好，告诉我
  "no": 不用了
  stop: 不再提示
settings:
  heading:
    hazards: 险情
    briefings: 简报
    nudges: 温馨提示
    quiet: 免打扰
  hear_first: 不论白天黑夜，这些都会立刻通知你。
  hear_later: 烟雾、燃气、漏水或安防警报，两分钟内没有管理员处理，就会通知你。
  no_sensors: Home Assistant 里没有烟雾、燃气、漏水传感器或安防面板。
  watched:
    smoke_other: "{{count}} 个烟雾传感器"
    carbon_monoxide_other: "{{count}} 个一氧化碳传感器"
    gas_other: "{{count}} 个燃气传感器"
    leak_other: "{{count}} 个漏水传感器"
    alarm_other: "{{count}} 个安防面板"
  lasting: 🚨 {{- what}}，从 {{from}} 开始
  muted: "已屏蔽：{{name}}"
  unmuted: 这个传感器恢复通知了。
  no_briefing: 没有。可以说“每天早上7点发简报”。
  nudges:
    unlocked: 夜里或家里没人时门没锁
    window: 开着暖气时窗户开着
    long_on: 设备开得比平时久得多
  short:
    unlocked: 门锁
    window: 窗户
    long_on: 忘关
  is_on: "{{- what}}：开"
  is_off: "{{- what}}：关"
  nudge_on: "{{- what}}，我会告诉你。"
  nudge_off: "{{- what}}，我不再提示。"
  no_quiet: 没有。可以说“免打扰晚上10点到早上7点”。
  quiet_set: "{{after}} 到 {{before}}，通知、提示和留言会等一等。险情和你自己定的提醒照常响。"
  quiet_off: 已取消免打扰。
  about_quiet: "免打扰时段每天都一样，不能只管某几天，所以没有改动。可以说“晚上十点到早上七点别打扰我”，不需要时说“取消免打扰”。"
  skip_briefings: "我没能只停那几天的简报，所以没有改动。可以说“取消简报”，需要时再重新设置。"
  usage: "请给出两个时间，比如：/alerts quiet 22:00-07:00。取消：/alerts quiet off"
  guests_on: 客人可以给家人发消息。
  guests_off: 客人不能给家人发消息。
  button:
    "on": 开启{{what}}提示
    "off": 关闭{{what}}提示
    quiet: "{{quiet_from}} 到 {{quiet_until}} 免打扰"
    no_quiet: 取消免打扰
    stop_briefing: 停止简报{{number}}
    unmute: 恢复{{name}}
    guests_on: 允许客人发消息
    guests_off: 不许客人发消息
which_time: 是哪个时间？
answered:
  take: 交给你了，解除时我会告诉你。
  snooze: 30 分钟后还没解除的话，我再提醒。
  mute: 这个传感器已屏蔽，可以在 /alerts 里恢复。
