"""A round: its status, its clock and its chat."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import shapes
from competition.api.base import ContestView
from competition.permissions import May
from competition.services.playing import attempts, chat, handouts
from competition.services.running import rounds


class Round(ContestView):
    """The round's state, the caller's clock, and the puzzles that the caller may see now."""

    @extend_schema(responses=shapes.replies(shapes.Round))
    def get(self, request: Request, **_: str) -> Response:
        access = self.access()
        round = access.round
        return Response(
            {
                **access.status(),
                "title": round.title,
                "entrants": round.entrants,
                "minutes": round.minutes,
                "require_filled": round.require_filled,
                "practice": round.practice,
                **attempts.terms(round),
                "puzzles": [handouts.listed(puzzle) for puzzle in access.puzzles()],
            }
        )


class Step(ContestView):
    """An organizer runs the round. 409 if its state does not allow the step."""

    step = ""

    @extend_schema(request=None, responses=shapes.replies(shapes.RoundStatus))
    def post(self, request: Request, **_: str) -> Response:
        access = self.access(May.RUN)
        rounds.ACTIONS[self.step](access.round, access.member.user)
        return Response(self.access().status())


class Schedule(ContestView):
    """An organizer sets the start, or removes it with null."""

    @extend_schema(request=shapes.Schedule, responses=shapes.replies(shapes.RoundStatus))
    def post(self, request: Request, **_: str) -> Response:
        access = self.access(May.RUN)
        rounds.schedule(access.round, self.read(shapes.Schedule)["starts_at"], access.member.user)
        return Response(self.access().status())


class Chat(ContestView):
    """The team's latest messages, oldest first."""

    @extend_schema(responses=shapes.replies(shapes.Chat))
    def get(self, request: Request, **_: str) -> Response:
        return Response({"messages": chat.recent(self.access())})
