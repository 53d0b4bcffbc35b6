"""The shapes are dropped on the grid at random, and the clues are read off them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import takewhile

from solvers.catalog.figures import PENTOPIA, SHAPES, STATUE_PARK, TREN
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE, Clue
from solvers.clues.pieces import Piece, Pieces
from solvers.generation import Doubt, Draft, Job, Recipe, require, reveal
from solvers.generation.answers import shading_of
from solvers.grids.figures import placements
from solvers.notation.lines import BORDERS
from solvers.notation.outlines import clued_pieces, outlined
from solvers.notation.shading import SHADED, UNSHADED
from solvers.rules.cars import cars_over, roads_of
from solvers.sat.claims import Claim


def scattered(
    job: Job,
    bank: Pieces,
    pieces: Iterable[Piece],
    around: Mapping[str, Sequence[str]],
    fits: Callable[[set[str]], bool] = lambda shaded: True,
) -> Draft:
    """Each shape for which there is still room."""
    puzzle = job.blank(givens=[bank.given(tuple(sorted(pieces)))])
    figures, shaded, near = bank.figures(puzzle), set[str](), set[str]()
    for figure in job.random.sample(figures, len(figures)):
        free = [cells for cells in placements(job.grid, figure) if near.isdisjoint(cells)]
        job.random.shuffle(free)
        cells = next((cells for cells in free if fits(shaded.union(cells))), ())
        shaded.update(cells)
        near.update(other for cell in cells for other in around[cell])
    return Draft(puzzle, shading_of(job.grid, shaded))


def thinned_from_few(job: Job, full: Draft, share: float) -> Draft:
    """Each clue that is tried costs a search among all placements, so it starts from few."""
    hidden = job.some(full.puzzle.clues("cells"), 1 - share)
    return job.thinned(job.repaired(full.with_clues(dict.fromkeys(hidden)), reveal(full)))


def statues(job: Job) -> Draft:
    """The shapes of a Statue Park, with no clue in the grid yet."""
    grid = job.grid

    def open_ground(shaded: set[str]) -> bool:
        return len(list(grid.groups(cell for cell in grid.cells if cell not in shaded))) == 1

    sets = ["tetrominoes"] * (1 + (len(grid.cells) >= 90))
    draft = scattered(job, SHAPES, SHAPES.parse(sets), grid.neighbours, open_ground)
    require(draft.valid, "a shape has no room")
    return draft


def statue_park(job: Job) -> Draft:
    draft = statues(job)
    black = dict.fromkeys(draft.cells(SHADED), Clue(BLACK_CIRCLE.symbol))
    white = dict.fromkeys(draft.cells(UNSHADED), Clue(WHITE_CIRCLE.symbol))
    return job.thinned(draft.with_clues(black | white))


def pentopia(job: Job) -> Draft:
    sets = ["pentominoes" if len(job.grid.cells) >= 64 else "tetrominoes"]
    draft = scattered(job, SHAPES, SHAPES.parse(sets), job.grid.touching)
    return thinned_from_few(job, draft.measured(draft.cells(UNSHADED), Clue("^")), 0.4)


def _parked(job: Job, cars: Mapping[str, Claim]) -> Draft:
    """The cars are listed by the cell of their clue."""
    covered, clues = {cell for car in cars.values() for cell in car}, {}
    for cell, car in cars.items():
        roads = (takewhile(lambda c: c not in covered, road) for road in roads_of(job.grid, car))
        clues[cell] = Clue(numbers=(sum(len(list(road)) for road in roads),))
    return job.draft({BORDERS: outlined(job.grid, cars.values())}).with_clues(clues)


def _park(job: Job, cars: dict[str, Claim], cell: str) -> None:
    covered = {each for car in cars.values() for each in car}
    if options := [car for car in cars_over(job.grid, cell) if covered.isdisjoint(car)]:
        cars[cell] = job.random.choice(options)


def _parked_anew(job: Job, draft: Draft, doubt: Doubt) -> Draft:
    clues, cars = draft.puzzle.clues("cells"), {}
    for cells in clued_pieces(draft.puzzle, draft.answer[BORDERS]):
        if doubt.cell not in cells:
            [clue] = (cell for cell in cells if cell in clues)
            cars[clue] = tuple(sorted(cells, key=job.grid.points.__getitem__))
    _park(job, cars, doubt.cell)
    return _parked(job, cars)


def tren(job: Job) -> Draft:
    cars: dict[str, Claim] = {}
    for cell in job.some(job.grid.cells, 0.3):
        _park(job, cars, cell)
    return job.repaired(_parked(job, cars), partial(_parked_anew, job))


RECIPES = {
    STATUE_PARK: Recipe(statue_park, sizes=range(7, 12)),
    PENTOPIA: Recipe(pentopia, size=8, sizes=range(6, 11)),
    TREN: Recipe(tren, choices=2),
}
