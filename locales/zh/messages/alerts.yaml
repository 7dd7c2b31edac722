help:
  alerts: 险情警报、简报、温馨提示和免打扰
hazard:
  smoke: 检测到烟雾
  carbon_monoxide: 检测到一氧化碳
  gas: 检测到燃气
  leak: 漏水
  alarm: 安防警报触发
  blind: 连不上 Home Assistant
in_room: "{{room}}{{- what}}"
away: ⚠️ 我已经十分钟连不上 Home Assistant 了。恢复之前，有烟雾或漏水我也没法提醒你。
back: ✅ Home Assistant 恢复了，我继续守着。
over: 这条警报已经结束了。
card:
  raised: 🚨 **{{- what}}**
  cleared: "✅ **{{- what}}**：已解除"
  since: "{{- source}}，从 {{from}} 开始。"
  lasted: "{{- source}}，{{from}} 到 {{to}}。"
  a_sensor: 一个传感器
  someone: 有人
  count: 一共触发了 {{times}} 次。
  count_clear: 一共触发了 {{times}} 次，现在暂时没有触发。
  silent: 这个传感器已经离线。
  taken: "{{name}}正在处理。"
  was_taken: "由{{name}}处理。"
  snoozed: "{{name}}把提醒推迟到了 {{until}}。"
  muted: "{{name}}屏蔽了这个传感器，可以在 /alerts 里恢复。"
  untaken: 还没有人处理。
button:
  take: 我来处理
  snooze: 稍后提醒
  mute: 屏蔽这个传感器
  close: 关闭{{name}}
  lock: 锁上{{name}}
  "off": 关掉{{name}}
notice:
  refused: "Home Assistant 发来一个 hearth\\_notify 事件，但我没法转达。{{- why}}"
  malformed: "数据有误：{{cause}}"
  unknown: "家里没有叫“{{name}}”的人。请用角色、everyone，或这些名字：{{known}}。"
  flood: 一下子来了 30 多条，在慢下来之前，其余的我不再转达。
  answered: 已经有人回应过了。
  chosen: "已转告 Home Assistant：{{label}}。"
  chosen_by: "{{name}}对“{{about}}”选了“{{label}}”。"
  not_admin: Home Assistant 拒绝了，因为 Hearth 的令牌不是管理员的。
