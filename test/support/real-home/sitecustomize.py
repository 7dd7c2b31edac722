"""Loaded by Python before Home Assistant starts. Keeps it on loopback."""

import sys

# The marketplace polls GitHub and cannot be configured away, so make its import fail.
sys.modules["homeassistant.components.marketplace"] = None

LOOPBACK = (None, "127.0.0.1", "::1", "localhost")


def confine(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event in ("socket.bind", "socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in LOOPBACK:
        raise PermissionError(f"{event} to {host!r}: the test home stays on loopback")


sys.addaudithook(confine)
