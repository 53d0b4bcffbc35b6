"""How puzzles with one group of cells in a region are generated."""

from dataclasses import replace
from functools import partial
from typing import Any

from solvers.catalog.areas.variants import NO_POOL
from solvers.catalog.rooms.recipes import numbered_rooms
from solvers.catalog.stones import COCKTAIL_LAMP, HYBRID, MARTINI, SHIMAGUNI, STOSTONE
from solvers.clues.forms import Clue
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    Rejected,
    grown_regions,
    random_regions,
    require,
    shift_border,
)
from solvers.notation.shading import SHADED, UNSHADED
from solvers.rules.cohesion import DiagonallyConnected
from solvers.rules.contact import NoRun
from solvers.rules.gravity import FillsLowerHalf
from solvers.rules.rule import Rule
from solvers.rules.twins import NoTwinsTouch

_BLACK, _WHITE, _COUNTING = Clue("b"), Clue("w"), Clue("w", (0,))
_LAYOUTS = 40  # tried round one set of stones
_EVEN = range(6, 13, 2)


def cocktail_lamp(job: Job) -> Draft:
    """Small regions among large, well shaded ones often need no number."""
    return job.sparsest(
        partial(numbered_rooms, job, (2, 2, 3, 3, 6, 7, 8), 1),
        lambda draft: len(draft.puzzle.clues("cells")) / len(draft.puzzle.regions),
        2 / 3,
    )


def round_stones(job: Job, *rules: Rule[Any]) -> Draft:
    """Stones that fall as they should, and a region round each: few layouts would allow them."""
    rules = (FillsLowerHalf(SHADED), NoRun(SHADED, 5), *rules)
    bare = replace(job.blank(), genre=replace(job.genre, rules=rules))
    draft = job.draft(job.answered(bare, {SHADED: 0.5}).answer)
    stones = list(job.grid.groups(draft.cells(SHADED)))
    require(max(map(len, stones)) <= 10, "a stone is too large")
    require(2 * sum(not stone[1:] for stone in stones) < len(stones), "too many are pebbles")
    for _ in range(_LAYOUTS):
        if (outlined := draft.with_regions(grown_regions(job.grid, job.random, stones))).valid:
            return outlined.measured_in_regions()
    raise Rejected("no regions fit round the stones")


def stostone(job: Job) -> Draft:
    def change(draft: Draft, doubt: Doubt) -> Draft:
        return shift_border(draft, doubt).measured_in_regions()

    return job.thinned(job.repaired(round_stones(job), change))


def _circled(draft: Draft, doubt: Doubt) -> Draft:
    """With a circle in the cell, and the numbers made true again."""
    cell = doubt.cell
    require(cell not in draft.puzzle.clues("cells"))
    clue = _BLACK if SHADED.holds(draft.answer, cell) else doubt.random.choice((_WHITE, _COUNTING))
    return draft.with_clues({cell: clue}).remeasured()


def _with_white_circles(job: Job, draft: Draft) -> Draft:
    """Some in each unshaded area that is large enough, one of which has a number."""
    clues, taken = dict[str, Clue](), draft.puzzle.clues("cells")
    for area in job.grid.groups(draft.cells(UNSHADED)):
        cells = job.some([cell for cell in area if cell not in taken], 0.35)
        clues |= {cell: _WHITE if index else _COUNTING for index, cell in enumerate(cells)}
    return draft.with_clues(clues).remeasured()


def martini(job: Job) -> Draft:
    rooms = random_regions(job.grid, job.random, range(3, 9))
    draft = _with_white_circles(job, job.answered(job.blank(rooms), {SHADED: 1}))
    return job.thinned(job.repaired(draft, _circled))


def four_in_one(job: Job) -> Draft:
    draft = round_stones(job, DiagonallyConnected(SHADED), NO_POOL, NoTwinsTouch(SHADED))
    draft = job.thinned(job.repaired(_with_white_circles(job, draft), _circled))
    numbered = {clue.symbol for clue in draft.puzzle.clues("cells").values() if clue.numbers}
    require(len(numbered) == 2, "a kind of number is missing")
    return draft


RECIPES = {
    # A small island has so many places in its region that repairs would seldom end.
    SHIMAGUNI: Recipe(partial(numbered_rooms, sizes=range(3, 9), share=1)),
    STOSTONE: Recipe(stostone, size=8, sizes=_EVEN),
    COCKTAIL_LAMP: Recipe(cocktail_lamp),
    MARTINI: Recipe(martini),
    HYBRID: Recipe(four_in_one, size=8, sizes=range(6, 11, 2)),
}
