"""Metrics in Prometheus's text format."""

from typing import Any

from django.http import HttpResponse
from prometheus_client import generate_latest
from rest_framework.request import Request
from rest_framework.views import APIView

from competition.models import User
from competition.services.monitoring.metrics import Figures


class Metrics(APIView):
    schema = None

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A scraper asks for text alone, and refusals are JSON all the same."""
        return super().perform_content_negotiation(request, force=True)

    def get(self, request: Request) -> HttpResponse:
        assert isinstance(request.user, User)
        text = generate_latest(Figures(request.user))
        return HttpResponse(text, "text/plain; version=0.0.4; charset=utf-8")
