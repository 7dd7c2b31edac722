stranger: 抱歉，我只为这个家庭服务。想加入的话，请向管理员要邀请链接，或把你的 ID `{{id}}` 告诉管理员。
stranger_tap: 只有家庭成员才能用这些按钮。你的 ID 是 {{id}}。
expired: 你的使用权限已到期。想继续用的话，请向管理员要新的邀请链接，或把你的 ID `{{id}}` 告诉管理员。
anonymous: 我看不出这条消息是谁发的。请用你自己的身份发言，不要用群组或频道的身份。
stopped: 已停止。
nothing_to_stop: 现在没有正在做的事。
busy: 我现在太忙了，这条消息没有处理。请过一分钟再发一次。
too_fast: 消息太多，我忙不过来，这条没有处理。请稍后再发一次。
too_fast_tap: 操作太频繁了，请过一分钟再试。
failed: 出了点问题，这条消息没能收下。请再发一次。
pairing:
  welcome:
    admin: 欢迎，{{name}}！你是这个家的管理员。发送 /help 看看我能做什么。
    member: 欢迎，{{name}}！你已加入这个家。发送 /help 看看我能做什么。
    child: 你好，{{name}}！现在可以和我说话啦，试试“打开我的灯”。
    guest: 欢迎，{{name}}！你是这个家的客人。发送 /help 看看我能做什么。
  usage: 请发送 /pair，后面加上配对码。
  wrong: 这个码不对，或者已经用过、过期了。请向管理员要一个新的。你的 ID 是 `{{id}}`。
  too_many: 尝试次数太多了，请过十分钟再试。
  in_private: 配对码只能私聊发给我。群里的人可能已经看到了，请马上使用，或者换一个新的。
unreadable:
  edit: 编辑过的消息我不会执行。需要的话，请重新发一条。
  sticker: 我看不懂贴纸。文字、语音、照片和文档都可以。
  video: 我看不了视频。文字、语音、照片和文档都可以。
  audio: 我听不了音频文件，不过你可以直接给我发语音。
  location: 我用不了位置消息，请用文字告诉我地点。
  other: 我能看文字、语音、照片和文档，但看不了这种消息。
too_big: “{{name}}”太大了。Telegram 只允许我接收 {{limit}} MB 以内的文件。
download_failed: 没能从 Telegram 取到你的文件，这条消息没有处理。请再发一次。
upload_failed: 文件“{{name}}”没能发出去。
undeliverable: 我有一条回复要给你，但 Telegram 没有接收。
open_private_chat: 私信没能发给你。请先打开和我的私聊，点“开始”，然后再问一次。
missed: |-
  这条消息{{ago}}没能发给你：

  {{- text}}
disk_full:
  admin: Hearth 的磁盘已满或快满了。没有空间，我就无法接收消息，也无法执行计划。请腾出一些空间；如果我仍没有回应，请重启 Hearth。
  writer: 我的磁盘满了，暂时无法处理这条消息。我已通知管理员，有空间后会再来处理。
