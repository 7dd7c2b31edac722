greeting: 你好！有什么要我做的？
thanks: 不客气。
home: 欢迎回家！
fond: 谢谢夸奖 😊
night: 晚安。
bye: 再见。
agreed: 👍
never_mind: 好的，我没有取消任何东西。想收回刚才的操作，可以说“撤销”。/plans 可以查看所有计划。
help: |-
  我是 Hearth，家里的事可以交给我。{{- examples}}

  发送 /help 查看全部命令。
time: 现在是{{value}}。
time_format: HH:mm
date: 今天是{{value}}。
date_format: yyyy年L月d日，cccc
today: 今天
tomorrow: 明天
comma: ，
forecast:
  temperature: 最高{{- reading}}
  wind_speed: "风速{{- reading}}"
  humidity: "湿度{{- reading}}"
  no_wind_speed: "预报里没有风速"
  no_humidity: "预报里没有湿度"
  ends: "预报只到{{day}}。"
  templow: 最低{{- reading}}
  precipitation_probability: 降水概率{{- reading}}
