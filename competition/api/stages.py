"""The stages of a round: who is where, handing in, and moving on."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import shapes
from competition.api.attempts import AttemptView
from competition.permissions import May
from competition.services import texts
from competition.services.playing import stages, tracings
from competition.services.storing import barrier


class StagePerson(shapes.Shape):
    person = s.IntegerField()
    name = s.CharField()
    present = s.BooleanField()


class Stage(shapes.Shape):
    slug = s.CharField()
    title = s.CharField()
    level = s.IntegerField()
    seats = s.IntegerField(allow_null=True)
    shows_solution = s.BooleanField()
    handed_in = s.BooleanField()
    people = StagePerson(many=True)
    next = s.BooleanField()
    obstacle = s.CharField(allow_null=True)
    may_submit = s.BooleanField()


class StageList(shapes.Shape):
    stages = Stage(many=True)


class Tracing(shapes.Shape):
    label = s.CharField()  # type: ignore[assignment]
    shape = s.CharField()
    puzzle = s.CharField()
    solution = s.BooleanField()


class TracingList(shapes.Shape):
    tracings = Tracing(many=True)


class Moving(shapes.Shape):
    stage = shapes.Slug()
    person = s.IntegerField(required=False, allow_null=True, default=None)
    reopen = s.BooleanField(default=False)
    reason = s.CharField(max_length=texts.MAX_REASON)


class Stages(AttemptView):
    """Each stage, who of the entrant is in it, and what the caller may do about it."""

    @extend_schema(
        parameters=[OpenApiParameter("entrant", int)], responses=shapes.replies(StageList)
    )
    def get(self, request: Request, **_: str) -> Response:
        access = self.access()
        entrant = access.entrant(self.whole_number("entrant"))
        return Response({"stages": stages.overview(access, entrant)})


class Tracings(AttemptView):
    """The regions that the caller carries to a puzzle. Of two with one label, the later counts."""

    @extend_schema(responses=shapes.replies(TracingList))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        return Response({"tracings": tracings.carried(self.access(), puzzle)})


class Enter(AttemptView):
    """The caller moves on to a stage. 409 says what is in the way."""

    @extend_schema(request=None, responses=shapes.replies(shapes.RoundStatus))
    def post(self, request: Request, stage: str, **_: str) -> Response:
        arrived_at = self.arrived_at()
        stages.enter(self.paced_access(), stage, arrived_at, self.browser())
        return Response(self.access().status())


class HandIn(AttemptView):
    """Hand in a stage's puzzles, which is final and tells nothing of whether they are right."""

    @extend_schema(request=None, responses=shapes.replies(shapes.RoundStatus))
    def post(self, request: Request, stage: str, **_: str) -> Response:
        arrived_at, access = self.arrived_at(), self.paced_access()
        barrier.wait()
        stages.hand_in(access, stage, arrived_at, self.browser())
        return Response(self.access().status())


class Move(AttemptView):
    """Staff put one person, or the whole entrant, in a stage, and may reopen it."""

    @extend_schema(request=Moving, responses=shapes.replies(StageList))
    def post(self, request: Request, entrant: int, **_: str) -> Response:
        access = self.access(May.JUDGE)
        told = self.read(Moving)
        where = (entrant, told["stage"], told["person"])
        stages.move(access, *where, told["reason"], reopen=told["reopen"])
        return Response({"stages": stages.overview(self.access(), access.entrant(entrant))})
