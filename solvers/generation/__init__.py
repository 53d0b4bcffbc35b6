"""Making puzzles, and estimating how hard they are.

A family's `recipes.py` has `RECIPES = {GENRE: Recipe(make, size, sizes)}`. `make(job)` is one
attempt, and returns a `Draft`: a puzzle with its intended answer. Any step may raise `Rejected`,
as `require(condition)` does, and then `generate` tries again. It also proves the result unique,
refuses one that needs deep guessing, and picks among a few for the wanted difficulty.

Measure clues from a random answer, and drop them while deduction still gets through:

    def minesweeper(job: Job) -> Draft:
        draft = job.answered(job.blank(), {MINE: 0.3})
        return job.thinned(draft.measured(draft.outside(MINE)))

Start from random regions, and move their borders if all the clues are not enough:

    def aqre(job: Job) -> Draft:
        rooms = random_regions(job.grid, job.random, range(2, 8))
        draft = job.answered(job.blank(rooms), {SHADED: 0.55}).measured_in_regions()
        draft = job.repaired(draft, lambda d, doubt: shift_border(d, doubt).measured_in_regions())
        return job.thinned(draft)

Where the layout is the clue, change it near where a second solution differs until there is none:

    def star_battle(job: Job) -> Draft:
        draft = job.answered(job.blank(givens=[STARS.given(1)]))
        regions = grown_regions(job.grid, job.random, [[star] for star in draft.cells(STAR)])
        draft = job.repaired(draft.with_regions(regions), shift_border)
        return job.eased(draft, shift_border)

`eased` goes on changing a unique draft until it needs no more lookahead than was wanted. `repaired`
ends with a few such steps, and a genre whose puzzles tend to need guessing is worth more.
`deducible` rejects a draft that still does, and `sparsest` picks among a few.

A change is any `function(draft, doubt)`; `doubt.cell` is where to act, `doubt.rival` the other
solution if there is one, and `doubt.random` the job's. It returns a draft with the same answer or a
new one, or else a bare `Puzzle`, for which an answer near the old one is then found. It may be
careless: what raises `Rejected` or breaks the rules is thrown away, and what leaves the rival
standing is kept only when nothing better turns up.

A recipe may also do without all this, and return any `Draft` or `Puzzle`, on any grid.

See `Job` for the steps, `Draft` and `cluing` for changing clues, `answers` for writing an answer,
`layouts` and `loops` for random regions, rectangles and loops, and `Recipe` for the settings. So
that a seed gives one puzzle everywhere, use only `job.random`, never the clock, and never loop over
a set of places, here or in a rule.
To see why attempts fail, turn on the logger `solvers.generation` at the level DEBUG.
"""

from solvers.generation.draft import Draft, Rejected, require
from solvers.generation.generator import generate
from solvers.generation.job import Job, Recipe
from solvers.generation.layouts import (
    grown_regions,
    merged_regions,
    moved_cell,
    random_rectangles,
    random_regions,
)
from solvers.generation.lookahead import Difficulty
from solvers.generation.loops import random_loop, rerouted
from solvers.generation.repair import Doubt, reveal, shift_border

__all__ = [
    "Difficulty",
    "Doubt",
    "Draft",
    "Job",
    "Recipe",
    "Rejected",
    "generate",
    "grown_regions",
    "merged_regions",
    "moved_cell",
    "random_loop",
    "random_rectangles",
    "random_regions",
    "require",
    "rerouted",
    "reveal",
    "shift_border",
]
