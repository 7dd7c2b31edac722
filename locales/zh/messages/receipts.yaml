verbs:
  turn_on: { do: "打开{{- what}}", done: "已打开{{- what}}。" }
  turn_off: { do: "关闭{{- what}}", done: "已关闭{{- what}}。" }
  open: { do: "打开{{- what}}", done: "已打开{{- what}}。" }
  close: { do: "关闭{{- what}}", done: "已关闭{{- what}}。" }
  stop: { do: "停止{{- what}}", done: "已停止{{- what}}。" }
  open_tilt: { do: "打开{{- what}}的叶片", done: "已打开{{- what}}的叶片。" }
  close_tilt: { do: "合上{{- what}}的叶片", done: "已合上{{- what}}的叶片。" }
  reset: { do: "重置{{- what}}", done: "已重置{{- what}}。" }
  cancel: { do: "取消{{- what}}", done: "已取消{{- what}}。" }
  lock: { do: "锁上{{- what}}", done: "已锁上{{- what}}。" }
  unlock: { do: "解锁{{- what}}", done: "已解锁{{- what}}。" }
  set: { do: "将{{- what}}设为{{- value}}", done: "已将{{- what}}设为{{- value}}。" }
  adjust: { do: "调节{{- what}}", done: "已调节{{- what}}。" }
  play: { do: "让{{- what}}开始播放", done: "已让{{- what}}开始播放。" }
  pause: { do: "暂停{{- what}}", done: "已暂停{{- what}}。" }
  next: { do: "将{{- what}}切到下一首", done: "已将{{- what}}切到下一首。" }
  previous: { do: "将{{- what}}切到上一首", done: "已将{{- what}}切到上一首。" }
  louder: { do: "调高{{- what}}的音量", done: "已调高{{- what}}的音量。" }
  quieter: { do: "调低{{- what}}的音量", done: "已调低{{- what}}的音量。" }
  mute: { do: "将{{- what}}静音", done: "已将{{- what}}静音。" }
  unmute: { do: "取消{{- what}}的静音", done: "已取消{{- what}}的静音。" }
  start: { do: "启动{{- what}}", done: "已启动{{- what}}。" }
  dock: { do: "让{{- what}}回充", done: "{{- what}}已回到充电座。" }
  locate: { do: "让{{- what}}发出提示音", done: "已让{{- what}}发出提示音。" }
  arm_home: { do: "将{{- what}}设为在家布防", done: "已将{{- what}}设为在家布防。" }
  arm_away: { do: "将{{- what}}设为离家布防", done: "已将{{- what}}设为离家布防。" }
  arm_night: { do: "将{{- what}}设为夜间布防", done: "已将{{- what}}设为夜间布防。" }
  arm_vacation: { do: "将{{- what}}设为度假布防", done: "已将{{- what}}设为度假布防。" }
  disarm: { do: "将{{- what}}撤防", done: "已将{{- what}}撤防。" }
  activate: { do: "启用{{- what}}", done: "已启用{{- what}}。" }
  run: { do: "运行{{- what}}", done: "已运行{{- what}}。" }
  press: { do: "按下{{- what}}", done: "已按下{{- what}}。" }
  add_item: { do: "将{{- value}}加入{{- what}}", done: "已将{{- value}}加入{{- what}}。" }
  remove_item: { do: "从{{- what}}中删除{{- value}}", done: "已从{{- what}}中删除{{- value}}。" }
  update_item: { do: "更新{{- what}}中的{{- value}}", done: "已更新{{- what}}中的{{- value}}。" }
  complete_item: { do: "勾掉{{- what}}中的{{- value}}", done: "已勾掉{{- what}}中的{{- value}}。" }
  clear_items: { do: "清除{{- what}}中已完成的事项", done: "已清除{{- what}}中已完成的事项。" }
  add_event: { do: "将{{- value}}加入{{- what}}", done: "已将{{- value}}加入{{- what}}。" }
  other: { do: "对{{- what}}执行 {{- value}}", done: "已对{{- what}}执行 {{- value}}。" }

# Chinese verbs have no plural, so this matches no name.
plural_name: "^$"
already: "{{- what}}本来就{{- state}}。"
already_listed: "{{- what}}里已经有{{- value}}了。"
already_set: "{{- what}}已经是{{- value}}了。"
moving: "{{- what}}{{- state}}…"
offline: "{{- what}}已离线。"
jammed: "{{- what}}卡住了。"
error: "{{- what}}报告了故障。"
became: "{{- what}}实际变成了{{- state}}，和要求的不太一样。"
unknown_off: "{{- what}}关着，无法确认是否生效。"
failed: "{{- what}}操作失败。"
failed_still: "操作失败，{{- what}}仍然{{- state}}。"
unknown: "{{- what}}没有反馈，无法确认是否成功。"
unknown_still: "{{- what}}没有反馈，目前看仍然{{- state}}。"

total: "{{total}}{{measure}}{{noun}}"
share: "{{total}}{{measure}}{{noun}}中的{{part}}{{measure}}"
item_on: "{{name}}（“{{item}}”）"
more: "另外{{count}}个设备"
quoted: "“{{text}}”"
aside: "{{- text}}（{{- aside}}）"
event_day: yyyy年M月d日 ccc
through: "通过{{name}}"

kinds:
  device: { noun: 设备, measure: "个" }
  light: { noun: 灯, measure: "盏" }
  switch: { noun: 开关, measure: "个" }
  fan: { noun: 风扇, measure: "台" }
  cover: { noun: 窗帘, measure: "个" }
  climate: { noun: 空调, measure: "台" }
  media_player: { noun: 播放器, measure: "个" }

whites: { candle: 烛光, warm: 暖白光, cool: 冷白光, day: 日光 }

values:
  brightness_pct: "{{- value}}% 亮度"
  color_temp_kelvin: "{{- white}}（{{- value}}K）"
  color_name: "{{- value}}"
  rgb_color: 所选颜色
  hs_color: 所选颜色
  effect: "{{- value}}灯效"
  percentage: "{{- value}}% 风速"
  position: "{{- value}}% 开度"
  tilt_position: "{{- value}}% 倾角"
  temperature: "{{- value}}{{- unit}}"
  target_temp_low: "最低{{- value}}{{- unit}}"
  target_temp_high: "最高{{- value}}{{- unit}}"
  humidity: "{{- value}}% 湿度"
  volume_level: "{{- value}}% 音量"
  hvac_mode: "{{- value}}模式"
  operation_mode: "{{- value}}模式"
  preset_mode: "{{- value}}模式"
  sound_mode: "{{- value}}音效"
  mode: "{{- value}}模式"
  fan_mode: "{{- value}}风速"
  fan_speed: "{{- value}}吸力"
  swing_mode: "摆风{{- value}}"
  direction: "{{- value}}"
  oscillating_true: 摇头
  oscillating_false: 不摇头
  shuffle_true: 随机播放
  shuffle_false: 顺序播放
  repeat: "循环{{- value}}"
  source: "{{- value}}"
  activity: "{{- value}}"
  option: "{{- value}}"
  value: "{{- value}}{{- unit}}"
  date: "{{- value}}"
  time: "{{- value}}"
  datetime: "{{- value}}"

# Each follows 本来就 or 仍然, or a name.
states:
  "on": 开着
  "off": 关着
  open: 开着
  closed: 关着
  stopped: 停着
  opening: 正在打开
  closing: 正在关闭
  moving: 正在移动
  locked: 锁着
  unlocked: 没锁
  locking: 正在上锁
  unlocking: 正在解锁
  playing: 在播放
  paused: 处于暂停状态
  buffering: 正在缓冲
  idle: 处于空闲状态
  active: 在计时
  standby: 在待机
  muted: 是静音的
  unmuted: 没静音
  cleaning: 在清扫
  mowing: 在割草
  docked: 在充电座上
  returning: 正在回充
  arming: 正在布防
  pending: 正在布防
  disarming: 正在撤防
  disarmed: 处于撤防状态
  triggered: 在报警
  armed_home: 处于在家布防状态
  armed_away: 处于离家布防状态
  armed_night: 处于夜间布防状态
  armed_vacation: 处于度假布防状态
  heat: 在制热
  cool: 在制冷
  dry: 在除湿
  fan_only: 在送风
  auto: 处于自动模式
  heat_cool: 处于冷暖自动模式
  unavailable: 处于离线状态
  unknown: 状态不明

modes:
  "on": 开启
  "off": 关闭
  heat: 制热
  cool: 制冷
  heat_cool: 冷暖自动
  auto: 自动
  dry: 除湿
  fan_only: 送风
  eco: 节能
  away: 离家
  home: 在家
  sleep: 睡眠
  comfort: 舒适
  boost: 强劲
  normal: 标准
  low: 低
  medium: 中
  high: 高
  forward: 正转
  reverse: 反转
  all: 全部
  one: 单曲
  red: 红色
  orange: 橙色
  yellow: 黄色
  green: 绿色
  blue: 蓝色
  purple: 紫色
  pink: 粉色
  white: 白色

cannot:
  tell_apart: 有几个设备都叫这个名字，你指的是哪一个？
  find: 没有找到这个设备。
  do: "{{- what}}不支持这个操作。"
  step: "读不到{{- what}}现在的设置，请直接告诉我要调到多少。"
  value: 这个数值超出了范围。
  range: "{{- what}}只能设在{{min}}到{{max}}之间。"
  choice: "{{- what}}可以设为：{{offered}}。"
  lacks_brightness: "{{- what}}不能调亮度。"
  lacks_color: "{{- what}}调不出这种颜色。"
  lacks_percentage: "{{- what}}不能按百分比调风速。"
  position: "{{- what}}只能全开或全关，不能停在指定位置。"
  volume: "{{- what}}只能调高或调低音量，不能设为具体数值。"
  colour: "我不认识“{{colour}}”这个颜色。"
  one_temperature: "{{- what}}只能设一个温度，不能设范围。"
  two_temperatures: "{{- what}}只能设温度范围，请告诉我最低和最高温度。"
  areas: "{{- what}}不支持按房间清扫。要全屋清扫，请说“启动{{name}}”。"
  unmapped: "{{- what}}还不认识这个房间，需要先在 Home Assistant 里把它对应到区域。要全屋清扫，请说“启动{{name}}”。"
  code: "{{- what}}需要密码，而我不会在聊天里接收密码。管理员可以在 Home Assistant 里打开它，点“设置”（齿轮），填写“默认密码”，然后再告诉我。"
  secret: "{{- what}}保存的是密码，只能在 Home Assistant 里修改。"
  length: "{{- what}}只能保存{{min}}到{{max}}个字符。"
  read_only: "{{- what}}是只读的。"

refusals:
  other: "Home Assistant 的说法是：“{{text}}”"
  service_not_supported: Home Assistant 说它不支持这个操作。
  unauthorized: Home Assistant 不允许 Hearth 的账号执行这个操作。
  not_found: Home Assistant 里没有这个动作。
  invalid_code: Home Assistant 里设置的默认密码不对。
  blank: Home Assistant 报错了，但没有说明原因。
  unseen: 另一个设备

named:
  automation: "自动化“{{name}}”"
