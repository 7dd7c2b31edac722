is_other: "{{names}}{{- state}}。"
reads: "{{names}}现在是 {{- state}}。"
attribute_of: "{{name}}的{{attribute}}是 {{- reading}}。"
room:
  temperature: "{{room}}现在 {{- reading}}。"
  humidity: "{{room}}的湿度是 {{- reading}}。"
outside: "外面现在{{- state}}。"
by_room: "各房间的{{attribute}}："
line: "{{name}}：{{- state}}"
between_sentences: ""
stale: "{{- reading}}（超过一天没更新）"
elsewhere: 其他位置
more: "另外 {{count}} 个"
range: "{{- low}}到{{- high}}"
with:
  time_left: "{{- state}}，还剩{{- reading}}"
  brightness: "{{- state}}，亮度 {{- reading}}"
  fan_speed: "{{- state}}，风速 {{- reading}}"
  position: "{{- state}}，开度 {{- reading}}"
  target_temperature: "{{- state}}，设定 {{- reading}}"
  temperature: "{{- state}}，{{- reading}}"

yes: 是的，
yes_some: "有，"
no: 没有，
no_it_is_not: 不是，
not_all: 不是，
partly: 不全是，
unsure: 不能确定，
all_of: "是的，{{count}} 个都是。"
none_of: "没有，能读到的 {{count}} 个都不是。"
none: 一个也没有。
zero: 0 个，都没有。
count: "一共 {{count}} 个："
share: "有 {{part}} 个（共 {{total}} 个）："
share_named: "{{total}}个里有{{part}}个：{{- names}}。"
secret: 是保密的
blank: 是空的
offline_other: "{{names}}离线了。"
no_reading_other: "{{names}}没有读数。"
no_readings: 现在都没有读数。
read_failed: 刚才没读到，请再试一次。
disconnected: 现在连不上 Home Assistant，家里的情况我看不到，也没法操作。

list:
  holds_other: "{{name}}里有 {{count}} 项："
  has: "{{name}}里有{{- items}}。"
  "yes": "有。"
  "no": "没有。"
  empty: "{{name}}是空的。"
  offline: "{{name}}离线了。"

analysis:
  avg: "平均{{attribute}}是 {{- reading}}。"
  sum: "{{attribute}}合计 {{- reading}}。"
  min: "{{attribute}}最低的是{{places}}，{{- reading}}。"
  max: "{{attribute}}最高的是{{places}}，{{- reading}}。"
  avg_each: "平均{{attribute}}："
  sum_each: "{{attribute}}合计："
  missing_other: "有 {{count}} 个传感器没有读数，没算在内。"

which: "你说的是哪一个：{{names}}？"
which_of_many: "你说的是哪一个？一共有 {{total}} 个，选一个，或者告诉我在哪个房间。"
did_you_mean: "你是说{{names}}吗？"
both: 两个都要
all: "全部 {{total}} 个"
room_or_home: "只是{{room}}的，还是全屋的？"
whole_home: 全屋

guess:
  order: "{{- order}}，对吗？"
  orders: "要这样做吗？\n\n{{- order}}"
  check: 要我查一下{{names}}吗？
  unread: "{{- words}}我没太明白。{{- offer}}"

miss:
  no_attribute_match: "那里查不到这个读数。{{- hint}}"
  no_request: 这听起来不是要我做什么，所以什么都没动。
  no_topic: "我没听出你想查什么或控制什么。{{- hint}}"
  no_ontology_match: "没找到这个设备或房间。{{- hint}}"
  no_capability_match: "设备找到了，但我没法这样操作它。{{- hint}}"
  task_planning_empty: "这句话我没完全听懂，所以什么都没动。{{- hint}}"
  unshared_people: "家人的位置没有共享给你。发送 /me 可以查看你能用什么。"
  unshared: "在你能用的设备里没找到它。发送 /me 可以查看你能用什么。"
  unread: "{{- words}}我没看懂，所以什么都没动。{{- hint}}"
  no_model: "{{- text}}\n\n语言模型也许能听懂这句话，但现在还没有配置。"
  near: "比较接近的有：{{names}}。"
  examples: 可以试试“打开客厅的灯”或“查一下家里的温度”。

# Each follows a name. `<class>_<state>` comes before the plain state.
states:
  mode: "处于 {{state}} 模式"
  running: 正在运行
  finished: 已完成
  active: 在计时
  zone: "在{{state}}"
  other: "是 {{state}}"
  on: 开着
  off: 关着
  open: 开着
  closed: 关着
  opening: 正在打开
  closing: 正在关闭
  locked: 锁着
  unlocked: 没锁
  locking: 正在上锁
  unlocking: 正在解锁
  jammed: 卡住了
  unavailable: 离线
  unknown: 状态未知
  home: 在家
  not_home: 不在家
  playing: 正在播放
  paused: 已暂停
  idle: 空闲
  standby: 待机中
  cleaning: 正在清扫
  mowing: 正在割草
  docked: 在基站
  returning: 正在回充
  error: 出了故障
  heat: 在制热模式
  cool: 在制冷模式
  heat_cool: 在冷暖自动模式
  auto: 在自动模式
  dry: 在除湿模式
  fan_only: 在送风模式
  disarmed: 已撤防
  armed_home: 已在家布防
  armed_away: 已离家布防
  armed_night: 已夜间布防
  triggered: 正在报警
  sunny: 晴
  clear-night: 晴
  cloudy: 阴
  partlycloudy: 多云
  rainy: 有雨
  pouring: 有大雨
  snowy: 有雪
  snowy-rainy: 有雨夹雪
  fog: 有雾
  hail: 有冰雹
  windy: 有风
  windy-variant: 有风
  lightning: 有雷电
  lightning-rainy: 有雷雨
  battery_on: 电量低
  battery_off: 电量正常
  battery_charging_on: 正在充电
  battery_charging_off: 没在充电
  carbon_monoxide_on: 检测到一氧化碳
  carbon_monoxide_off: 一切正常
  cold_on: 过冷
  cold_off: 温度正常
  connectivity_on: 已连接
  connectivity_off: 已断开
  door_on: 开着
  door_off: 关着
  garage_door_on: 开着
  garage_door_off: 关着
  window_on: 开着
  window_off: 关着
  opening_on: 开着
  opening_off: 关着
  gas_on: 检测到燃气
  gas_off: 一切正常
  heat_on: 过热
  heat_off: 温度正常
  light_on: 检测到光
  light_off: 没检测到光
  lock_on: 没锁
  lock_off: 锁着
  moisture_on: 检测到水
  moisture_off: 是干的
  motion_on: 检测到有动静
  motion_off: 没检测到动静
  moving_on: 在移动
  moving_off: 没在移动
  occupancy_on: 检测到有人
  occupancy_off: 没检测到人
  plug_on: 插着电
  plug_off: 没插电
  power_on: 有电
  power_off: 没电
  presence_on: 在家
  presence_off: 不在家
  problem_on: 有故障
  problem_off: 一切正常
  running_on: 正在运行
  running_off: 没在运行
  safety_on: 不安全
  safety_off: 是安全的
  smoke_on: 检测到烟雾
  smoke_off: 一切正常
  sound_on: 检测到声音
  sound_off: 没有声音
  tamper_on: 被动过
  tamper_off: 一切正常
  update_on: 有可用更新
  update_off: 已是最新
  vibration_on: 在振动
  vibration_off: 没在振动
