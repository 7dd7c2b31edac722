# Words that name no subject. A request made of these alone is too vague to look up.
vague: 查 搜 找 帮 看 一下 一些 点 搜索 研究 调查 东西 事情 资料 信息 随便 上网 网上 最好 些 给
# A message like this is for the home, and never the answer to a question about a search or a plan.
homeCommands:
  - ^(?:请|麻烦)?(?:帮我)?(?:打开|关掉|关闭|关上|锁上|锁门|解锁|调高|调低|[开关].{0,6}(?:灯|门|空调|窗帘|风扇|电视)[吧。！]?$)
  - (?:打开|关掉|关了|关上|锁上)[吧。！]?$
