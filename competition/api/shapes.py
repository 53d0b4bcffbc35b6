"""The shapes of requests and replies, for the OpenAPI schema."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from competition.models import SLUG, EntrantKind, Role
from competition.permissions import May, State
from competition.scoring.points import as_number

ROUND_STATES = [state.value for state in State]  # the settings name this set in the schema


class Shape(s.Serializer[Any]):
    pass


@extend_schema_field(
    {
        "type": "array",
        "description": "[layer, place, value]; in an edit, a null value clears the mark",
        "items": {"oneOf": [{"type": "string", "nullable": True}, {"type": "integer"}]},
        "minItems": 3,
        "maxItems": 3,
    }
)
class Triple(s.JSONField):
    pass


class ZonedTime(s.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise s.ValidationError(
                gettext("Give the time with its zone, like 2027-03-06T10:00:00+01:00.")
            )
        return super().enforce_timezone(value)


class Points(s.FloatField):
    """In a reply: whole points are written without a fraction."""

    def to_representation(self, value: Any) -> Any:
        return as_number(Decimal(value))


class Slug(s.RegexField):
    def __init__(self, **options: Any) -> None:
        super().__init__(f"^{SLUG}$", **options)


class Error(Shape):
    detail = s.CharField()
    code = s.CharField(required=False)


class Window(Shape):
    closes_at = s.DateTimeField()
    seconds = s.FloatField()


class Scope(Shape):
    shown = s.ListField(child=s.CharField())
    open = s.ListField(child=s.CharField())
    solutions = s.ListField(child=s.CharField())
    stage = s.CharField(required=False, allow_null=True)
    moves = s.IntegerField(required=False)
    doing = s.CharField(required=False)
    solved = s.IntegerField(required=False)
    slots = s.IntegerField(required=False)
    wrong = s.BooleanField(required=False)
    halted = s.BooleanField(required=False)
    wait = s.FloatField(required=False, allow_null=True)


class RoundStatus(Shape):
    slug = s.CharField()
    state = s.ChoiceField(ROUND_STATES)
    seconds_left = s.FloatField(allow_null=True)
    seconds_used = s.FloatField()
    starts_in = s.FloatField(allow_null=True)
    window = Window(allow_null=True)
    setup = s.IntegerField()
    finished = s.BooleanField()
    may = s.ListField(child=s.ChoiceField(list(May)))
    scope = Scope(allow_null=True)


class Contest(Shape):
    slug = s.CharField()
    title = s.CharField()
    role = s.ChoiceField(Role.values)
    rounds = RoundStatus(many=True)


class ListedPuzzle(Shape):
    slug = s.CharField()
    title = s.CharField()
    points = s.FloatField()
    genre = s.CharField()
    section = s.CharField()
    section_title = s.CharField()
    cells = s.IntegerField()
    note = s.CharField()
    version = s.IntegerField()


class Round(RoundStatus):
    title = s.CharField()
    entrants = s.ChoiceField(EntrantKind.values)
    minutes = s.FloatField(allow_null=True)
    require_filled = s.BooleanField()
    practice = s.BooleanField()
    bonus = s.DictField(allow_null=True)
    time_breaks_ties = s.BooleanField()
    feedback = s.DictField(allow_null=True)
    window_minutes = s.FloatField(allow_null=True)
    puzzles = ListedPuzzle(many=True)


class Correction(Shape):
    version = s.IntegerField()
    reason = s.CharField()


class Joint(Shape):
    rule = s.CharField()
    title = s.CharField()
    puzzles = s.ListField(child=s.CharField(), help_text="Those of the group that you may see now")
    aid = s.DictField()


class Puzzle(ListedPuzzle):
    joint = Joint(allow_null=True)
    corrections = Correction(many=True)
    genre_name = s.CharField()
    rules = s.CharField()
    verified = s.BooleanField()
    setter = s.CharField()
    drawing = s.DictField()
    tools = s.ListField(child=s.DictField())


class Solution(Shape):
    status = s.CharField()
    marks = s.ListField(child=Triple(), allow_null=True)


class Schedule(Shape):
    starts_at = ZonedTime(allow_null=True)


class Board(Shape):
    seq = s.IntegerField()
    marks = s.ListField(child=Triple())


class Boards(Shape):
    boards = s.DictField(child=Board())


class Edit(Shape):
    id = s.UUIDField()
    set = s.ListField(child=Triple())
    base = s.IntegerField(required=False, allow_null=True, min_value=0)


class Ack(Shape):
    seq = s.IntegerField()
    skipped = s.ListField(child=s.CharField(), required=False)


class EarlierState(Shape):
    seq = s.IntegerField()
    by = s.CharField()
    seconds_ago = s.IntegerField()
    marks = s.IntegerField()


class History(Shape):
    states = EarlierState(many=True)


class Violation(Shape):
    rule = s.CharField()
    message = s.CharField()
    places = s.ListField(child=s.CharField())


class Verdict(Shape):
    seq = s.IntegerField()
    correct = s.BooleanField()
    violations = Violation(many=True)


class Reading(Shape):
    seq = s.IntegerField()
    notation = s.CharField()
    readings = s.ListField(child=s.ListField(child=Triple()))
    remarks = s.ListField(child=s.CharField())


class ChatMessage(Shape):
    type = s.CharField()
    round = s.CharField()
    id = s.UUIDField()
    person = s.IntegerField()
    by = s.CharField()
    text = s.CharField()
    at = s.DateTimeField()


class Chat(Shape):
    messages = ChatMessage(many=True)


def replies(shape: type[Shape]) -> dict[Any, type[Shape]]:
    return {200: shape, "default": Error}
