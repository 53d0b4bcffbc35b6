"""The kinds of round, and of contest, that an organizer starts from."""

from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext_lazy

from competition.models import EntrantKind
from competition.scoring.bonus import BonusRule
from competition.scoring.playoffs import Rules
from competition.words import Text


@dataclass(frozen=True)
class Preset:
    label: Text
    about: Text
    round: dict[str, Any]  # fields of its round
    contest: dict[str, Any] = field(default_factory=dict)


def _bonus(*partial: int) -> dict[str, Any]:
    return BonusRule(Decimal(10), Decimal(60), partial).as_json()


PRESETS = {
    "class": Preset(
        gettext_lazy("Class practice"),
        gettext_lazy("Everyone solves alone for 40 minutes, and can check an answer at no cost."),
        {"entrants": EntrantKind.INDIVIDUALS, "allowance": timedelta(minutes=40), "feedback": []},
    ),
    "team": Preset(
        gettext_lazy("BmMT-style team round"),
        gettext_lazy(
            "Teams share their boards for 60 minutes. A puzzle counts only with every cell filled "
            "in."
        ),
        {"entrants": EntrantKind.TEAMS, "allowance": timedelta(minutes=60), "require_filled": True},
    ),
    "championship": Preset(
        gettext_lazy("Championship round"),
        gettext_lazy(
            "Everyone solves alone for 60 minutes. Finishing early earns 10 points a minute."
        ),
        {
            "entrants": EntrantKind.INDIVIDUALS,
            "allowance": timedelta(minutes=60),
            "bonus": _bonus(60),
        },
        {"tie_breaks": "wpc"},
    ),
    "grand-prix": Preset(
        gettext_lazy("Grand Prix window"),
        gettext_lazy(
            "Each solver picks their own 90 minutes within four days, with a bonus for time left."
        ),
        {
            "entrants": EntrantKind.INDIVIDUALS,
            "allowance": timedelta(minutes=90),
            "window": timedelta(days=4),
            "bonus": _bonus(),
        },
        {"best_rounds": 6},
    ),
}

# A contest cannot begin with this one.
ROUND_PRESETS = PRESETS | {
    "tie-break": Preset(
        gettext_lazy("Tie-break"),
        gettext_lazy(
            "Those who are tied for a seed or a category's podium race for up to 20 minutes."
        ),
        {
            "entrants": EntrantKind.INDIVIDUALS,
            "allowance": timedelta(minutes=20),
            "tie_break": True,
            "playoff": Rules().as_json(),
        },
    )
}
