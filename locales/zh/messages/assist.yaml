which_room: 哪个房间：{{names}}？
no_room: 我不知道你指哪个房间，请说出房间或设备的名字。用 /room 可以设置你的房间。
