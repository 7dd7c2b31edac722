approve: 同意
deny: 拒绝
confirm: |-
  {{- what}}

  确定要这样做吗？
request: |-
  **{{name}}** 请求：

  {{- what}}
passed_on: |-
  {{- what}}

  这需要有人同意，我已经问了{{admins}}，有答复就告诉你。
on_telegram: |-
  {{- what}}

  请在 Telegram 里确认。
the_admins: 管理员
reason:
  stale: 这条消息是{{ago}}发的，我刚刚才收到。
  outside_text: 我刚读过外部的内容，所以先跟你确认一下。
  every_call: 你要求每一步都先确认。
closed: |-
  {{- what}}

  {{- verdict}}
closed_for: |-
  **{{name}}** 请求：

  {{- what}}

  {{- verdict}}
verdict:
  withdrawn: 已撤回。
  approve: 已同意。
  deny: 已拒绝。
  approve_by: "{{name}} 已同意。"
  deny_by: "{{name}} 已拒绝。"
  expired: 没有人答复，已过期。
approved_by: "{{name}} 同意了。"
denied_by: "{{name}} 没有同意，所以我没有动。"
left_alone: 好的，那就不动了。
already: 这件事已经有结果了。{{- verdict}}
expired: 这个请求已经过期，没有执行。需要的话可以重新说一次。
answer_again: |-
  你同意之后我耽搁太久了，所以还没有执行。如果仍然需要，请再批准一次。

  {{- what}}
nobody_answered: |-
  一直没有人答复，所以这件事没有执行。可以再问一次。

  {{- what}}
use_buttons: 如果是答复{{name}}的请求，请点它下面的按钮。别人的请求不能打字答复。
admins_only: 只有管理员才能答复这个请求。
not_yours: 这个问题是问别人的。
nobody_reached: |-
  我在 Telegram 上联系不上任何一位管理员，没有人看到这个请求，所以没有执行。请直接找他们。

  {{- what}}
from_client: 这个请求来自外部助手“{{client}}”。
waiting: 还在等{{admins}}同意。不需要了就说“取消”。
withdrawn: 好的，请求已撤回。
