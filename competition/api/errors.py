"""Every error is `{"detail": "…"}`."""

from collections.abc import Iterator
from typing import Any

from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from competition.refusals import Code, Refused


def _faults(said: Any, route: tuple[str, ...]) -> Iterator[str]:
    if isinstance(said, dict):
        for field, inner in said.items():
            yield from _faults(inner, (*route, str(field)))
    else:
        yield f"`{'.'.join(route)}`: {' '.join(map(str, said))}"


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, ValidationError) and isinstance(error.detail, dict):
        error = Refused(Code.MALFORMED, " ".join(_faults(error.detail, ())))
    if isinstance(error, Refused):
        return Response({"detail": error.translated(), "code": error.code}, error.status)
    return exception_handler(error, context)
