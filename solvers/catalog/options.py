"""Options that add rules to a genre or exchange one, and those that several families have."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solvers.answer import State
from solvers.notation.shading import SHADED
from solvers.puzzle import Genre
from solvers.rules.counts import CountInEach
from solvers.rules.reach import whole_grid
from solvers.rules.rule import Rule

Option = Callable[[Genre], Genre]


def adding(*rules: Rule[Any]) -> Option:
    return lambda genre: replace(genre, rules=(*genre.rules, *rules))


def exchanging(old: Rule[Any], *new: Rule[Any]) -> Option:
    def option(genre: Genre) -> Genre:
        rules = (each for rule in genre.rules for each in (new if rule == old else [rule]))
        return replace(genre, rules=tuple(rules))

    return option


def not_blank(state: State, text: str) -> dict[str, Option]:
    return {"some-shaded": adding(CountInEach(state, text, whole_grid, 1, or_more=True))}


SOME_SHADED = not_blank(SHADED, "At least one cell is shaded.")
