"""Aquarium, Stostone and Regional Yajilin."""

from dataclasses import replace
from itertools import chain

from solvers.catalog.stones.recipes import round_stones
from solvers.generation import Doubt, Draft, random_regions, require, shift_border
from solvers.generation.lookahead import within
from solvers.joints.symmetries.generation.job import CagedJob
from solvers.notation.shading import SHADED
from solvers.rules.derived import UNVISITED


def aquarium(job: CagedJob) -> Draft:
    """A richer type needs smaller regions in the cage, so those follow the water."""
    grid, level = job.grid, dict[str, int]()
    for cell in job.cage.cells:
        if cell not in level:
            level |= dict.fromkeys(job.orbit(cell, job.kind), int(job.random.random() < 0.55))
    require(0.35 <= sum(level.values()) / len(level) <= 0.7, "the cage is too wet or too dry")
    rooms = []
    for room in random_regions(grid, job.random, range(4, 11)):
        wet = [grid.points[cell][1] for cell in room if level.get(cell)]
        flooded = [c for c in room if level.get(c) == 0 and wet and grid.points[c][1] >= min(wet)]
        rooms += [flooded, [cell for cell in room if cell not in flooded]]
    draft = job.symmetric(job.blank(rooms), {SHADED: 0.6})
    require(0.4 <= draft.share(SHADED) <= 0.65, "there is too little water, or too much")
    require(0.3 <= len(job.inside.intersection(draft.cells(SHADED))) / len(job.inside) <= 0.75)
    for cell in job.some(grid.cells, 1):
        draft = _joined(job, draft, cell)
    lanes = (lane.place for lane in grid.lanes if lane.forwards)
    draft = job.repaired(draft.measured(lanes, key="outside"), shift_border, steps=30)
    return job.thinned(draft, ["outside"])


def _joined(job: CagedJob, draft: Draft, cell: str) -> Draft:
    """If the cell is a region by itself, it joins another where the water stays at rest."""
    regions = draft.puzzle.regions
    for other in job.grid.neighbours[cell] if (cell,) in regions else ():
        wider = (
            (*cells, cell) if other in cells else cells for cells in regions if cells != (cell,)
        )
        if (joined := draft.with_regions(wider)).valid:
            return joined
    return draft


def stostone(job: CagedJob) -> Draft:
    def change(draft: Draft, doubt: Doubt) -> Draft:
        return shift_border(draft, doubt).measured_in_regions()

    stones = job.adopted(round_stones(replace(job, free=(job.kind,)), job.genre.rules[-1]))
    return job.thinned(job.repaired(stones, change, steps=30), ["cells"])


def regional_yajilin(job: CagedJob) -> Draft:
    """Each cell begins as a region, which says all. Those join while deduction gets through."""
    grid, reach = job.grid, job.recipe.ceilings[max(job.difficulty - 1, 1)]
    draft = job.symmetric(job.blank(), {UNVISITED: 1})

    def deducible(regions: list[list[str]]) -> bool:
        return within(draft.with_regions(regions).measured_in_regions(), reach)

    def joined(regions: list[list[str]], cell: str, other: str) -> list[list[str]]:
        pair = [cells for cells in regions if cell in cells or other in cells]
        return [*(cells for cells in regions if cells not in pair), list(chain(*pair))]

    require(deducible([[cell] for cell in grid.cells]), "the unused cells do not settle the loop")
    # A region of visited cells hides nothing, so those are joined with no test.
    unused = draft.cells(UNVISITED)
    regions = random_regions(grid, job.random, (1, 2, 3, 3, 4, 4, 5), draft.outside(UNVISITED))
    regions += ([cell] for cell in unused)
    for cell in chain(job.some(unused, 1), job.some(grid.cells, 1)):
        size = {each: len(cells) for cells in regions for each in cells}
        others = job.some(grid.neighbours[cell], 1) if size[cell] < 3 else []
        wider = (joined(regions, cell, o) for o in others if size[cell] + size[o] <= 7)
        regions = next((r for r in wider if len(r) < len(regions) and deducible(r)), regions)
    require(sum(len(cells) == 1 for cells in regions) <= 2, "too many regions have one cell")
    return job.thinned(draft.with_regions(regions).measured_in_regions(), ["cells"])
