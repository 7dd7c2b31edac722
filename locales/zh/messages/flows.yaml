help:
  flows: 记录血压、预约复诊等
  records: 查看我的记录；/records csv 导出
menu: 想办哪件事？
time:
  this_year: "M月d日 ccc HH:mm"
  other_year: "yyyy年M月d日 HH:mm"
heading: "**{{title}}** · 第 {{step}} 步，共 {{steps}} 步"
title: "**{{title}}**"
answered: "✓ {{label}}：{{value}}"
ask: "{{label}}？"
ask_hour: 那天几点？
ask_day: 哪一天？
not_an_answer: 这句我没看懂。
ask_time: 是什么时候？
doubt: "确认一下：{{label}} {{value}}，没错吗？输错了就直接发正确的数。"
left_out: "“{{words}}”我没看懂。如果继续，这部分不会照办。"
rest_stays: "这只取消了提醒。和它一起保存的内容（比如日历里的日程）还在。"
confirm: 这样保存可以吗？
retry: 你填的内容还在，要再试一次吗？
nudge: "继续**{{title}}**（第 {{step}} 步，共 {{steps}} 步）：{{- question}}"
reminder: 这件事还没办完。有空接着填就行，不需要的话可以取消。
cancelled: "已取消**{{title}}**，没有保存。"
cancelled_unnamed: 已取消，没有保存。
nothing_to_pick: "暂时没法**{{title}}**：Home Assistant 里没有你能用的{{label}}。"
problem:
  range: "{{label}}应该在 {{min}} 到 {{max}} 之间，{{value}} 可能是输错了。"
  whole: "{{label}}要填整数。"
  below: "{{label}}应该比{{other}}低，这两个数重新填一下吧。"
  long: "太长了，请不要超过 {{max}} 个字。"
  past: "{{value}} 还没到，请给一个已经过去的时间。"
  future: "{{value}} 已经过去了。"
  unread: "没看懂“{{value}}”这个{{label}}。"
button:
  "yes": 是的
  "no": 不是
  cancel: 取消
  delete: 删除这条
  export: 导出 CSV
saved: "已记录：**{{line}}** · {{time}}"
move: 把这条记录的时间改为{{time}}
moved: 已更正：**{{line}}** · {{time}}
save: "记录 {{line}}（{{time}}）"
list_other: "**{{title}}** · 共 {{count}} 条"
list_some: "**{{title}}** · 共 {{total}} 条，这是最近 {{shown}} 条"
entry: "{{time}} · {{line}}"
empty: "**{{title}}**：还没有记录。"
exported_other: "**{{title}}**：已导出 {{count}} 条，时间按家里的时区。"
no_such_log: 没有这种记录。发 /records 可以查看全部。
delete: 删除那条记录
deleted: 那条记录已删除。
already_deleted: 那条记录已经不在了。
