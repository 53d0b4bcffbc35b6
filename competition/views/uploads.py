"""Routes that take files, and so a larger body than others."""

import io
from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import Resolver404, resolve
from django.utils.translation import gettext

from competition.services.enrolling import accounts

MEGABYTE = 1024**2
_View = TypeVar("_View")


def takes_files(megabytes: int) -> Callable[[_View], _View]:
    """Let a signed-in sender post that much in files to a view, or to a class of REST."""

    def mark(view: _View) -> _View:
        view.upload_megabytes = megabytes  # type: ignore[attr-defined]
        return view

    return mark


def allowance(scope: dict[str, Any]) -> tuple[int, HttpResponse]:
    """How many bytes a request's body may have, and the reply to one that has more."""
    request = ASGIRequest(scope, io.BytesIO())
    limit, megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, _megabytes(request.path_info)
    if not megabytes:
        reason = gettext("A request may be %(limit)s kB at most.") % {"limit": limit // 1024}
    elif _is_signed_in(request):
        limit += megabytes * MEGABYTE
        reason = gettext(
            "Files sent here may be %(megabytes)s MB at most, all together. Nothing was saved."
        ) % {"megabytes": megabytes}
    else:
        reason = gettext("Sign in to send more than %(limit)s kB.") % {"limit": limit // 1024}
    if "text/html" not in request.headers.get("Accept", ""):
        return limit, JsonResponse({"detail": reason}, status=413)
    page = render_to_string("error.html", {"title": gettext("That is too large"), "reason": reason})
    return limit, HttpResponse(page, status=413)


def _megabytes(path: str) -> int:
    try:
        view = resolve(path).func
    except Resolver404:
        return 0
    return getattr(getattr(view, "view_class", view), "upload_megabytes", 0)


def _is_signed_in(request: ASGIRequest) -> bool:
    header = request.headers.get("Authorization", "")
    if accounts.names_token(header):
        return accounts.holder_of_header(header) is not None
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return auth.get_user(request).is_authenticated
