"""The ASGI application: pages and REST over HTTP, and the contest socket."""

import json
import os
from typing import Any

from channels.routing import URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import re_path
from django.utils import timezone
from django.utils.http import parse_header_parameters

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "competition.settings")
_django = get_asgi_application()

from competition.live.consumer import ContestConsumer  # noqa: E402  (these need Django set up)
from competition.live.hub import hub  # noqa: E402
from competition.models import SLUG  # noqa: E402


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


_routes: list[Any] = [
    (rf"^ws/contests/(?P<contest>{SLUG})/$", ContestConsumer.as_asgi()),
    ("", _no_such_socket),
]
_sockets = URLRouter([re_path(pattern, handler) for pattern, handler in _routes])


async def _refuse(send: Any, status: int, detail: str) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps({"detail": detail}).encode()})


def _content_type_is_readable(scope: Any) -> bool:
    """Django parses this header before it handles errors, so a bad one would be a server error."""
    values = (value for name, value in scope["headers"] if name == b"content-type")
    try:
        parse_header_parameters(b",".join(values).decode("latin-1"))
    except (LookupError, ValueError):
        return False
    return True


async def _http(scope: Any, receive: Any, send: Any) -> None:
    """Read the body up to its limit, which Django would spool to disk whole, and stamp the time.

    A request has arrived when its last byte has, however long it then waits for a thread.
    """
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    body, more = bytearray(), True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        body += message.get("body", b"")
        more = message.get("more_body", False)
    if len(body) > limit:
        await _refuse(send, 413, f"A request may be {limit // 1024} kB at most.")
        return
    if not _content_type_is_readable(scope):
        await _refuse(send, 400, "The Content-Type header is malformed.")
        return
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def replay() -> Any:
        return unread.pop() if unread else await receive()

    scope["arrived_at"] = timezone.now()
    await _django(scope, replay, send)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await hub.start()
    await (_sockets if scope["type"] == "websocket" else _http)(scope, receive, send)
