"""Whether the site can serve."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from competition.models import Contest


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Contest.objects.exists()
    except DatabaseError:
        return HttpResponse("the database does not answer\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
