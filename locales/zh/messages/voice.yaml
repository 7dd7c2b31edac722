sentence: "{{line}}。"
choices: "{{list}}？"
cut: 后面还有，太长就不念了。
too_often: 请求太多了，请稍等一下。
late: 这次花的时间太长了。如果你让我操作了设备，请确认一下。
no_answer: 这个我答不上来。
