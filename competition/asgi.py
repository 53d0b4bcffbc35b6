"""The ASGI application: pages and REST over HTTP, and the contest socket."""

import json
import os
from typing import Any

from channels.routing import URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import re_path
from django.utils import timezone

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
        detail = json.dumps({"detail": f"A request may be {limit // 1024} kB at most."})
        headers = [(b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": 413, "headers": headers})
        await send({"type": "http.response.body", "body": detail.encode()})
        return
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def replay() -> Any:
        return unread.pop() if unread else await receive()

    scope["arrived_at"] = timezone.now()
    await _django(scope, replay, send)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await hub.start()
    await (_sockets if scope["type"] == "websocket" else _http)(scope, receive, send)
