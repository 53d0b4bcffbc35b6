"""The scores of paper rounds, and the standings as a file."""

from decimal import Decimal
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import shapes
from competition.api.base import ContestView
from competition.exchange import results, score_cells, score_files, sheets
from competition.models import EntrantKind
from competition.services.results import paper_scores
from competition.services.results.paper_scores import Cell

MAX_CELLS = 2000  # in one request


@extend_schema_field({"oneOf": [{"type": "number"}, {"type": "string"}]})
class TypedPoints(s.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, allow_blank=True, **options)


class PaperCell(shapes.Shape):
    round = shapes.Slug()
    entrant = s.IntegerField(help_text="The id of a row of the standings")
    points = TypedPoints(help_text="A number, or text as typed; null for no score")


class PaperScores(shapes.Shape):
    scores = PaperCell(many=True)


class TypedScore(PaperCell):
    was = TypedPoints(required=False, help_text="What you saw there. If that has changed, 409")


class TypedScores(shapes.Shape):
    scores = s.ListField(child=TypedScore(), max_length=MAX_CELLS)


class ScoreFile(shapes.Shape):
    file = s.FileField(help_text="CSV or .xlsx")


class ImportedScores(shapes.Shape):
    scores = s.IntegerField()
    changed = s.IntegerField()
    warnings = s.ListField(child=s.CharField())


def _listed(scores: paper_scores.Scores) -> list[dict[str, object]]:
    return [{**cell._asdict(), "points": paper_scores.number(p)} for cell, p in scores.items()]


class Scores(ContestView):
    """For staff. All of a POST is stored, or none: a refusal lists the cells at fault."""

    @extend_schema(
        parameters=[OpenApiParameter("round", many=True, explode=True)],
        responses=shapes.replies(PaperScores),
    )
    def get(self, request: Request, contest: str) -> Response:
        slugs = request.query_params.getlist("round")
        rounds = paper_scores.rounds_of(self.staff().contest)
        asked = [round for round in rounds if not slugs or round.slug in slugs]
        return Response({"scores": _listed(paper_scores.stored(asked))})

    @extend_schema(request=TypedScores, responses=shapes.replies(PaperScores))
    def post(self, request: Request, contest: str) -> Response:
        member, body = self.staff(), self.read(TypedScores)
        read: dict[str, dict[Cell, Decimal | None]] = {"points": {}, "was": {}}
        faults = []
        for item in body["scores"]:
            cell = Cell(item["round"], item["entrant"])
            for key in read.keys() & item.keys():
                try:
                    read[key][cell] = score_cells.score(item[key] or "")
                except ValueError as error:
                    faults.append({**cell._asdict(), "reason": f"{item[key][:50]!r} {error}."})
        if faults:
            refusal = {"detail": faults[0]["reason"], "code": "malformed", "faults": faults}
            return Response(refusal, 400)
        try:
            paper_scores.enter(member.contest, read["points"], member.user, seen=read["was"])
        except paper_scores.Overtaken as error:
            now = _listed(error.now)
            return Response({"detail": error.reason, "code": error.code, "overtaken": now}, 409)
        return Response({"scores": _listed(read["points"])})


class Import(ContestView):
    """For staff: a score file. One bad row imports nothing."""

    parser_classes = [MultiPartParser]
    upload_megabytes = sheets.MAX_BYTES // 1024**2

    @extend_schema(request=ScoreFile, responses=shapes.replies(ImportedScores))
    def post(self, request: Request, contest: str) -> Response:
        member, file = self.staff(), self.read(ScoreFile)["file"]
        done = score_files.import_scores(member.contest, file.read(), file.name, actor=member.user)
        warnings = list(map(str, done.warnings))
        return Response({"scores": done.scores, "changed": done.changed, "warnings": warnings})


class StandingsFile(ContestView):
    """The standings that the caller may see, as `csv` or `xlsx`."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Only errors are JSON, so a caller may well accept nothing but the file."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        operation_id="contests_standings_file",
        parameters=[OpenApiParameter("of", enum=EntrantKind.values)],
        responses={(200, "*/*"): OpenApiTypes.BINARY, "default": shapes.Error},
    )
    def get(self, request: Request, contest: str, suffix: str) -> HttpResponse:
        return results.download(self.member(), request.query_params.get("of"), suffix)
