"""Where a request comes from, and where others reach this site."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def is_local(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.") or host.endswith(".localhost")


def link_for_others(request: HttpRequest, route: str, *arguments: str) -> str:
    """An organizer at the server's own screen uses an address that works nowhere else."""
    own = request.build_absolute_uri("/").rstrip("/")
    origin = settings.SITE_URL or (is_local(own) and settings.LISTENING_AT) or own
    return str(origin) + reverse(route, args=arguments)
