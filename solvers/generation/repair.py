"""Making a draft unique by small changes near where two of its solutions differ."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

from solvers.answer import Answer
from solvers.generation.draft import Draft, Rejected, require, solves
from solvers.generation.layouts import moved_cell
from solvers.generation.sampling import nearest, rivals
from solvers.puzzle import Puzzle

_TRIES = 60  # changes proposed against one rival
_COMPARED = 4  # of those that work, how many are held against the other rivals


@dataclass(frozen=True)
class Doubt:
    cell: str  # one of `cells`, or after some tries one that touches them
    cells: tuple[str, ...]  # all at which the rival differs from the answer
    rival: Answer
    random: Random


Change = Callable[[Draft, Doubt], Draft | Puzzle]


def repair(
    draft: Draft, change: Change, random: Random, steps: int, counted: int, effort: int
) -> Draft:
    require(draft.valid, "the answer does not solve the draft")
    others = rivals(draft, counted, effort)
    for _ in range(steps):
        if not others:
            break
        proposals = _proposals(draft, random.choice(others), change, random, effort)
        compared = list(islice(proposals, _COMPARED if others[1:] else 1))
        if not compared:
            require(others[1:], "no change removes the other solution")
            continue
        changed = min(compared, key=lambda each: sum(solves(each.puzzle, o) for o in others[1:]))
        with suppress(Rejected):
            left = rivals(changed, min(counted, len(others) + 1), effort)
            if len(left) <= len(others):
                draft, others = changed, left
    require(not others, "the repairs do not end")
    return draft


def _proposals(
    draft: Draft, rival: Answer, change: Change, random: Random, effort: int
) -> Iterator[Draft]:
    """Changed drafts that their own answer solves, and that have not both of the old solutions."""
    grid = draft.grid
    places = (p for name, old in draft.answer.items() for p in old if old[p] != rival[name][p])
    cells = tuple(dict.fromkeys(cell for place in places for cell in grid.cells_at(place)))
    for tried in range(_TRIES):
        cell = random.choice(cells)
        if tried >= _TRIES // 3:
            cell = random.choice([cell, *grid.touching[cell]])
        try:
            changed = change(draft, Doubt(cell, cells, rival, random))
            if isinstance(changed, Puzzle):
                changed = nearest(changed, draft.answer, effort)
        except Rejected:
            continue
        puzzle = changed.puzzle
        if puzzle == draft.puzzle or not changed.valid:
            continue
        if not (solves(puzzle, rival) and solves(puzzle, draft.answer)):
            yield changed


def shift_border(draft: Draft, doubt: Doubt, sizes: range | None = None) -> Draft:
    """A change that gives the cell to a region beside it."""
    regions = moved_cell(draft.grid, doubt.random, draft.puzzle.regions, doubt.cell, sizes)
    return draft.with_regions(regions)


def reveal(full: Draft) -> Change:
    """A change that adds one of the clues of a fuller draft: at the cell, or else any."""

    def change(draft: Draft, doubt: Doubt) -> Draft:
        grid = draft.grid
        hidden = sorted(full.puzzle.givens - draft.puzzle.givens, key=lambda given: given[:2])
        require(hidden, "every clue is given")
        near = [given for given in hidden if doubt.cell in grid.cells_at(given[1])]
        key, place, clue = doubt.random.choice(near or hidden)
        return draft.with_clues({place: clue}, key)

    return change
