"""The angles of cells, and the shapes that follow from them, on any flat tiling."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid, heading_of
from solvers.grids.memory import per_grid
from solvers.shapes import Point


class Corner(NamedTuple):
    angle: int
    before: str  # the cell beyond the side that ends here, going clockwise; "" at the rim
    after: str


@per_grid
def corners_of(grid: Grid) -> Mapping[str, Mapping[Point, Corner]]:
    """For each cell, clockwise."""

    def beyond(cell: str, start: Point, end: Point) -> str:
        cells = grid.edges.get((start, end)) or grid.edges[end, start]
        return next((other for other in cells if other != cell), "")

    found: dict[str, dict[Point, Corner]] = {}
    for cell in paced(grid.cells):
        points = grid.corners(cell)
        found[cell] = {
            at: Corner(
                (heading_of(at, points[n - 1]) - heading_of(at, following)) % 360,
                beyond(cell, points[n - 1], at),
                beyond(cell, at, following),
            )
            for n, (at, following) in enumerate(zip(points, points[1:] + points[:1], strict=True))
        }
    return found


class Fan(NamedTuple):
    """Cells that follow each other round a vertex, but do not close the ring."""

    cells: tuple[str, ...]
    angle: int
    flanks: tuple[str, ...]  # the cells on either side of it


def fans(grid: Grid) -> Iterator[Fan]:
    corners = corners_of(grid)
    for first in paced(grid.cells):
        for at, (_, _, behind) in corners[first].items():
            cells, angle, cell = list[str](), 0, first
            while cell and cell != behind:
                cells.append(cell)
                angle, cell = angle + corners[cell][at].angle, corners[cell][at].before
                yield Fan(tuple(cells), angle, tuple(dict.fromkeys(filter(None, (behind, cell)))))


def likeness(grid: Grid, cells: Sequence[str]) -> tuple[tuple[int, int], ...]:
    """Equal for groups that fit on each other cell for cell, turned or flipped as need be."""
    return _likeness(grid, frozenset(cells))


@per_grid
def _likeness(grid: Grid, cells: frozenset[str]) -> tuple[tuple[int, int], ...]:
    corners = corners_of(grid)
    clockwise = {c: [(k.angle, k.after) for k in corners[c].values()] for c in cells}
    mirrored = {c: [(k.angle, k.before) for k in corners[c].values()][::-1] for c in cells}
    return min(
        tuple(_walk(rings, first, start))
        for rings in (clockwise, mirrored)
        for first, ring in rings.items()
        for start in range(len(ring))
    )


def _walk(
    rings: Mapping[str, list[tuple[int, str]]], first: str, start: int
) -> Iterator[tuple[int, int]]:
    """Round each cell in the order met: an angle, and the number of the cell beyond, or -1."""
    checkpoint()
    numbers, queue = {first: 0}, [(first, start)]
    for cell, entry in queue:
        for angle, other in rings[cell][entry:] + rings[cell][:entry]:
            if other in rings and other not in numbers:
                numbers[other] = len(numbers)
                queue.append((other, [each for _, each in rings[other]].index(cell)))
            yield angle, numbers.get(other, -1)
