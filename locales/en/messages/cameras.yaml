none: I can't see a camera that you can use. An admin can expose one in Home Assistant.
