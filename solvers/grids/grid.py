"""What every grid offers. A tiling gives its cells' outlines and its lanes; the rest follows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import atan2
from typing import ClassVar, Self

from solvers.deadline import checkpoint, paced

Point = tuple[float, float]  # in cell widths; x runs right and y runs down
Edge = tuple[Point, Point]


@dataclass(frozen=True)
class Lane:
    """A straight line of cells, as seen from one side of the grid."""

    side: str
    axis: str  # such as "row"
    number: int
    heading: int  # degrees clockwise from rightwards
    cells: tuple[str, ...] = field(repr=False)
    forwards: bool  # each line is two lanes; this is the one that is read by default

    @property
    def place(self) -> str:
        return f"{self.side}{self.number}"

    @property
    def name(self) -> str:
        return f"{self.axis} {self.number}"

    @property
    def label(self) -> str:
        return f"{self.name} from the {self.side}"


class Grid(ABC):
    """Subclasses are frozen dataclasses, so that grids are equal by value."""

    keys: ClassVar[tuple[str, ...]]  # those of a puzzle file that describe the grid

    @classmethod
    @abstractmethod
    def read(cls, document: Mapping[str, object]) -> Self: ...

    @abstractmethod
    def write(self) -> dict[str, object]: ...

    @property
    @abstractmethod
    def table(self) -> tuple[tuple[str, ...], ...]:
        """The cells in the lines of text in which a file lists them."""

    @abstractmethod
    def corners(self, cell: str) -> tuple[Point, ...]:
        """The cell's outline, clockwise. Cells that meet must give the very same points."""

    @property
    def lanes(self) -> tuple[Lane, ...]:
        return ()

    def guides(self) -> list[Edge]:
        """Heavier lines that help with counting, and have no meaning."""
        return []

    @cached_property
    def cells(self) -> tuple[str, ...]:
        return tuple(cell for row in self.table for cell in row)

    def centre(self, cell: str) -> Point:
        xs, ys = zip(*self.corners(cell), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    @cached_property
    def sides(self) -> Mapping[str, list[Lane]]:
        sides: dict[str, list[Lane]] = {}
        for lane in self.lanes:
            sides.setdefault(lane.side, []).append(lane)
        return sides

    def ray(self, cell: str, heading: int) -> tuple[str, ...]:
        """The cells beyond this one, as far as the edge of the grid."""
        cells = self._lane_through[heading % 360][cell].cells
        return cells[cells.index(cell) + 1 :]

    @cached_property
    def _lane_through(self) -> dict[int, dict[str, Lane]]:
        lanes: dict[int, dict[str, Lane]] = {}
        for lane in self.lanes:
            checkpoint()
            lanes.setdefault(lane.heading, {}).update(dict.fromkeys(lane.cells, lane))
        return lanes

    @cached_property
    def edges(self) -> Mapping[Edge, tuple[str, ...]]:
        """The one or two cells beside each edge, which runs clockwise round the first of them."""
        edges: dict[Edge, tuple[str, ...]] = {}
        for cell in paced(self.cells):
            corners = self.corners(cell)
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                if (end, start) in edges:
                    edges[end, start] += (cell,)
                else:
                    edges[start, end] = (cell,)
        return edges

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """The cells that share an edge with each cell."""
        neighbours: dict[str, tuple[str, ...]] = dict.fromkeys(self.cells, ())
        for cells in paced(self.edges.values()):
            if len(cells) == 2:
                neighbours[cells[0]] += cells[1:]
                neighbours[cells[1]] += cells[:1]
        return neighbours

    @cached_property
    def vertices(self) -> Mapping[Point, tuple[str, ...]]:
        """The cells round each vertex, clockwise."""
        bearings: dict[Point, tuple[tuple[float, str], ...]] = {}
        for cell in paced(self.cells):
            centre_x, centre_y = self.centre(cell)
            for x, y in self.corners(cell):
                bearing = atan2(centre_y - y, centre_x - x)
                bearings[x, y] = (*bearings.get((x, y), ()), (bearing, cell))
        return {
            vertex: tuple(cell for _, cell in sorted(around))
            for vertex, around in paced(bearings.items())
        }

    @cached_property
    def outlines(self) -> list[list[Edge]]:
        """The closed paths that bound the grid: one, unless it has holes or is in pieces."""
        onward = {edge[0]: edge for edge, cells in paced(self.edges.items()) if len(cells) == 1}
        outlines = []
        while onward:
            outline, point = [], next(iter(onward))
            while point in onward:
                outline.append(onward.pop(point))
                point = outline[-1][1]
            outlines.append(outline)
        return outlines

    def groups(self, cells: Iterable[str]) -> Iterator[list[str]]:
        """These cells, in the groups that are joined edge to edge."""
        ordered = list(cells)
        left, neighbours = set(ordered), self.neighbours
        for first in paced(ordered):
            if first not in left:
                continue
            left.remove(first)
            group = [first]
            for cell in group:
                checkpoint()
                joined = [other for other in neighbours[cell] if other in left]
                left.difference_update(joined)
                group += joined
            yield group
