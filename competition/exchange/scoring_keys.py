"""The keys of `contest.toml` that say how a contest is scored."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext

from competition.exchange.toml_tables import Table
from competition.models import EntrantKind, Showing
from competition.scoring.bonus import BonusRule
from competition.scoring.points import MAX_POINTS
from competition.scoring.tie_breaks import CRITERIA, PRESETS

MAX_MINUTES = 366 * 24 * 60


def tie_breaks(top: Table) -> str | dict[str, Any] | None:
    value: str | dict[str, Any] | None = top.values.get("tie_breaks")
    if value is None:
        return None
    if isinstance(value, str) and value.lower() in PRESETS:
        return value.lower()
    if not isinstance(value, dict) or not all(
        kind in EntrantKind.values and isinstance(names, list) for kind, names in value.items()
    ):
        shape = "{ individuals = [criteria], teams = [criteria] }"
        top.fault(
            "tie_breaks", gettext('`tie_breaks` must be "wpc" or %(shape)s') % {"shape": shape}
        )
        return None
    for kind, names in value.items():
        known = [name for name, c in CRITERIA.items() if kind == "teams" or not c.teams_only]
        for name in names:
            if name not in known:
                said = gettext("%(name)s is no tie-break for %(kind)s; known are %(known)s") % {
                    "name": repr(str(name)[:50]),
                    "kind": kind,
                    "known": ", ".join(known),
                }
                top.fault("tie_breaks", said)
    return value


def showing(top: Table) -> Showing:
    value = top.text("standings", Showing.PUBLISHED).lower()
    if value not in Showing.values:
        top.fault("standings", gettext('`standings` must be "hidden", "published" or "live"'))
        return Showing.PUBLISHED
    return Showing(value)


def bonus(round: Table) -> dict[str, Any] | None:
    table = round.table("bonus")
    if table is None:
        return None
    table.allow("points", "every_seconds", "partial")
    return BonusRule(
        table.number("points", 0, MAX_POINTS),
        table.number("every_seconds", Decimal("0.001"), MAX_MINUTES * 60),
        tuple(table.percentages("partial")),
    ).as_json()


def feedback(round: Table) -> list[int] | None:
    table = round.table("feedback")
    if table is None:
        return None
    table.allow("after_wrong")
    return table.percentages("after_wrong")
