"""How puzzles of arrows and chains are generated."""

from collections.abc import Hashable, Mapping

from solvers.catalog.pointers import ARROW_MAZE, ARROWS_KILLER, HIDATO, JAPANESE_ARROWS
from solvers.catalog.pointers.chaining import arrow_maze, hidato
from solvers.clues.cages import CAGE_SUM, main_cells, ring_cells
from solvers.clues.forms import Clue
from solvers.generation import Draft, Job, Recipe, Rejected, require
from solvers.grids.compass import WINDS, ahead
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.notation.ring import ARROWS
from solvers.puzzle import Given
from solvers.rules.ring_arrows import inward_winds, values_of

_SWEEPS = 60


def japanese_arrows(job: Job) -> Draft:
    """Each arrow that is wrong turns to where its number is right, or else takes a new one."""
    grid, random = job.grid, job.random
    rays = {
        cell: {wind: ray for wind, step in WINDS.items() if (ray := ahead(grid, cell, step))}
        for cell in grid.cells
    }

    def long_one(cell: str, winds: list[str]) -> str:
        return random.choices(winds, [len(rays[cell][wind]) ** 2 for wind in winds])[0]

    arrows = {cell: long_one(cell, list(rays[cell])) for cell in grid.cells}
    numbers: dict[str, Value] = {c: random.randint(1, len(rays[c][arrows[c]])) for c in grid.cells}
    for _ in range(_SWEEPS):
        settled = True
        for cell in job.some(grid.cells, 1):
            kinds = {wind: len({numbers[c] for c in ray}) for wind, ray in rays[cell].items()}
            if kinds[arrows[cell]] != numbers[cell]:
                fitting = [wind for wind, count in kinds.items() if count == numbers[cell]]
                arrows[cell] = long_one(cell, fitting or list(kinds))
                numbers[cell], settled = kinds[arrows[cell]], False
        if settled:
            require(len(set(numbers.values())) >= min(4, job.rows - 1), "few different numbers")
            clues = {cell: Clue(wind, (int(numbers[cell]),)) for cell, wind in arrows.items()}
            draft = job.draft({CELLS: numbers}).with_clues(clues)
            draft = job.thinned(draft, ["cells"], staying=lambda given: True)
            given = sum(bool(clue.numbers) for clue in draft.puzzle.clues("cells").values())
            require(given <= 0.2 * len(grid.cells), "many givens")
            return draft
    raise Rejected("the arrows do not settle")


def _cages(job: Job, values: Mapping[str, int]) -> list[list[str]]:
    free, cages = dict.fromkeys(job.some(values, 1)), []
    while len(free) > 0.2 * len(values):
        cage = [free.popitem()[0]]
        for _ in range(job.random.choice([1, 1, 2, 2, 3])):
            rim = (other for cell in cage for other in job.grid.neighbours[cell] if other in free)
            if fitting := [cell for cell in rim if values[cell] not in map(values.get, cage)]:
                cage.append(job.random.choice(fitting))
                del free[cage[-1]]
        cages += [sorted(cage, key=job.grid.cells.index)] * (len(cage) > 1)
    return cages


def arrows_killer(job: Job) -> Draft:
    """Every cage keeps its sum."""
    grid = job.grid
    arrows: dict[str, Value] = {
        c: job.random.choice(inward_winds(grid, c)) for c in ring_cells(grid)
    }
    counts = values_of(grid, {ARROWS: arrows})
    values = {cell: counts[cell] for cell in main_cells(grid)}
    cages, clues = _cages(job, values), {cell: Clue("", (n,)) for cell, n in values.items()}
    for cage in cages:
        clues[cage[0]] = Clue(CAGE_SUM.symbol, (sum(values[c] for c in cage), values[cage[0]]))

    def without_value(given: Given) -> list[Hashable | None]:
        clue = clues[given[1]]
        return [Clue(clue.symbol, clue.numbers[:1]) if clue.symbol else None]

    draft = job.draft({ARROWS: arrows}).with_regions(cages).with_clues(clues)
    return job.thinned(draft, ["cells"], weaker=without_value)


RECIPES = {
    ARROW_MAZE: Recipe(arrow_maze, size=6, sizes=range(4, 9), choices=1),
    HIDATO: Recipe(hidato, size=9, sizes=range(4, 11), choices=1),
    JAPANESE_ARROWS: Recipe(japanese_arrows, size=6, sizes=range(4, 9), choices=1),
    ARROWS_KILLER: Recipe(arrows_killer, size=7, sizes=range(5, 10), choices=1),
}
