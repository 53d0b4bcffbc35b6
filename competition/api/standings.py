"""Standings, score sheets and statistics."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition import models, permissions
from competition.api.base import ContestView
from competition.api.shapes import Points, Shape, replies
from competition.scoring.points import as_number
from competition.scoring.ranking import Row
from competition.services.results import (
    score_sheets,
    showing,
    standings,
    standings_filters,
    statistics,
)


class RoundScore(Shape):
    points = Points()
    bonus = Points()


class Decider(Shape):
    criterion = s.CharField()
    round = s.CharField(allow_null=True)


class StandingsRow(Shape):
    id = s.IntegerField()
    rank = s.IntegerField()
    tied = s.BooleanField()
    preliminary_rank = s.IntegerField(allow_null=True)
    decided_by = Decider(allow_null=True)
    name = s.CharField()
    total = Points()
    adjustment = Points()
    rounds = s.DictField(child=RoundScore())
    dropped = s.ListField(child=s.CharField())
    disqualified = s.BooleanField()
    country = s.CharField()
    official_rank = s.IntegerField(allow_null=True)
    categories = s.DictField(child=s.IntegerField(allow_null=True))


class StandingsTable(Shape):
    pending = s.IntegerField()
    frozen_at = s.DateTimeField(allow_null=True)
    rows = StandingsRow(many=True)


class ChosenShowing(Shape):
    showing = s.ChoiceField(models.Showing.values)


class CurrentShowing(ChosenShowing):
    frozen_at = s.DateTimeField(allow_null=True)


class SheetItem(Shape):
    kind = s.CharField()
    title = s.CharField()
    points = Points()
    explanation = s.CharField()
    puzzle = s.CharField(allow_null=True)
    worth = Points(allow_null=True)


class RoundSheet(Shape):
    round = s.CharField(source="round.slug")
    points = Points(source="score.points")
    bonus = Points(source="score.bonus")
    counted = s.BooleanField()
    items = SheetItem(many=True)


class EntrantSheet(Shape):
    id = s.IntegerField(source="entrant.pk")
    name = s.CharField(source="entrant.name")
    total = Points()
    rounds = RoundSheet(many=True)
    items = SheetItem(many=True)


class PuzzleFigures(Shape):
    slug = s.CharField()
    solved = s.IntegerField()
    seconds = s.ListField(child=s.FloatField())


class RoundStatistics(Shape):
    entrants = s.IntegerField()
    puzzles = PuzzleFigures(many=True)
    courses = s.DictField(child=s.ListField(child=s.ListField(child=Points())))


def _row(seen: standings.Standings, row: Row) -> dict[str, Any]:
    """By hand, since a serializer takes seconds over 2,000 rows."""
    score, decider = row.score, row.decided_by
    profile = seen.profiles[score.entrant_id]

    def rank_among(name: str) -> int | None:
        return seen.ranks.get(name, {}).get(score.entrant_id, (None,))[0]

    return {
        "id": score.entrant_id,
        "rank": row.rank,
        "tied": row.tied,
        "preliminary_rank": row.preliminary and row.preliminary.rank,
        "decided_by": decider and {"criterion": decider.criterion, "round": decider.round},
        "name": score.name,
        "total": as_number(score.total),
        "adjustment": as_number(score.adjustment),
        "rounds": {
            slug: {"points": as_number(each.points), "bonus": as_number(each.bonus)}
            for slug, each in score.rounds.items()
        },
        "dropped": [slug for slug in score.rounds if slug not in score.counted],
        "disqualified": score.disqualified,
        "country": profile.country,
        "official_rank": rank_among(standings.OFFICIAL),
        "categories": {name: rank_among(name) for name in profile.categories},
    }


class Standings(ContestView):
    """Staff see every round; others see what the contest shows."""

    @extend_schema(
        parameters=[
            OpenApiParameter("of", enum=models.EntrantKind.values),
            *map(OpenApiParameter, ("round", "category", "country")),
        ],
        responses=replies(StandingsTable),
    )
    def get(self, request: Request, contest: str) -> Response:
        seen = standings.seen_by(self.member(), request.query_params.get("of"))
        seen = standings_filters.narrowed(seen, request.query_params.dict())
        rows = [_row(seen, row) for row in seen.rows]
        return Response({"pending": seen.pending, "frozen_at": seen.frozen_at, "rows": rows})


class Showing(ContestView):
    def current(self) -> Response:
        contest = self.member().contest
        return Response({"showing": contest.standings, "frozen_at": showing.frozen_at(contest)})


class Choose(Showing):
    """An organizer chooses which scores others see."""

    @extend_schema(request=ChosenShowing, responses=replies(CurrentShowing))
    def post(self, request: Request, **_: str) -> Response:
        member = self.member()
        permissions.require_organizer(member)
        showing.choose(member, self.read(ChosenShowing)["showing"])
        return self.current()


class Step(Showing):
    """An organizer freezes the standings that others see, or reveals them."""

    step = ""

    @extend_schema(request=None, responses=replies(CurrentShowing))
    def post(self, request: Request, **_: str) -> Response:
        showing.STEPS[self.step](self.member())
        return self.current()


class ScoreSheet(ContestView):
    """Every point of an entrant, with its explanation."""

    @extend_schema(responses=replies(EntrantSheet))
    def get(self, request: Request, entrant: int, **_: str) -> Response:
        return Response(EntrantSheet(score_sheets.of(self.member(), entrant)).data)


class Statistics(ContestView):
    """Each puzzle's solves and times, and each entrant's score over time."""

    @extend_schema(responses=replies(RoundStatistics))
    def get(self, request: Request, **_: str) -> Response:
        return Response(RoundStatistics(statistics.of(self.access())).data)
