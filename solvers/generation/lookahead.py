"""An estimate of difficulty for any genre: how far ahead deduction has to look.

What follows from the clauses by unit propagation is taken to be plain. Beyond that, a solver
supposes a value and follows it until a rule breaks. A puzzle's depth is the most cells that such
a supposition has to fill in, when the shortest is always taken. Where none fails, guesses must be
nested, and the depth is `GUESSING` plus the dead ends that a search then meets.

The clauses stand in for a person's insight, so depths compare best within one genre.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from math import ceil, inf
from typing import Self

from solvers.generation.draft import Draft
from solvers.generation.sampling import EFFORT, find_near, searching
from solvers.sat.engine import Engine, OutOfEffort
from solvers.sat.model import TRUE
from solvers.solving import Search

GUESSING = 50


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    BEYOND = 4  # needs deep guessing, or is ambiguous


def depth(draft: Draft, least: int = 0, effort: int = EFFORT) -> int | None:
    """None if there is another solution. Not telling depths below `least` apart is faster."""
    with Engine() as engine:
        if (lookahead := Lookahead.of(draft, engine, effort)) is None:
            return None
        reach = min(least, GUESSING)
        while (further := lookahead.suppose(reach)) is not None:
            reach = further
        return GUESSING + lookahead.guess(effort) if lookahead.open else min(reach, GUESSING)


def within(draft: Draft, ceiling: int, effort: int = EFFORT) -> bool:
    """Whether the draft is unique and no deeper than this."""
    with Engine() as engine:
        if (lookahead := Lookahead.of(draft, engine, effort)) is None:
            return False
        lookahead.suppose(ceiling)
        spare = ceiling - GUESSING
        return not lookahead.open or (spare >= 0 and lookahead.guess(spare + 1) <= spare)


def stuck(draft: Draft, reach: int, effort: int = EFFORT) -> list[str] | None:
    """A place for each wrong value that suppositions so long leave open; None if ambiguous.

    A value that no supposition rules out counts twice.
    """
    with Engine() as engine:
        if (lookahead := Lookahead.of(draft, engine, effort)) is None:
            return None
        lookahead.suppose(reach)
        places = list(lookahead.open.values())
        lookahead.suppose(GUESSING)
        return [*places, *lookahead.open.values()]


@dataclass
class Lookahead:
    engine: Engine
    open: dict[int, str]  # the literals of wrong values not yet ruled out, and their places
    entries: set[int]  # every literal that gives some place a value
    asking: int  # a literal for the answer's being another one
    density: float  # places of the answer for each cell

    @classmethod
    def of(cls, draft: Draft, engine: Engine, effort: int) -> Self | None:
        """The engine gets the cuts that a proof of uniqueness needs, but nothing that it learns."""
        clauses: list[Sequence[int]] = []
        with searching(draft.puzzle, effort, clauses) as search:
            lookahead = cls.beside(search, draft, engine)
            if find_near(search, draft.answer, [lookahead.asking]) is not None:
                return None
        engine.model.replay(clauses)
        return lookahead

    @classmethod
    def beside(cls, search: Search, draft: Draft, engine: Engine) -> Self:
        """With the literals of a search, whose clauses the engine has yet to be given."""
        wrong, entries = _facts(search, draft)
        asking = search.engine.model.variable()
        search.engine.model.add([-asking, *search.other_than(draft.answer)])
        density = sum(map(len, draft.answer.values())) / max(1, len(draft.grid.cells))
        return cls(engine, wrong, entries, asking, max(1, density))

    def suppose(self, reach: int) -> int | None:
        """Rule out all that fails within the reach, and give the next at which something would."""
        most = inf if reach >= GUESSING else reach * self.density
        while True:
            before, lengths = len(self.open), []
            for literal in list(self.open):
                stands, implied = self.engine.follow(literal)
                if stands:
                    continue
                if (length := len(set(map(abs, self.entries.intersection(implied))))) > most:
                    lengths.append(length)
                else:
                    del self.open[literal]
                    self.engine.model.add([-literal])
            if len(self.open) == before:
                return max(reach + 1, ceil(min(lengths) / self.density)) if lengths else None

    def guess(self, effort: int) -> int:
        """The dead ends of a search through what is left open."""
        self.engine.allow(effort)
        with suppress(OutOfEffort):
            self.engine.search([self.asking])
        return self.engine.conflicts


def _facts(search: Search, draft: Draft) -> tuple[dict[int, str], set[int]]:
    unknowns, wrong, entries = search.unknowns, {}, set()
    for layer, values in draft.answer.items():
        choices = unknowns.values(layer)
        for place, value in values.items():
            right = unknowns.equals(layer, place, value)
            entries.add(right)
            if isinstance(choices, range):
                others = [-right]
            else:
                others = [unknowns.equals(layer, place, each) for each in choices if each != value]
            for literal in others:
                if abs(literal) != TRUE:
                    wrong[literal] = place
    return wrong, entries.union(wrong)
