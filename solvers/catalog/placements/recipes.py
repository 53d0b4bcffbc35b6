"""How puzzles that place objects are generated."""

from collections.abc import Iterable
from functools import partial

from solvers.catalog.placements.battleships import BATTLESHIPS, FLEET, ROUNDED, WATER
from solvers.catalog.placements.black_cells import AKARI, BULB, SHAKASHAKA, TRIANGLE
from solvers.catalog.placements.glyphs import TRIANGLES
from solvers.catalog.placements.magnets import MAGNETS, PLUS
from solvers.catalog.placements.scattered import MINE, MINESWEEPER, STAR, STAR_BATTLE, STARS
from solvers.catalog.placements.tents import TENTS, TREE
from solvers.checking import violations
from solvers.clues.forms import BLOCK, Clue
from solvers.clues.pieces import Piece
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    merged_regions,
    random_regions,
    require,
    reveal,
    shift_border,
)
from solvers.generation.answers import lines_along, shading_of
from solvers.generation.cluing import with_margins
from solvers.generation.sampling import nearest
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.notation.shading import SHADED
from solvers.puzzle import Given, Puzzle
from solvers.shapes import Point

_BLACK = Clue(BLOCK.symbol)
_NUMBERED_BLACK = Clue(BLOCK.symbol, (0,))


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


def _blackened(job: Job, cells: Iterable[str]) -> Puzzle:
    return job.blank(givens=[("cells", cell, _BLACK) for cell in cells])


def _with_numbers(draft: Draft) -> Draft:
    return draft.measured(draft.puzzle.clues("cells"), _NUMBERED_BLACK)


def _always(given: Given) -> bool:
    return True


def akari(job: Job) -> Draft:
    """The black cells are the same after a half turn, as is the custom."""
    opposite = dict(zip(job.grid.cells, reversed(job.grid.cells), strict=True))

    def walled(cells: list[str]) -> Puzzle:
        return _blackened(job, [*cells, *map(opposite.__getitem__, cells)])

    def add_wall(draft: Draft, doubt: Doubt) -> Draft:
        puzzle = walled([*draft.puzzle.clues("cells"), doubt.cell])
        require(len(puzzle.givens) <= 0.3 * len(opposite))
        return _with_numbers(nearest(puzzle, draft.answer))

    draft = _with_numbers(job.answered(walled(job.some(opposite, 0.08)), {BULB: 0.25}))
    return job.thinned(job.repaired(draft, add_wall, steps=10), staying=_always)


def tents(job: Job) -> Draft:
    grid, tree_of = job.grid, dict[str, str]()
    for cell in job.some(grid.cells, 1):
        taken = {*tree_of, *tree_of.values()}
        free = [other for other in grid.neighbours[cell] if other not in taken]
        if free and cell not in taken and tree_of.keys().isdisjoint(grid.touching[cell]):
            tree_of[cell] = job.random.choice(free)
    draft = job.draft(shading_of(grid, tree_of) | lines_along(grid.links, tree_of.items()))
    draft = draft.with_clues(dict.fromkeys(tree_of.values(), Clue(TREE.symbol)))
    # Crowded trees need hardly any numbers, but the numbers are half of what a solver expects.
    kept = job.some((lane.place for lane in grid.lanes if lane.forwards), 0.4)
    return job.thinned(with_margins(draft), ["outside"], staying=lambda given: given[1] in kept)


def fleet_for(job: Job) -> tuple[Piece, ...]:
    area = job.rows * job.columns
    longest = 2 if area < 36 else 3 if area < 64 else 4 if area < 121 else 5
    return FLEET.parse([size for size in range(longest, 0, -1) for _ in range(longest + 1 - size)])


def battleships(job: Job) -> Draft:
    draft = job.answered(job.blank(givens=[FLEET.given(fleet_for(job))]), {SHADED: 0.2})
    draft, ships = with_margins(draft), draft.cells(SHADED)
    symbol_of = {corners: symbol for symbol, corners in ROUNDED.items()}

    def shown(cell: str) -> Clue:
        onward = [way for way, other in job.grid.steps[cell].items() if other in ships]
        square = {(way + turn) % 360 for way in onward for turn in (45, -45)}
        return Clue(symbol_of[ROUNDED["o"] - square] if cell in ships else WATER.symbol)

    full = draft.with_clues({cell: shown(cell) for cell in job.grid.cells})
    start = draft.with_clues({cell: shown(cell) for cell in job.some(ships, 0.35)})
    return job.thinned(job.repaired(start, reveal(full)), ["cells"])


def plated(job: Job) -> Puzzle:
    cells = job.grid.cells
    # On a board of odd sides, only a cell of the corners' colour leaves room for whole plates.
    spare = [job.random.choice(cells[::2])] * (len(cells) % 2)
    plates = random_regions(job.grid, job.random, [2], (c for c in cells if c not in spare))
    return job.blank(plates, [("cells", cell, _BLACK) for cell in spare])


def recharged(draft: Draft, doubt: Doubt) -> Draft:
    """The plate changes, and those that then clash with it go blank."""
    plate_of = {cell: plate for plate in draft.puzzle.regions for cell in plate}
    require(doubt.cell in plate_of)
    signs = doubt.random.choice(["+-", "-+", "+-", "-+", (VACANT, VACANT)])
    new: dict[str, Value] = dict(zip(plate_of[doubt.cell], signs, strict=True))
    values = draft.answer[CELLS] | new
    for cell, sign in new.items():
        for other in draft.grid.neighbours[cell]:
            if values[other] == sign != VACANT:
                values |= dict.fromkeys(plate_of[other], VACANT)
    changed = draft.with_answer({CELLS: values})
    require(changed.share(PLUS) >= min(0.27, draft.share(PLUS)), "too many plates are blank")
    return changed.without("outside").fully_clued()


def magnets(job: Job) -> Draft:
    draft = job.repaired(job.answered(plated(job), {PLUS: 0.46}).fully_clued(), recharged, steps=30)
    return job.deducible(job.thinned(job.eased(draft, recharged, steps=120), ["outside"]))


def slanted(grid: Grid, top: Point, right: int, left: int) -> dict[str, Value]:
    """The cells of a slanted rectangle whose sides go so far down from `top`, if it fits."""
    (x0, y0), cells = top, dict[str, Value]()
    for cell in grid.cells:
        beyond = [
            name
            for name, (x, y) in zip(TRIANGLES, grid.corners(cell), strict=True)
            if not (0 <= y - y0 + x - x0 <= 2 * right and 0 <= y - y0 - x + x0 <= 2 * left)
        ]
        if len(beyond) <= 1:
            cells[cell] = beyond[0] if beyond else VACANT
    halves = sum(1 if value else 2 for value in cells.values())
    return cells if halves == 4 * right * left else {}


def squared_off(job: Job, values: dict[str, Value], black: list[str]) -> Draft:
    """Every white area that is no rectangle loses its triangles, or else gains a black cell."""
    while True:
        draft = Draft(_blackened(job, black), {CELLS: values})
        if not (faults := list(violations(draft.puzzle, draft.answer))):
            return _with_numbers(draft)
        for cells in (fault.places for fault in faults):
            if any(values[cell] for cell in cells):
                values = values | dict.fromkeys(cells, VACANT)
            else:
                inner = [c for c in cells if sum(o in cells for o in job.grid.neighbours[c]) > 1]
                black = [*black, job.random.choice(inner)]


def shakashaka(job: Job) -> Draft:
    grid, covered = job.grid, dict[str, Value]()
    for sides in ((1, 2, 3), (1, 1, 2), (1, 2), (1,)):
        for top in job.random.sample(list(grid.vertices), len(grid.vertices) // 2):
            cells = slanted(grid, top, job.random.choice(sides), job.random.choice(sides))
            if covered.keys().isdisjoint(cells):
                covered |= cells

    def add_black(draft: Draft, doubt: Doubt) -> Draft:
        black = [*draft.puzzle.clues("cells"), doubt.cell]
        require(draft.answer[CELLS][doubt.cell] == VACANT)
        return squared_off(job, draft.answer[CELLS], black)

    draft = squared_off(job, {cell: covered.get(cell, VACANT) for cell in grid.cells}, [])
    draft = job.repaired(draft, add_black, steps=10)
    require(draft.share(TRIANGLE) >= 0.4 and len(draft.puzzle.givens) <= 0.2 * len(grid.cells))
    return job.thinned(draft, staying=_always)


RECIPES = {
    MINESWEEPER: Recipe(minesweeper),
    STAR_BATTLE: Recipe(star_battle, sizes=range(5, 11), square=True),
    AKARI: Recipe(akari),
    TENTS: Recipe(tents),
    BATTLESHIPS: Recipe(battleships),
    MAGNETS: Recipe(magnets),
    SHAKASHAKA: Recipe(shakashaka),
}
