unknown_command: 没有这个命令。发送 /help 可以查看全部命令。
old_button: 这个按钮已经失效了，直接告诉我想做什么就行。
empty: 这条消息是空的。想让我做什么？
forwarded: 这是一条转发的消息，所以我没有照着做。需要我做什么，请直接告诉我。
a_forward: （一条转发的消息）
too_long: 这条消息太长了。请控制在 {{limit}} 字以内，或者作为文档发给我。
unknown_model: 这里没有配置这个模型。可选的有：{{names}}
no_model: 这个问题需要语言模型，但现在还没有配置。家里的设备照样能控制，比如“关掉厨房的灯”。
the_search: 查询
no_answer: 我没能整理出答案，换个说法再问一次吧。
nothing_to_say: 好的。
nothing_changed: 我没有做任何改动。
unchecked: 你问的事我没有实际查看。
left_out: "没有改动：{{names}}。"
left_out_many: "另有 {{total}} 个没有改动。"
condition_unchecked: 你说了一个条件，但我没能核实它。
call_failed: 这件事没能办成。
rest_failed: 其余的没能办成。
answer_in: 用文字回答时，请简短，并使用中文。
cut_off: （回答到这里被截断了。）
stuck: 我一直卡在同一个问题上，就先停下了。换个说法再试试吧。
too_many_steps: 这件事需要的步骤太多，我先停下了。可以分成几次来问。
out_of_time: 这件事花的时间太久，我先停下了。
broke_off: 我这边出了点问题，没能做完。
too_late: |-
  我耽搁得太久，所以这件事没有执行。还需要的话，请再说一次。

  {{- what}}
model_lost: 之后我和语言模型断开了。如果你还交代了别的事，那些还没有做。
budget_spent: 你今天的语言模型额度用完了，零点恢复。
still_working: 简单的指令仍然可以用。
model:
  unavailable: 现在连不上语言模型。
  overflow: 内容太多，语言模型一次读不完。请说得简短一些。
  quota: 语言模型的账户余额用完了。
  rejected: 语言模型拒绝了请求，需要检查一下它的设置。
step: 第 {{step}} 步：{{doing}}
activity:
  search_entities: 正在查看家里的情况…
  call_service: 正在处理…
  remember: 正在记下来…
  metadata: 正在查看家里的情况…
  history: 正在翻看历史记录…
  agenda: 正在查询…
  results: 正在计算…
  memory: 正在回想…
  library: 正在查资料库…
  web: 正在搜索网页…
  charts: 正在画图…
  other: 正在处理…
left_unread: “{{words}}”这部分我没有处理。
guess:
  "yes": 是的
  "no": 不是
  gone: 问你之后情况变了，所以什么都没动。请再说一次。
