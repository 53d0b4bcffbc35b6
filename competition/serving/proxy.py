"""What the proxies in front of the site say of a client."""

import ipaddress
from typing import Any


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [part.strip() for line in lines for part in line.split(",")]


def see_through(scope: dict[str, Any], proxies: int) -> None:
    """Give a connection its client's address and scheme.

    Each proxy adds its peer to the end of X-Forwarded-For. What stands before is the client's own
    word, and counts for nothing.
    """
    if not proxies:
        return
    if _listed(scope, b"x-forwarded-proto")[-1:] == ["https"]:
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
    try:
        address = ipaddress.ip_address(_listed(scope, b"x-forwarded-for")[-proxies])
    except (IndexError, ValueError):
        return
    scope["client"] = (str(address), 0)
