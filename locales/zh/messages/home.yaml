unreachable: 现在连不上 Home Assistant，请稍后再试。
unreachable_write: 现在连不上 Home Assistant，所以什么都没有改动。
not_found: 没找到这个设备。
not_on_list: "{{list}}里没有“{{item}}”。"
snapshot: "{{name}}，{{time}}"
no_picture: "{{name}}现在没有画面。"
