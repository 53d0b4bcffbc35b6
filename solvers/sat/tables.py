"""Places, or literals, that together hold one of some listed rows of values."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import not_

from solvers.deadline import paced
from solvers.marks import Value
from solvers.sat.model import Model
from solvers.sat.unknowns import Unknowns


def one_of(
    unknowns: Unknowns, layer: str, places: Sequence[str], rows: Iterable[Sequence[Value]]
) -> None:
    model = unknowns.model
    chosen = [
        (row, model.all_of(unknowns.equals(layer, *each) for each in zip(places, row, strict=True)))
        for row in paced(rows)
    ]
    for index, place in enumerate(places):
        for value in unknowns.values(layer):
            supports = (literal for row, literal in chosen if row[index] == value)
            model.add([-unknowns.equals(layer, place, value), *supports])


def one_pattern(model: Model, literals: Sequence[int], patterns: Sequence[Sequence[bool]]) -> None:
    """The literals are true and false as one of the patterns says."""
    picks = model.variables(len(patterns))
    model.add(picks)
    for literal, column in zip(literals, zip(*patterns, strict=True), strict=False):
        for holds, wanted in ((literal, column), (-literal, map(not_, column))):
            some = list(compress(picks, wanted))
            model.add((-holds, *some))
            for pick in some:
                model.add((-pick, holds))
