"""A Penpa+ drawing laid over one of our grids, with the elements that are still to be used."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from math import dist

from solvers.errors import PuzzleError
from solvers.formats.penpa.elements import Element, Kind, elements_of
from solvers.formats.penpa.envelope import Link, damaged
from solvers.formats.penpa.points import ROW_PITCH, Lattice, Squares
from solvers.grids.grid import Grid
from solvers.grids.hexagonal import HEXAGON, RECTANGLE, TRIANGLE, HexGrid
from solvers.grids.square import SquareGrid
from solvers.rules.wording import listed
from solvers.shapes import Box, Point, between, bounds

Spot = tuple[int, int]

_MOST_REMARKS = 30


def spot(point: Point) -> Spot:
    """The same for points that differ only by rounding."""
    return round(point[0] * 16), round(point[1] * 16)


def centres_of(link: Link, lattice: Lattice) -> list[Point]:
    spots = [lattice.locate(cell) for cell in link.cells]
    if None in spots:
        raise damaged("a cell lies off its grid")
    return list({spot(each[0]): each[0] for each in spots if each}.values())


class Board:
    def __init__(self, link: Link, lattice: Lattice, grid: Grid, origin: Point) -> None:
        self.link, self.lattice, self.grid = link, lattice, grid
        self._origin = origin  # of our grid, in the drawing
        self.elements = elements_of(link.problem, lattice)
        self.unused = dict.fromkeys(self.elements)
        self.assumptions: list[str] = []
        self.blocked: set[str] = set()  # the cells that were read as holding no entry
        self.parting: set[str] = set()  # the edges on which the clues account for a heavy line
        self._places = {spot(point): place for place, point in grid.points.items()}
        self._standing: dict[Spot, list[Element]] = {}
        for element in self.elements:
            if element.home:
                self._standing.setdefault(spot(self.ours(element.home)), []).append(element)

    def ours(self, point: Point) -> Point:
        """A point of the drawing, as our grid has it."""
        return point[0] - self._origin[0], point[1] - self._origin[1]

    def place(self, point: Point | None) -> str | None:
        """The cell, edge or vertex at a point of the drawing."""
        return self._places.get(spot(self.ours(point))) if point else None

    def at(self, point: Point) -> list[Element]:
        """What stands on a point of our grid, or in its small slots, and is still unused."""
        return [each for each in self._standing.get(spot(point), ()) if each in self.unused]

    def use(self, elements: Iterable[Element]) -> None:
        for element in list(elements):
            self.unused.pop(element, None)

    def of(self, *kinds: Kind) -> list[Element]:
        return [element for element in self.unused if element.kind in kinds]

    def outside(self, *kinds: Kind) -> list[Element]:
        return [each for each in self.of(*kinds) if each.visible and not self.place(each.home)]

    @cached_property
    def holes(self) -> list[str]:
        drawn = {self.place(centre) for centre in centres_of(self.link, self.lattice)}
        return [cell for cell in self.grid.cells if cell not in drawn]

    def passed(self, line: Element, step: float) -> list[str | None]:
        """The places at each step along a straight line, its ends included."""
        start, end = line.points
        steps = round(dist(start, end) / step)
        if not steps or abs(steps * step - dist(start, end)) > 0.01:
            return [None]
        return [self.place(between(start, end, n / steps)) for n in range(steps + 1)]

    def edges_under(self, line: Element) -> list[str]:
        """The edges that a line runs along; none if it leaves them."""
        half = dist(*next(iter(self.grid.edges))) / 2
        places = self.passed(line, half)
        edges = [place for place in places[1::2] if place and place in self.grid.beside]
        on_vertices = all(place in self.grid.around for place in places[::2])
        return edges if on_vertices and len(edges) * 2 + 1 == len(places) else []

    def remarks(self, left: Collection[Element], verb: str) -> list[str]:
        """One for each sort of element, with where they are."""
        groups: dict[str, list[str]] = {}
        sorts = Counter(element.label for element in left)
        for element in left:
            label = element.label if len(sorts) <= _MOST_REMARKS else element.kind
            groups.setdefault(label, []).append(self._where(element))
        return [
            f"{verb}: {label}{f' ({len(places)} times)' if places[1:] else ''}, "
            f"{_joined(list(dict.fromkeys(places)))}."
            for label, places in groups.items()
        ]

    def _where(self, element: Element) -> str:
        if not element.points:
            return "at no known place"
        first = element.points[0]
        middle = between(first, element.points[-1]) if len(element.points) == 2 else None
        for point in (element.home, middle, first):
            if place := self.place(point):
                return f"at {place}"
        (x, y), (left, top, right, bottom) = self.ours(first), self._frame
        sides = {"above": y < top, "below": y > bottom, "left of": x < left, "right of": x > right}
        return f"{next((side for side, there in sides.items() if there), 'on')} the grid"

    @cached_property
    def _frame(self) -> Box:
        return bounds(self.grid.vertices)


def _joined(places: Sequence[str]) -> str:
    return listed([places[0], *(place.removeprefix("at ") for place in places[1:])])


def _size(lattice: Lattice, centres: Sequence[Point]) -> tuple[int, float]:
    """The rows that hold these cells, and their width."""
    left, top, right, bottom = bounds(centres)
    pitch = 1 if isinstance(lattice, Squares) else ROW_PITCH
    return round((bottom - top) / pitch) + 1, round(2 * (right - left)) / 2 + 1


def _origin(grid: Grid, centres: Sequence[Point]) -> Point:
    theirs, ours = bounds(centres), bounds([grid.centre(cell) for cell in grid.cells])
    return theirs[0] - ours[0], theirs[1] - ours[1]


def _holds(grid: Grid, origin: Point, centres: Sequence[Point]) -> bool:
    own = {spot(grid.centre(cell)) for cell in grid.cells}
    return all(spot((x - origin[0], y - origin[1])) in own for x, y in centres)


def fitted(link: Link) -> Board:
    """On the smallest grid that holds the board, turned if only so it has a known outline."""
    if isinstance(link.lattice, Squares):
        centres = _without_bare_margins(link)
        rows, width = _size(link.lattice, centres)
        grid = SquareGrid(rows, round(width))
        return Board(link, link.lattice, grid, _origin(grid, centres))
    fits = []
    for lattice in link.lattice.orientations():
        centres = centres_of(link, lattice)
        for hexes in _hexagonal_grids(*_size(lattice, centres)):
            if _holds(hexes, origin := _origin(hexes, centres), centres):
                if len(hexes.cells) == len(centres):
                    return Board(link, lattice, hexes, origin)
                fits.append((lattice, hexes, origin))
    if not fits:
        raise PuzzleError("This board is no rectangle, triangle or hexagon. Use it as a drawing.")
    return Board(link, *min(fits, key=lambda fit: len(fit[1].cells)))


def _hexagonal_grids(rows: int, width: float) -> Iterator[HexGrid]:
    for outline in (HEXAGON, TRIANGLE, RECTANGLE):
        try:
            yield HexGrid(rows, int(width), outline)
        except PuzzleError:
            continue  # there is no such outline of that size


def _without_bare_margins(link: Link) -> list[Point]:
    """Setters also make room for outside clues by hiding the lines of the outer cells."""
    centres = centres_of(link, link.lattice)
    erased = elements_of({"deletelineE": link.problem.get("deletelineE")}, link.lattice)
    hidden = {
        spot(between(each.points[0], each.points[1])) for each in erased if each.kind == Kind.ERASED
    }
    ways = ((0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5))
    # A cell of a margin keeps at most the side that it shares with the board.
    drawn = [(x, y) for x, y in centres if sum(spot((x + a, y + b)) in hidden for a, b in ways) < 3]
    if len(drawn) < len(centres) / 4:
        return centres
    left, top, right, bottom = bounds(drawn)
    return [
        c for c in centres if left - 0.1 < c[0] < right + 0.1 and top - 0.1 < c[1] < bottom + 0.1
    ]


def covering(link: Link, also: Sequence[Point]) -> Board:
    """On a rectangle, with rings of cells round the board if `also` has points out there."""
    centres = centres_of(link, link.lattice)
    left, top, right, bottom = bounds(centres)
    beyond = max((max(left - x, x - right, top - y, y - bottom) for x, y in also), default=0)
    rings = int(beyond + 0.4)
    rows, width = _size(link.lattice, centres)
    if isinstance(link.lattice, Squares):
        squares = SquareGrid(rows + 2 * rings, round(width) + 2 * rings)
        return Board(link, link.lattice, squares, (left - rings - 0.5, top - rings - 0.5))
    hexes = HexGrid(rows + 2 * rings, int(width) + 2 * rings + 1)
    x, y = hexes.centre(hexes.cells[0])
    origins = [(left - rings - x - shift, top - rings * ROW_PITCH - y) for shift in (0.5, 1)]
    origin = origins[0] if _holds(hexes, origins[0], centres) else origins[1]
    return Board(link, link.lattice, hexes, origin)
