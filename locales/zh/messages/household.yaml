help:
  me: 查看我的权限
  room: 设置我的房间
  language: 设置语言
  invite: 邀请家人或访客（管理员）
  people: 查看、修改或移除成员（管理员）
  rules: 谁在什么时候能用什么（管理员）
  protect: 让设备不受“全部关掉”影响（管理员）
  entrances: 设定哪些设备是出入口（管理员）
adminsOnly: 这个只有管理员能操作。
languageUntranslated: 可以用{{name}}给我发消息。我自己的消息还没有这种语言的翻译，所以仍用英文。
languageSet: 好的，以后默认用中文；你用别的语言发消息时，我会跟着用。
accessUntil: "有效期至{{- end}}"
asRole: { admin: 管理员, member: 成员, child: 孩子, guest: 访客 }
me:
  admin: 你可以使用所有设备、批准请求和设置规则。
  member: 你可以使用家里的设备。开锁、开车库门和撤防要先经管理员批准。
  child: 你可以使用家里的设备。开锁、开车库门、撤防和修改自动化要先经管理员批准。
  guest: 你只能使用管理员为你开放的设备。
room:
  is: 你的房间是“{{name}}”。
  none: 你还没有设置房间。发送 `/room` 加房间名，我就知道“我的房间”是哪间了。
invite:
  named: 邀请“{{name}}”以{{role}}身份加入。
  unnamed: 邀请一位{{role}}加入。
  they: 对方
  onlyThat: 其他设备一律不开放。
  nothingYet: 添加规则之前，对方什么都用不了。
  until: 权限有效期至{{- end}}。
  link: "把这个链接发给对方。只能用一次，谁先打开归谁，{{- end}} 前有效：\n<{{- link}}>"
  code: "请对方把下面这句发给机器人。只能用一次，{{- end}} 前有效：\n`/start {{- code}}`"
  withdraw: 撤回邀请
  withdrawn: 这个邀请已作废。
  gone: 这个邀请已被使用或撤回。发送 /people 可以查看成员。
note:
  unasked: ⚠️ 这样对方不经任何人批准就能开锁、开门或撤防。
  otherTimes: 这条规则不限制其他时间；要限制，请另加一条禁止规则。
people:
  none: 还没有人加入，可以用 /invite 邀请。
  ended: （已到期）
  invites_other: 还有 {{count}} 个邀请未使用。
  withdraw: 撤回邀请：{{name}}
person:
  change: "把 {{- before}}\n改为 {{- after}}"
  changed: 已保存：{{- after}}
  remove: 移除“{{name}}”及其相关规则。
  removed: 已移除“{{name}}”。
rule:
  add: 添加规则：{{- rule}}
  added: 规则 {{id}} 已生效：{{- rule}}
  remove: 删除规则 {{id}}：{{- rule}}
  removed: 规则 {{id}} 已删除。
  none: 还没有规则。
  defaults: 没有规则时：开锁、开车库门或院门、撤防都要管理员确认；位置和摄像头仅限管理员；访客什么都不能用。
protect:
  ask: 保护“{{name}}”，批量操作时跳过它。
  done: “{{name}}”已受保护，只有单独点名时才会操作。
  list: 受保护的设备：{{- names}}。
  none: 还没有受保护的设备。
unprotect:
  ask: 取消对“{{name}}”的保护。
  done: 已取消对“{{name}}”的保护。
entrances:
  classed: 门锁、大门和安防：{{- names}}。
  supposed: 这些也算出入口，操作需要批准：{{- names}}。
  ordinary: 管理员确认过这些不是出入口：{{- names}}。
  add:
    ask: 把“{{name}}”当作出入口。
    done: “{{name}}”现在和门锁一样，需要批准。
  remove:
    ask: “{{name}}”不是出入口，不再需要批准。
    done: “{{name}}”现在按普通设备处理。
request:
  ask: 向管理员转达：“{{request}}”
  relayed: "{{name}}请求：“{{request}}”\n目前什么都没变。你可以自己操作，或用 /rules 授权。"
  button: 问问管理员
  gone: 这个按钮已经用过或失效了，请再说一次你想做什么。
  sent: 已经转告管理员了。
  unheard: 我在 Telegram 上联系不上任何一位管理员，没能转达。请直接找他们。
  nobody: Telegram 上还没有管理员，没法转达。
handoff:
  invite: 邀请：{{args}}
  rules: 添加一条权限规则：{{args}}
usage:
  invite: |-
    请说明邀请的身份：管理员、成员、孩子或访客。
    - `/invite 成员`
    - `/invite 孩子 名字`
    - `/invite 访客 保洁，前门，每周五 10-12，6个月`
  people: |-
    修改成员：
    - `/people 角色 名字，成员`（也可以用 `改名`、`房间`、`语言`、`有效期`）
    - `/people 移除 名字`
  rules: |-
    添加规则时，先写允许、需批准或禁止，再写谁、什么设备，还可以加上操作和时间：
    - `/rules 添加 禁止 孩子，电视，开启，周一到周五 21:00-07:00`
    - `/rules 添加 允许 访客，灯，客厅`
    - `/rules 删除 3`
  protect: 发送 `/protect 鱼缸` 保护设备，发送 `/protect 取消 鱼缸` 取消保护。
  entrances: 某个设备能开门，请发送 `/entrances 添加 继电器2`；不是出入口，请发送 `/entrances 取消 宠物门`。
  language: 请发送语言的名称或代码，比如 `/language 中文`、`/language English` 或 `/language de`。
problem:
  device: 没找到叫“{{text}}”的设备、房间或设备类型。
  room: 没找到叫“{{text}}”的房间。
  person: 家里没有叫“{{text}}”的人。/people 可以查看成员，/invite 可以邀请。
  partial: “{{text}}”是指“{{name}}”吗？请写全名。
  several: “{{text}}”可能是 {{choices}}。你指哪一个？
  role: 没有“{{text}}”这个身份，请用管理员、成员、孩子或访客。
  language: 不认识“{{text}}”这种语言。请写名称或代码，比如“中文”或“zh”。
  days: 看不懂日期“{{text}}”，可以写“周五”“周一到周五”或“周末”。
  hours: 看不懂时间段“{{text}}”，可以写“10:00-12:00”。
  end: 看不懂有效期“{{text}}”，可以写“7天”“2030-03-01”或“永久”。
  where: “{{what}}”不在“{{where}}”里。请去掉位置，或者改成一类设备，比如“灯”。
  moment: 看不懂时间“{{text}}”，可以写“21:30”“周五 21:30”或“2030-03-01 21:30”。
  past: “{{text}}”已经过去了。
  later: "规则一添加就生效，没法等到“{{text}}”才开始。可以写“直到{{text}}”从现在开始，或者写“周六到周日”每周重复。"
  twice: 同时写了“{{first}}”和“{{second}}”，请分成两条规则。
  ask_read: 查看只能允许或禁止，不能设为需批准。
  tool_action: 工具规则针对的是整个工具，不用写操作。
  direction: “{{name}}”不支持“{{action}}”这个操作。
  grant: 请说明这些时间是针对哪个设备或房间的。
  rule: 没有规则 {{id}}，可以用 /rules 查看。
  no_change: 请说明要改什么：角色、名字、房间、语言或有效期。
  operator: 运维账号属于运行 Hearth 的人，始终是管理员。
  configured: “{{name}}”写在 {{variable}} 里，请修改这项设置后重启 Hearth。
  last_admin: 这样家里就没有管理员了，请先把别人设为管理员。
  classed: “{{name}}”在 Home Assistant 里就是门锁、大门或安防，始终算出入口。想让某人不经批准使用，请用 /rules 允许。
  voice: 谁都能对语音助手说话，所以它的身份不能更改。可以用 /rules 给它加规则。
  long: 太长了，请控制在 {{max}} 个字符以内。
