"""How puzzles of numbers are generated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from solvers.catalog.numbers.blocks import KAKURO, SUKORO
from solvers.catalog.numbers.hybrids import (
    HYBRID_EASY_AS,
    HYBRID_SUGURU,
    IN_BOX,
    IN_CIRCLE,
    IN_DIAMOND,
)
from solvers.catalog.numbers.kakuro_recipe import kakuro
from solvers.catalog.numbers.kropki import KROPKI, KROPKI_PAIRS
from solvers.catalog.numbers.latin import (
    DOPPELBLOCK,
    EASY_AS,
    FUZULI,
    JAPANESE_SUMS,
    SIMPLE_GAKO,
    SKYSCRAPERS,
    SUDOKU,
)
from solvers.catalog.numbers.numbering import Numbering, adjacent, touching, within_its_reach
from solvers.catalog.numbers.regions import COJUN, MAKARO, RIPPLE_EFFECT, SUGURU
from solvers.clues.forms import BLOCK, Clue
from solvers.clues.lists import CHARACTER_LIST, NUMBER_LIST
from solvers.clues.margins import Margins
from solvers.generation import Draft, Job, Recipe, require
from solvers.generation.cluing import with_entries, with_margins
from solvers.generation.paring import pared
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.dots import AllDotsGiven
from solvers.rules.filling import FILLED


def sudoku(job: Job) -> Draft:
    """The givens are symmetric, as is the custom."""
    draft, cells = job.answered(job.blank()), job.grid.cells
    pairs = list(zip(cells[: (len(cells) + 1) // 2], reversed(cells), strict=False))
    job.random.shuffle(pairs)
    return pared(job, pairs, lambda kept: with_entries(draft, (c for pair in kept for c in pair)))


def _from_outside(job: Job, entries: Sequence[Value], *, both_ends: bool) -> Draft:
    draft = job.answered(job.blank(givens=[CHARACTER_LIST.given(tuple(entries))]))
    return _with_few_givens(job, with_margins(draft, both_ends=both_ends), Margins.key, 1 / 6)


def skyscrapers(job: Job) -> Draft:
    return _from_outside(job, range(1, job.rows + 1), both_ends=True)


def easy_as(job: Job) -> Draft:
    return _from_outside(job, ascii_uppercase[: max(3, job.rows - 2)], both_ends=True)


def doppelblock(job: Job) -> Draft:
    return _from_outside(job, range(1, job.rows - 1), both_ends=False)


def listing(job: Job, count: int) -> Puzzle:
    return job.blank(givens=[NUMBER_LIST.given(tuple(range(1, count + 1)))])


def _with_few_givens(job: Job, draft: Draft, key: str, share: float) -> Draft:
    """Givens in cells go first, so that as few as possible stay."""
    draft = job.thinned(with_entries(draft), ["cells"])
    require(len(draft.puzzle.clues("cells")) <= share * len(job.grid.cells), "many givens")
    return replace(job.thinned(draft, [key]), steered=False)


def _most_with_gaps(job: Job) -> int:
    """The longest list that leaves a free choice of gaps in every 2x2 block."""
    return job.rows - (2 if job.rows < 7 else 3)


def fuzuli(job: Job) -> Draft:
    return job.thinned(with_entries(job.answered(listing(job, _most_with_gaps(job)))))


def hybrid_easy_as(job: Job) -> Draft:
    draft = job.answered(listing(job, _most_with_gaps(job)))
    lanes = job.some((lane.place for lane in job.grid.lanes), 1)
    for turn, form in enumerate(styles := (IN_DIAMOND, IN_BOX, IN_CIRCLE)):
        draft = draft.measured(lanes[turn :: len(styles)], Clue(form.symbol, (0,)), Margins.key)
    draft = _with_few_givens(job, draft, Margins.key, 0.06)
    shown = {clue.symbol for clue in draft.puzzle.clues(Margins.key).values()}
    require(len(shown) == len(styles), "a style of clue is missing")
    return draft


def japanese_sums(job: Job) -> Draft:
    """As is the custom, every row and column keeps its clue, though it may turn to ?s."""
    draft = job.answered(listing(job, min(job.rows, job.columns) - 1), {FILLED: 0.68})
    require(draft.share(FILLED) >= 0.55, "too much of the grid is empty")
    draft = job.deducible(draft.fully_clued())
    return job.thinned(draft, staying=lambda given: True)


def simple_gako(job: Job) -> Draft:
    draft = job.answered(job.blank())
    times = Counter(draft.answer[CELLS].values())
    require(len(times) >= 4 and max(times.values()) <= times.total() / 2, "few different numbers")
    return job.thinned(with_entries(draft))


def kropki(job: Job) -> Draft:
    return job.answered(job.blank(), ignoring=(AllDotsGiven,)).fully_clued()


def kropki_pairs(job: Job) -> Draft:
    return _with_few_givens(job, job.answered(job.blank()).fully_clued(), "edges", 0.06)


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
    sizes = (1, 2, 2, 2, *(3, 4) * 3, 5, 5)
    return _with_arrows(job, Numbering(job.grid, job.random, sizes, adjacent), 0.16)


def hybrid_suguru(job: Job) -> Draft:
    def barred(grid: Grid, cell: str, number: int) -> list[str]:
        return [*touching(grid, cell, number), *within_its_reach(grid, cell, number)]

    sizes = (1, 2, 3, 4, 4, *(5, 6) * 5, 7)
    return _with_arrows(job, Numbering(job.grid, job.random, sizes, barred, descending=True), 0.13)


def _with_arrows(job: Job, numbering: Numbering, share: float) -> Draft:
    grid, black = job.grid, list[str]()
    for cell in job.some(grid.cells, 1):
        apart = not any(other in black for other in grid.touching[cell])
        if apart and len(black) < share * len(grid.cells):
            black.append(cell)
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
    FUZULI: _LATIN(fuzuli, sizes=range(5, 9)),
    JAPANESE_SUMS: Recipe(japanese_sums, size=6, sizes=range(4, 9)),
    SIMPLE_GAKO: Recipe(simple_gako, size=6, sizes=range(4, 8)),
    KROPKI: _LATIN(kropki, sizes=range(4, 10), choices=6, ceilings=(0, 6, 55)),
    KROPKI_PAIRS: _LATIN(kropki_pairs),
    HYBRID_EASY_AS: _LATIN(hybrid_easy_as, sizes=range(5, 8), ceilings=(5, 12, 55)),
    HYBRID_SUGURU: Recipe(hybrid_suguru, size=7, sizes=range(5, 10), choices=1),
    SUGURU: Recipe(suguru),
    RIPPLE_EFFECT: Recipe(ripple_effect),
    COJUN: Recipe(cojun),
    MAKARO: Recipe(makaro),
    KAKURO: Recipe(kakuro, sizes=range(6, 13), attempts=600, choices=2, ceilings=(1, 4, 55)),
    SUKORO: Recipe(sukoro),
}
