"""Random answers with a character that sampling from the rules alone would not give them."""

from collections.abc import Collection
from random import Random

from solvers.answer import Answer
from solvers.generation import Rejected, require
from solvers.generation.answers import shading_of
from solvers.generation.chains import longest_chain
from solvers.grids.grid import Grid

_SWEEPS = 100  # tries to flip each cell of a wall
_SNAKE_MOVES = 60  # for each cell


def _area_at(grid: Grid, cell: str, cells: Collection[str]) -> list[str]:
    """The area that the cell has, or would have if it were one of these."""
    area = [cell]
    for each in area:
        area += [other for other in grid.neighbours[each] if other in cells and other not in area]
    return area


def _can_spare(grid: Grid, area: set[str], cell: str) -> bool:
    """Whether the area stays in one piece without the cell. Its surroundings often tell."""
    return any(
        len(list(grid.groups(cells))) == 1
        for cells in (area.intersection(grid.touching[cell]), area - {cell})
    )


def ends_of(grid: Grid, cells: list[str]) -> list[str]:
    within = set(cells)
    return [cell for cell in cells if len(within.intersection(grid.neighbours[cell])) == 1]


def small_areas(grid: Grid, random: Random, largest: int) -> Answer:
    shaded: set[str] = set()
    for cell in random.sample(grid.cells, len(grid.cells)):
        if len(_area_at(grid, cell, shaded)) <= random.randint(largest - 2, largest):
            shaded.add(cell)
    return shading_of(grid, shaded)


def patchwork(grid: Grid, random: Random, largest: int) -> Answer:
    """Small areas of both colours, of which few are lone cells. Misfits are flipped until so."""
    colours = [set(random.sample(grid.cells, len(grid.cells) // 2))]
    colours.append(set(grid.cells) - colours[0])
    for _ in range(_SWEEPS * 5):
        areas = [a for own in colours for a in grid.groups(c for c in grid.cells if c in own)]
        large = [area for area in areas if len(area) > largest]
        lone = [area for area in areas if not area[1:]]
        if not large and 5 * len(lone) <= len(areas):
            return shading_of(grid, colours[0])
        for area in large or [random.choice(lone)]:
            near = area if large else [*area, *grid.neighbours[area[0]]]
            cell = min(
                random.sample(near, min(3, len(near))),
                key=lambda c: max(largest, len(_area_at(grid, c, colours[c in colours[0]]))),
            )
            for own in colours:
                own ^= {cell}
    raise Rejected("the areas do not settle")


def wall_round_islands(grid: Grid, random: Random, largest: int) -> Answer:
    """A connected wall with no full vertex, found by annealing. Lone cells of land are costly."""
    rim = {start for outline in grid.outlines for start, _ in outline}
    blocks = {
        cell: [grid.vertices[at] for at in grid.corners(cell) if at not in rim]
        for cell in grid.cells
    }
    wall, land = set(grid.cells), set[str]()

    def cost(island: Collection[str]) -> float:
        return {1: 2, 2: 0.8}.get(len(island), 0.3)

    for sweep in range(_SWEEPS):
        heat = 0.8 + 3 * (1 - sweep / _SWEEPS) ** 2
        for cell in random.sample(grid.cells, len(grid.cells)):
            island = _area_at(grid, cell, land)
            pools = sum(all(c == cell or c in wall for c in block) for block in blocks[cell])
            # How much better the cell is as land than as wall.
            gain = 6 * pools + sum(map(cost, grid.groups(island[1:]))) - cost(island)
            if len(island) > largest or random.gauss(gain, heat) < 0:
                if not wall.isdisjoint(grid.neighbours[cell]):
                    land.discard(cell)
                    wall.add(cell)
            elif cell in wall and _can_spare(grid, wall, cell):
                wall.remove(cell)
                land.add(cell)
    require(not any(wall.issuperset(block) for each in blocks.values() for block in each))
    return shading_of(grid, wall)


def long_snake(grid: Grid, random: Random) -> Answer:
    def onward(body: list[str]) -> list[str]:
        behind, neck = set(body[:-2]), body[-2:-1]
        return [
            cell
            for cell in grid.neighbours[body[-1]]
            if cell not in neck and behind.isdisjoint(grid.touching[cell])
        ]

    moves = _SNAKE_MOVES * len(grid.cells)
    return shading_of(grid, longest_chain(random, random.choice(grid.cells), onward, moves))


def distinct_in_lines(grid: Grid, random: Random) -> dict[str, int]:
    """Part of a Latin square."""
    count = max(len(grid.table), len(grid.table[0]))
    rows, columns, numbers = (random.sample(range(count), count) for _ in range(3))
    return {
        cell: 1 + numbers[(row + column) % count]
        for row, cells in zip(rows, grid.table, strict=False)
        for column, cell in zip(columns, cells, strict=False)
    }
