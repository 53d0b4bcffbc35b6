"""How puzzles whose regions are filled are generated."""

from solvers.catalog.areas.circles import EMPTY_CIRCLE
from solvers.catalog.areas.sketches import ends_of
from solvers.catalog.rooms.fillings import GOAL, START, TRIANGLE
from solvers.clues.forms import Clue
from solvers.generation import Doubt, Draft, Job, random_regions, require, shift_border
from solvers.generation.cluing import with_margins
from solvers.notation.shading import SHADED, UNSHADED
from solvers.rules.mazes import Maze, NoLoop, way_between

_ENDS = (Clue(START.symbol), Clue(GOAL.symbol))


def aquarium(job: Job) -> Draft:
    rooms = random_regions(job.grid, job.random, range(3, 10))
    draft = with_margins(job.answered(job.blank(rooms), {SHADED: 0.65}))
    require(0.4 <= draft.share(SHADED) <= 0.65, "there is too little water, or too much")
    return job.thinned(job.repaired(draft, shift_border), ["outside"])


def nurimaze(job: Job) -> Draft:
    def merged(draft: Draft, doubt: Doubt) -> Draft:
        pair = {doubt.cell, job.random.choice(grid.neighbours[doubt.cell])}
        kept = [cells for cells in draft.puzzle.regions if pair.isdisjoint(cells)]
        joined = [cell for cells in draft.puzzle.regions if cells not in kept for cell in cells]
        require(len(joined) <= 5)
        return draft.with_regions([*kept, joined])

    def farthest(start: str) -> str:
        steps = grid.links.distances([start], set(open_cells), len(open_cells))
        return max(ends_of(grid, open_cells), key=steps.__getitem__)

    grid = job.grid
    draft = job.answered(job.blank(), {SHADED: 0.42}, ignoring=(Maze,), adding=[NoLoop(UNSHADED)])
    open_cells = draft.cells(UNSHADED)
    goal = farthest(start := farthest(open_cells[0]))
    way = way_between(grid, start, goal, UNSHADED, draft.answer)
    signs = {c: Clue((EMPTY_CIRCLE if c in way else TRIANGLE).symbol) for c in open_cells}
    draft = draft.with_clues(signs | dict(zip((start, goal), _ENDS, strict=True))).with_regions(
        room
        for cells in (open_cells, draft.cells(SHADED))
        for room in random_regions(grid, job.random, (1, 1, 2, 2, 2, 3, 3), cells)
    )
    draft = job.repaired(draft, merged)
    return job.thinned(draft, ["cells"], weaker=lambda given: [] if given[2] in _ENDS else [None])
