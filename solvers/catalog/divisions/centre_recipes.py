"""How regions that grow from their clues are generated."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random
from string import ascii_uppercase

from solvers.catalog.divisions import centres
from solvers.catalog.divisions.forms import DOT
from solvers.catalog.divisions.sketches import divided, move_clue, regions_of
from solvers.clues.cells import open_clues
from solvers.clues.forms import Clue
from solvers.clues.inside import anywhere
from solvers.generation import Doubt, Draft, Job, Recipe, random_regions, require
from solvers.generation.lookahead import GUESSING
from solvers.generation.packing import Tile, growing, packed
from solvers.generation.paring import pared
from solvers.grids.figures import Silhouette
from solvers.grids.grid import Grid
from solvers.grids.motions import half_turn, offsets, shift
from solvers.rules.division import Region, division
from solvers.rules.rectangles import sides_of
from solvers.rules.stretches import stretch_lengths
from solvers.rules.tiles import shape_of


def spiral_galaxies(job: Job) -> Draft:
    grid, random = job.grid, job.random
    places = [place for row in anywhere().table(grid) for place in row]
    free, galaxies = set(job.cells), {}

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
    return divided(job, galaxies.values()).with_clues(dots, "dots")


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
        fresh = random_regions(grid, random, sizes, (c for c in job.cells if c not in taken))
        clues = {cell: clue for cell, clue in clues.items() if cell in taken}
        for region in fresh:
            clues |= _bounds(grid, region, random)
        return divided(job, [*kept, *fresh]).with_clues(clues)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        near = {doubt.cell, random.choice(grid.neighbours[doubt.cell])}
        regions = regions_of(draft)
        return carved([r for r in regions if near.isdisjoint(r)], draft.puzzle.clues("cells"))

    return job.repaired(carved([], {}), change, steps=60)


def compass(job: Job) -> Draft:
    sizes = [n for n in range(4, 10) if 4 * n <= len(job.grid.cells)]
    regions = random_regions(job.grid, job.random, sizes, job.cells)
    draft = divided(job, regions).measured(map(job.random.choice, regions))
    full = job.repaired(draft, lambda draft, doubt: move_clue(draft, doubt).remeasured(), steps=20)
    clues = open_clues(full.puzzle)

    def build(kept: list[tuple[str, int]]) -> Draft:
        def shown(cell: str) -> Clue:
            numbers = enumerate(clues[cell].numbers)
            return Clue(numbers=tuple(n if (cell, side) in kept else None for side, n in numbers))

        return full.with_clues({cell: shown(cell) for cell in clues})

    numbers = [(cell, side) for cell in clues for side in range(4)]
    return replace(pared(job, job.random.sample(numbers, len(numbers)), build), steered=True)


def lohkous(job: Job) -> Draft:
    grid, random = job.grid, job.random
    black = set(grid.cells).difference(job.cells)
    nooks = {cell for cell in job.cells if len(black.intersection(grid.neighbours[cell])) > 1}

    def block(cell: str, free: Collection[str]) -> list[str]:
        across = [
            cell,
            *grid.ray(cell, random.choice((0, 180)))[: random.choice((0, 1, 1, 2, 2, 3))],
        ]
        heading, depth = random.choice((90, 270)), random.randint(0, 2)
        cells = [each for c in across for each in (c, *grid.ray(c, heading)[:depth])]
        return cells if all(each in free for each in cells) else []

    def offer(cell: str, free: Collection[str]) -> Tile:
        """One or two rectangles."""
        first = block(cell, free)
        second = block(random.choice(first), free) if first and random.random() < 0.9 else []
        return tuple(dict.fromkeys([*first, *second]))

    def suits(tile: Tile, home: Mapping[str, Tile]) -> bool:
        """Lengths of 1 and 2 together let a region wind wherever it likes."""
        lengths = stretch_lengths(grid, tile)
        winding = lengths[:2] == [1, 2] and random.random() < 0.5
        plain = sides_of(grid, tile) and len(lengths) > 1 and random.random() < 0.7
        least = 3 if nooks.isdisjoint(tile) else 1
        return not plain and least <= len(tile) < 10 and len(lengths) <= 3 and not winding

    def carved(kept: Sequence[Tile], old: Collection[str]) -> Draft:
        tiles = packed(grid, random, offer, suits, job.cells, kept)
        cells = (random.choice([c for c in tile if c in old] or tile) for tile in tiles)
        return divided(job, tiles).measured(cells)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        if random.random() < 0.7:
            return move_clue(draft, doubt)
        kept = [region for region in regions_of(draft) if doubt.cell not in region]
        return carved(kept, draft.puzzle.clues("cells"))

    return job.repaired(carved([], ()), change, steps=30)


def nikoji(job: Job) -> Draft:
    grid, random = job.grid, job.random
    fresh = growing(grid, random, (1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7))
    models: dict[Silhouette, Tile] = {}  # the first of each shape, whose first cell has the letter

    def offer(cell: str, free: Collection[str]) -> Tile:
        copies = (
            tuple(map(shift(grid, own, cell), model)) for model in models.values() for own in model
        )
        fitting = [copy for copy in copies if all(each in free for each in copy)]
        if fitting and random.random() < 0.2 * max(map(len, fitting)):
            return random.choices(fitting, [len(copy) ** 2 for copy in fitting])[0]
        tile = fresh(cell, free)
        return tuple(random.sample(tile, len(tile)))

    def suits(tile: Tile, home: Mapping[str, Tile]) -> bool:
        model = models.setdefault(shape_of(grid, tile), tile)
        return offsets(grid, tile, tile[0]) == offsets(grid, model, model[0])

    def change(draft: Draft, doubt: Doubt) -> Draft:
        """All the letters of one kind move alike."""
        clues, home = draft.puzzle.clues("cells"), division(draft.puzzle, draft.answer).of
        old = next(cell for cell in home[doubt.cell] if cell in clues)
        moved = {c: shift(grid, old, doubt.cell)(c) for c in clues if clues[c] == clues[old]}
        return draft.with_clues(dict.fromkeys(moved) | dict.fromkeys(moved.values(), clues[old]))

    tiles = sorted(
        packed(grid, random, offer, suits, job.cells), key=lambda t: grid.cells.index(t[0])
    )
    shapes = list(dict.fromkeys(shape_of(grid, tile) for tile in tiles))
    require(len(shapes) >= max(3, len(tiles) // 4), "there are too few letters")
    require(len(shapes) <= min(26, 2 + 0.35 * len(tiles)), "too few letters come twice")
    require(3.3 * len(tiles) <= 5 + len(job.cells), "the regions are too small")
    letters = {tile[0]: Clue(ascii_uppercase[shapes.index(shape_of(grid, tile))]) for tile in tiles}
    return job.repaired(divided(job, tiles).with_clues(letters), change, steps=8)


RECIPES = {
    centres.SPIRAL_GALAXIES: Recipe(spiral_galaxies, sizes=range(5, 15), choices=8),
    centres.ARAF: Recipe(araf, size=8, sizes=range(5, 11)),
    centres.COMPASS: Recipe(compass, size=8, sizes=range(5, 11), ceilings=(8, 25, GUESSING + 20)),
    centres.LOHKOUS: Recipe(
        lohkous, size=7, sizes=range(5, 9), choices=1, deepest=GUESSING + 30, effort=1000
    ),
    centres.NIKOJI: Recipe(
        nikoji, size=8, sizes=range(6, 11), choices=2, ceilings=(0, 15, GUESSING), effort=500
    ),
}
