# The Home Assistant add-on: see docs/add-on.md. It stands at the root because the Supervisor builds an add-on
# from the folder that holds this file, and can reach nothing above it.
name: Hearth
slug: hearth
version: "0.2.0"
description: A Telegram assistant for your home, with rights for each of the family
arch: [aarch64, amd64]
homeassistant_api: true
ingress: true
ingress_port: 8480
ingress_stream: true
panel_title: Hearth
panel_icon: mdi:fireplace
panel_admin: true
# A copy of the embedded database is whole only while Hearth is stopped.
backup: cold
timeout: 60
ports:
  8480/tcp: null
options:
  settings: []
schema:
  telegram_bot_token: password?
  model: str?
  model_url: url?
  model_api_key: password?
  settings:
    - match(^[A-Z][A-Z0-9_]*=.*$)
