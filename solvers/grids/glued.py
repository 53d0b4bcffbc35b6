"""Square grids whose opposite sides are glued together, so that they have no rim."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from solvers.deadline import paced
from solvers.errors import PuzzleError
from solvers.grids.grid import Edge
from solvers.grids.square import SquareGrid
from solvers.shapes import Point

_ROUND_A_VERTEX = ((-1, -1), (-1, 0), (0, 0), (0, -1))


class Glued(SquareGrid):
    """A glued edge is named from the left or the top side: `r2c1-left`, `r1c3-top`.

    It lies on the page twice. `segments` and `points` give it where it is named, and `twins` on the
    far side. Lanes and rays are those of the page, and stop at its border.
    """

    reversing: ClassVar[bool]  # whether a side meets its opposite the other way round
    standoff = 1  # past the margin that repeats the far side

    def __post_init__(self) -> None:
        super().__post_init__()
        for key, count in (("rows", self.rows), ("columns", self.columns)):
            if count < 2:
                raise PuzzleError(f"A grid with glued sides needs 2 {key} or more.", key=(key,))

    def cell_at(self, row: int, column: int) -> str:
        """Counted from 0, and up to one grid's length beyond any side."""
        if not 0 <= column < self.columns:
            row, column = self.rows - 1 - row if self.reversing else row, column % self.columns
        if not 0 <= row < self.rows:
            row, column = row % self.rows, self.columns - 1 - column if self.reversing else column
        return self.table[row][column]

    @cached_property
    def page(self) -> SquareGrid:
        return SquareGrid(self.rows, self.columns)

    @cached_property
    def _seams(self) -> dict[str, tuple[str, str]]:
        """For each glued edge, the cell on its far side, and that cell's edge on the page."""
        lefts = ((row[0], 180, self.cell_at(r, -1)) for r, row in enumerate(self.table))
        tops = ((cell, 270, self.cell_at(-1, c)) for c, cell in enumerate(self.table[0]))
        walls = self.page.walls
        return {walls[near][h]: (far, walls[far][h - 180]) for near, h, far in (*lefts, *tops)}

    @cached_property
    def twins(self) -> Mapping[str, Edge]:
        return {name: self.page.segments[twin] for name, (_, twin) in self._seams.items()}

    @cached_property
    def outlines(self) -> list[list[Edge]]:
        return []

    @cached_property
    def segments(self) -> Mapping[str, Edge]:
        beside = self.page.beside
        return {e: at for e, at in self.page.segments.items() if beside[e][1:] or e in self._seams}

    @cached_property
    def beside(self) -> Mapping[str, tuple[str, ...]]:
        return {e: self.page.beside[e] + self._seams.get(e, ())[:1] for e in paced(self.segments)}

    @cached_property
    def walls(self) -> Mapping[str, Mapping[int, str]]:
        names = {twin: name for name, (_, twin) in self._seams.items()}
        return {
            cell: {heading: names.get(edge, edge) for heading, edge in walls.items()}
            for cell, walls in paced(self.page.walls.items())
        }

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        return {cell: tuple(dict.fromkeys(ways.values())) for cell, ways in self.links.at.items()}

    @cached_property
    def vertices(self) -> Mapping[Point, tuple[str, ...]]:
        return {
            (x, y): tuple(
                dict.fromkeys(self.cell_at(int(y) + dy, int(x) + dx) for dy, dx in _ROUND_A_VERTEX)
            )
            for x, y in paced(self.page.vertices)
        }

    @cached_property
    def vertex_names(self) -> Mapping[Point, str]:
        """Points that are glued together have one name."""
        names = dict(self.page.vertex_names)
        for _ in range(2):  # on a torus, the last corner gets its name by way of another
            for name, twin in self.twins.items():
                ends = self.segments[name]
                for near, far in zip(ends, twin if self.reversing else twin[::-1], strict=True):
                    first, last = sorted((near, far), key=lambda point: point[::-1])
                    names[last] = names[first]
        return names

    @cached_property
    def points(self) -> Mapping[str, Point]:
        places = (*self.cells, *self.segments, *self.around)
        return {place: self.page.points[place] for place in places}


class Torus(Glued):
    """What leaves by one side comes back on the opposite one, in the same row or column."""

    name = "torus"
    reversing = False


class ProjectivePlane(Glued):
    """What leaves by one side comes back on the opposite one, in the mirrored row or column."""

    name = "projective-plane"
    reversing = True
