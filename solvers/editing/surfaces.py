"""The places that a setter's cursor can be in. To the board, each of them is a cell."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from solvers.drawing.scene import Cell
from solvers.editing.parts import slot
from solvers.grids.grid import Grid, Lane, Table
from solvers.grids.square import SquareGrid
from solvers.shapes import Point, rounded


@dataclass(frozen=True)
class Surface:
    cells: list[Cell]
    table: list[list[str]] | None


def of_cells(grid: Grid, depths: Mapping[str, int]) -> Surface:
    """The grid's cells, and round them as many places for clues as each side is deep."""
    square = isinstance(grid, SquareGrid)
    # Rounded as the ends of edges are, since a drag finds an edge by a corner of its cell.
    corners = {c: list(map(rounded, grid.corners(c))) for c in grid.cells}
    cells = [Cell(place=c, centre=grid.centre(c), points=corners[c]) for c in grid.cells]
    cells += (
        _square(slot(lane, depth), beyond(grid, lane, depth), 1 if square else 0.5)
        for side, deepest in depths.items()
        for lane in grid.sides[side]
        for depth in range(1, deepest + 1)
    )
    if square:
        # The corners take no clue. They make the table a rectangle, as in a spreadsheet.
        xs, ys = ({cell["centre"][axis] for cell in cells} for axis in (0, 1))
        gaps = {(x, y) for x in xs for y in ys} - {cell["centre"] for cell in cells}
        cells += (_square(f"corner{n}", at, 1) for n, at in enumerate(sorted(gaps), 1))
    return Surface(cells, _in_rows(cells) if square or depths else None)


def of_points(grid: Grid, table: Table, where: Mapping[str, Point]) -> Surface:
    """Vertices, or the middles of edges and cells too, each in a square as large as fits."""
    points = [where[place] for row in table for place in row]
    across = (where[b][0] - where[a][0] for row in table for a, b in pairwise(row))
    down = (where[b[0]][1] - where[a[0]][1] for a, b in pairwise(table))
    side = _room(points) if grid.names_inside else min([1.0, *across, *down])
    places = (place for row in table for place in row)
    cells = [_square(place, at, side) for place, at in zip(places, points, strict=True)]
    return Surface(cells, None if grid.names_inside else [list(row) for row in table])


def _room(points: Sequence[Point]) -> float:
    """The side of the largest squares round these points that do not overlap, up to 1."""
    ordered, side = sorted(points), 1.0
    for index, (x, y) in enumerate(ordered):
        for other_x, other_y in ordered[index + 1 : bisect(ordered, (x + side, y))]:
            side = min(side, max(other_x - x, abs(other_y - y)))
    return side


def beyond(grid: Grid, lane: Lane, depth: float) -> Point:
    """So many cells before the lane's first."""
    away = depth if isinstance(grid, SquareGrid) else 0.2 + grid.standoff + 0.6 * depth
    return rounded(grid.before(lane, away))


def _square(place: str, centre: Point, side: float) -> Cell:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    points = [(centre[0] + dx * side / 2, centre[1] + dy * side / 2) for dx, dy in corners]
    return Cell(place=place, centre=centre, points=points)


def _in_rows(cells: Iterable[Cell]) -> list[list[str]]:
    rows: dict[float, list[str]] = {}
    for cell in sorted(cells, key=lambda cell: cell["centre"]):
        rows.setdefault(round(cell["centre"][1], 2), []).append(cell["place"])
    return [rows[height] for height in sorted(rows)]
