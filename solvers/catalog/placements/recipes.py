"""How puzzles that place objects are generated."""

from functools import partial

from solvers.catalog.placements import MINE, MINESWEEPER, STAR, STAR_BATTLE, STARS
from solvers.generation import Draft, Job, Recipe, grown_regions, merged_regions, shift_border


def minesweeper(job: Job) -> Draft:
    draft = job.answered(job.blank(), {MINE: 0.3})
    return job.thinned(draft.measured(draft.outside(MINE)))


def star_battle(job: Job) -> Draft:
    stars = 2 if job.rows >= 9 else 1
    draft = job.answered(job.blank(givens=[STARS.given(stars)]))
    plots = grown_regions(job.grid, job.random, [[star] for star in draft.cells(STAR)], uneven=2)
    regions = merged_regions(job.grid, job.random, plots, stars)
    change = partial(shift_border, sizes=range(3, len(job.grid.cells)))
    return job.repaired(draft.with_regions(regions), change)


RECIPES = {
    MINESWEEPER: Recipe(minesweeper),
    STAR_BATTLE: Recipe(star_battle, sizes=range(5, 11), square=True),
}
