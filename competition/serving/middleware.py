"""What every HTTP response passes through."""

import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from whitenoise.middleware import WhiteNoiseMiddleware

from competition.services.monitoring import traffic
from competition.views import errors, scripts

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; object-src 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


logger = logging.getLogger("competition.requests")


def noted(get_response: Handler) -> Handler:
    """Count and log each request. The log has its route and not its path, which may be a secret."""

    def middleware(request: HttpRequest) -> HttpResponse:
        arrived_at = getattr(request, "scope", {}).get("arrived_at") or timezone.now()
        response = get_response(request)
        route = request.resolver_match.route if request.resolver_match else None
        if route != "healthz":
            seconds = max(0.0, (timezone.now() - arrived_at).total_seconds())
            traffic.count(response.status_code, seconds)
            fields = {
                "method": str(request.method)[:10],
                "route": route,
                "status": response.status_code,
                "ms": round(seconds * 1000),
                "client": request.META.get("REMOTE_ADDR"),
            }
            logger.info("request", extra={"fields": fields})
        return response

    return middleware


class NoNul:
    """PostgreSQL can neither store NUL nor search for it, so it is the sender's mistake."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "%00" in request.META.get("QUERY_STRING", ""):
            return errors.bad_request(request, ValueError("NUL"))
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Services check the text that they keep. This is for text that is only looked up."""
        if isinstance(error, DataError) and ("NUL (0x00)" in str(error) or "\\u0000" in str(error)):
            return errors.bad_request(request, error)
        return None


def private_responses(get_response: Handler) -> Handler:
    """Keep pages out of caches and frames, and other hosts out of pages."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Cache-Control"] = "no-store"
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        return response

    return middleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise, with each file read whole: under ASGI, Django warns of synchronous streams."""

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        # A script is sent shorter than its file, so its length is known only once it is all read.
        script = request.path.endswith(".js") and request.method in ("GET", "HEAD")
        meta = {key: v for key, v in request.META.items() if not script or key != "HTTP_RANGE"}
        found = static_file.get_response("GET" if script else request.method, meta)
        response = HttpResponse(status=int(found.status), headers=dict(found.headers))
        if found.file is not None:
            with found.file:
                content = found.file.read()
            if script:
                return scripts.send(content, request, response)
            response.content = content
            response["Content-Length"] = len(response.content)
        return response


def script_catalogs(get_response: Handler) -> Handler:
    """Send the scripts' translations as static files: the same to everyone, and cached."""

    def middleware(request: HttpRequest) -> HttpResponse:
        wanted = request.path.startswith(settings.STATIC_URL + scripts.CATALOGS)
        if wanted and (catalog := scripts.catalog_at(request.path)):
            response = HttpResponse(
                content_type="text/javascript; charset=utf-8",
                headers={"Cache-Control": "max-age=315360000, public, immutable"},
            )
            return scripts.send(catalog, request, response)
        return get_response(request)

    return middleware
