"""A contest and its standings."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from competition import permissions
from competition.api import shapes
from competition.api.base import ContestView
from competition.models import EntrantKind
from competition.scoring.points import as_number
from competition.services import standings


class Contest(ContestView):
    """The contest, the caller's role in it, and the status of each round."""

    @extend_schema(responses=shapes.replies(shapes.Contest))
    def get(self, request: Request, contest: str) -> Response:
        member = self.member()
        rounds = [access.status() for access in permissions.access_now(member).values()]
        return Response(
            {"slug": contest, "title": member.contest.title, "role": member.role, "rounds": rounds}
        )


class Standings(ContestView):
    """Staff see every round; others see what is published."""

    @extend_schema(
        parameters=[OpenApiParameter("of", enum=EntrantKind.values)],
        responses=shapes.replies(shapes.Standings),
    )
    def get(self, request: Request, contest: str) -> Response:
        seen = standings.seen_by(self.member(), request.query_params.get("of"))
        rows = [
            {
                "id": row.score.entrant_id,
                "rank": row.rank,
                "tied": row.tied,
                "name": row.score.name,
                "total": as_number(row.score.total),
                "rounds": {
                    slug: {"points": as_number(score.points), "bonus": as_number(score.bonus)}
                    for slug, score in row.score.rounds.items()
                },
            }
            for row in seen.rows
        ]
        return Response({"pending": seen.pending, "rows": rows})
