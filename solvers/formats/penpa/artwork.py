"""The problem of a Penpa+ link as our shapes, for a puzzle whose genre is unknown."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from solvers.clues.forms import Clue, Form
from solvers.formats.penpa.board import Board
from solvers.formats.penpa.elements import CORNER, DOUBLE, TAPA, Element, Kind
from solvers.formats.penpa.forms import numbers_in
from solvers.grids.grid import heading_of
from solvers.shapes import (
    Colour,
    Point,
    Shape,
    arrow,
    between,
    circle,
    cross,
    placed,
    polygon,
    stroke,
    text,
    text_width,
)

_FILLS: dict[int, Colour] = {
    **{1: "black", 4: "black", 8: "shade", 3: "blank", 2: "tint2", 5: "tint3"},
    **{6: "tint4", 7: "tint1", 9: "tint4", 10: "tint6", 11: "tint5", 12: "tint6"},
}
_INKS: dict[int, Colour] = {2: "entry", 3: "faint", 4: "white", 7: "white", 11: "white"}
_LINES: dict[int, tuple[Colour, float]] = {
    **{2: ("ink", 0.09), 21: ("ink", 0.14), 3: ("entry", 0.09), 4: ("ink", 0.06)},
    **{5: ("shade", 0.09), 6: ("blank", 0.3), 8: ("note", 0.09), 9: ("mirror", 0.09)},
    DOUBLE: ("ink", 0.06),
}
_DASHED = (10, 11, 12, 13, 14, 15, 17, 110, 115)
_SIZES = {"10": 0.62, "6": 0.42, "5": 0.28, "7": 0.28, "8": 0.5, CORNER: 0.32}
_LONG_TEXT = "8"
_DASH = 0.2


def artwork(board: Board, *, written_on: bool) -> tuple[list[Shape], list[Shape], list[Element]]:
    """The shapes under a solver's marks, those over them, and the elements that we cannot draw.

    In a puzzle that is `written_on`, plain figures must not hide the numbers.
    """
    fills, under, over, lost = list[Shape](), list[Shape](), list[Shape](), list[Element]()
    order = (Kind.SYMBOL, Kind.TEXT)
    for element in sorted(
        board.elements, key=lambda each: each.kind in order and order.index(each.kind) + 1
    ):
        shapes = list(_shapes(board, element))
        if not shapes and element.visible and element.kind != Kind.ERASED:
            lost.append(element)
        if element.kind in (Kind.SHADING, Kind.POLYGON):
            fills += shapes
        elif element.kind in _BENEATH or (
            written_on and element.symbol.plain and _in_cell(board, element)
        ):
            under += shapes
        else:
            over += shapes
    return fills + under, [*_grid_lines(board), *over], lost


_BENEATH = (Kind.THERMOMETER, Kind.TUBE, Kind.ARROW, Kind.POINTER, Kind.BAND)


def _in_cell(board: Board, element: Element) -> bool:
    return board.place(element.home) in board.grid.walls


def _grid_lines(board: Board) -> Iterator[Shape]:
    lines, dots, frame = [*board.link.grid_style, None, None, None][:3]
    grid, holes = board.grid, set(board.holes)
    hidden = {edge for line in board.of(Kind.ERASED) for edge in board.edges_under(line)}
    rim = []
    for edge, cells in grid.beside.items():
        sides = sum(cell not in holes for cell in cells)
        if sides == 1 and frame != "2" and edge not in hidden:
            rim.append(stroke(*grid.segments[edge], width=0.08))
        elif sides and lines != "3" and edge not in hidden:
            yield stroke(*grid.segments[edge], colour="faint", width=0.03)
    yield from rim
    if dots == "1":
        yield from (circle(0.06, "ink", at=at) for at, by in grid.vertices.items() if {*by} - holes)


def _shapes(board: Board, element: Element) -> Iterator[Shape]:
    points, kind = [board.ours(point) for point in element.points], element.kind
    if kind == Kind.SHADING:
        first = board.grid.cells[0]
        x, y = board.grid.centre(first)
        cell = polygon(*board.grid.corners(first), fill=_FILLS.get(element.style, "blank"))
        yield placed(cell, (points[0][0] - x, points[0][1] - y))
    elif kind == Kind.TEXT:
        yield from (placed(shape, points[0]) for shape in _text(element))
    elif kind == Kind.SYMBOL:
        yield from (placed(shape, points[0]) for shape in element.symbol.shapes)
    elif kind == Kind.CROSS:
        yield from (placed(shape, points[0]) for shape in cross(0.09, "ink"))
    elif kind in (Kind.LINE, Kind.EDGE, Kind.WALL, Kind.CAGE_LINE):
        yield from _line(*_widened(element, points), element.style)
    elif kind == Kind.CAGE:
        yield from _cage(board, element)
    elif kind == Kind.POLYGON:
        yield polygon(*points)
    elif kind in _BENEATH:
        yield from _path(kind, points)


def _widened(element: Element, points: list[Point]) -> tuple[Point, Point]:
    """A cage's line joins small slots, and is drawn further out than the text in them."""
    if element.kind != Kind.CAGE_LINE:
        return points[0], points[1]
    (x1, y1), (x2, y2) = ((_out(x), _out(y)) for x, y in points)
    return (x1, y1), (x2, y2)


def _out(coordinate: float) -> float:
    return coordinate + {0.25: -0.15, 0.75: 0.15}.get(round(coordinate % 1, 2), 0)


def _line(start: Point, end: Point, style: int) -> Iterator[Shape]:
    colour, width = _LINES.get(style, ("ink", 0.03))
    if style == DOUBLE:
        for side in (-0.1, 0.1):
            rail = stroke((0, side), (dist(start, end), side), width=width)
            yield placed(rail, start, heading_of(start, end))
    elif style in _DASHED:
        dashes = max(1, min(20, round(dist(start, end) / _DASH)))
        for dash in range(dashes):
            ends = (between(start, end, (dash + share) / dashes) for share in (0.25, 0.75))
            yield stroke(*ends, width=width)
    else:
        yield stroke(start, end, colour=colour, width=width)


def _cage(board: Board, cage: Element) -> Iterator[Shape]:
    """Penpa+ saves the outline as cage lines too, which are then drawn in its stead."""
    if board.link.problem.get("cage"):
        yield circle(0, "none", at=board.ours(cage.points[0]))
        return
    grid, cells = board.grid, {board.place(point) for point in cage.points}
    for cell in sorted(cell for cell in cells if cell and cell in grid.walls):
        for edge in grid.walls[cell].values():
            if sum(other in cells for other in grid.beside[edge]) == 1:
                start, end = (between(grid.centre(cell), at, 0.82) for at in grid.segments[edge])
                yield from _line(start, end, _DASHED[0])


def _path(kind: Kind, points: list[Point]) -> Iterator[Shape]:
    width = {Kind.THERMOMETER: 0.3, Kind.TUBE: 0.3, Kind.BAND: 0.8}.get(kind, 0.06)
    colour: Colour = "blank" if width > 0.1 else "shade"
    # Round joints, whatever the ends of lines are like where this is drawn.
    for start, end in pairwise(points):
        bar = polygon(
            (0, -width / 2),
            *((dist(start, end), y * width / 2) for y in (-1, 1)),
            (0, width / 2),
            fill=colour,
        )
        yield placed(bar, start, heading_of(start, end))
    yield from (circle(width / 2, colour, at=point) for point in points)
    if kind == Kind.THERMOMETER:
        yield circle(0.38, colour, at=points[0])
    if kind == Kind.ARROW:
        yield circle(0.4, "white", colour, at=points[0])
    if kind in (Kind.ARROW, Kind.POINTER) and points[1:]:
        head = stroke((-0.2, -0.15), (0, 0), (-0.2, 0.15), colour=colour)
        yield placed(head, points[-1], heading_of(points[-2], points[-1]))


def _text(element: Element) -> Iterator[Shape]:
    words, heading = element.text, element.symbol.heading
    ink = _INKS.get(element.style, "note" if element.style in (8, 9, 10) else "ink")
    size = _SIZES.get(element.size, 0.62)
    if element.style in (6, 7, 11):
        yield circle(0.68 * size, "white" if element.style == 6 else "ink", "ink")
    if heading is not None:
        aside, at = ((0.3, 0), (-0.1, 0)) if heading % 180 == 90 else ((0, -0.3), (0, 0.12))
        yield from (placed(shape, aside, heading) for shape in arrow(0.33, ink))
        yield from [text(words, 0.5, ink, at)] if words else ()
    elif element.size == TAPA and 1 < len(numbers := numbers_in(element)) <= 4:
        for shape in Form().shapes(Clue("", numbers)):
            yield {**shape, "fill": ink}
    elif words and element.size == _LONG_TEXT:
        yield text(words, size, ink, (size * text_width(words) / 2 - 0.2, 0))
    elif words:
        room = 0.5 if element.size == CORNER else 0.9
        yield text(words, max(0.15, min(size, room / text_width(words))), ink)
