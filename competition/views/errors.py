"""Pages that say no, and why."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext, gettext_lazy

from competition.refusals import Refused

_TITLES = {
    403: gettext_lazy("Not open to you"),
    404: gettext_lazy("Not found"),
    500: gettext_lazy("Something went wrong"),
}


def _say(request: HttpRequest, status: int, reason: str, *, plain: bool = False) -> HttpResponse:
    """A plain page asks nothing of the session or the database, which may be what failed."""
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": reason}, status=status)
    context = {"title": _TITLES.get(status, gettext("That did not work")), "reason": reason}
    if plain:
        return HttpResponse(render_to_string("error.html", context), status=status)
    return render(request, "error.html", context, status=status)


def refused(request: HttpRequest, refusal: Refused) -> HttpResponse:
    return _say(request, refusal.status, refusal.reason)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = gettext(
        "The request is malformed, or is for a host name that this site does not serve."
    )
    if isinstance(exception, TooManyFilesSent):
        reason = gettext("Send %(data_upload_max_number_files)s files at most, or zip them.") % {
            "data_upload_max_number_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES
        }
    elif isinstance(exception, RequestDataTooBig):
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
        reason = gettext("A form's text may be %(limit)s kB at most. Send more as a file.") % {
            "limit": limit
        }
    return _say(request, 400, reason, plain=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _say(request, 404, gettext("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    return _say(
        request, 500, gettext("The server failed. Saved work is safe; try again."), plain=True
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _say(
        request, 403, gettext("The form is out of date, or cookies are off. Go back and reload it.")
    )
