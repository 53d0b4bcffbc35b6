"""What the control room shows, extra time, and outages."""

from datetime import timedelta
from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import shapes
from competition.api.base import ContestView
from competition.permissions import May
from competition.refusals import Code, Refused
from competition.services.running import extensions, outages, overview, progress


class LiveWorker(shapes.Shape):
    name = s.CharField()
    queues = s.ListField(child=s.CharField())
    seen_at = s.DateTimeField()


class WorkQueue(shapes.Shape):
    length = s.IntegerField()
    seconds = s.FloatField(help_text="How long the oldest has waited")


class RunningRound(shapes.RoundStatus):
    extended = s.IntegerField(help_text="Entrants who are under way with extra time of their own")


class TimeOffer(shapes.Shape):
    round = s.CharField(source="round.slug")
    seconds = s.IntegerField(help_text="The most that any of its clocks would get")
    reopens = s.BooleanField(help_text="Whether a clock that has stopped would run again")


class TimeSettled(shapes.Shape):
    round = s.CharField(source="round.slug")
    seconds = s.IntegerField(help_text="The most that any clock got: 0 if it was dismissed")


class OutageReport(shapes.Shape):
    id = s.IntegerField(source="outage.pk")
    cause = s.CharField(source="outage.cause", help_text="site or database")
    began_at = s.DateTimeField(source="outage.began_at")
    ended_at = s.DateTimeField(source="outage.ended_at")
    seconds = s.IntegerField(source="outage.seconds")
    offers = TimeOffer(many=True)
    settlements = TimeSettled(many=True)


class Day(shapes.Shape):
    rounds = RunningRound(many=True)
    online = s.IntegerField()
    questions = s.IntegerField(help_text="Those that await an answer")
    queues = s.DictField(child=WorkQueue())
    workers = LiveWorker(many=True)
    outages = OutageReport(many=True)


class Attendee(shapes.Shape):
    name = s.CharField()
    username = s.CharField()
    online = s.BooleanField()


class BoardProgress(shapes.Shape):
    puzzle = s.CharField(source="puzzle.slug")
    state = s.CharField()
    percent_filled = s.IntegerField()
    points = shapes.Points(source="line.points")
    wrong_tries = s.IntegerField(source="line.wrong_tries")


class EntrantProgress(shapes.Shape):
    id = s.IntegerField()
    name = s.CharField()
    people = Attendee(many=True)
    clock = s.CharField(source="reading.phase", help_text="waiting, running, paused or stopped")
    seconds_left = s.FloatField(allow_null=True)
    extra_seconds = s.FloatField()
    finished = s.BooleanField()
    points = shapes.Points(source="score.points")
    bonus = shapes.Points(source="score.bonus")
    boards = BoardProgress(many=True)


class RoundProgress(shapes.Shape):
    page = s.IntegerField(source="page.number")
    pages = s.IntegerField(source="page.paginator.num_pages")
    entered = s.IntegerField()
    finished = s.IntegerField()
    people = s.IntegerField()
    online = s.IntegerField()
    right = s.SerializerMethodField(help_text="For each puzzle, the boards that are right")
    entrants = EntrantProgress(many=True)

    def get_right(self, found: progress.Progress) -> dict[str, int]:
        return {puzzle.slug: count for puzzle, count in found.puzzles}


class Extending(shapes.Shape):
    seconds = s.IntegerField(
        min_value=1, max_value=int(extensions.MAX_EXTRA.total_seconds()), required=False
    )
    reason = s.CharField()


class Extended(shapes.Shape):
    seconds = s.FloatField()


class Control(ContestView):
    """For staff: every round's status, the queues, the workers and outages."""

    @extend_schema(responses=shapes.replies(Day))
    def get(self, request: Request, **_: str) -> Response:
        day = overview.of(self.member())
        rounds = [
            each.access.status() | {"extended": each.extended} for each in day.rounds.values()
        ]
        queues: dict[str, Any] = {name: WorkQueue(queue).data for name, queue in day.queues.items()}
        counts = {"online": day.online, "questions": day.questions}
        lists = {
            "workers": LiveWorker(day.workers, many=True).data,
            "outages": OutageReport(day.outages, many=True).data,
        }
        return Response({"rounds": rounds, **counts, "queues": queues, **lists})


class Progress(ContestView):
    """For staff: 50 entrants a page, by name, with their people, clocks and boards."""

    @extend_schema(
        parameters=[
            OpenApiParameter("q", description="Words in the name of an entrant or a person"),
            OpenApiParameter("show", enum=progress.Show.values),
            OpenApiParameter("page", int),
        ],
        responses=shapes.replies(RoundProgress),
    )
    def get(self, request: Request, **_: str) -> Response:
        words, show = (request.query_params.get(name, "") for name in ("q", "show"))
        page = self.whole_number("page") or 1
        found = progress.of_round(self.access(), words, show, page)
        if found.page.number != page:
            raise Refused(
                Code.MISSING,
                gettext("The last page is %(number)s.") % {"number": found.page.number},
            )
        return Response(RoundProgress(found).data)


class Extend(ContestView):
    """An organizer gives extra time, which reopens a stopped clock. 409 after publication.

    With no `seconds`, an entrant who declared Finished gets the time that they had left.
    """

    @extend_schema(request=Extending, responses=shapes.replies(Extended))
    def post(self, request: Request, entrant: int | None = None, **_: str) -> Response:
        access = self.access(May.RUN)
        body = self.read(Extending)
        extra = timedelta(seconds=body["seconds"]) if "seconds" in body else None
        terms = (extra, body["reason"], access.member.user)
        if entrant is None:
            given = extensions.extend_all(access.round, *terms)
        else:
            given = extensions.extend(access.round, access.entrant(entrant), *terms)
        return Response({"seconds": given.total_seconds()})


class GiveBack(ContestView):
    """An organizer gives each of the round's clocks what an outage took from it.

    409 if there is nothing to give, or it has been given or dismissed.
    """

    @extend_schema(request=None, responses=shapes.replies(Extended))
    def post(self, request: Request, outage: int, **_: str) -> Response:
        access = self.access(May.RUN)
        return Response({"seconds": outages.give_back(access.round, outage, access.member.user)})


class DismissOutage(ContestView):
    """An organizer leaves the round's clocks as they are, which ends the offer."""

    @extend_schema(request=None, responses=shapes.replies(Extended))
    def post(self, request: Request, outage: int, **_: str) -> Response:
        access = self.access(May.RUN)
        outages.dismiss(access.round, outage, access.member.user)
        return Response({"seconds": 0})
