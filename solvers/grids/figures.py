"""Shapes made of cells, apart from where they lie: polyominoes, polyhexes and the like."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.shapes import Point, towards

Step = tuple[int, int]  # the index of an earlier cell, and the heading from it to the next one
Silhouette = tuple[Point, ...]  # equal for figures that match after turning or flipping

_AT_ONCE = 256  # first cells, from which a figure is walked side by side


class Figure(NamedTuple):
    """A way to walk through a group of cells, from a first one."""

    steps: tuple[Step, ...]
    turn: int  # the least rotation that fits the tiling, in degrees


def figure_of(grid: Grid, cells: Sequence[str]) -> Figure:
    """Of cells that are joined edge to edge."""
    left, order, steps = set(cells[1:]), [cells[0]], []
    for index, cell in enumerate(order):
        for heading, other in grid.steps[cell].items():
            if other in left:
                left.remove(other)
                order.append(other)
                steps.append((index, heading))
    sides = len(grid.walls[cells[0]])
    # Cells with an odd number of sides come in two positions, each the other turned over.
    return Figure(tuple(steps), 360 // (sides * (1 + sides % 2)))


@lru_cache(maxsize=64)
def _poses(figure: Figure) -> dict[Silhouette, tuple[Step, ...]]:
    poses = {}
    for flip in (1, -1):
        for angle in range(0, 360, figure.turn):
            steps = tuple((at, (flip * heading + angle) % 360) for at, heading in figure.steps)
            points = [(0.0, 0.0)]
            for at, heading in paced(steps):
                points.append(towards(points[at], heading, 1))
            left, top = map(min, zip(*points, strict=True))
            poses[tuple(sorted((round(x - left, 3), round(y - top, 3)) for x, y in points))] = steps
    return poses


@lru_cache(maxsize=4096)
def silhouette(figure: Figure) -> Silhouette:
    return min(_poses(figure))


class Silhouettes:
    """Of many small groups on one grid, most of which are shifted copies of each other."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._centres = {cell: complex(*grid.centre(cell)) for cell in paced(grid.cells)}
        self._known: dict[tuple[complex, ...], Silhouette] = {}

    def of(self, cells: Sequence[str]) -> Silhouette:
        centres, first = self._centres, self._centres[cells[0]]
        offsets = tuple([centres[cell] - first for cell in cells])
        if (known := self._known.get(offsets)) is None:
            known = self._known[offsets] = silhouette(figure_of(self._grid, cells))
        return known


def placements(grid: Grid, figure: Figure) -> Iterator[tuple[str, ...]]:
    """Every set of cells that the figure can cover, turned or flipped as need be."""
    onward = _onward(grid)
    for steps in _poses(figure).values():
        for start in range(0, len(grid.cells), _AT_ONCE):
            checkpoint()
            columns: list[Sequence[str]] = [grid.cells[start : start + _AT_ONCE]]
            for at, heading in steps:
                columns.append(list(map(onward.get(heading, {}).get, columns[at], repeat(""))))
            yield from filter(all, zip(*columns, strict=True))


@per_grid
def _onward(grid: Grid) -> dict[int, dict[str, str]]:
    """By heading, the neighbour of each cell that has one that way."""
    onward: dict[int, dict[str, str]] = {}
    for cell, steps in paced(grid.steps.items()):
        for heading, other in steps.items():
            onward.setdefault(heading, {})[cell] = other
    return onward


def groups_within(grid: Grid, cells: Collection[str], size: int) -> Iterator[tuple[str, ...]]:
    """Every group of `size` of these cells that is joined edge to edge, once."""
    free = set(cells)

    def grow(group: tuple[str, ...], rim: list[str]) -> Iterator[tuple[str, ...]]:
        # A cell that has been on the rim is not free, so no later branch can pick it up again.
        for index, cell in enumerate(rim, 1):
            if len(group) + 1 == size:
                yield (*group, cell)
            else:
                beyond = [other for other in grid.neighbours[cell] if other in free]
                free.difference_update(beyond)
                yield from grow((*group, cell), rim[index:] + beyond)
                free.update(beyond)

    for first in cells:
        checkpoint()
        free.remove(first)
        yield from grow((), [first])
