caption: "📈 **{{title}}** · {{subtitle}}"
plain_caption: "📈 **{{title}}**"
empty: "这段时间没有{{names}}的记录，画不了图。"
left_out: "这段时间没有{{names}}的记录。"
format:
  moment: "M月d日 HH:mm"
  date: "M月d日"
  dated: "yyyy年M月d日"
  hour: "HH:mm"
  day: "d日 ccc"
  week: "M月d日"
  month: "yyyy年M月"
span: "{{from}} 至 {{to}}"
per:
  hour: "{{span}}，按小时"
  day: "{{span}}，按天"
  week: "{{span}}，按周"
  month: "{{span}}，按月"
total: "{{span}}：共 {{amount}}"
mean: "{{span}}：平均 {{amount}}"
states:
  "on": 开启
  not_home: 不在家
  "off": 关闭
  open: 打开
  closed: 关闭
  opening: 正在打开
  closing: 正在关闭
  locked: 已锁
  unlocked: 未锁
  jammed: 卡住
  detected: 已触发
  clear: 未触发
  wet: 有水
  dry: 干燥
  low: 电量低
  normal: 正常
  running: 运行中
  not_running: 未运行
  connected: 已连接
  disconnected: 已断开
  problem: 异常
  ok: 正常
  offline: 离线
  unknown: 未知
  home: 在家
  heat: 制热
  cool: 制冷
  auto: 自动
  playing: 播放
  paused: 暂停
  idle: 空闲
  cleaning: 清扫
  docked: 在充电座
