# What Home Assistant calls the add-on's options. Hearth's own messages are in locales/.
configuration:
  telegram_bot_token:
    name: Telegram bot token
    description: Send /newbot to @BotFather, and paste the token here. The add-on's log then shows your pairing link.
  model:
    name: Model
    description: Such as gpt-4.1-mini. Everyday commands work without one.
  model_url:
    name: Model server
    description: Any OpenAI-compatible server. OpenAI itself if empty.
  model_api_key:
    name: Model key
    description: That server's key, if it wants one.
  settings:
    name: Other settings
    description: Each as NAME=value, such as HEARTH_TRACE_DAYS=7.
network:
  8480/tcp: The API and MCP, for programs outside Home Assistant. The sidebar does not need it.
