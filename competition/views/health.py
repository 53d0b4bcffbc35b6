"""Whether the site can serve, and with `?strict` whether all its parts work."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from competition.services.monitoring.health import OK, check


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    found = check()
    failing = found.status != OK if "strict" in request.GET else found.status == "down"
    ages = {name: queue.seconds for name, queue in found.queues.items()}
    said = {"status": found.status, "checks": found.checks, "queue_seconds": ages}
    return JsonResponse(said, status=503 if failing else 200)
