sentence: "{{line}}。"
choices: "{{list}}？"
cut: 后面还有，太长就不念了。
too_often: 请求太多了，请稍等一下。
late: 这次花的时间太长了。如果你让我操作了设备，请确认一下。
no_answer: 这个我答不上来。
more: 还有{{count}}项。
devices: 这会操作{{count}}个设备。
timer: "{{- timer}}。"
help: 我可以控制灯、空调和窗帘，计时、记清单，也能告诉你家里的情况。试试说“关掉厨房的灯”。
done_privately: 办好了。具体内容是私密的，就不念了。
only_in_chat: 这个只能在聊天里操作。
