"""How puzzles that divide the grid are generated."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from random import Random

from solvers.catalog.divisions import ARAF, FILLOMINO, SHIKAKU, SPIRAL_GALAXIES, TATAMIBARI
from solvers.catalog.divisions.forms import DOT
from solvers.clues.forms import Clue
from solvers.clues.inside import anywhere
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    random_rectangles,
    random_regions,
    require,
)
from solvers.generation.lookahead import GUESSING
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.rules.division import CluesInEachRegion, Region, division
from solvers.rules.galaxies import half_turn
from solvers.rules.rectangles import RectangleClues


def _divided(job: Job, regions: Iterable[Iterable[str]]) -> Draft:
    label = {cell: number for number, cells in enumerate(regions) for cell in cells}
    ends = job.grid.links.ends
    return job.draft({BORDERS: {e: int(label[a] != label[b]) for e, (a, b) in ends.items()}})


def _move_clue(draft: Draft, doubt: Doubt) -> Draft:
    clues, region = draft.puzzle.clues("cells"), division(draft.puzzle, draft.answer).of[doubt.cell]
    require(doubt.cell not in clues)
    old = next(cell for cell in region if cell in clues)
    return draft.with_clues({old: None, doubt.cell: clues[old]})


def _one_clue_each(job: Job, draft: Draft) -> Draft:
    regions = division(draft.puzzle, draft.answer).regions
    return job.repaired(draft.measured(map(job.random.choice, regions)), _move_clue, steps=40)


def shikaku(job: Job) -> Draft:
    areas = [n for n in (2, 3, 4, 4, 5, 6, 6, 8, 8, 9, 10, 12, 12) if 4 * n <= len(job.grid.cells)]
    rectangles = random_rectangles(job.grid, job.random, areas, longest=6)
    return _one_clue_each(job, _divided(job, rectangles))


def tatamibari(job: Job) -> Draft:
    draft = job.answered(job.blank(), {BORDERED: 0.5}, ignoring=(CluesInEachRegion, RectangleClues))
    areas = list(map(len, division(draft.puzzle, draft.answer).regions))
    require(max(areas) <= 16 and areas.count(1) <= 0.3 * len(areas), "the rectangles are dull")
    return _one_clue_each(job, draft)


def spiral_galaxies(job: Job) -> Draft:
    grid, random = job.grid, job.random
    places = [place for row in anywhere().table(grid) for place in row]
    free, galaxies = set(grid.cells), {}

    def grown(dot: str, area: int) -> list[str]:
        cells, opposite = list(grid.cells_at(dot)), half_turn(grid, dot)
        while len(cells) < area:
            rim = (other for cell in cells for other in grid.neighbours[cell] if other in free)
            if not (pairs := [c for c in rim if c not in cells and opposite(c) in free]):
                break
            cells += [cell := random.choice(pairs), opposite(cell)]
        return cells

    while places := [place for place in places if free.issuperset(grid.cells_at(place))]:
        area = random.randint(4, max(6, min(14, len(grid.cells) // 6)))
        tried = {dot: grown(dot, area) for dot in random.sample(places, min(8, len(places)))}

        def worth(dot: str, tried: dict[str, list[str]] = tried) -> int:
            left = free.difference(tried[dot])
            stranded = sum(left.isdisjoint(grid.neighbours[cell]) for cell in left)
            return len(tried[dot]) - 4 * stranded

        dot = max(tried, key=worth)
        galaxies[dot] = tried[dot]
        free.difference_update(tried[dot])
    require(sum(len(cells) == 1 for cells in galaxies.values()) <= 0.25 * len(galaxies))
    dots = dict.fromkeys(galaxies, Clue(DOT.symbol))
    return _divided(job, galaxies.values()).with_clues(dots, "dots")


def _bounds(grid: Grid, region: Sequence[str], random: Random) -> dict[str, Clue]:
    """Two numbers far apart, which leave the region few other shapes."""

    def apart(pair: tuple[str, str]) -> float:
        return grid.links.distances(pair[:1], region, len(region))[pair[1]] + 1.5 * random.random()

    low, high = max(permutations(region, 2), key=apart)
    below, above = random.choices((1, 2), (5, 1), k=2)
    return {
        low: Clue(numbers=(max(1, len(region) - below),)),
        high: Clue(numbers=(len(region) + above,)),
    }


def araf(job: Job) -> Draft:
    grid, random, sizes = job.grid, job.random, (3, 3, 4, 4, 5, 5, 6, 7)

    def carved(kept: list[Region], clues: Mapping[str, Clue]) -> Draft:
        """The regions that are kept, with their clues, and new ones in the rest of the grid."""
        taken = {cell for region in kept for cell in region}
        fresh = random_regions(grid, random, sizes, (c for c in grid.cells if c not in taken))
        clues = {cell: clue for cell, clue in clues.items() if cell in taken}
        for region in fresh:
            clues |= _bounds(grid, region, random)
        return _divided(job, [*kept, *fresh]).with_clues(clues)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        near = {doubt.cell, random.choice(grid.neighbours[doubt.cell])}
        regions = division(draft.puzzle, draft.answer).regions
        return carved([r for r in regions if near.isdisjoint(r)], draft.puzzle.clues("cells"))

    return job.repaired(carved([], {}), change, steps=60)


def fillomino(job: Job) -> Draft:
    grid, sizes = job.grid, (1, 2, 3, 3, 4, 4, 5, 5, 6, 7)
    regions = random_regions(grid, job.random, sizes)
    for _ in range(200):
        home = {cell: region for region in regions for cell in region}
        pairs = ((home[one], home[other]) for one, other in grid.links.ends.values())
        if not (twins := [(a, b) for a, b in pairs if a is not b and len(a) == len(b)]):
            break
        one, other = job.random.choice(twins)
        third = home[job.random.choice(grid.neighbours[job.random.choice(one)])]
        cells = dict.fromkeys([*one, *other, *third])
        regions = [region for region in regions if region[0] not in cells]
        regions += random_regions(grid, job.random, sizes, cells)
    return job.thinned(_divided(job, regions).measured(grid.cells), ["cells"])


RECIPES = {
    SHIKAKU: Recipe(shikaku, sizes=range(5, 18), choices=12, ceilings=(0, 2, GUESSING)),
    TATAMIBARI: Recipe(tatamibari, sizes=range(5, 11), choices=2, ceilings=(2, 4, GUESSING)),
    SPIRAL_GALAXIES: Recipe(spiral_galaxies, sizes=range(5, 15), choices=8),
    ARAF: Recipe(araf, size=8, sizes=range(5, 11)),
    FILLOMINO: Recipe(fillomino, ceilings=(6, GUESSING + 10, GUESSING + 60)),
}
