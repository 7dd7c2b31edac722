configuration:
  telegram_bot_token:
    name: Telegram 机器人令牌
    description: 给 @BotFather 发送 /newbot，把令牌粘贴到这里。启动后，日志里会显示配对链接。
  model:
    name: 模型
    description: 比如 gpt-4.1-mini。不填也能用日常指令。
  model_url:
    name: 模型服务器
    description: 任何兼容 OpenAI 的服务器。留空则用 OpenAI。
  model_api_key:
    name: 模型密钥
    description: 该服务器的密钥，不需要则留空。
  settings:
    name: 其他设置
    description: 每项写成 NAME=value，比如 HEARTH_TRACE_DAYS=7。
network:
  8480/tcp: API 和 MCP，供 Home Assistant 之外的程序使用。侧边栏不需要它。
