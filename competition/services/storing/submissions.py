"""An edit as it arrives from a socket or from REST, and what its sender is told."""

import json
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext

from competition.models import Triple
from competition.refusals import Code, Refused
from competition.services.playing.browsers import Browser

MAX_MARKS = 5000


class Submission(NamedTuple):
    member_id: int
    round: str
    puzzle: str
    is_copy: bool
    key: UUID
    marks: list[Triple]
    base: int | None
    arrived_at: datetime
    socket: str = ""
    browser: Browser | None = None
    restored_at: datetime | None = None  # the latest restore when the socket was admitted


class Ack(NamedTuple):
    seq: int
    skipped: list[str]

    def as_json(self) -> dict[str, Any]:
        return {"seq": self.seq, **({"skipped": self.skipped} if self.skipped else {})}


def read_json(data: str | bytes) -> Any:
    try:
        return json.loads(data)
    except RecursionError:
        raise Refused(Code.MALFORMED, gettext("The JSON is nested too deeply.")) from None
    except ValueError as error:
        raise Refused(
            Code.MALFORMED, gettext("This is not valid JSON: %(error)s.") % {"error": error}
        ) from None


def read_key(content: dict[str, Any]) -> UUID:
    try:
        return UUID(content["id"])
    except (KeyError, AttributeError, TypeError, ValueError):
        raise Refused(Code.MALFORMED, "`id` must be a UUID.") from None


def read_edit(content: object) -> tuple[UUID, list[Triple], int | None]:
    """Check the form of an edit. Whether its marks suit the puzzle is decided with the clock."""
    if not isinstance(content, dict):
        raise Refused(Code.MALFORMED, gettext("An edit must be a JSON object."))
    key, marks, base = read_key(content), content.get("set"), content.get("base")
    if base is not None and (type(base) is not int or base < 0):
        raise Refused(Code.MALFORMED, "`base` must be a seq: a whole number from 0 up.")
    return key, read_marks(marks, "set"), base


def read_marks(marks: object, field: str) -> list[Triple]:
    if not isinstance(marks, list):
        raise Refused(Code.MALFORMED, f"`{field}` must be a list of [layer, place, value] triples.")
    if len(marks) > MAX_MARKS:
        raise Refused(Code.MALFORMED, f"`{field}` may hold at most {MAX_MARKS} marks.")
    return [_read_mark(mark, number) for number, mark in enumerate(marks, 1)]


def _read_mark(mark: Any, number: int) -> Triple:
    if isinstance(mark, (list, tuple)) and len(mark) == 3:
        layer, place, value = mark
        if type(layer) is type(place) is str and (value is None or type(value) in (int, str)):
            return layer, place, value
    raise Refused(
        Code.MALFORMED,
        gettext(
            "Mark %(number)s must be [layer, place, value], with a whole number, text or null "
            "as value."
        )
        % {"number": number},
    )
