"""How divisions into regions of some kind of shape are generated."""

from collections.abc import Collection, Mapping

from solvers.catalog.divisions import shapes
from solvers.catalog.divisions.forms import GREY, RING
from solvers.catalog.divisions.sketches import divided, extra, lawful, regions_of, sparse
from solvers.clues.forms import Clue
from solvers.generation import Draft, Job, Recipe
from solvers.generation.packing import Tile, any_tile, growing, packed
from solvers.grids.motions import overlap, poses
from solvers.notation.lines import BORDERED
from solvers.rules.elbows import bend_of
from solvers.rules.region_snakes import ways_on


def pentominoes(job: Job) -> Draft:
    """The cells that five does not divide are black corners."""
    grid, by_rules = job.grid, lawful(job)
    corners = [grid.table[y][x] for y, x in ((0, 0), (-1, -1), (0, -1), (-1, 0))]
    cells = [cell for cell in job.cells if cell not in corners[: len(job.cells) % 5]]

    def suits(tile: Tile, home: Mapping[str, Tile]) -> bool:
        left = grid.groups(cell for cell in cells if cell not in home and cell not in tile)
        return by_rules(tile, home) and not any(len(group) % 5 for group in left)

    bare = divided(job, packed(grid, job.random, growing(grid, job.random, [5]), suits, cells))
    return sparse(job, bare, extra(bare.measured(cells), bare))


def sashigane(job: Job) -> Draft:
    grid, random = job.grid, job.random
    bare, clues = job.answered(job.blank(), {BORDERED: 0.4}), dict[str, Clue]()
    for region in regions_of(bare):
        ways = {cell: ways_on(grid, cell, region) for cell in region}
        clues |= {cell: Clue(heading=each[0]) for cell, each in ways.items() if len(each) == 1}
        number = random.choice([(), (len(region),), (len(region),)])
        clues[bend_of(grid, region) or ""] = Clue(RING.symbol, number)
    return sparse(job, bare, extra(bare.with_clues(clues), bare))


def double_choco(job: Job) -> Draft:
    grid, random = job.grid, job.random
    grown = growing(grid, random, (1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5))

    def offer(cell: str, free: Collection[str]) -> Tile:
        """One half, and then the other."""
        half = grown(cell, free)
        left = set(free).difference(half)
        rim = [other for own in half for other in grid.neighbours[own] if other in left]
        for _ in range(10 if rim else 0):
            start, end = random.choice(half), random.choice(rim)
            if not (ways := list(poses(grid, start, end))):
                continue
            pose = random.choice(ways)
            if len(image := overlap(grid, start, end, pose, half, left)) == len(half):
                return (*half, *image.values())
        return ()

    tiles, grey = packed(grid, random, offer, any_tile), dict[str, bool]()
    for tile in tiles * 3:  # each is turned to match its neighbours, so that borders do not show
        first = {cell: 2 * index < len(tile) for index, cell in enumerate(tile)}
        beside = ((c, o) for c in tile for o in grid.neighbours[c] if o in grey and o not in first)
        flipped = sum(1 if first[c] != grey[o] else -1 for c, o in beside) > 0
        grey |= {cell: dark != flipped for cell, dark in first.items()}
    bare = divided(job, tiles).with_clues({c: Clue(GREY.symbol) for c in grey if grey[c]})
    numbers = {c: Clue(GREY.symbol * grey[c], (len(t) // 2,)) for t in tiles for c in t}
    return sparse(job, bare, extra(bare.with_clues(numbers), bare))


RECIPES = {
    shapes.PENTOMINOUS: Recipe(pentominoes),
    shapes.FIVECELLS: Recipe(pentominoes),
    shapes.SASHIGANE: Recipe(sashigane),
    shapes.DOUBLE_CHOCO: Recipe(double_choco, size=8, sizes=range(6, 11, 2)),
}
