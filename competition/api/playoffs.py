"""A playoff: its seeding, its draft, a wrong puzzle, and the spectators' view."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

import solvers
from competition.api import shapes
from competition.api.base import ContestView
from competition.api.shapes import Shape, replies
from competition.permissions import May
from competition.scoring.playoffs import MAX_SECONDS, Spectators
from competition.scoring.races import Doing
from competition.services import texts
from competition.services.playing import handouts
from competition.services.playoffs import drafts, races, seeding


class Player(Shape):
    entrant = s.IntegerField(allow_null=True)
    name = s.CharField(allow_null=True)
    rank = s.IntegerField()
    total = s.FloatField()
    pick = s.CharField(allow_null=True)
    slot = s.IntegerField(allow_null=True)
    discard = s.CharField(allow_null=True)
    offset = s.FloatField(allow_null=True)


class PoolPuzzle(Shape):
    slug = s.CharField()
    genre = s.CharField()
    genre_name = s.CharField()
    points = s.FloatField()


class Audience(Shape):
    spectators = s.ChoiceField([each.value for each in Spectators])
    delay_seconds = s.IntegerField(min_value=0, max_value=MAX_SECONDS, default=0)


class PlayoffDraft(Audience):
    seeds = s.ListField(child=s.IntegerField())
    winner_of = s.CharField(allow_blank=True)
    finishers = s.IntegerField()
    check_seconds = s.IntegerField()
    players = Player(many=True)
    pool = PoolPuzzle(many=True)
    order = s.ListField(child=s.CharField(allow_null=True))
    turn = s.IntegerField(allow_null=True)
    may_choose = s.BooleanField()
    options = s.ListField(child=s.CharField())
    free_slots = s.ListField(child=s.IntegerField())
    wrong_slot = s.IntegerField(allow_null=True)


class Seeding(Shape):
    by_lot = s.BooleanField(default=False)


class Replacement(Shape):
    pick = shapes.Slug()


class DraftTurn(Replacement):
    slot = s.IntegerField(default=None, allow_null=True)
    discard = shapes.Slug(default=None, allow_null=True)


class WrongPuzzle(Shape):
    slot = s.IntegerField()
    reason = s.CharField(max_length=texts.MAX_REASON)


class LaneBoard(shapes.Board):
    puzzle = s.CharField()
    title = s.CharField()
    drawing = s.DictField()


class Lane(Shape):
    entrant = s.IntegerField()
    name = s.CharField()
    rank = s.IntegerField()
    place = s.IntegerField()
    doing = s.ChoiceField([each.value for each in Doing])
    wait = s.FloatField(allow_null=True)
    solved = s.ListField(child=s.FloatField())
    tries = s.IntegerField()
    wrong = s.BooleanField()
    board = LaneBoard(allow_null=True)


class RaceView(Shape):
    state = s.ChoiceField(shapes.ROUND_STATES)
    seconds_left = s.FloatField(allow_null=True)
    delay_seconds = s.IntegerField()
    halted = s.BooleanField()
    slots = s.IntegerField()
    lanes = Lane(many=True)


class Tie(Shape):
    among = s.CharField()
    rank = s.IntegerField()
    names = s.ListField(child=s.CharField())


class DueTies(Shape):
    ties = Tie(many=True)


class PlayoffView(ContestView):
    def draft(self) -> Response:
        access = self.access()
        return Response(drafts.Draft(access.round).told(access))


class Playoff(PlayoffView):
    """The players, the pool's genres and points, and the draft so far."""

    @extend_schema(responses=replies(PlayoffDraft))
    def get(self, request: Request, **_: str) -> Response:
        return self.draft()


class Seed(PlayoffView):
    """An organizer takes the players from the standings, and from the playoff before."""

    @extend_schema(request=Seeding, responses=replies(PlayoffDraft))
    def post(self, request: Request, **_: str) -> Response:
        seeding.seed(self.access(May.RUN), by_lot=self.read(Seeding)["by_lot"])
        return self.draft()


class Turn(PlayoffView):
    """A player's turn of the draft, taken by them or by an organizer."""

    @extend_schema(request=DraftTurn, responses=replies(PlayoffDraft))
    def post(self, request: Request, **_: str) -> Response:
        drafts.take_turn(self.access(), **self.read(DraftTurn))
        return self.draft()


class Halt(PlayoffView):
    """An organizer declares the puzzle in a slot wrong."""

    @extend_schema(request=WrongPuzzle, responses=replies(PlayoffDraft))
    def post(self, request: Request, **_: str) -> Response:
        drafts.halt(self.access(May.RUN), **self.read(WrongPuzzle))
        return self.draft()


class Replace(PlayoffView):
    """The player who chose the wrong puzzle, or an organizer, chooses another."""

    @extend_schema(request=Replacement, responses=replies(PlayoffDraft))
    def post(self, request: Request, **_: str) -> Response:
        drafts.replace(self.access(), **self.read(Replacement))
        return self.draft()


class GoOn(PlayoffView):
    """An organizer lets each player resume from their own paused time."""

    @extend_schema(request=None, responses=replies(PlayoffDraft))
    def post(self, request: Request, **_: str) -> Response:
        drafts.go_on(self.access())
        return self.draft()


class Admit(PlayoffView):
    """An organizer restricts or delays the spectators' view."""

    @extend_schema(request=Audience, responses=replies(PlayoffDraft))
    def post(self, request: Request, **_: str) -> Response:
        races.admit(self.access(May.RUN), **self.read(Audience))
        return self.draft()


def _drawn(grid: solvers.Puzzle, marks: solvers.Marks, **rest: object) -> dict[str, object]:
    return {**rest, "marks": list(marks), "drawing": handouts.scene(grid)["drawing"]}


class Race(PlayoffView):
    """Each player's board and progress. Not for the players, until publication."""

    @extend_schema(responses=replies(RaceView))
    def get(self, request: Request, **_: str) -> Response:
        seen = races.watch(self.access())
        lanes = [
            lane | {"board": lane["board"] and _drawn(**lane["board"])} for lane in seen["lanes"]
        ]
        return Response(seen | {"lanes": lanes})


class Ties(ContestView):
    """For staff: the ties among the seeds and on the categories' podiums."""

    @extend_schema(responses=replies(DueTies))
    def get(self, request: Request, **_: str) -> Response:
        return Response(DueTies({"ties": seeding.ties(self.staff().contest)}).data)
