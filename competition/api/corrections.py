"""A puzzle's versions, and rejudging."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition import models
from competition.api.base import ContestView
from competition.api.shapes import Shape, Slug, replies
from competition.exchange import sources
from competition.permissions import May
from competition.services.building import puzzles
from competition.services.judging import moves, rejudges
from competition.services.judging.names import Names
from competition.services.playing import versions

REJUDGE_STATES = models.Rejudge.State.values  # the settings name this set in the schema


class NewVersion(Shape):
    source = s.CharField(trim_whitespace=False, help_text="A link, or a puzzle file")  # type: ignore[assignment]
    reason = s.CharField(default="", allow_blank=True)
    for_everyone = s.BooleanField(default=False)


class Sighting(Shape):
    entrant = s.IntegerField(source="attempt.entrant_id")
    name = s.CharField(source="attempt.entrant.name")
    at = s.DateTimeField()
    credited = s.BooleanField()


class PuzzleVersion(Shape):
    version = s.IntegerField(source="number")
    made_at = s.DateTimeField(allow_null=True)
    reason = s.CharField()
    proof = s.CharField(source="definition.proof")
    faulty = s.BooleanField()
    seen_by = Sighting(many=True)


class VersionList(Shape):
    versions = PuzzleVersion(many=True)


class NewRejudge(Shape):
    reason = s.CharField()
    puzzle = Slug(required=False, allow_null=True)


class ListedRejudge(Shape):
    id = s.IntegerField()
    puzzle = s.CharField(source="puzzle.slug", allow_null=True)
    reason = s.CharField()
    by = s.CharField(source="by.name", allow_null=True)
    at = s.DateTimeField()
    state = s.ChoiceField(REJUDGE_STATES)
    boards = s.IntegerField()


class RejudgeList(Shape):
    rejudges = ListedRejudge(many=True)


class RejudgePreview(ListedRejudge):
    stale = s.BooleanField()
    verdicts = s.ListField(child=s.DictField())
    bonuses = s.ListField(child=s.DictField())
    ranks = s.ListField(child=s.DictField())


def _preview(rejudge: models.Rejudge) -> dict[str, Any]:
    return {
        **ListedRejudge(rejudge).data,
        "stale": rejudges.is_stale(rejudge),
        **moves.named(rejudge, Names()),
    }


class Versions(ContestView):
    """A puzzle's versions, and who saw which. An organizer posts a correction."""

    @extend_schema(responses=replies(VersionList))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access(May.JUDGE)
        history = versions.history(access, access.puzzle(puzzle))
        return Response(VersionList({"versions": history}).data)

    @extend_schema(request=NewVersion, responses=replies(VersionList))
    def post(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access(May.RUN)
        new = self.read(NewVersion)
        grid, _remarks = sources.correction(
            new.pop("source"), "", access.puzzle(puzzle).definition.load()
        )
        puzzles.replace(access, puzzle, grid, **new)
        return self.get(request, puzzle)


class Rejudges(ContestView):
    """The round's rejudges. Posting asks a worker for a preview."""

    @extend_schema(operation_id="rejudges_list", responses=replies(RejudgeList))
    def get(self, request: Request, **_: str) -> Response:
        return Response(RejudgeList({"rejudges": rejudges.listed(self.access())}).data)

    @extend_schema(request=NewRejudge, responses=replies(RejudgePreview))
    def post(self, request: Request, **_: str) -> Response:
        access = self.access(May.JUDGE)
        new = self.read(NewRejudge)
        puzzle = access.puzzle(new["puzzle"]) if new.get("puzzle") else None
        return Response(_preview(rejudges.begin(access, puzzle, new["reason"])))


class Rejudge(ContestView):
    """Once `state` is `ready`, every verdict, bonus and rank that would move."""

    @extend_schema(responses=replies(RejudgePreview))
    def get(self, request: Request, rejudge: int, **_: str) -> Response:
        return Response(_preview(rejudges.find(self.access(), rejudge)))


class RejudgeStep(ContestView):
    """Apply all of a preview, or discard it. A stale one is refused with 409."""

    step = ""

    @extend_schema(request=None, responses=replies(RejudgePreview))
    def post(self, request: Request, rejudge: int, **_: str) -> Response:
        return Response(_preview(rejudges.STEPS[self.step](self.access(), rejudge)))
