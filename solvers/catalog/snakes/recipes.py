"""How puzzles of worms and of unusual snakes are generated."""

from solvers.catalog.snakes import LENGTH, SNAKE_WIDE, TRIANGLE_SNAKE, WIDE_ENDS, WORMS, sketches
from solvers.generation import Draft, Job, Recipe, require
from solvers.generation.answers import shading_of
from solvers.generation.cluing import BLACK, WHITE, with_margins
from solvers.notation.entries import CELLS
from solvers.notation.halves import EMPTY
from solvers.notation.shading import SHADED


def worms(job: Job) -> Draft:
    length = 5 if len(job.grid.cells) >= 49 else 4
    laid = sketches.packed_worms(job.grid, job.random, length)
    puzzle = job.blank(givens=[LENGTH.given(length), *(("cells", w[0], BLACK) for w in laid)])
    return Draft(puzzle, shading_of(job.grid, {cell for worm in laid for cell in worm}))


def triangle_snake(job: Job) -> Draft:
    pieces = sketches.triangle_snake(job.grid, job.random)
    require(len(pieces) >= 0.45 * len(job.grid.cells))
    draft = job.draft({CELLS: dict.fromkeys(job.grid.cells, EMPTY) | pieces})
    return job.thinned(draft.fully_clued())


def snake_wide(job: Job) -> Draft:
    draft = with_margins(job.draft(shading_of(job.grid, sketches.wide_snake(job.grid, job.random))))
    require(draft.share(SHADED) >= 0.5)
    body = draft.cells(SHADED)
    ends = [cell for cell in body if WIDE_ENDS.at_end(job.grid, cell, draft.whole)]
    full = draft.with_clues({cell: BLACK if cell in ends else WHITE for cell in body})
    # The other circles go first, so that the numbers carry the puzzle.
    kept = job.random.choice(ends), job.random.choice(body)
    draft = job.thinned(full, ["cells"], staying=lambda given: given[1] in kept)
    return job.thinned(draft, ["outside"])


RECIPES = {
    WORMS: Recipe(worms, size=8, sizes=range(5, 11), choices=2),
    TRIANGLE_SNAKE: Recipe(triangle_snake),
    # One step of a wide snake fills several cells, so suppositions are longer.
    SNAKE_WIDE: Recipe(snake_wide, size=12, sizes=range(7, 15), ceilings=(10, 35, 70)),
}
