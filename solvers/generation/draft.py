"""A puzzle in the making, with the answer that it is meant to have."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from solvers.answer import Answer, State
from solvers.checking import completed, violations
from solvers.clues.forms import Clue
from solvers.clues.regions import REGIONS, numbered
from solvers.grids.grid import Grid
from solvers.puzzle import Given, Puzzle

ANY_NUMBER = Clue(numbers=(0,))


class Rejected(Exception):
    """This attempt, or this change, leads nowhere."""


def require(condition: object, otherwise: str = "a requirement of the recipe is not met") -> None:
    if not condition:
        raise Rejected(otherwise)


def solves(puzzle: Puzzle, answer: Answer) -> bool:
    """Unlike the rules alone, this also holds the answer to the givens and the layers' values."""
    for layer in puzzle.genre.answer:
        values, allowed = answer[layer.name], layer.values(puzzle)
        if any(values[place] != value for place, value in layer.fixed(puzzle).items()):
            return False
        if any(value not in allowed for value in set(values.values())):
            return False
    return not any(violations(puzzle, answer))


def region_givens(grid: Grid, regions: Iterable[Iterable[str]]) -> list[Given]:
    labels = {cell: label for label, cells in enumerate(regions) for cell in cells}
    return [(REGIONS.key, cell, number) for cell, number in numbered(grid, labels).items()]


@dataclass(frozen=True)
class Draft:
    """Every method returns a new draft, and none checks that the answer still fits."""

    puzzle: Puzzle
    answer: Answer
    steered: bool = False  # it has been brought to the wanted difficulty, and needs no rating

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @cached_property
    def whole(self) -> Answer:
        """The answer with its derived layers."""
        return completed(self.puzzle, self.answer)

    @property
    def valid(self) -> bool:
        return solves(self.puzzle, self.answer)

    def cells(self, state: State) -> list[str]:
        """The places that are in a state."""
        return [place for place, value in self.whole[state.layer].items() if value in state.values]

    def outside(self, state: State) -> list[str]:
        """The places that are not."""
        values = self.whole[state.layer]
        return [place for place, value in values.items() if value not in state.values]

    def share(self, state: State) -> float:
        return len(self.cells(state)) / len(self.whole[state.layer])

    def with_givens(self, givens: Iterable[Given]) -> Draft:
        """With these and no others."""
        return Draft(replace(self.puzzle, givens=frozenset(givens)), self.answer)

    def with_clues(self, clues: Mapping[str, Hashable | None], key: str = "cells") -> Draft:
        """With these clues put at their places. None takes a clue away."""
        kept = (given for given in self.puzzle.givens if given[0] != key or given[1] not in clues)
        added = ((key, place, clue) for place, clue in clues.items() if clue is not None)
        return self.with_givens([*kept, *added])

    def without(self, key: str = "cells") -> Draft:
        return self.with_givens(given for given in self.puzzle.givens if given[0] != key)

    def with_regions(self, regions: Iterable[Iterable[str]]) -> Draft:
        others = self.without(REGIONS.key).puzzle.givens
        return self.with_givens([*others, *region_givens(self.grid, regions)])

    def with_answer(self, answer: Answer) -> Draft:
        return Draft(self.puzzle, answer)

    def fully_clued(self) -> Draft:
        """With everything that `Rule.clues` offers."""
        rules = self.puzzle.genre.rules
        offered = (given for rule in rules for given in rule.clues(self.grid, self.whole))
        return self.with_givens([*self.puzzle.givens, *offered])

    def measured(self, places: Iterable[str], like: Clue = ANY_NUMBER, key: str = "cells") -> Draft:
        """With a clue like this one at each place where `Rule.remeasure` can make it true."""
        places = list(places)
        rough = self.with_clues(dict.fromkeys(places, like), key)
        return self.with_clues({place: rough._measure(key, place, like) for place in places}, key)

    def measured_in_regions(self, like: Clue = ANY_NUMBER, key: str = "cells") -> Draft:
        """With a clue in the first cell of each region, and no others of its kind."""
        return self.without(key).measured((cells[0] for cells in self.puzzle.regions), like, key)

    def remeasured(self, key: str = "cells") -> Draft:
        """With the numbers made true again, after a change to the answer or the layout."""
        clues = self.puzzle.clues(key).items()
        return self.with_clues(
            {at: self._measure(key, at, clue) or clue for at, clue in clues}, key
        )

    def _measure(self, key: str, place: str, clue: Clue) -> Clue | None:
        found = None
        for rule in self.puzzle.genre.rules:
            found = rule.remeasure(self.puzzle, key, place, found or clue, self.whole) or found
        return found
