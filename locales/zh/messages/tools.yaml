home_away: 现在连不上 Home Assistant，什么都没有改动。
denied: 你没有这项权限，可以请管理员开通。
too_often: 操作太频繁了，请{{count}}秒后再试。
late: 等了太久也没有回应，请再试一次。
outcome_unknown: 没有收到确认，不确定是否成功。请先查看一下再决定要不要重试。
server_down: 现在连不上 {{server}}。
use: 使用 {{name}}
use_with: 使用 {{name}}，参数为 {{values}}
used: 已通过 {{server}} 执行 {{name}}。
