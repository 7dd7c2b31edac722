welcome: 用中文或英文和 Hearth 说话。输入序号选择选项，/help 查看帮助，Ctrl-D 退出。
simulated: （当前是模拟家庭。设置 HA_URL 和 HA_TOKEN 即可连接你自己的家。）
stopped: 已停止。
nothing_to_stop: 现在没有正在处理的事。
saved: 已保存到 {{path}}
