"""The ASGI application: pages and REST over HTTP, and the contest socket."""

import os
from typing import Any

import django
from channels.db import database_sync_to_async
from channels.routing import URLRouter
from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.urls import re_path
from django.utils import timezone
from django.utils.http import parse_header_parameters

import solvers.preloaded  # noqa: F401  (no request is to wait for an import)
from competition import folders
from competition.serving import gate, proxy
from competition.serving.handler import Handler

PATIENCE_SECONDS = 10  # for a request that only reads
PATIENCE_TO_CHANGE_SECONDS = 60
STATIC_REPLIES_KEPT = 2000

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "competition.settings")
django.setup(set_prefix=False)
_django = Handler()

from competition.live.consumer import ContestConsumer  # noqa: E402  (these need Django set up)
from competition.live.hub import hub  # noqa: E402
from competition.models import SLUG  # noqa: E402
from competition.services.monitoring import traffic  # noqa: E402
from competition.views import uploads  # noqa: E402


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


_routes: list[Any] = [
    (rf"^ws/contests/(?P<contest>{SLUG})/$", ContestConsumer.as_asgi()),
    ("", _no_such_socket),
]
_sockets = URLRouter([re_path(pattern, handler) for pattern, handler in _routes])
_gate = gate.Gate()
_static: dict[tuple[object, ...], list[Any]] = {}


async def _refuse(send: Any, response: HttpResponse) -> None:
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


def _content_type_is_readable(scope: Any) -> bool:
    """Django parses this header before it handles errors, so a bad one would be a server error."""
    values = (value for name, value in scope["headers"] if name == b"content-type")
    try:
        parse_header_parameters(b",".join(values).decode("latin-1"))
    except (LookupError, ValueError):
        return False
    return True


def _declared_size(scope: Any) -> int:
    length = dict(scope["headers"]).get(b"content-length", b"")
    return int(length[:20]) if length.isdigit() else 0


def _busy(scope: Any) -> HttpResponse:
    reason = "The server is too busy just now. Try again in a few seconds."
    options: dict[str, Any] = {"status": 503, "headers": {"Retry-After": "5"}}
    if scope["path"].startswith("/api/"):
        return JsonResponse({"detail": reason, "code": "retry"}, **options)
    return HttpResponse(reason, content_type="text/plain", **options)


async def _http(scope: Any, receive: Any, send: Any) -> None:
    """Hold the body to its limit, since Django would spool it to disk whole, and stamp the time.

    A request has arrived when its last byte has, however long it then waits for a thread.
    """
    if not _content_type_is_readable(scope):
        refusal = JsonResponse({"detail": "The Content-Type header is malformed."}, status=400)
        await _refuse(send, refusal)
        return
    limit, declared, received = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, _declared_size(scope), 0
    end_turn = None

    async def bounded() -> Any:
        nonlocal limit, received, end_turn
        message = await receive()
        if message["type"] != "http.request":
            scope["abandoned"] = True  # for a view at long work, whose thread nothing else stops
            return message
        received += len(message.get("body", b""))
        if max(declared, received) > limit:
            limit, refusal = await database_sync_to_async(uploads.allowance)(scope)
            if max(declared, received) > limit:
                await _refuse(send, refusal)
                return {"type": "http.disconnect"}
        scope["arrived_at"] = timezone.now()
        if not message.get("more_body"):  # only now, so that a slow sender holds up no one
            patience = PATIENCE_SECONDS if scope["method"] == "GET" else PATIENCE_TO_CHANGE_SECONDS
            if not (end_turn := await _gate.turn(gate.sender(scope), patience)):
                traffic.count(503, (timezone.now() - scope["arrived_at"]).total_seconds())
                await _refuse(send, _busy(scope))
                return {"type": "http.disconnect"}
        return message

    try:
        await _django(scope, bounded, send)
    finally:
        if end_turn:
            end_turn()


async def _static_file(scope: Any, receive: Any, send: Any) -> None:
    """A page has dozens, and a hall loads them together. Each reply is made once, and kept."""
    headers = dict(scope["headers"])
    if any(name == b"range" or name.startswith(b"if-") for name in headers):
        await _http(scope, receive, send)
        return
    key = scope["scheme"], scope["path"], b"gzip" in headers.get(b"accept-encoding", b"")
    if not (messages := _static.get(key, [])):

        async def keep(message: Any) -> None:
            messages.append(message)

        await _http(scope, receive, keep)
        whole = len(messages) > 1 and not messages[-1].get("more_body")
        if whole and messages[0]["status"] == 200 and len(_static) < STATIC_REPLIES_KEPT:
            _static[key] = messages
    for message in messages:
        await send(message)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await hub.start()
    proxy.see_through(scope, settings.PROXIES)
    settings.SECRET_KEY = folders.current_secret_key(settings.DATA_FOLDER)
    if scope["type"] == "websocket":
        await _sockets(scope, receive, send)
    elif scope["method"] == "GET" and scope["path"].startswith(settings.STATIC_URL):
        await _static_file(scope, receive, send)
    else:
        await _http(scope, receive, send)
