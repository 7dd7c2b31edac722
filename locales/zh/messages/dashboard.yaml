not_sent: "这是重放，没有真的执行：{{- what}}"
would_do: "会这样做：{{- what}}"
would_ask: "需要先得到批准：{{- what}}"
would_pass_on: 这条消息会交给模型处理。
plan_cancelled: 管理员取消了这一项，不会再执行：“{{- plan}}”
plan_ended: 管理员提前结束了这个定时：“{{- plan}}”
question_closed: 这个问题已经结束了。
stopped: 已停止。
nothing_to_stop: 现在没有正在处理的事。
denied: 没有执行。
answer:
  approve: 批准
  deny: 拒绝
fault:
  state: "{{name}} 最后的状态：{{state}}。"
  setting: "{{name}} 最后的 {{key}} 是 {{now}}。"
  no_setting: "{{name}} 最后没有 {{key}}。"
  not_run: 没有操作 {{name}}。
  called: 调用了 {{text}}。
  not_called: 没有调用 {{text}}。
  lacks: 回复里没有“{{text}}”。
  did_not_ask: 没有先问清楚。
node:
  home: 家
  classes: 设备种类
  attributes: 读数
  unplaced: 未分配房间
refusal:
  internal: 出错了。原因记在 Hearth 的日志里。
  no_database: 连不上数据库，请稍后再试。
  too_large: 内容超过了 {{kB}} kB。
  nobody_paired: 还没有人通过 Telegram 加入，所以没有人可以通知。
  stray_text: 无法识别这个字段。请用 user_input 发送消息。
  no_recipient: "Telegram 上没有叫“{{name}}”的人。请用角色、everyone，或这些名字：{{known}}。"
  too_many_notices: 通知太多了，请 {{seconds}} 秒后再试。
  not_json: 内容不是有效的 JSON。
  not_built: 网页界面还没有构建。请运行：npm run build
  not_here: API 和网页界面由“hearth dashboard”提供。
  home_admins_only: 只有 Home Assistant 的管理员才能打开 Hearth 的控制台。
  admins_unknown: Home Assistant 没有响应，Hearth 无法确认你是不是管理员。请稍后再试。
  unknown_host: Hearth 不认识这个主机名。请把它加到 HEARTH_ALLOWED_HOSTS。
  no_token: "请用“Authorization: Bearer …”发送令牌，或者登录。"
  wrong_token: 令牌不对。
  too_many_attempts: 令牌输错的次数太多，请 {{seconds}} 秒后再试。
  csrf: "{{header}} 请求头缺失或不对，请刷新页面。"
  still_running: 消息已保存，但还没有处理完。worker 在运行吗？
  stopping: Hearth 正在停止。消息已保存。
  approval_closed: 这个请求已经有人答复，或者已经过期。
  writer_confirms: 只有发消息的人才能确认。
  writer_gone: 发这条消息的人已经不在这个家里了。
  not_failed: 只有失败的消息才能重试。
  not_typed: 只有消息或命令才能重试。
  already_wrote: 这条消息已经发出过操作，重试可能会再做一遍。
  not_a_message: 只有消息才能重放。
  no_model: 还没有配置模型。请设置 OPENAI_MODEL。
  no_wire: 这个请求没有记录下来。请打开通信日志，再问一次。
  no_input: 请发送 user_input、images 或 button。
  no_question: 这个会话里没有等待回答的问题。
  nothing_to_repeat: 这个会话还没有消息，请先发一条。
  no_button: 这个会话的消息里没有这个按钮。
  not_an_image: 请发送 PNG、JPEG、WebP 或 GIF 图片，用 data URL 或 base64。
  bad_cursor: 请使用上一页给出的 `next`。
  no_cases: 还没有保存任何用例。
  home_unknown: 还没有连上 Home Assistant，没法保存设备状态。
  unknown_device: Hearth 不认识“{{name}}”这个设备，请从列表里选。
  case:
    empty: 请说明什么才是对的：填写设备之后的状态或回复里的词，或者确认什么都不该发生。
    offline: "{{name}}离线时不会有变化，请给它换一个之前的状态。"
    state: "{{name}}不能设为“{{after}}”。"
    no_settings: "{{name}}没有可以设置的属性。"
    setting: "{{name}}没有“{{key}}”这个属性。请写成 名称=值，名称可以是：{{known}}。"
    value: "{{name}}的 {{key}} 不能是“{{value}}”。"
    asks_and_acts: 先问清楚时还不会有任何变化。提问和变化只能选一个。
  phrase:
    unclear: Hearth 不确定“{{means}}”是要做什么。请写一句明确的指令，比如“打开书房的灯”。
    risky: 说法不能用来开锁、开门、撤防，也不能用于其他需要确认的操作。
    conditional: 说法里不能带时间、条件或“别”“不要”。
    taken: “{{phrase}}”对 Hearth 来说已经有别的意思了。
  field:
    empty: 请填写。
    wrong: 这个值不能用。
    one_of: 请从这些里选：{{values}}。
    unknown: 没有这样的字段：{{values}}。
    above: 请填大于 {{limit}} 的数。
    at_most:
      string: 最多 {{limit}} 个字符。
      array: 最多 {{limit}} 项。
      number: 不能大于 {{limit}}。
    at_least:
      string: 至少 {{limit}} 个字符。
      array: 至少 {{limit}} 项。
      number: 不能小于 {{limit}}。
    needs:
      string: 请填写文字。
      number: 请填写数字。
      int: 请填写整数。
      boolean: 请填 true 或 false。
      array: 请给出一个列表。
      object: 请给出一个 JSON 对象。
  mcp_method: 请用 POST 发送 MCP 请求，这里不提供事件流。
  mcp_origin: 其他网站的页面不能使用这个地址。
  no_such:
    change: 没有这次改动。
    case: 没有这个用例。
    run: 没有这次运行。
    token: 没有这个令牌。
    route: 没有这个接口。
    person: 没有这个成员。
    invite: 没有这个未使用的邀请。
    rule: 没有这个规则。
    entity: 没有这个设备。
    approval: 没有这个审批请求。
    plan: 没有这个计划。
    node: 没有这个节点。
    name: 没有这个教过的名字。
    session: 没有这个会话。
    file: 没有这个文件。
    turn: 没有这个消息记录。
    model_request: 没有这个模型请求。
