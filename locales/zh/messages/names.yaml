help:
  names: 你教过我的叫法

taught: "记住了，“{{name}}”就是{{target}}。"
forgotten: "好，不再用“{{name}}”这个叫法了。"
unknown: "没有人教过我“{{name}}”这个叫法。"
taken: "“{{name}}”已经有别的意思了，换一个叫法吧。"
too_many: 叫法已经记满了，请先删掉一些。
none: 我这里还没有你们起的名字。可以试试：记住，“小太阳”是书房的取暖器。
list: 我记得这些叫法：
line: "“{{name}}”是{{target}}"
phrase: "“{{name}}”：{{target}}"
learned: 下次这样说我就直接照办。发送 /names 可以查看我学会的说法。
gone: 已经不存在的设备
forget: "忘掉“{{name}}”"
teach: "把{{target}}叫作“{{name}}”"
