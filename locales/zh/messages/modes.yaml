help:
  web: 上网查一查
  direct: 直接问模型，不查家里也不上网
  agent: 用上所有工具来回答
  model: 选择语言模型
ask:
  agent: 想让我做什么？
  direct: 想问什么？
  web: 想查什么？
  deep: 想研究什么？告诉我主题，以及你想弄清楚的问题。
web_off: 还没有配置搜索引擎，所以没法上网查。可以请管理员配置一个。
web_denied: 你还没有开通上网搜索，可以请管理员开通。
no_model: 这需要语言模型，但现在还没有配置。
not_searched: （这个回答没有上网核实。）
sources: "**来源**"
search_results: "**搜索结果**"
model:
  only: 这里只配置了一个模型：{{name}}。
  which: 现在用的是 {{name}}。想换成哪个？
  chosen: 好，这个对话改用 {{name}}，直到你再次更换或发送 /new。
