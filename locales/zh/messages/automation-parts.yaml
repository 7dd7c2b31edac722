runs:
  one: 触发：{{- text}}。
  several: 以下任一情况都会触发：
  none: 它没有触发条件，只能手动运行。
only_if:
  one: 前提：{{- text}}。
  several: 以下前提须全部满足：
then: 然后：
steps: 步骤：
no_steps: 它没有任何步骤，所以什么也不做。
blueprint: 它使用蓝图“{{path}}”
mode:
  single: 运行期间再次触发会被忽略。
  restart: 运行期间再次触发会从头开始。
  queued: 运行期间再次触发会排队等候。
  parallel: 运行期间再次触发会同时再运行一次。

trigger:
  does: "{{- name}}{{- verb}}时"
  updates: "{{- name}}有任何变化时"
  changes: "{{- name}}变化时"
  changes_to: "{{- name}}变为{{- to}}时"
  changes_from: "{{- name}}不再是{{- from}}时"
  changes_from_to: "{{- name}}从{{- from}}变为{{- to}}时"
  held: "{{- name}}保持{{- state}}达{{- span}}时"
  stays: "{{- text}}（须持续{{- span}}）"
  stays_away: "{{- text}}（且{{- span}}内没有变回）"
  not_from: "{{- text}}（原为{{- states}}时除外）"
  not_to: "{{- text}}（变为{{- states}}时除外）"
  not_from_offline: "{{- text}}（恢复在线不算）"
  not_to_offline: "{{- text}}（掉线不算）"
  above: "{{- name}}升到{{- above}}以上时"
  below: "{{- name}}降到{{- below}}以下时"
  between: "{{- name}}进入{{- above}}到{{- below}}之间时"
  at: "{{- time}}时"
  at_on: "{{- days}}的{{- time}}"
  every_seconds_other: 每{{count}}秒
  every_minutes_other: 每{{count}}分钟
  every_hours_other: 每{{count}}小时
  hourly: 每小时的第{{minute}}分
  pattern: 时间符合设定的规律时
  enters: "{{- name}}进入{{- zone}}时"
  leaves: "{{- name}}离开{{- zone}}时"
  start: Home Assistant 启动时
  shutdown: Home Assistant 关闭时
  timer: "{{- name}}计时结束时"
  event: 发生事件{{- name}}时
  event_start: "{{- name}}中的日程开始"
  event_end: "{{- name}}中的日程结束"
  sentence: 有人对 Assist 说{{- text}}时
  mqtt: MQTT 主题{{- topic}}收到消息时
  webhook: 它的 webhook 被调用时
  tag: 它的标签被扫描时
  template: 某个模板变为真时
  named: 触发器“{{kind}}”触发时
  named_for: "{{- what}}发生“{{kind}}”时"

becomes:
  "on": 打开
  "off": 关闭
  open: 打开
  closed: 关闭
  locked: 上锁
  unlocked: 解锁
  unavailable: 掉线
  playing: 开始播放
  home: 到家
  left: 离开家
  away: 从在家变为外出
  sun_above_horizon: 升起
  sun_below_horizon: 落下
  motion_on: 检测到有人移动
  motion_off: 不再检测到移动
  occupancy_on: 检测到有人
  occupancy_off: 不再检测到有人
  door_on: 打开
  door_off: 关上
  garage_door_on: 打开
  garage_door_off: 关上
  window_on: 打开
  window_off: 关上
  opening_on: 打开
  opening_off: 关上
  smoke_on: 检测到烟雾
  moisture_on: 检测到漏水
  running_on: 开始运行
  running_off: 停止运行
states:
  above_horizon: 在地平线以上
  below_horizon: 在地平线以下

condition:
  is_other: "{{- name}}的状态是{{- state}}"
  is_not: "{{- name}}的状态不是{{- state}}"
  held_other: "{{- name}}保持{{- state}}已达{{- span}}"
  between: 时间在{{- after}}到{{- before}}之间
  day: 当天是{{- days}}
  zone: 位于{{- zone}}
  sun_up: 太阳已升起
  sun_down: 太阳已落下
  not: 并非（{{- text}}）
  trigger: 本次是在{{- when}}触发的
  no_trigger: 本次由一个它并没有的触发器触发
  template: 某个模板为真
  empty: 一组空的条件成立
  always: 任何情况
  named: 条件“{{kind}}”成立
  named_for: "{{- what}}满足“{{kind}}”"
range:
  above: 高于{{- above}}
  below: 低于{{- below}}
  between: 高于{{- above}}且低于{{- below}}

step:
  delay: 等待{{- span}}
  wait_for: 等到{{- when}}再继续
  wait_template: 等到某个模板为真
  or_go_on: "{{- text}}，最多等{{- span}}"
  or_stop: "{{- text}}，超过{{- span}}则停止"
  only_if: 仅当{{- test}}才继续
  only_if_here: 仅当{{- test}}才继续这一组步骤
  if: 如果{{- test}}：
  else_if: 否则，如果{{- test}}：
  else: 否则：
  if_template: 如果模板允许：
  while: 只要{{- test}}就重复：
  until: 重复，直到{{- test}}：
  times_other: 重复{{count}}次：
  times_template: 按模板给出的次数重复：
  together: 同时：
  in_order: 依次：
  nothing: 什么也不做
  stop: 停止
  fail: 报错并停止
  variables: 计算后续步骤要用的值
  event: 发出事件“{{name}}”
  tell: 让 Hearth 告诉{{- to}}{{- message}}
  answer: 让 Assist 回答{{- text}}
  unknown: 执行一个我读不懂的步骤

call:
  adjust: 调节{{- what}}
  make: 将{{- what}}设为{{- state}}
  fade: "{{- text}}，渐变{{- span}}"
  toggle: 切换{{- what}}的状态
  script: 运行{{- what}}
  notify: 向{{- to}}发送{{- message}}
  notice: 在 Home Assistant 中显示{{- message}}
  notify_hidden: 发送一条通知
  speak: 用{{- what}}播报{{- message}}
  speak_hidden: 播报一段话
  titled: "{{- text}}（标题{{- title}}）"
  named: 调用动作“{{service}}”
  named_for: 对{{- what}}调用动作“{{service}}”
  timer_start: 启动{{- what}}
  timer_cancel: 取消{{- what}}
  timer_pause: 暂停{{- what}}
  counter_increment: 增加{{- what}}的计数
  counter_decrement: 减少{{- what}}的计数
  counter_reset: 重置{{- what}}
  camera_snapshot: 用{{- what}}拍一张照片
  homeassistant_update_entity: 刷新{{- what}}
  media_player_play_media: 在{{- what}}上播放媒体
  media_player_media_play_pause: 播放或暂停{{- what}}

target:
  all: 所有{{- kind}}
  area_id: "{{name}}的{{- kind}}"
  floor_id: "{{name}}这一层的{{- kind}}"
  label_id: 带{{name}}标签的{{- kind}}
  device_id: "{{name}}"
  no_area_id: 区域{{id}}（不存在）
  no_floor_id: 楼层{{id}}（不存在）
  no_label_id: 标签{{id}}（不存在）
  no_device_id: 一个已不存在的设备
  except: "{{- what}}（{{- except}}除外）"
kinds:
  light: 灯
  switch: 开关
  fan: 风扇
  cover: 窗帘和门
  lock: 锁
  climate: 温控设备
  media_player: 播放器
  other: 设备
named:
  automation: 自动化“{{name}}”
  script: 脚本“{{name}}”
  scene: 场景“{{name}}”
  sun: 太阳

template:
  target: 由模板选出的设备
  span: 由模板算出的时长
  time: 由模板算出的时间
  text: 由模板生成的文字
  value: 来自模板
  reading: 模板根据{{- name}}算出的值
  call: 调用由模板选出的动作
  call_for: 对{{- what}}调用由模板选出的动作
  data: "{{- text}}，参数来自模板"
hidden:
  device: 你无权查看的设备
  trigger: 你无权查看的情况发生时
  condition: 你无权查看的某个条件成立
  step: 你无权查看的步骤

shifted:
  before: "{{- what}}前{{- span}}"
  after: "{{- what}}后{{- span}}"
  around: "{{- what}}（偏移{{- span}}）"
days:
  mon: 周一
  tue: 周二
  wed: 周三
  thu: 周四
  fri: 周五
  sat: 周六
  sun: 周日
  fri_mon_thu_tue_wed: 周一至周五
  fri_mon_sat_sun_thu_tue_wed: 任何一天
sunrise: 日出
sunset: 日落
midnight: 午夜
seconds: "{{seconds}}秒"
time_in: "{{- name}}设定的时间"
attribute: "{{- name}}的{{attribute}}"
same_as: 与{{- name}}相同
missing: "{{id}}（不存在）"
removed: 一个已不存在的设备
the_admins: 管理员
plain: "{{name}}"
quoted: "“{{text}}”"
bracketed: （{{- text}}）
field: "{{key}}：{{- value}}"
between_fields: ；
with: "{{- text}}（{{- fields}}）"
with_more: "{{- text}}（另有其他设置）"
