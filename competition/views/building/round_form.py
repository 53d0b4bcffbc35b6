"""Every setting of a round that a package can hold."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from competition.exchange.manifest import MAX_TEXT
from competition.exchange.scoring_keys import MAX_MINUTES
from competition.models import EntrantKind, Round
from competition.refusals import Refused
from competition.scoring.bonus import BonusRule
from competition.services.building import programme
from competition.views import zones
from competition.views.building.fields import (
    LongSelect,
    PercentagesField,
    SlugField,
    TextField,
    flag,
    length_field,
    one_of,
    points_field,
)
from competition.views.forms import Form

_UNITS = {"minutes": timedelta(minutes=1), "hours": timedelta(hours=1), "days": timedelta(days=1)}
_ALWAYS_OPEN = ("title", "instructions", "dispute_minutes")
_AS_STORED = ("title", "instructions", "slug", "entrants", "require_filled", "tie_break")


def _in(unit: str, length: timedelta | None) -> Decimal | None:
    return None if length is None else Decimal(str(length / _UNITS[unit]))


def _length(number: Decimal | None, unit: str = "minutes") -> timedelta | None:
    return None if number is None else _UNITS[unit] * float(number)


class RoundForm(Form):
    title = TextField(label=gettext_lazy("Title"), required=True)
    instructions = TextField(
        label=gettext_lazy("Instructions"),
        rows=5,
        max_length=MAX_TEXT,
        help_text=gettext_lazy(
            "Everyone can read these before the start. The puzzles' rules are added for you."
        ),
    )
    slug = SlugField(
        label=gettext_lazy("Short name"),
        help_text=gettext_lazy("For addresses, standings and score sheets."),
    )
    entrants = one_of(
        gettext_lazy("Who solves"),
        [
            (EntrantKind.INDIVIDUALS, gettext_lazy("Each person alone")),
            (EntrantKind.TEAMS, gettext_lazy("Teams, on shared boards")),
        ],
    )
    kind = one_of(
        gettext_lazy("How it is played"),
        [
            ("scored", gettext_lazy("On line, for points")),
            ("practice", gettext_lazy("As practice: boards can be checked, and nothing is scored")),
            ("paper", gettext_lazy("On paper: only the scores are entered")),
        ],
    )
    minutes = length_field(label=gettext_lazy("Minutes to solve"))
    start = one_of(
        gettext_lazy("The round starts"),
        [("hand", gettext_lazy("When I open it")), ("at", gettext_lazy("At a set time"))],
    )
    starts_at = forms.CharField(
        label=gettext_lazy("Date and time"),
        required=False,
        widget=forms.TextInput({"type": "datetime-local"}),
    )
    zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        widget=LongSelect,
        required=False,
        choices=lambda: [(z, z) for z in zones.names()],
    )
    has_window = flag(
        gettext_lazy("Each entrant chooses when to begin, within a window from the start")
    )
    window = length_field(label=gettext_lazy("The window lasts"))
    window_unit = forms.ChoiceField(
        label=gettext_lazy("Unit"), choices=[(u, u) for u in _UNITS], required=False
    )
    require_filled = flag(gettext_lazy("A puzzle counts only with every cell filled in"))
    has_feedback = flag(gettext_lazy("Solvers can have a board checked at once"))
    after_wrong = PercentagesField(
        label=gettext_lazy("Percentage left after each wrong try"),
        help_text=gettext_lazy(
            "Such as 90, 70, 40, 0. Leave it empty, and wrong tries cost nothing."
        ),
    )
    has_bonus = flag(gettext_lazy("Finishing early with everything right earns a bonus"))
    bonus_points = points_field(label=gettext_lazy("Bonus points"), required=False)
    bonus_seconds = length_field(label=gettext_lazy("For so many seconds left"))
    bonus_partial = PercentagesField(
        label=gettext_lazy("Percentage kept with minor mistakes"),
        help_text=gettext_lazy(
            "With one, with two, and so on, such as 80, 40. Empty: any mistake loses it."
        ),
    )
    tie_break = flag(gettext_lazy("This round only breaks ties, and counts in no total"))
    dispute_minutes = length_field(
        label=gettext_lazy("Minutes for disputes"),
        help_text=gettext_lazy(
            "From publication. Leave it empty to take them until you make the round final."
        ),
    )

    def __init__(self, *arguments: Any, round: Round) -> None:
        self.coming = programme.coming_start(round)
        super().__init__(*arguments)
        self.initial = _initial(round, self.coming)
        # A page from before the start sends every field, and is told if it changes a fixed one.
        self.fixed = programme.has_begun(round) and "kind" not in self.data
        for name, field in self.fields.items():
            field.disabled = self.fixed and name not in _ALWAYS_OPEN
        if not (self.is_bound or self.coming):
            self.fields["zone"].widget.attrs["data-own-zone"] = True

    def _need(self, name: str, message: str) -> None:
        if name not in self.errors and self.cleaned_data.get(name) in (None, ""):
            self.add_error(name, message)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("kind") == "scored":
            self._need("minutes", gettext("Give the time allowed."))
        if data.get("has_bonus"):
            self._need("bonus_points", gettext("Give the points."))
            self._need("bonus_seconds", gettext("Give the seconds."))
        windowed = data.get("has_window") and data.get("kind") == "scored"
        if windowed:
            self._need("window", gettext("Give the window's length."))
        data["window"] = self._window() if windowed else None
        timed = data.get("start") == "at" and data.get("kind") != "paper"
        data["starts_at"] = self._start() if timed else None
        return data

    def _window(self) -> timedelta | None:
        data = self.cleaned_data
        window = _length(data.get("window"), data.get("window_unit") or "minutes")
        if window and window > timedelta(minutes=MAX_MINUTES):
            self.add_error("window", gettext("A window may last a year at most."))
        elif window and window < (_length(data.get("minutes")) or window):
            self.add_error(
                "window", gettext("The window must be at least as long as the time to solve.")
            )
        return window

    def _start(self) -> datetime | None:
        data = self.cleaned_data
        try:
            start = zones.moment(data.get("starts_at", ""), data.get("zone", ""))
        except Refused as refusal:
            self.add_error("starts_at", refusal.reason)
            return None
        unchanged = self.coming and start == self.coming.replace(second=0, microsecond=0)
        return self.coming if unchanged else start

    def settings(self) -> dict[str, Any]:
        data = self.cleaned_data
        bonus = [data[f"bonus_{name}"] for name in ("points", "seconds", "partial")]
        settings = {name: data[name] for name in (*_AS_STORED, "window", "starts_at")} | {
            "practice": data["kind"] == "practice",
            "paper": data["kind"] == "paper",
            "allowance": _length(data["minutes"]),
            "dispute_window": _length(data["dispute_minutes"]),
            "feedback": data["after_wrong"] if data["has_feedback"] else None,
            "bonus": BonusRule(*bonus).as_json() if data["has_bonus"] else None,
        }
        return {k: v for k, v in settings.items() if k in programme.ALWAYS_OPEN or not self.fixed}


def _initial(round: Round, start: datetime | None) -> dict[str, Any]:
    whole = (u for u in ("days", "hours") if round.window and not round.window % _UNITS[u])
    unit = next(whole, "minutes" if round.window else "hours")
    bonus = round.bonus_rule or BonusRule(Decimal(10), Decimal(60))
    return {name: getattr(round, name) for name in _AS_STORED} | {
        "kind": "paper" if round.paper else "practice" if round.practice else "scored",
        "minutes": _in("minutes", round.allowance),
        "start": "at" if start else "hand",
        "starts_at": f"{start:%Y-%m-%dT%H:%M}" if start else "",
        "zone": "UTC",
        "has_window": round.window is not None,
        "window": _in(unit, round.window),
        "window_unit": unit,
        "has_feedback": round.gives_feedback,
        "after_wrong": round.feedback or [],
        "has_bonus": round.bonus is not None,
        "bonus_points": bonus.points,
        "bonus_seconds": bonus.every_seconds,
        "bonus_partial": list(bonus.partial),
        "dispute_minutes": _in("minutes", round.dispute_window),
    }
