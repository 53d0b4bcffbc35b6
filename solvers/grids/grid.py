"""What every grid offers. A tiling gives its cells' outlines and its lanes; the rest follows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import atan2, degrees
from typing import ClassVar, Self

from solvers.deadline import checkpoint, paced
from solvers.grids.graph import Graph, groups_of
from solvers.shapes import Point, towards

Edge = tuple[Point, Point]
Table = tuple[tuple[str, ...], ...]

RIGHT, DOWN, LEFT, UP = 0, 90, 180, 270  # as headings

_COMPASS = (
    *("right", "bottom-right", "bottom", "bottom-left"),
    *("left", "top-left", "top", "top-right"),
)


def heading_of(start: Point, end: Point) -> int:
    """In degrees clockwise from rightwards."""
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0]))) % 360


def compass(heading: int) -> str:
    return _COMPASS[round(heading / 45) % 8]


def _corner_name(centre: Point, corner: Point) -> str:
    """An octagon's corners lie half way between two points of the compass, and take the later."""
    eighths = degrees(atan2(corner[1] - centre[1], corner[0] - centre[0])) / 45
    return _COMPASS[round(eighths + 0.01) % 8]


def _midpoint(edge: Edge) -> Point:
    (x1, y1), (x2, y2) = edge
    return (x1 + x2) / 2, (y1 + y2) / 2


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
    name: ClassVar[str] = ""  # in a puzzle file, if a genre can be put on it
    shapes: ClassVar[tuple[str, ...]] = ()  # what its key `outline` may be
    standoff: ClassVar[float] = 0  # how much further out than usual the clues of lanes stand
    names_inside: ClassVar[bool] = False  # whether cells show their names, being hard to count

    @classmethod
    def title(cls) -> str:
        return cls.name.replace("-", " ").title()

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

    def folds(self) -> list[Edge]:
        """Where the faces of a solid meet."""
        return []

    @property
    def page(self) -> "Grid":
        """The grid as it is drawn, with any glued edges cut open."""
        return self

    @property
    def twins(self) -> Mapping[str, Edge]:
        """Where each glued edge lies a second time."""
        return {}

    def name_tags(self) -> Mapping[str, Point]:
        """Where to write the names of cells that are known by name, not by row and column."""
        return {}

    @cached_property
    def cells(self) -> tuple[str, ...]:
        return tuple(cell for row in self.table for cell in row)

    def centre(self, cell: str) -> Point:
        xs, ys = zip(*self.corners(cell), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    @cached_property
    def _polygons(self) -> dict[str, tuple[Point, ...]]:
        return {cell: self.corners(cell) for cell in paced(self.cells)}

    @cached_property
    def _centres(self) -> dict[str, Point]:
        return {cell: self.centre(cell) for cell in paced(self.cells)}

    @cached_property
    def sides(self) -> Mapping[str, list[Lane]]:
        sides: dict[str, list[Lane]] = {}
        for lane in self.lanes:
            sides.setdefault(lane.side, []).append(lane)
        return sides

    @cached_property
    def lane_at(self) -> Mapping[str, Lane]:
        return {lane.place: lane for lane in self.lanes}

    def before(self, lane: Lane, length: float) -> Point:
        """So far back from the centre of the lane's first cell, where its clues stand."""
        return towards(self.centre(lane.cells[0]), lane.heading, -length)

    def ray(self, cell: str, heading: int) -> tuple[str, ...]:
        """The cells beyond this one, as far as the edge of the grid."""
        cells = self._lane_through[heading % 360][cell].cells
        return cells[cells.index(cell) + 1 :]

    def rays(self, cell: str) -> dict[int, tuple[str, ...]]:
        """By each heading in which a lane runs through the cell, clockwise from the top."""
        return {way: self.ray(cell, way) for way in self._ways if cell in self._lane_through[way]}

    @cached_property
    def _ways(self) -> list[int]:
        return sorted(self._lane_through, key=lambda way: (way + 90) % 360)

    def in_line(self, cell: str) -> list[str]:
        """The other cells of its lanes, each once."""
        return list(dict.fromkeys(other for ray in self.rays(cell).values() for other in ray))

    @cached_property
    def longest_lane(self) -> int:
        return max(len(lane.cells) for lane in self.lanes)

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
            corners = self._polygons[cell]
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
            centre_x, centre_y = self._centres[cell]
            for x, y in self._polygons[cell]:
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

    @cached_property
    def touching(self) -> Mapping[str, tuple[str, ...]]:
        """The cells that share at least a vertex with each cell."""
        touching, round_vertex = {}, self.vertices.__getitem__
        for cell, corners in paced(self._polygons.items()):
            near = dict.fromkeys(chain.from_iterable(map(round_vertex, corners)))
            del near[cell]
            touching[cell] = tuple(near)
        return touching

    @cached_property
    def segments(self) -> Mapping[str, Edge]:
        """Every edge by its name: `r1c1-r1c2` between two cells, and `r1c1-top` on the rim."""
        return {
            "-".join(cells if cells[1:] else (*cells, self._rim_side(cells[0], at))): at
            for at, cells in paced(self.edges.items())
        }

    @cached_property
    def vertex_names(self) -> Mapping[Point, str]:
        """Each is named as a corner of the first cell that has it: `r1c1@bottom-right`."""
        names: dict[Point, str] = {}
        for cell in paced(self.cells):
            for corner in self._polygons[cell]:
                if corner not in names:
                    names[corner] = f"{cell}@{_corner_name(self._centres[cell], corner)}"
        return names

    def _rim_side(self, cell: str, edge: Edge) -> str:
        return self.side_name(cell, heading_of(self._centres[cell], _midpoint(edge)))

    def side_name(self, cell: str, heading: int) -> str:
        """A point of the compass for the edge that way from the centre, and for no other."""
        return compass(heading)

    @cached_property
    def beside(self) -> Mapping[str, tuple[str, ...]]:
        """The one or two cells beside each named edge."""
        return {name: self.edges[edge] for name, edge in self.segments.items()}

    @cached_property
    def around(self) -> Mapping[str, tuple[str, ...]]:
        """The cells round each named vertex, clockwise."""
        return {name: self.vertices[point] for point, name in self.vertex_names.items()}

    @cached_property
    def walls(self) -> Mapping[str, Mapping[int, str]]:
        """The edges of each cell, clockwise, by the heading from its centre to them."""
        names = {edge: name for name, edge in self.segments.items()}
        walls = {}
        for cell in paced(self.cells):
            centre, corners = self._centres[cell], self._polygons[cell]
            walls[cell] = {
                heading_of(centre, _midpoint(edge)): names.get(edge) or names[edge[1], edge[0]]
                for edge in zip(corners, corners[1:] + corners[:1], strict=True)
            }
        return walls

    @cached_property
    def steps(self) -> Mapping[str, Mapping[int, str]]:
        """The neighbours of each cell, by the heading to them."""
        at = self.links.at
        return {
            cell: {heading: at[cell][edge] for heading, edge in walls.items() if edge in at[cell]}
            for cell, walls in paced(self.walls.items())
        }

    @cached_property
    def links(self) -> Graph:
        """The cells, joined across the edges between them: where a line through centres runs."""
        inner = {name: (cells[0], cells[1]) for name, cells in self.beside.items() if cells[1:]}
        return Graph(self.cells, inner)

    @cached_property
    def fences(self) -> Graph:
        """The vertices, joined along every edge: where a line on the grid lines runs."""
        names = self.vertex_names
        ends = {name: (names[start], names[end]) for name, (start, end) in self.segments.items()}
        return Graph(tuple(names.values()), ends)

    @cached_property
    def rings_at(self) -> Mapping[str, list[tuple[str, ...]]]:
        """For each cell, the cells round each of its corners that is off the rim."""
        rings: dict[str, list[tuple[str, ...]]] = {cell: [] for cell in self.cells}
        for vertex, ring in paced(self.around.items()):
            if self.links.ends.keys() >= self.fences.at[vertex].keys():
                for cell in ring:
                    rings[cell].append(ring)
        return rings

    @cached_property
    def points(self) -> Mapping[str, Point]:
        """The middle of every cell, edge and vertex."""
        return {
            **self._centres,
            **{name: _midpoint(edge) for name, edge in self.segments.items()},
            **{name: point for point, name in self.vertex_names.items()},
        }

    def cells_at(self, place: str) -> tuple[str, ...]:
        """The cells that a cell, an edge, a vertex or a diagonal step touches."""
        if "-" in place and place not in self.points:
            cells = tuple(place.split("-"))
            return cells if all(cell in self.neighbours for cell in cells) else (place,)
        return self.beside.get(place) or self.around.get(place) or (place,)

    def in_lines(self, places: Iterable[str]) -> Table:
        """Places as a file lists them: those at one height make a line of text."""
        lines: dict[float, list[str]] = {}
        for place in sorted(places, key=lambda place: self.points[place]):
            lines.setdefault(round(self.points[place][1], 3), []).append(place)
        return tuple(tuple(lines[height]) for height in sorted(lines))

    def groups(self, cells: Iterable[str]) -> Iterator[list[str]]:
        """These cells, in the groups that are joined edge to edge."""
        return groups_of(cells, self.neighbours)
