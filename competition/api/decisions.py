"""Decisions, and the audit log."""

from decimal import Decimal

from django.core.paginator import Paginator
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition import models
from competition.api.base import ContestView
from competition.api.shapes import Points, Shape, Slug, replies
from competition.exchange import audit_sheets
from competition.services import audit_log
from competition.services.judging import decisions


class Reason(Shape):
    reason = s.CharField()


class NewDecision(Reason):
    kind = s.ChoiceField(models.Decision.Kind.values)
    round = Slug(required=False, allow_null=True)
    puzzle = Slug(required=False, allow_null=True)
    version = s.IntegerField(required=False, allow_null=True, min_value=1)
    entrant = s.IntegerField(required=False, allow_null=True, min_value=1, max_value=10**9)
    points = s.DecimalField(8, 2, default=Decimal(0), coerce_to_string=False)


class TakenDecision(Shape):
    id = s.IntegerField()
    kind = s.ChoiceField(models.Decision.Kind.values)
    round = s.CharField(source="round.slug", allow_null=True)
    puzzle = s.CharField(source="puzzle.slug", allow_null=True)
    version = s.IntegerField(allow_null=True)
    entrant = s.IntegerField(source="entrant_id", allow_null=True)
    points = Points(help_text="What it adds to the score, so negative for a penalty")
    reason = s.CharField()
    by = s.CharField(source="by.name", allow_null=True)
    at = s.DateTimeField()
    reversed_at = s.DateTimeField(allow_null=True)
    reversed_because = s.CharField()


class DecisionList(Shape):
    decisions = TakenDecision(many=True)


class AuditEntry(Shape):
    id = s.IntegerField()
    at = s.DateTimeField()
    by = s.CharField(source="actor.name", allow_null=True)
    action = s.CharField()
    details = s.DictField()


class AuditPage(Shape):
    pages = s.IntegerField()
    entries = AuditEntry(many=True)


class Decisions(ContestView):
    """Cancellations, faulty puzzles, penalties, adjustments and disqualifications."""

    @extend_schema(responses=replies(DecisionList))
    def get(self, request: Request, **_: str) -> Response:
        return Response(DecisionList({"decisions": decisions.listed(self.member())}).data)

    @extend_schema(request=NewDecision, responses=replies(TakenDecision))
    def post(self, request: Request, **_: str) -> Response:
        member = self.staff()
        chosen = self.read(NewDecision)
        taken = decisions.take(
            member,
            models.Decision.Kind(chosen["kind"]),
            chosen["reason"],
            version=chosen.get("version"),
            points=chosen["points"],
            **decisions.subject(member, *map(chosen.get, ("round", "puzzle", "entrant"))),
        )
        return Response(TakenDecision(taken).data)


class Reverse(ContestView):
    """Undo a decision."""

    @extend_schema(request=Reason, responses=replies(TakenDecision))
    def post(self, request: Request, decision: int, **_: str) -> Response:
        undone = decisions.reverse(self.staff(), decision, self.read(Reason)["reason"])
        return Response(TakenDecision(undone).data)


class Audit(ContestView):
    """What staff did, newest first."""

    @extend_schema(
        parameters=[
            OpenApiParameter("q", description="Words that each entry must have"),
            OpenApiParameter("page", int),
            OpenApiParameter("as", enum=["csv", "xlsx"], description="All pages, as a file"),
        ],
        responses=replies(AuditPage),
    )
    def get(self, request: Request, **_: str) -> HttpResponse:
        member, words = self.member(), request.query_params.get("q", "")
        if suffix := request.query_params.get("as"):
            return audit_sheets.download(member, words, suffix)
        pages = Paginator(audit_log.search(member, words), audit_log.ENTRIES_A_PAGE)
        entries = pages.get_page(self.whole_number("page"))
        return Response(AuditPage({"pages": pages.num_pages, "entries": entries}).data)
