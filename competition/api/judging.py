"""The queue, a case's evidence and rulings, disputes, and signals."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import judging_shapes as shapes
from competition.api.base import ContestView
from competition.api.shapes import replies
from competition.permissions import May
from competition.refusals import Code, Refused
from competition.services.judging import (
    cases,
    disputes,
    docket,
    evidence,
    looks,
    queue,
    rulings,
    signals,
)
from competition.services.judging.cases import Case
from competition.services.judging.names import Names

_NAMES = OpenApiParameter("names", str, enum=["shown", "hidden"])
_FILTERS = [
    OpenApiParameter("status", str, enum=queue.Status.values),
    OpenApiParameter("ground", str, enum=docket.Ground.values),
    OpenApiParameter("round", str),
    OpenApiParameter("puzzle", str),
]


class JudgingView(ContestView):
    def names(self) -> Names:
        wanted = self.request.query_params.get("names", "shown")
        if wanted not in ("shown", "hidden"):
            raise Refused(Code.MALFORMED, "`names` is shown or hidden.")
        return Names(wanted == "hidden")

    def case(self, *rights: May) -> Case:
        access = self.access(*rights)
        return cases.find(access, self.kwargs["entrant"], self.kwargs.get("puzzle"))

    def thread(self, pk: int) -> Response:
        return Response(disputes.read(*disputes.find(self.member(), pk), self.names()))


class Queue(JudgingView):
    """The cases that call for a judge."""

    @extend_schema(parameters=[*_FILTERS, _NAMES], responses=replies(shapes.Queue))
    def get(self, request: Request, **_: Any) -> Response:
        member, names = self.staff(), self.names()
        items = queue.items(member, queue.Filters.read(request.query_params))
        return Response({"items": [item.as_json(names) for item in items]})


class Evidence(JudgingView):
    """All that bears on a board, a bonus or a paper round's score."""

    @extend_schema(parameters=[_NAMES], responses=replies(shapes.Evidence))
    def get(self, request: Request, **_: Any) -> Response:
        return Response(evidence.of(self.case(), self.names())[0])


class Replay(JudgingView):
    """A board's edits with their authors, timed on the entrant's clock."""

    @extend_schema(parameters=[_NAMES], responses=replies(shapes.Replay))
    def get(self, request: Request, **_: Any) -> Response:
        case = self.case()
        assert case.puzzle is not None
        return Response(evidence.replay(case, case.puzzle, self.names()))


class Look(JudgingView):
    """Tell the other judges, for 20 s, that you have this case open."""

    @extend_schema(request=None, responses=replies(shapes.Look))
    def post(self, request: Request, **_: Any) -> Response:
        case = self.case(May.JUDGE)
        return Response({"opened_by": looks.renew(case), "seen": case.stamp()})


class Rulings(JudgingView):
    """Rule, lift a ruling, let the score stand, or declare a claimed puzzle faulty."""

    @extend_schema(parameters=[_NAMES], request=shapes.Ruling, responses=replies(shapes.Evidence))
    def post(self, request: Request, **_: Any) -> Response:
        case, names = self.case(May.JUDGE), self.names()
        rulings.act(case, **self.read(shapes.Ruling))
        return Response(evidence.of(self.case(), names)[0])


class NewDispute(JudgingView):
    """Dispute a verdict, a bonus or a paper round's score."""

    @extend_schema(request=shapes.Words, responses=replies(shapes.Dispute))
    def post(self, request: Request, **_: Any) -> Response:
        case = self.case(May.DISPUTE)
        return self.thread(disputes.open_on(case, self.read(shapes.Words)["text"]).pk)


class Disputes(JudgingView):
    """The disputes that the caller follows: the unread first, and then the newest."""

    @extend_schema(
        operation_id="contests_disputes_list",
        parameters=[_NAMES],
        responses=replies(shapes.Disputes),
    )
    def get(self, request: Request, **_: Any) -> Response:
        found = disputes.listed(self.member(), self.names())
        return Response({"unread": sum(each["unread"] for each in found), "disputes": found})


class Unread(JudgingView):
    """In how many disputes the other side has written since the caller read them."""

    @extend_schema(responses=replies(shapes.UnreadDisputes))
    def get(self, request: Request, **_: Any) -> Response:
        return Response({"unread": disputes.unread_count(self.member())})


class Dispute(JudgingView):
    """One dispute, which then counts as read."""

    @extend_schema(parameters=[_NAMES], responses=replies(shapes.Dispute))
    def get(self, request: Request, dispute: int, **_: Any) -> Response:
        return self.thread(dispute)


class Messages(JudgingView):
    """Write in an open dispute."""

    @extend_schema(request=shapes.Words, responses=replies(shapes.Dispute))
    def post(self, request: Request, dispute: int, **_: Any) -> Response:
        disputes.write(*disputes.find(self.member(), dispute), self.read(shapes.Words)["text"])
        return self.thread(dispute)


class Withdraw(JudgingView):
    """Withdraw an open dispute."""

    @extend_schema(request=None, responses=replies(shapes.Dispute))
    def post(self, request: Request, dispute: int, **_: Any) -> Response:
        disputes.withdraw(*disputes.find(self.member(), dispute))
        return self.thread(dispute)


class Signals(JudgingView):
    """Signs of unfair play in a round. They change no score."""

    @extend_schema(parameters=[_NAMES], responses=replies(shapes.Signals))
    def get(self, request: Request, **_: Any) -> Response:
        return Response({"signals": signals.of_round(self.access(), self.names())})
