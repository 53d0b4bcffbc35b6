"""Shakashaka and Four Winds."""

from solvers.catalog.placements.black_cells import TRIANGLE
from solvers.catalog.placements.recipes import slanted, squared_off
from solvers.clues.forms import Clue
from solvers.generation import Doubt, Draft, require
from solvers.generation.sampling import nearest
from solvers.joints.symmetries.cages import with_types
from solvers.joints.symmetries.generation.job import CagedJob
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle

_UNKNOWN = Clue(numbers=(None,))
_SOURCES = 0.19  # the share of black cells in a Four Winds


def shakashaka(job: CagedJob) -> Draft:
    grid, covered = job.grid, dict[str, Value]()
    for sides in ((1, 2, 3), (1, 1, 2), (1, 2), (1,), (1,)):
        for top in job.random.sample(list(grid.vertices), len(grid.vertices) // 2):
            cells = slanted(grid, top, job.random.choice(sides), job.random.choice(sides))
            whole = cells if job.inside.isdisjoint(cells) else job.closed(cells)
            # Images that overlap in part would make no rectangles.
            if whole and not len(whole) % len(cells) and covered.keys().isdisjoint(whole):
                covered |= whole
    values = {cell: covered.get(cell, VACANT) for cell in grid.cells}

    def add_black(draft: Draft, doubt: Doubt) -> Draft:
        require(values[doubt.cell] == VACANT)
        black = [*draft.puzzle.clues("cells"), doubt.cell]
        return job.adopted(squared_off(job.plain, draft.answer[CELLS], black))

    draft = job.adopted(squared_off(job.plain, values, []))
    require(draft.share(TRIANGLE) >= 0.4, "the triangles are few")
    require(len(draft.puzzle.clues("cells")) <= 0.2 * len(grid.cells), "too many cells are black")
    draft = job.repaired(draft, add_black, steps=14)
    return job.thinned(draft, ["cells"], staying=lambda given: True)


def four_winds(job: CagedJob) -> Draft:
    """Lines cover all else, so the black cells in the cage have at least the answer's symmetry."""
    grid, disguise, sources = job.grid, job.disguise(), list[str]()

    def scatter(groups: list[list[str]], share: float) -> None:
        for cells in groups:
            more = [*sources, *cells]
            apart = all(other not in more for cell in cells for other in grid.neighbours[cell])
            if apart and cells[0] not in sources and len(more) <= share:
                sources.extend(cells)

    def blown(cells: list[str]) -> Puzzle:
        return job.blank(givens=(("cells", cell, _UNKNOWN) for cell in cells))

    def move(draft: Draft, doubt: Doubt) -> Draft:
        cells = list(draft.puzzle.clues("cells"))
        near = [c for c in grid.touching[doubt.cell] if c in cells and c not in job.inside]
        require(near and doubt.cell not in cells and doubt.cell not in job.inside)
        cells[cells.index(doubt.random.choice(near))] = doubt.cell
        return job.adopted(nearest(with_types(blown(cells), [job.kind]), draft.answer).remeasured())

    scatter(
        [job.orbit(cell, disguise) for cell in job.some(job.cage.cells, 1)], len(job.inside) / 4
    )
    scatter([[cell] for cell in job.some(job.outside, 1)], _SOURCES * len(grid.cells))
    return job.repaired(job.symmetric(blown(sources), {}).remeasured(), move, steps=15)
