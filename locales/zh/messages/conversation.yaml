help:
  history: 最近的聊天记录，加上关键词可以搜索
  summary: 这次对话的摘要
nothingYet: 我们还没聊过什么。
nothingFound: 以前的聊天里没有找到相关内容。
summary: "**这次聊了些什么**"
you: 你
line: "{{name}}：{{text}}"
