"""What editing has in common: saying what changed, and putting rows in order."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from django.db.models import Model
from django.utils.translation import gettext

from competition.models import Puzzle, Round, Section
from competition.refusals import Code, Refused

_SHOWN = 200
_Row = TypeVar("_Row", Round, Section, Puzzle)


def differing(row: Model, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if getattr(row, name) != value}


def apply(row: Model, values: Mapping[str, Any]) -> dict[str, str]:
    """Save the values that differ, and give each as the audit log shows it."""
    said = {}
    for name, value in differing(row, values).items():
        said[name] = f"{_shown(value)} (was {_shown(getattr(row, name))})"
        setattr(row, name, value)
    row.save(update_fields=list(said))
    return said


def _shown(value: object) -> str:
    text = "none" if value in (None, "") else str(getattr(value, "slug", value))
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"


def find(rows: Sequence[_Row], pk: int) -> _Row:
    """By its key, since slugs and places change under a page that is still open."""
    for row in rows:
        if row.pk == pk:
            return row
    raise Refused(Code.MISSING, gettext("That is no longer there. It may have been deleted."))


def moved(rows: Sequence[_Row], row: _Row, by: int) -> list[_Row]:
    others = [other for other in rows if other != row]
    others.insert(max(0, rows.index(row) + by), row)
    return others


def put_in_order(rows: Sequence[_Row]) -> None:
    for position, row in enumerate(rows):
        apply(row, {"position": position})
