"""An estimate of difficulty for any genre: how far ahead deduction has to look.

What follows from the clauses by unit propagation is taken to be plain. Beyond that, a solver
supposes a value and follows it until a rule breaks. A puzzle's depth is the most cells that such
a supposition has to fill in, when the shortest is always taken. Where none fails, guesses must be
nested, and the depth is `GUESSING` plus the dead ends that a search then meets.

The clauses stand in for a person's insight, so depths compare best within one genre.
"""

from enum import IntEnum
from math import ceil

from solvers.generation.draft import Draft
from solvers.generation.sampling import EFFORT, find_near, searching
from solvers.sat.engine import Engine, OutOfEffort
from solvers.solving import Search

GUESSING = 50


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    BEYOND = 4  # needs deep guessing, or is ambiguous


def depth(draft: Draft, least: int = 0, effort: int = EFFORT) -> int | None:
    """None if there is another solution. Not telling depths below `least` apart is faster."""
    clauses: list[list[int]] = []
    with searching(draft.puzzle, effort, clauses) as search:
        wrong, entries = _facts(search, draft)
        other = search.other_than(draft.answer)
        asking = search.engine.model.variable()
        search.engine.model.add([-asking, *other])
        if find_near(search, draft.answer, [asking]) is not None:
            return None
    # A new solver has the cuts that the proof needed, but nothing that the proof learned.
    with Engine() as engine:
        for clause in clauses:
            engine.model.add(clause)
        density = max(1, sum(map(len, draft.answer.values())) / len(draft.grid.cells))
        if (reach := _suppose(engine, wrong, entries, int(least * density))) is not None:
            return min(ceil(reach / density), GUESSING)
        engine.allow(effort)
        try:
            engine.search([asking])
        except OutOfEffort:
            return GUESSING + effort
        return GUESSING + engine.conflicts


def _facts(search: Search, draft: Draft) -> tuple[list[int], set[int]]:
    """The literals that the solution makes false, and all that give some place a value."""
    unknowns, wrong, entries = search.unknowns, [], set()
    for layer, values in draft.answer.items():
        choices = unknowns.values(layer)
        for place, value in values.items():
            right = unknowns.equals(layer, place, value)
            if isinstance(choices, range):
                others = [-right]
            else:
                others = [unknowns.equals(layer, place, each) for each in choices if each != value]
            wrong += (literal for literal in others if abs(literal) > 1)
            entries.update([right, *others])
    return wrong, entries


def _suppose(engine: Engine, wrong: list[int], entries: set[int], reach: int) -> int | None:
    """How many entries the longest supposition makes; None if suppositions are not enough."""
    while wrong:
        left, lengths = [], []
        for literal in wrong:
            stands, implied = engine.follow(literal)
            if stands:
                left.append(literal)
            elif (length := len(set(map(abs, entries.intersection(implied))))) > reach:
                left.append(literal)
                lengths.append(length)
            elif implied:
                engine.model.add([-literal])
        if len(left) == len(wrong):
            if not lengths:
                return None
            reach = min(lengths)
        wrong = left
    return reach
