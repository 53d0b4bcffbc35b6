"""How puzzles of numbers are generated."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from solvers.catalog.numbers.blocks import KAKURO, SUKORO
from solvers.catalog.numbers.kakuro_recipe import kakuro
from solvers.catalog.numbers.latin import DOPPELBLOCK, EASY_AS, SKYSCRAPERS, SUDOKU
from solvers.catalog.numbers.numbering import Numbering, adjacent, touching, within_its_reach
from solvers.catalog.numbers.regions import COJUN, MAKARO, RIPPLE_EFFECT, SUGURU
from solvers.clues.forms import BLOCK, Clue
from solvers.clues.lists import CHARACTER_LIST
from solvers.clues.margins import Margins
from solvers.generation import Draft, Job, Recipe, require
from solvers.generation.paring import pared, with_entries
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.rules.filling import FILLED


def sudoku(job: Job) -> Draft:
    """The givens are symmetric, as is the custom."""
    draft, cells = job.answered(job.blank()), job.grid.cells
    pairs = list(zip(cells[: (len(cells) + 1) // 2], reversed(cells), strict=False))
    job.random.shuffle(pairs)
    return pared(job, pairs, lambda kept: with_entries(draft, (c for pair in kept for c in pair)))


def _from_outside(job: Job, entries: Sequence[Value], *, both_ends: bool) -> Draft:
    """Givens in cells go first, so that as few as possible stay."""
    draft = job.answered(job.blank(givens=[CHARACTER_LIST.given(tuple(entries))]))
    lanes = [lane.place for lane in job.grid.lanes if both_ends or lane.forwards]
    draft = job.thinned(with_entries(draft.measured(lanes, key=Margins.key)), ["cells"])
    require(len(draft.puzzle.clues("cells")) <= len(job.grid.cells) // 6, "many givens")
    return replace(job.thinned(draft, [Margins.key]), steered=False)


def skyscrapers(job: Job) -> Draft:
    return _from_outside(job, range(1, job.rows + 1), both_ends=True)


def easy_as(job: Job) -> Draft:
    return _from_outside(job, ascii_uppercase[: max(3, job.rows - 2)], both_ends=True)


def doppelblock(job: Job) -> Draft:
    return _from_outside(job, range(1, job.rows - 1), both_ends=False)


def _in_regions(job: Job, numbering: Numbering, black: Sequence[str] = ()) -> Draft:
    regions = numbering.fill([cell for cell in job.grid.cells if cell not in black])
    values: dict[str, Value] = {c: numbering.numbers.get(c, VACANT) for c in job.grid.cells}
    return job.draft({CELLS: values}).with_regions(regions)


def suguru(job: Job) -> Draft:
    numbering = Numbering(job.grid, job.random, (1, 2, 3, 4, 4, *(5, 6) * 8), touching)
    return job.thinned(with_entries(_in_regions(job, numbering)))


def ripple_effect(job: Job) -> Draft:
    numbering = Numbering(
        job.grid, job.random, (1, 1, 2, 2, 3, 3, *(4, 5, 6) * 3), within_its_reach
    )
    return job.thinned(with_entries(_in_regions(job, numbering)))


def cojun(job: Job) -> Draft:
    sizes = (1, 2, 2, *(3, 4, 5, 6) * 3)
    numbering = Numbering(job.grid, job.random, sizes, adjacent, descending=True)
    return job.thinned(with_entries(_in_regions(job, numbering)))


def makaro(job: Job) -> Draft:
    grid, black = job.grid, list[str]()
    for cell in job.some(grid.cells, 1):
        apart = not any(other in black for other in grid.touching[cell])
        if apart and len(black) < 0.16 * len(grid.cells):
            black.append(cell)
    numbering = Numbering(grid, job.random, (1, 2, 2, 2, *(3, 4) * 3, 5, 5), adjacent)
    draft, arrows = _in_regions(job, numbering, black), {}
    for cell in black:
        ways = {way: grid.ray(cell, way)[:1] for way in grid.walls[cell]}
        seen = {way: numbering.numbers[ahead[0]] for way, ahead in ways.items() if ahead}
        tops = [way for way, number in seen.items() if number == max(seen.values())]
        arrows[cell] = Clue(BLOCK.symbol, (), None if tops[1:] else tops[0])
    require(sum(clue.heading is None for clue in arrows.values()) <= len(black) // 6, "few arrows")
    draft = with_entries(draft.with_clues(arrows))
    return job.thinned(draft, weaker=lambda given: [] if given[1] in arrows else [None])


def sukoro(job: Job) -> Draft:
    draft = job.answered(job.blank(), {FILLED: 0.9})
    require(draft.share(FILLED) >= 0.52, "too much of the grid is empty")
    return job.thinned(with_entries(draft))


_LATIN = partial(Recipe, size=6, sizes=range(4, 8), square=True)


RECIPES = {
    SUDOKU: _LATIN(sudoku, size=9, sizes=(4, 6, 8, 9), choices=6, ceilings=(0, 6, 50)),
    SKYSCRAPERS: _LATIN(skyscrapers, ceilings=(9, 18, 55)),
    EASY_AS: _LATIN(easy_as),
    DOPPELBLOCK: _LATIN(doppelblock, sizes=range(5, 8), ceilings=(5, 12, 55)),
    SUGURU: Recipe(suguru),
    RIPPLE_EFFECT: Recipe(ripple_effect),
    COJUN: Recipe(cojun),
    MAKARO: Recipe(makaro),
    KAKURO: Recipe(kakuro, sizes=range(6, 13), attempts=600, choices=2, ceilings=(1, 4, 55)),
    SUKORO: Recipe(sukoro),
}
