help:
  plans: 定时、提醒、状态通知和口令
plan: "{{- when}}：{{- what}}。"
and: ；
if: "{{- when}}，如果{{- test}}"
for: "{{- what}}，持续{{span}}"
remind: 提醒你“{{message}}”
countdown: "{{span}}的计时结束"
ask_time:
  timer: 计时多久？
  reminder: 什么时候提醒你？比如“二十分钟后”或“明天九点”。
tell: "{{- when}}，我就告诉你。"
every: "{{days}} {{time}}"
phrase: 你说“{{phrase}}”时
when: 等{{- test}}
whenever: 每当{{- test}}
is: "{{- name}}{{- state}}"
held: "{{- name}}{{- state}}已有{{span}}"
above: 高于 {{value}}
below: 低于 {{value}}
states:
  running_off: 运行结束
  running_on: 开始运行
  door_on: 开着
  door_off: 关上了
  window_on: 开着
  window_off: 关上了
  garage_door_on: 开着
  garage_door_off: 关上了
  opening_on: 开着
  opening_off: 关上了
  moisture_on: 检测到漏水
  motion_on: 检测到有人
  finished: 运行结束
  docked: 工作结束
  home: 到家
  unavailable: 离线
saved: 好的。{{- plan}}
already: 现在已经是“{{- test}}”，所以我会等下一次。
will_ask: 到时候需要先确认一下。
cancel: 取消
cancel_number: 取消 {{number}}
to_cancel: 取消这一项：{{- plan}}
cancelled: 已取消：“{{- plan}}”
cancelled_end: 定时已取消，设备保持现在的状态。
gone: 这一项已经执行过或者取消了。
not_yours: 这一项是别人设的。
none: 你还没有定时、提醒、状态通知或口令。
list: 我记着这些事：
which: 要取消哪一项？
shared_routine: “{{phrase}}”，全家通用的口令。
too_many: 你已经有 {{most}} 项计划，不能再多了。可以用 /plans 取消一些。
past: 这个时间已经过去了。
no_end: 这个操作到时候没法恢复，所以我没有执行。
home_away: 现在连不上 Home Assistant，所以我没有执行。
timer_up: "{{span}}到了"
reminder: ⏰ {{message}}
late_reminder: |-
  ⏰ {{message}}

  抱歉，这条提醒晚了：本该在{{- when}} 发出，当时我没在运行。
news: 🔔 {{- test}}。
missed: |-
  {{- when}} 我没在运行，错过了这件事，也没有补做：

  {{- plan}}
unchecked: |-
  我没法确认条件是否满足，所以这件事没有执行：

  {{- plan}}
not_met: |-
  条件不满足，所以没有执行：

  {{- plan}}
retrying: 时间到了，但现在连不上设备。我会继续尝试：{{- what}}。
gave_up: 我试了一整天，还是连不上设备。请手动处理一下：{{- what}}。
