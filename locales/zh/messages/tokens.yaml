help:
  tokens: 让其他助手代你操作
none: 还没有令牌。
usage: 有了令牌，桌面助手等 MCP 客户端就能以你的权限使用家里的设备。发送 `/tokens 添加 笔记本` 可以创建一个。
line: “{{name}}”，属于{{personName}}
revoke: 吊销 {{name}}（{{personName}}）
added: |-
  这是“{{name}}”的令牌，只显示这一次。

  `{{- secret}}`

  请把它作为 Bearer 令牌填进客户端，地址是 Hearth 的地址（端口 {{port}}）加上 `/mcp`。拿到它的人就能以你的身份操作，用完请删除这条消息。
revoked: “{{name}}”已失效。
gone: 没有这个令牌。发送 /tokens 可以查看。
adults: 只有管理员和成员能创建令牌。管理员可以在控制台里替你创建。
elsewhere: 请在 Telegram 或控制台的家庭页面创建令牌。
long: 名字请控制在 {{max}} 个字符以内。
many: 你已经有 {{max}} 个令牌了，请先用 /tokens 吊销一个。
