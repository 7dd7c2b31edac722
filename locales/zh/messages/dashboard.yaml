not_sent: "这是重放，没有真的执行：{{- what}}"
question_closed: 这个问题已经结束了。
stopped: 已停止。
nothing_to_stop: 现在没有正在处理的事。
node:
  home: 家
  classes: 设备种类
  attributes: 读数
  unplaced: 未分配房间
