help:
  undo: 撤销刚才的操作

undo: 撤销
nothing: 最近没有可以撤销的操作。
nothing_quoted: 那条消息没有可以撤销的操作。请回复做了操作的那一条，或者直接说“撤销”来撤销最近一次。
no_plan_quoted: 那条消息没有建立计划，所以我什么也没取消。回复“撤销”可以恢复它改动的东西，也可以在 /plans 里选一个计划。
nothing_last: 你上一条消息没有改动任何东西。要撤销更早的那次操作，请发送 /undo。
undone_before: 这个操作已经撤销过了。
too_old: 时间太久，没法撤销了。直接告诉我想怎么调吧。
not_yours: 只有发起操作的人或管理员才能撤销。
irreversible: 刚才的操作里没有可以恢复的内容。
as_before: 现在已经是原来的样子了。
not_in_last: 刚才的操作没有动它，所以什么也没撤销。
changed_since: "{{- what}}后来又有变动，所以没有动。"

record:
  all: "我在家里做过这些改动："
  yours: "我替你在家里做过这些改动："
  own: "{{- when}}：{{- what}}"
  other: "{{- when}}，替{{name}}：{{- what}}"
  more: 这是最近的几项。想看更早的，请问一段短一点的时间。
  nothing_all: 那段时间我没有改动家里的东西。
  nothing_yours: 那段时间我没有替你改动家里的东西。
  nothing_last: 最近一天我没有替你改动什么。

did:
  "yes": 是的。
  "no": 没有。
  not_me: 不是我。
  earlier: 有过，不过后来又变了。
  now: "{{name}}现在{{- state}}。"

no_logbook: 现在读不到 Home Assistant 的日志，没法查原因。
no_change: 查不到原因，最近{{days}}天没有{{name}}的相关记录。
no_change_then: "那段时间没有{{name}}的相关记录。"
you: 你
someone: 家里人
named: "{{name}}"

when:
  today: 今天{{time}}
  yesterday: 昨天{{time}}
  earlier: "{{date}}{{time}}"

became:
  "on": "{{name}}是{{- when}}打开的。"
  "off": "{{name}}是{{- when}}关闭的。"
  open: "{{name}}是{{- when}}打开的。"
  closed: "{{name}}是{{- when}}关上的。"
  door_on: "{{name}}是{{- when}}打开的。"
  door_off: "{{name}}是{{- when}}关上的。"
  window_on: "{{name}}是{{- when}}打开的。"
  window_off: "{{name}}是{{- when}}关上的。"
  locked: "{{name}}是{{- when}}锁上的。"
  unlocked: "{{name}}是{{- when}}解锁的。"
  unavailable: "{{name}}是{{- when}}离线的。"
  other: "{{name}}在{{- when}}变为“{{- state}}”。"

because:
  sensed: "传感器看不出是谁或什么原因。"
  hearth: "是{{- who}}让我操作的"
  hearth_through: "是{{- who}}让我执行“{{name}}”时一起操作的"
  undo: "是{{- who}}让我撤销之前的操作"
  sentence: "{{- text}}。"
  approved: "{{- text}}，由{{- who}}批准。"
  automation: 是自动化“{{name}}”执行的。
  triggered: 是{{trigger}}触发了自动化“{{name}}”。
  script: 是脚本“{{name}}”执行的。
  device: 是跟着{{name}}一起变化的。
  user: 是用{{name}}的 Home Assistant 账号操作的。
  some_automation: 是某个自动化执行的。
  some_script: 是某个脚本执行的。
  some_device: 是跟着另一个设备一起变化的。
  some_user: 是有人通过 Home Assistant 操作的。
  reconnect: 当时它刚恢复在线，可能是断电后又来电了。
  unknown: 原因不明：没有任何记录，可能是设备自己、实体开关或它自带的 App。
