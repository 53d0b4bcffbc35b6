"""The square tiling. Counting gives it some geometry sooner than the general way does."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise, zip_longest

from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Edge, Lane
from solvers.grids.lattice import Lattice, lanes_along
from solvers.shapes import Point

_GUIDE_EVERY = 5


class SquareGrid(Lattice):
    name = "square"

    def corners(self, cell: str) -> tuple[Point, ...]:
        y, x = self.position(cell)
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        return (
            *lanes_along("row", 0, ("left", "right"), self.table),
            *lanes_along("column", 90, ("top", "bottom"), zip(*self.table, strict=True)),
        )

    @cached_property
    def _polygons(self) -> dict[str, tuple[Point, ...]]:
        lines = ([(x, y) for x in range(self.columns + 1)] for y in range(self.rows + 1))
        polygons: dict[str, tuple[Point, ...]] = {}
        for row, (top, bottom) in zip(self.table, pairwise(lines), strict=True):
            checkpoint()
            corners = zip(top, top[1:], bottom[1:], bottom, strict=False)
            polygons.update(zip(row, corners, strict=True))
        return polygons

    @cached_property
    def _centres(self) -> dict[str, Point]:
        return {
            cell: (at[0][0] + 0.5, at[0][1] + 0.5) for cell, at in paced(self._polygons.items())
        }

    @cached_property
    def edges(self) -> Mapping[Edge, tuple[str, ...]]:
        edges: dict[Edge, tuple[str, ...]] = {}
        table, last_row, last_column = self.table, self.rows - 1, self.columns - 1
        for cell, (a, b, c, d) in paced(self._polygons.items()):
            x, y = map(int, a)
            if not y:
                edges[a, b] = (cell,)
            edges[b, c] = (cell, table[y][x + 1]) if x < last_column else (cell,)
            edges[c, d] = (cell, table[y + 1][x]) if y < last_row else (cell,)
            if not x:
                edges[d, a] = (cell,)
        return edges

    @cached_property
    def vertices(self) -> Mapping[Point, tuple[str, ...]]:
        around: dict[Point, list[str]] = {
            at: [] for c in paced(self._polygons.values()) for at in c
        }
        # Clockwise from the top left, a vertex is these corners of the cells round it.
        for corner in (2, 3, 0, 1):
            for cell, corners in paced(self._polygons.items()):
                around[corners[corner]].append(cell)
        return dict(zip(around, map(tuple, around.values()), strict=True))

    @cached_property
    def beside(self) -> Mapping[str, tuple[str, ...]]:
        beside: dict[str, tuple[str, ...]] = {}
        for y, (row, next_row) in enumerate(pairwise([*self.table, ()])):
            checkpoint()
            for x, (cell, right, below) in enumerate(zip_longest(row, row[1:], next_row)):
                if not y:
                    beside[f"{cell}-top"] = (cell,)
                beside[f"{cell}-{right or 'right'}"] = (cell, right) if right else (cell,)
                beside[f"{cell}-{below or 'bottom'}"] = (cell, below) if below else (cell,)
                if not x:
                    beside[f"{cell}-left"] = (cell,)
        return beside

    @cached_property
    def segments(self) -> Mapping[str, Edge]:
        return dict(zip(self.beside, self.edges, strict=True))

    @cached_property
    def vertex_names(self) -> Mapping[Point, str]:
        names: dict[Point, str] = {}
        for y, row in enumerate(self.table):
            checkpoint()
            for x, cell in enumerate(row):
                if not (x or y):
                    names[0, 0] = f"{cell}@top-left"
                if not y:
                    names[x + 1, 0] = f"{cell}@top-right"
                names[x + 1, y + 1] = f"{cell}@bottom-right"
                if not x:
                    names[0, y + 1] = f"{cell}@bottom-left"
        return names

    @cached_property
    def walls(self) -> Mapping[str, Mapping[int, str]]:
        names = iter(self.beside)  # in the order of `edges`
        walls: dict[str, Mapping[int, str]] = {}
        for y, row in enumerate(self.table):
            checkpoint()
            for x, cell in enumerate(row):
                top = walls[self.table[y - 1][x]][90] if y else next(names)
                right, bottom = next(names), next(names)
                left = walls[row[x - 1]][0] if x else next(names)
                walls[cell] = {270: top, 0: right, 90: bottom, 180: left}
        return walls

    def guides(self) -> list[Edge]:
        across = range(_GUIDE_EVERY, self.rows, _GUIDE_EVERY)
        down = range(_GUIDE_EVERY, self.columns, _GUIDE_EVERY)
        return [
            *(((0, y), (self.columns, y)) for y in across),
            *(((x, 0), (x, self.rows)) for x in down),
        ]
