help:
  plans: 定时、提醒、状态通知和口令
plan: "{{- when}}：{{- what}}。"
and: ；
if: "{{- when}}，如果{{- test}}"
for: "{{- what}}，持续{{span}}"
remind: 提醒你“{{message}}”
remind_of: "提醒你“{{message}}”"
tell: "{{- when}}，我就告诉你。"
phrase: 你说“{{phrase}}”时
when: 等{{- test}}
whenever: 每当{{- test}}
is: "{{name}}{{- state}}"
held: "{{name}}{{- state}}已有{{span}}"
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

  抱歉，这条提醒晚了：本该在{{- when}} 发出。
news: 🔔 {{- test}}。
missed: |-
  这件事本该在{{- when}} 执行。我没赶上，也没有补做：

  {{- plan}}
retrying: 时间到了，但现在连不上设备。我会继续尝试：{{- what}}。
gave_up: 我试了一整天，还是连不上设备。请手动处理一下：{{- what}}。
list: 我记着这些事：
more: 更多
timer: "{{span}}的计时"
named_timer: “{{name}}”（{{span}}）的计时
countdown: "{{- timer}}结束"
paused: "{{- timer}}已暂停，还剩{{left}}。"
named_timer_up: “{{name}}”时间到了（{{span}}）
left: 还剩{{left}}。{{- plan}}
no_such: 我没找到这一项。可以用 /plans 查看全部。
nothing_due: 那个时候没有。可以用 /plans 查看全部。
unlocated: "我看不到你在哪里，所以什么都没设。这需要 Home Assistant 里有和你同名的人员，并且允许你使用（可以请管理员设置）。也可以给我一个时间，比如“下午五点”。"
the_rest: "其余的可以用 /plans 查看。"
which_plan: 是哪一项？
unchangeable: 这一项不能这样改，请取消后重新设置。
unpausable: 只有倒计时可以暂停。
ask_time:
  timer: 计时多久？
  reminder: 什么时候提醒你？比如“二十分钟后”或“明天上午九点”。
  day: 哪一天？
  hour: 几点？
  half: 是早上还是晚上？
  which: 你指的是哪一个？
  stray: “{{words}}”是提醒的时间吗？如果是，请换个说法，比如“周五下午五点”或“每天晚上八点”。
only_text: 不是，只是内容
half:
  am: 早上 {{time}}
  pm: 晚上 {{time}}
unread: 我没看明白什么时候提醒，所以没有设置。可以这样说：“明天上午九点提醒我……”
still_unread: 这句话我还是没完全看懂，所以什么都没设置。可以每条消息只说一件事和它的时间。
several: 这是两件事，我没法一次办完，所以都还没做。请先单独发“{{words}}”，再发剩下的。
late_message: "{{message}}（晚了：本该在{{when}} 发出）"
no_sun: Home Assistant 没有提供这里的日出日落时间，所以没法这样设置。
first: 第一次是{{- when}}。
run_routine: 要执行“{{phrase}}”口令吗？
replaces: 它替换了：{{- plan}}
to_cancel_many: 要取消这 {{count}} 项吗？
cancelled_many: 已取消 {{count}} 项。
left_as_is: 设备保持现在的状态。
to_restore: 恢复刚才取消或修改的内容
restored: 已恢复：
too_late: 它的时间已经过了，没法恢复。
some_too_late: 有 {{count}} 项的时间已经过了，没有恢复。
put_back: 恢复{{names}}
changed_since: 时间到了，但{{names}}后来被调整过，我就没再动。
put_off: |-
  现在连不上 Home Assistant，这件事我会在五分钟内继续尝试：

  {{- plan}}
never_back: |-
  Home Assistant 没能及时恢复，这件事没有执行：

  {{- plan}}
unchecked: |-
  我没法确认条件是否满足，所以这件事没有执行：

  {{- plan}}
not_met: |-
  条件不满足（{{- readings}}），所以没有执行：

  {{- plan}}
was: "{{name}}{{- state}}"
at_time: "{{time}} 又有一次：{{- test}}"
several_times: "{{- test}}，共 {{times}} 次，最近一次在 {{time}}"
later: "{{- when}}，再过{{span}}"
ago: "{{span}}前，{{- test}}"
others: 另外 {{count}} 个中的任何一个
present: 现在{{- readings}}。
picture: 给你发一张{{name}}的照片
until: "{{- when}}（到{{end}} 为止）"
from_until: "{{- when}}（从{{start}} 到{{end}}）"
states:
  running_off: 运行结束
  running_on: 开始运行
  finished: 运行结束
  docked: 工作结束
  home: 到家
  not_home: 离家
events:
  doorbell: { is: "{{name}}响", was: "{{name}}响了" }
  button: { is: "{{name}}被按下", was: "{{name}}被按下了" }
  motion: { is: "{{name}}检测到移动", was: "{{name}}检测到了移动" }
  typed: { is: "{{name}}出现“{{type}}”", was: "{{name}}出现了“{{type}}”" }
  other: { is: "{{name}}被触发", was: "{{name}}被触发了" }
