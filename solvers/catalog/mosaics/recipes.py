"""How puzzles on the rarer tilings are generated."""

from collections.abc import Iterable
from dataclasses import replace
from string import ascii_uppercase

from solvers.catalog import mosaics
from solvers.catalog.areas.recipes import cave
from solvers.catalog.divisions.shape_recipes import double_choco
from solvers.catalog.divisions.sketches import divided
from solvers.catalog.dynasty.recipes import yajisan_kazusan
from solvers.catalog.loops.glyphs import GREY_CELL
from solvers.catalog.oblongs.recipes import numbered_both_ways
from solvers.catalog.paths.recipes import slant
from solvers.clues.forms import Clue
from solvers.clues.lists import CHARACTER_LIST
from solvers.generation import Doubt, Draft, Job, Recipe, random_regions, require
from solvers.generation.answers import shading_of
from solvers.generation.cluing import with_entries
from solvers.generation.packing import any_tile, growing, packed
from solvers.generation.paring import pared
from solvers.generation.sampling import nearest
from solvers.grids.hexagonal import HEXAGON, RECTANGLE, TRIANGLE
from solvers.grids.penrose import DECAGON, PenroseGrid
from solvers.grids.triangular import TriangularGrid
from solvers.puzzle import Puzzle
from solvers.rules.derived import UNUSED
from solvers.rules.division import division
from solvers.rules.true_rectangles import is_rectangle, small_rectangles

_LARGEST_RECTANGLE = 8
_LARGEST_REST = 10
_MOST_GREY = 0.28
_CHANGES = 12  # for each cell, in search of a good shading


def triangular_yajisan(job: Job) -> Draft:
    """A hexagon, where the number of rows allows one."""
    wide = 2 * job.columns - 1
    outline = HEXAGON if job.rows % 2 == 0 and wide > job.rows else RECTANGLE
    return yajisan_kazusan(replace(job, own_grid=TriangularGrid(job.rows, wide, outline)))


def tetrakis_choco(job: Job) -> Draft:
    """Rectangles are laid, each displacing those in its way, until the rest is in small areas."""
    grid, random = job.grid, job.random
    patches = small_rectangles(grid, _LARGEST_RECTANGLE)

    def cost(laid: list[tuple[str, ...]]) -> float:
        shaded = {cell for cells in laid for cell in cells}
        rest = list(grid.groups(cell for cell in grid.cells if cell not in shaded))
        wrong = sum(len(area) % 2 == 0 and is_rectangle(grid, area) for area in rest)
        return 6 * wrong + sum(max(0, len(area) - _LARGEST_REST) for area in rest)

    laid: list[tuple[str, ...]] = []
    left = cost(laid)
    for patch in random.choices(patches, k=_CHANGES * len(grid.cells)):
        taken = {*patch.cells, *patch.rim}
        trial = [*(cells for cells in laid if taken.isdisjoint(cells)), patch.cells]
        if (now := cost(trial)) <= left + (random.random() < 0.2):
            laid, left = trial, now
        if not left:
            break
    shaded = {cell for cells in laid for cell in cells}
    draft = job.draft(shading_of(grid, shaded))
    return numbered_both_ways(job, draft)


def cairo_koburin(job: Job) -> Draft:
    """Five neighbours give a loop much freedom, so cells turn grey where it has a choice."""

    def grey(cells: Iterable[str]) -> Puzzle:
        return job.blank(givens=(("cells", cell, Clue(GREY_CELL.symbol)) for cell in cells))

    def greyer(draft: Draft, doubt: Doubt) -> Draft:
        cells = dict.fromkeys([*draft.puzzle.clues("cells"), doubt.cell])
        require(len(cells) <= _MOST_GREY * len(job.grid.cells), "too many cells are grey")
        return nearest(grey(cells), draft.answer).measured(cells)

    first = job.some(job.grid.cells, 0.12)
    draft = job.answered(grey(first), {UNUSED: 0.35}).measured(first)
    return job.repaired(draft, greyer, steps=40, count=4)


def area_division(job: Job) -> Draft:
    """The few cells that the list's length does not divide stay empty."""
    grid, random = job.grid, job.random
    size = 5 if len(grid.cells) % 5 < 3 else 4
    letters, spare = ascii_uppercase[:size], len(grid.cells) % size

    empty = random.sample(grid.cells, spare)
    cells = [cell for cell in grid.cells if cell not in empty]
    tiles = [list(t) for t in packed(grid, random, growing(grid, random, [size]), any_tile, cells)]
    clues = {
        cell: Clue(letter)
        for tile in tiles
        for cell, letter in zip(tile, random.sample(letters, size), strict=True)
    }
    for cell in empty:
        hosts = [tile for tile in tiles if set(tile) & set(grid.neighbours[cell])]
        require(hosts, "an empty cell has only empty neighbours")
        hosts[0].append(cell)

    def swapped(draft: Draft, doubt: Doubt) -> Draft:
        other = random.choice(division(draft.puzzle, draft.answer).of[doubt.cell])
        written = draft.puzzle.clues("cells")
        return draft.with_clues({doubt.cell: written.get(other), other: written.get(doubt.cell)})

    draft = divided(job, tiles).with_givens([CHARACTER_LIST.given(tuple(letters))])
    return job.repaired(draft.with_clues(clues), swapped)


def _with_few_entries(job: Job, draft: Draft) -> Draft:
    return pared(job, job.some(job.grid.cells, 1), lambda kept: with_entries(draft, kept))


def penrose_sudoku(job: Job) -> Draft:
    job = replace(job, own_grid=PenroseGrid(job.rows, job.columns, DECAGON))
    regions = random_regions(job.grid, job.random, [job.rows])
    return _with_few_entries(job, job.answered(job.blank(regions)))


def tria(job: Job) -> Draft:
    job = replace(job, own_grid=TriangularGrid(job.rows, 2 * job.rows - 1, TRIANGLE))
    draft = _with_few_entries(job, job.answered(job.blank()))
    require(len(draft.puzzle.givens) <= len(job.grid.cells) // 3, "too much is given")
    return draft


RECIPES = {
    mosaics.YAJISAN_KAZUSAN_TRIANGULAR: Recipe(triangular_yajisan, size=8, sizes=range(4, 11)),
    mosaics.CHOCO_BANANA_TETRAKIS: Recipe(tetrakis_choco, size=7, sizes=range(4, 9)),
    mosaics.CAVE_TRUNCATED: Recipe(cave, size=7, sizes=range(4, 10)),
    mosaics.KOBURIN_CAIRO: Recipe(cairo_koburin, size=9, sizes=range(5, 11), choices=1),
    mosaics.DOUBLE_CHOCO_SNUB: Recipe(double_choco, size=6, sizes=(4, 6)),
    mosaics.SLANT_DELTOIDAL: Recipe(slant, size=4, sizes=range(2, 7)),
    mosaics.AREA_DIVISION: Recipe(area_division, size=3, sizes=range(2, 6)),
    mosaics.SUDOKU_PENROSE: Recipe(penrose_sudoku, size=8, sizes=(8,), square=True),
    mosaics.TRIA_4: Recipe(tria, size=8, sizes=range(4, 13), square=True),
}
