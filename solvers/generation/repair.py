"""Making a draft unique by small changes near where two of its solutions differ."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from solvers.answer import Answer
from solvers.generation.draft import Draft, Rejected, require, solves
from solvers.generation.layouts import moved_cell
from solvers.generation.lookahead import stuck
from solvers.generation.sampling import nearest, rivals
from solvers.puzzle import Puzzle

_TRIES = 60  # changes proposed against one rival
_DETOURS = 6  # changes in a row that leave the rival standing, but may open a way to it
_COMPARED = 4  # of those that work, how many are held against the other rivals


@dataclass(frozen=True)
class Doubt:
    cell: str  # where the rival differs or deduction is stuck; after some tries, one near there
    other: Answer | None
    random: Random

    @property
    def rival(self) -> Answer:
        """The other solution. A draft that is being eased has none, so the change is rejected."""
        if self.other is None:
            raise Rejected("the change needs another solution")
        return self.other


Change = Callable[[Draft, Doubt], Draft | Puzzle]


def repair(
    draft: Draft, change: Change, random: Random, steps: int, counted: int, effort: int
) -> Draft:
    require(draft.valid, "the answer does not solve the draft")
    others, detours = rivals(draft, counted, effort), 0
    for _ in range(steps):
        if not others:
            break
        rival, *rest = random.sample(others, len(others))
        compared, harmless = list[Draft](), list[Draft]()
        places = [p for name, old in draft.answer.items() for p in old if old[p] != rival[name][p]]
        for proposal in _proposals(draft, places, rival, change, random, effort):
            both = solves(proposal.puzzle, rival) and solves(proposal.puzzle, draft.answer)
            (harmless if both else compared).append(proposal)
            if len(compared) == (_COMPARED if rest else 1) or len(harmless) == _TRIES // 4:
                break
        detours = 0 if compared else detours + 1
        require(detours <= _DETOURS, "no change removes the other solution")
        if not (compared := compared or harmless[:1]):
            continue
        changed = min(compared, key=lambda each: sum(solves(each.puzzle, o) for o in rest))
        with suppress(Rejected):
            left = rivals(changed, min(counted, len(others) + 1), effort)
            if len(left) <= len(others):
                draft, others = changed, left
    require(not others, "the repairs do not end")
    return draft


def ease(
    draft: Draft, change: Change, random: Random, steps: int, reach: int, effort: int
) -> Draft:
    """Change a unique draft where deduction gets stuck, unless that leaves more open."""
    left = stuck(draft, reach, effort)
    for _ in range(steps):
        if not left:
            break
        changed = next(_proposals(draft, left, None, change, random, effort), None)
        if changed is None:
            break
        with suppress(Rejected):
            if (now := stuck(changed, reach, effort)) is not None and len(now) <= len(left):
                draft, left = changed, now
    return draft


def _proposals(
    draft: Draft,
    places: list[str],
    rival: Answer | None,
    change: Change,
    random: Random,
    effort: int,
) -> Iterator[Draft]:
    """Changed drafts, all different, that their own answer solves."""
    grid, seen = draft.grid, {draft.puzzle}
    cells = tuple(dict.fromkeys(cell for place in places for cell in grid.cells_at(place)))
    for tried in range(_TRIES):
        cell = random.choice(cells)
        if tried >= _TRIES // 3:
            cell = random.choice([cell, *grid.touching[cell]])
        try:
            changed = change(draft, Doubt(cell, rival, random))
            if isinstance(changed, Puzzle):
                changed = nearest(changed, draft.answer, effort)
        except Rejected:
            continue
        if changed.puzzle not in seen and changed.valid:
            seen.add(changed.puzzle)
            yield changed


def shift_border(draft: Draft, doubt: Doubt, sizes: range | None = None) -> Draft:
    """A change that gives the cell to a region beside it."""
    regions = moved_cell(draft.grid, doubt.random, draft.puzzle.regions, doubt.cell, sizes)
    return draft.with_regions(regions)


def shift_border_freely(draft: Draft, doubt: Doubt, sizes: range | None = None) -> Draft | Puzzle:
    """Likewise, but an answer that no longer fits is given up for one near it."""
    moved = shift_border(draft, doubt, sizes)
    return moved if moved.valid else moved.puzzle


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
