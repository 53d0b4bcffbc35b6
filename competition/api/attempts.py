"""What an entrant does in a round besides editing: start, claim, check, and change browser."""

from functools import lru_cache

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import shapes
from competition.api.base import ContestView
from competition.permissions import Access, May
from competition.services import rates
from competition.services.playing import attempts, claims, handouts, stages, tries
from competition.services.playoffs import races
from competition.services.storing import barrier


class Claiming(shapes.Shape):
    version = s.IntegerField(required=False, min_value=1)


class StandingClaim(shapes.Shape):
    version = s.IntegerField()
    by = s.CharField()


class Checks(shapes.Shape):
    correct = s.BooleanField()
    wrong_tries = s.IntegerField()
    value = s.FloatField()
    value_if_wrong = s.FloatField()


class Checked(Checks):
    counted = s.BooleanField()


class OwnAttempt(shapes.Shape):
    browser = s.ChoiceField(["free", "here", "new", "displaced"])
    claims = s.DictField(child=StandingClaim())
    checks = s.DictField(child=Checks())
    cancelled = s.ListField(child=s.CharField())


@lru_cache(maxsize=10_000)
def _rate_of(member_id: int) -> rates.Rate:
    return rates.for_submissions()


class AttemptView(ContestView):
    def paced_access(self) -> Access:
        access = self.access()
        _rate_of(access.member.pk).spend()
        return access

    def attempt(self, access: Access) -> Response:
        puzzles, askers = list(access.puzzles()), [(access, self.browser())]
        return Response(handouts.attempts(access.round, puzzles, askers)[0])


class Attempt(AttemptView):
    """The entrant's claims and checks, the cancelled puzzles, and which browser has the round."""

    @extend_schema(responses=shapes.replies(OwnAttempt))
    def get(self, request: Request, **_: str) -> Response:
        access = self.access(May.SEE_OWN_BOARD)
        return self.attempt(access)


class Start(AttemptView):
    """An entrant starts their clock, in a round with a window."""

    @extend_schema(request=None, responses=shapes.replies(shapes.RoundStatus))
    def post(self, request: Request, **_: str) -> Response:
        arrived_at = self.arrived_at()
        attempts.start(self.paced_access(), arrived_at, self.browser())
        return Response(self.access().status())


class Finish(AttemptView):
    """An entrant declares Finished, which is final."""

    @extend_schema(request=None, responses=shapes.replies(shapes.RoundStatus))
    def post(self, request: Request, **_: str) -> Response:
        arrived_at = self.arrived_at()
        attempts.finish(self.access(), arrived_at, self.browser())
        return Response(self.access().status())


class TakeOver(AttemptView):
    """Go on with an individual round in the caller's browser."""

    @extend_schema(request=None, responses=shapes.replies(OwnAttempt))
    def post(self, request: Request, **_: str) -> Response:
        arrived_at, access = self.arrived_at(), self.paced_access()
        attempts.take_over(access, arrived_at, self.browser())
        return self.attempt(access)


class Claim(AttemptView):
    """Claim WRONG PUZZLE, or withdraw the claim, while the clock runs."""

    @extend_schema(request=Claiming, responses=shapes.replies(OwnAttempt))
    def post(self, request: Request, puzzle: str, **_: str) -> Response:
        arrived_at, access = self.arrived_at(), self.paced_access()
        claims.make(access, puzzle, arrived_at, self.browser(), self.read(Claiming).get("version"))
        return self.attempt(access)

    @extend_schema(responses=shapes.replies(OwnAttempt))
    def delete(self, request: Request, puzzle: str, **_: str) -> Response:
        arrived_at, access = self.arrived_at(), self.paced_access()
        claims.withdraw(access, puzzle, arrived_at, self.browser())
        return self.attempt(access)


_SUBMITTED = PolymorphicProxySerializer("Submitted", [Checked, shapes.RoundStatus], None)


class Submit(AttemptView):
    """With feedback, an instant check. With stages, it hands in the puzzle's whole stage.

    In a playoff it starts the check. 409 in a round where nothing is handed in.
    """

    @extend_schema(request=None, responses={200: _SUBMITTED, "default": shapes.Error})
    def post(self, request: Request, puzzle: str, **_: str) -> Response:
        arrived_at, access = self.arrived_at(), self.paced_access()
        barrier.wait()
        if access.round.stages:
            stages.hand_in(access, stages.stage_of(access, puzzle), arrived_at, self.browser())
            return Response(self.access().status())
        if access.round.playoff:
            races.hand_in(access, puzzle, arrived_at, self.browser())
            return Response(self.access().status())
        tally, counted = tries.check(access, puzzle, arrived_at, self.browser())
        return Response({**handouts.checks(tally), "counted": counted})
