help:
  deep: 在后台深入研究一个话题，并附上来源
plan:
  title: "**研究计划：{{topic}}**"
  search: "- 搜索“{{query}}”"
  home: "- 查看家里的数据：{{query}}"
  library: "- 在资料库里查“{{query}}”"
  review: 现在开始吗？想调整的话，直接告诉我。
start: 开始
change: 修改
cancel: 取消
what_to_change: 想怎么改？
cancelled: 好，不研究了。
progress: |-
  **研究：{{topic}}**
  {{- stage}}
stage:
  queued: 开始了。你可以照常聊天，发送 /stop 可以停止。
  planner: 正在制定计划…
  search: 正在搜索和阅读…
  writer_other: 正在根据 {{count}} 份资料撰写…
  evaluator: 正在核对草稿…
  done: 已完成。
  failed: 没能完成。
search_failed: 现在没法上网搜索，所以写不了报告。请稍后再试。
nothing_found: 没有找到能读的相关网页，所以写不了报告。换个说法再试试吧。
nothing_written: 我找到了这些资料，但没能写成报告。
out_of_budget: （这次研究已达到用量上限，内容可能不完整。）
unresolved: （我自己核对后仍发现有不足之处，请谨慎参考。）
attached: 完整报告和来源见附件。
page: "{{document}}，第 {{page}} 页"
