"""Random ways to part a grid into regions. Each raises Rejected if it finds none."""

from collections.abc import Iterable, Sequence
from random import Random

from solvers.generation.draft import Rejected, require
from solvers.grids.grid import Grid

Regions = list[list[str]]

_TRIES = 200


def random_regions(
    grid: Grid, random: Random, sizes: Sequence[int], cells: Iterable[str] | None = None
) -> Regions:
    """Regions with sizes drawn from `sizes`; repeat a size there to get it more often."""
    cells = list(grid.cells if cells is None else cells)
    for _ in range(_TRIES):
        if (regions := _carved(grid, random, sizes, cells)) is not None:
            return regions
    raise Rejected("no regions of these sizes were found")


def _carved(grid: Grid, random: Random, sizes: Sequence[int], cells: list[str]) -> Regions | None:
    free, near = dict.fromkeys(random.sample(cells, len(cells))), grid.neighbours

    def room(cell: str) -> int:
        return sum(other in free for other in near[cell])

    regions: Regions = []
    while free:
        # The most hemmed-in cells go first, or they would be left over.
        region, size = [min(free, key=room)], random.choice(sizes)
        del free[region[0]]
        while len(region) < size and (rim := [o for c in region for o in near[c] if o in free]):
            region.append(min(rim, key=lambda cell: room(cell) * random.random()))
            del free[region[-1]]
        if len(region) in sizes:
            regions.append(region)
            continue
        beside = {other for cell in region for other in near[cell]}
        hosts = [r for r in regions if len(r) + len(region) in sizes and not beside.isdisjoint(r)]
        if not hosts:
            return None
        random.choice(hosts).extend(region)
    return regions


def grown_regions(
    grid: Grid,
    random: Random,
    seeds: Iterable[Iterable[str]],
    cells: Iterable[str] | None = None,
    *,
    uneven: int = 1,
) -> Regions:
    """A region round each seed, in their order. The more `uneven`, the more their sizes differ."""
    regions = [list(seed) for seed in seeds]
    free = set(grid.cells if cells is None else cells).difference(*regions)
    rims = [[other for cell in region for other in grid.neighbours[cell]] for region in regions]
    paces = [random.randint(1, 10) ** uneven for _ in regions]
    while free:
        require(any(paces), "some cells are out of reach of every seed")
        (index,) = random.choices(range(len(regions)), paces)
        rims[index] = [cell for cell in rims[index] if cell in free]
        if rims[index]:
            cell = random.choice(rims[index])
            free.remove(cell)
            regions[index].append(cell)
            rims[index] += grid.neighbours[cell]
        else:
            paces[index] = 0
    return regions


def merged_regions(grid: Grid, random: Random, regions: Regions, count: int) -> Regions:
    """The regions, joined `count` at a time with neighbours."""
    owner = {cell: index for index, cells in enumerate(regions) for cell in cells}
    near = [
        sorted({owner.get(o, index) for cell in cells for o in grid.neighbours[cell]} - {index})
        for index, cells in enumerate(regions)
    ]
    for _ in range(_TRIES):
        free, merged = random.sample(range(len(regions)), len(regions)), []
        while free:
            group = [min(free, key=lambda index: sum(other in free for other in near[index]))]
            free.remove(group[0])
            while len(group) < count and (rim := [o for i in group for o in near[i] if o in free]):
                group.append(random.choice(rim))
                free.remove(group[-1])
            if len(group) < count:
                break
            merged.append([cell for index in group for cell in regions[index]])
        else:
            return merged
    raise Rejected("the regions cannot be joined evenly")


def moved_cell(
    grid: Grid,
    random: Random,
    regions: Iterable[Sequence[str]],
    cell: str,
    sizes: range | None = None,
) -> Regions:
    """The regions with a cell given to one beside it. The one that it leaves stays in one piece."""
    moved = [list(cells) for cells in regions]
    sizes = sizes or range(1, len(grid.cells) + 1)
    home = next((cells for cells in moved if cell in cells), [])
    beside = set(grid.neighbours[cell])
    hosts = [r for r in moved if r is not home and len(r) + 1 in sizes and not beside.isdisjoint(r)]
    require(hosts and len(home) - 1 in sizes, "no region can take the cell")
    home.remove(cell)
    require(len(list(grid.groups(home))) <= 1, "the region would fall apart")
    random.choice(hosts).append(cell)
    return [cells for cells in moved if cells]


def random_rectangles(
    grid: Grid,
    random: Random,
    areas: Sequence[int],
    cells: Iterable[str] | None = None,
    *,
    longest: int | None = None,
) -> Regions:
    """Rectangles of a square grid, with areas drawn from `areas` and no side beyond `longest`."""
    table, wanted = grid.table, set(grid.cells if cells is None else cells)
    longest = longest or max(areas)
    shapes = [
        (area // width, width)
        for area in areas
        for width in range(1, longest + 1)
        if not area % width and area // width <= longest
    ]
    spots = [(y, x) for y, row in enumerate(table) for x, cell in enumerate(row) if cell in wanted]
    for _ in range(_TRIES):
        free = dict.fromkeys(random.sample(spots, len(spots)))
        regions: Regions = []
        while free and (block := _block(free, random.sample(shapes, len(shapes)), random)):
            regions.append([table[y][x] for y, x in block])
            for spot in block:
                del free[spot]
        if not free:
            return regions
    raise Rejected("no rectangles of these areas were found")


def _block(
    free: dict[tuple[int, int], None], shapes: list[tuple[int, int]], random: Random
) -> list[tuple[int, int]]:
    """The first shape that fits with a corner on the most hemmed-in spot."""

    def room(spot: tuple[int, int]) -> int:
        y, x = spot
        return sum(near in free for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)))

    y, x = min(free, key=room)
    for height, width in shapes:
        corners = [(top, left) for top in (y, y - height + 1) for left in (x, x - width + 1)]
        for top, left in random.sample(corners, 4):
            block = [(top + i, left + j) for i in range(height) for j in range(width)]
            if all(spot in free for spot in block):
                return block
    return []
