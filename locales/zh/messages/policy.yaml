format:
  date: yyyy年M月d日
  dateTime: yyyy年M月d日 HH:mm
role: { admin: 管理员, member: 成员, child: 孩子, guest: 访客 }
who: { admin: 管理员, member: 成员, child: 孩子, guest: 访客, everyone: 所有人 }
rule:
  allow: "{{- who}}可以{{- deed}}{{- when}}。"
  ask: "{{- who}}{{- deed}}需要管理员批准{{- when}}。"
  deny: "{{- who}}不可以{{- deed}}{{- when}}。"
  nobody: "任何人都不可以{{- deed}}{{- when}}。"
action:
  use: "使用{{- what}}"
  seeOrUse: "查看或使用{{- what}}"
  read: "查看{{- what}}"
  change: "控制{{- what}}"
  "on": "开启{{- what}}"
  "off": "关闭{{- what}}"
  open: "打开{{- what}}"
  close: "关上{{- what}}"
  lock: "锁上{{- what}}"
  unlock: "解锁{{- what}}"
  arm: "布防{{- what}}"
  disarm: "撤防{{- what}}"
  adjust: "调节{{- what}}"
  run: "运行{{- what}}"
target:
  entity: "“{{name}}”"
  tool: "“{{name}}”的工具"
  area: "“{{name}}”的{{- what}}"
  floor: "“{{name}}”的{{- what}}"
  label: "带“{{name}}”标签的{{- what}}"
class:
  all: 所有设备
  other: "“{{name}}”类设备"
  light: 灯
  switch: 开关
  fan: 风扇
  lock: 门锁
  cover: 窗帘等开合设备
  garage: 车库门
  gate: 院门
  climate: 空调和温控器
  media_player: 播放器
  alarm_control_panel: 安防系统
  camera: 摄像头
  location: 家人的位置
  sensor: 传感器
  scene: 场景
  script: 脚本
  automation: 自动化
day: { mon: 周一, tue: 周二, wed: 周三, thu: 周四, fri: 周五, sat: 周六, sun: 周日 }
when:
  days: "，每{{- days}}"
  dayRange: "{{- first}}至{{- last}}"
  hours: "，{{from}} 至 {{to}}"
  overnight: "，{{from}} 至次日 {{to}}"
  until: "，有效期至{{- end}}"
basis:
  rule: "规则 {{id}}：{{- rule}}"
  expired: 此人的使用权限已到期。
  unexposed: 它没有在 Home Assistant 中向语音助手公开，谁都不能直接使用。
  guest: 访客只能使用明确授权的设备。
  private: 位置和摄像头仅限管理员，除非有规则明确授权。
  member: 这是一个群组，会透露此人无权查看的成员。
  risky: 这个操作可能让人进门，需要管理员确认，除非有规则明确授权。
  setup: 孩子修改自动化、限制、设备设置或热水器，需要管理员批准。
  ordinary: 没有规则限制。
  tool_closed: 第三方工具在开放之前仅限管理员使用。
  tool_open: 这个工具已对该角色开放。
refused:
  expired: 你的使用权限已到期，可以请管理员重新邀请。
  guest: 这个你现在用不了。发送 /me 可以查看能用哪些设备、什么时候能用。
  denied: "抱歉，按家里的规则，你现在不能这样操作{{- names}}。可以找管理员调整。"
  deniedAdmin: "有规则禁止这样操作{{- names}}，可以用 /rules 修改。"
  indirect: "抱歉，{{- names}}还会动到你无权操作的设备。可以找管理员调整。"
  protected_other: "{{- names}}受保护，我没有动。确实需要的话，请单独说。"
  grown: "{{- names}}的内容在提出请求后变了，所以没有执行。请重新说一次。"
  offline: 现在连不上 Home Assistant，什么都没有改动。
  lapsed: "时间到了，但我没有动{{- names}}：这可能让人进门，现在需要管理员同意。"
spared:
  protected: "受保护，没有动：{{- names}}。"
  denied: "你无权操作，没有动：{{- names}}。"
reach:
  certain: 同时还会：
  possible: 还可能会：
  hiddenRisk: 它还可能开锁、开门或撤防，具体设备不便在这里显示。
  hidden: 它还会动到其他需要管理员批准的设备。
  supposed: "{{- names}}可能是进家的出入口。如果不是，管理员可以用 /entrances 说明。"
  opaque: 我看不到它具体会做的所有事。
