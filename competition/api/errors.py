"""Every error is `{"detail": "…"}`."""

from typing import Any

from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from competition.refusals import Code, Refused


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, ValidationError) and isinstance(error.detail, dict):
        faults = (f"`{field}`: {' '.join(map(str, said))}" for field, said in error.detail.items())
        error = Refused(Code.MALFORMED, " ".join(faults))
    if isinstance(error, Refused):
        return Response({"detail": error.reason, "code": error.code}, error.status)
    return exception_handler(error, context)
