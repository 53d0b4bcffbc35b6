"""How puzzles about areas are generated."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from solvers.answer import Answer, State
from solvers.catalog.areas import islands, sketches, views, walls
from solvers.catalog.areas.circles import EMPTY_CIRCLE
from solvers.clues.forms import Clue
from solvers.generation import Doubt, Draft, Job, Recipe, random_loop, require
from solvers.generation.cluing import BLACK, WHITE, with_circles, with_margins
from solvers.generation.outlines import outlined
from solvers.grids.hexagonal import HexGrid
from solvers.notation.entries import CELLS
from solvers.notation.lines import EDGES
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Given
from solvers.rules.derived import INSIDE
from solvers.rules.snakes import DeadEnds


def _dropped(given: Given) -> list[Hashable | None]:
    return [None]


def flipped(draft: Draft, doubt: Doubt) -> Answer:
    """With the other colour in the doubtful cell, and perhaps in some that touch it."""
    near = doubt.random.sample(draft.grid.touching[doubt.cell], doubt.random.randrange(3))
    cells = draft.answer[CELLS]
    return {CELLS: cells | {cell: int(not cells[cell]) for cell in [doubt.cell, *near]}}


def numbers_in_gaps(share: float) -> Callable[[Job], Draft]:
    """For genres in which any unshaded cell may hold a clue."""

    def make(job: Job) -> Draft:
        draft = job.answered(job.blank(), {SHADED: share})
        return job.thinned(draft.measured(draft.cells(UNSHADED)), weaker=_dropped)

    return make


def numbered_areas(job: Job, draft: Draft, symbols: Mapping[State, str], largest: int) -> Draft:
    """With one number in each area of these states, after the state's symbol."""

    def clued(draft: Draft, moving: str | None = None) -> Draft:
        """Each stays where it was, if possible."""
        old, clues = draft.puzzle.clues("cells"), {}
        for state, symbol in symbols.items():
            for area in draft.grid.groups(draft.cells(state)):
                require(len(area) <= largest)
                kept = [] if moving in area else [cell for cell in area if cell in old]
                clues[job.random.choice(kept or area)] = Clue(symbol, (len(area),))
        require(4 * sum(clue.number == 1 for clue in clues.values()) <= len(clues) + 2)
        return draft.without().with_clues(clues)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        if doubt.random.random() < 0.4:
            return clued(draft, doubt.cell)
        return clued(draft.with_answer(flipped(draft, doubt)))

    return job.deducible(job.eased(job.repaired(clued(draft), change, steps=60), change))


def nurikabe(job: Job) -> Draft:
    board = job.blank()
    largest = 10 if isinstance(board.grid, HexGrid) else 7  # a wall of hexagons must be sparser
    wall = sketches.wall_round_islands(board.grid, job.random, largest)
    return numbered_areas(job, Draft(board, wall), {UNSHADED: ""}, largest + 2)


def light_and_shadow(job: Job) -> Draft:
    draft = job.draft(sketches.patchwork(job.grid, job.random, largest=7))
    return numbered_areas(job, draft, {SHADED: BLACK.symbol, UNSHADED: WHITE.symbol}, 9)


def kurotto(job: Job) -> Draft:
    def weaker(given: Given) -> list[Hashable | None]:
        return [None, Clue(EMPTY_CIRCLE.symbol)] if job.random.random() < 0.3 else [None]

    draft = job.draft(sketches.small_areas(job.grid, job.random, largest=4))
    return job.thinned(draft.measured(draft.cells(UNSHADED)), weaker=weaker)


def nurimisaki(job: Job) -> Draft:
    def circled(draft: Draft) -> Draft:
        ends = sketches.ends_of(draft.grid, draft.cells(UNSHADED))
        return draft.without().measured(ends)

    draft = circled(job.answered(job.blank(), {SHADED: 0.45}, ignoring=(DeadEnds,)))
    draft = job.repaired(draft, lambda d, doubt: circled(d.with_answer(flipped(d, doubt))))
    return job.thinned(draft, weaker=lambda given: [Clue(EMPTY_CIRCLE.symbol)])


def cave(job: Job) -> Draft:
    draft = job.draft({EDGES: random_loop(job.grid, job.random, 0.8, fenced=True)})
    require(0.5 <= draft.share(INSIDE) <= 0.75)
    return job.thinned(draft.measured(draft.cells(INSIDE)))


def creek(job: Job) -> Draft:
    draft = job.answered(job.blank(), {SHADED: 0.5})
    return job.thinned(draft.measured(job.grid.around, key="vertices"), weaker=_dropped)


def half_shaded(job: Job) -> Draft:
    return job.thinned(with_circles(job.answered(job.blank(), {SHADED: 0.5})))


def snake(job: Job) -> Draft:
    draft = job.draft(sketches.long_snake(job.grid, job.random))
    require(draft.share(SHADED) >= 0.42)
    body = draft.cells(SHADED)
    ends = sketches.ends_of(job.grid, body)
    draft = draft.with_clues({cell: BLACK if cell in ends else WHITE for cell in body})
    draft = with_margins(draft)
    # The white circles go first, so that the numbers carry the puzzle.
    draft = job.thinned(draft, ["cells"], staying=lambda given: given[2] == BLACK)
    return job.thinned(draft, ["outside"])


def hitori(job: Job) -> Draft:
    def repeated(draft: Draft, cell: str) -> Draft:
        """With a number in a shaded cell that is also unshaded in line with it."""
        require(SHADED.holds(draft.answer, cell))
        line = (other for way in job.grid.walls[cell] for other in job.grid.ray(cell, way))
        twin = job.random.choice([other for other in line if UNSHADED.holds(draft.answer, other)])
        return draft.with_clues({cell: draft.puzzle.clues("cells")[twin]})

    # Were there room for one more shaded cell, shading it would be a second solution.
    draft = job.answered(job.blank(), {SHADED: 1})
    numbers = sketches.distinct_in_lines(job.grid, job.random)
    draft = draft.with_clues({cell: Clue(numbers=(number,)) for cell, number in numbers.items()})
    for cell in draft.cells(SHADED):
        draft = repeated(draft, cell)
    return job.repaired(draft, lambda d, doubt: repeated(d, doubt.cell))


_on_hexagons = partial(Recipe, size=11)

RECIPES = {
    islands.NURIKABE: Recipe(nurikabe, choices=1),
    islands.NURIKABE_HEXAGONAL: _on_hexagons(outlined(nurikabe), choices=1),
    walls.TAPA: Recipe(numbers_in_gaps(0.62)),
    walls.TAPA_HEXAGONAL: _on_hexagons(outlined(numbers_in_gaps(0.55))),
    views.KURODOKO: Recipe(numbers_in_gaps(0.26)),
    islands.KUROTTO: Recipe(kurotto),
    islands.LIGHT_AND_SHADOW: Recipe(light_and_shadow, choices=1),
    views.CANAL_VIEW: Recipe(numbers_in_gaps(0.6)),
    views.NURIMISAKI: Recipe(nurimisaki),
    views.CAVE: Recipe(cave),
    walls.CREEK: Recipe(creek),
    walls.YIN_YANG: Recipe(half_shaded),
    walls.SNAKE: Recipe(snake),
    walls.HITORI: Recipe(hitori),
}
