"""The answer that a link stores: in its answer layer, or as the lists that Penpa+ compares."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from solvers.clues.forms import ARROWS
from solvers.formats.penpa.board import Board
from solvers.formats.penpa.elements import CORNER, DOUBLE, SHADES, Element, Kind, elements_of
from solvers.formats.penpa.envelope import Link, damaged
from solvers.formats.penpa.points import Lattice
from solvers.formats.penpa.symbols import BLACK_CELL
from solvers.grids.grid import heading_of
from solvers.marks import Triple, Value
from solvers.notation import pens
from solvers.notation.layer import Pen
from solvers.shapes import between

# What a check compares, in the order in which a link lists alternatives.
_LAYERS = {
    **dict.fromkeys(("surface_exact", "surface"), (pens.SHADE,)),
    "number": (pens.NUMBER, pens.LETTER),
    **dict.fromkeys(("loopline_exact", "loopline"), (pens.LINE,)),
    **dict.fromkeys(("loopedge_exact", "loopedge"), (pens.EDGE, pens.DIAGONAL)),
    "wall": (pens.SYMBOL,),
    "square": (pens.SHADE,),
    **dict.fromkeys(("circle", "tri", "arrow", "math", "battleship"), (pens.SYMBOL,)),
    **dict.fromkeys(("tent", "star", "akari", "mine"), (pens.SYMBOL,)),
    "ignoreloopline": (pens.LINE,),
    "ignoreborder": (pens.EDGE, pens.DIAGONAL),
}
_ALL_OF = ("surface", "loopline", "loopedge", "wall", "number", "symbol")
_FAMILIES = {
    **{"A": "circle_M", "B": "tri", "C": "arrow_S", "D": "battleship_B", "D+": "battleship_B+"},
    **{"E": "star", "F": "tents", "G": "math", "H": "sun_moon", "I": "sun_moon"},
}
# An alternative gives the places of its symbols alone, which is enough for these.
_BARE = {"tent": "2F", "star": "1E", "akari": "3H", "mine": "4I"}
_SHADED = ("surface", "square", "battleship")
_GREEN = 2
_WAYS = {heading: sign for sign, heading in ARROWS.items()}


@dataclass(frozen=True)
class StoredElements:
    elements: list[Element]
    layers: tuple[str, ...]  # of ours, on which a board must match it


def stored_elements(link: Link, lattice: Lattice) -> list[StoredElements]:
    """Each is enough by itself."""
    checks = (name for name in _LAYERS if name in link.checks or not link.checks)
    layers = tuple(dict.fromkeys(layer for name in checks for layer in _LAYERS[name]))
    if not link.expected:
        found = [StoredElements(elements_of(link.answer, lattice), layers)]
    elif link.alternatives:
        names = (name for name in _LAYERS if name in link.alternatives)
        found = [
            StoredElements(
                _listed([pair], lattice), _LAYERS["surface" if pair[0] in _SHADED else pair[0]]
            )
            for pair in zip(names, link.expected, strict=False)
        ]
    else:
        found = [
            StoredElements(_listed(zip(_ALL_OF, link.expected, strict=False), lattice), layers)
        ]
    return [answer for answer in found if answer.elements]


def _listed(lists: Iterable[tuple[str, Any]], lattice: Lattice) -> list[Element]:
    """The elements that would give these lists."""
    layer: dict[str, dict[str, object]] = {}
    for name, entries in lists:
        if not isinstance(entries, list):
            raise damaged("its answer cannot be read")
        for entry in entries:
            words = ",".join(map(str, entry)) if isinstance(entry, list) else str(entry)
            key, place, value = _entry(name, words)
            layer.setdefault(key, {})[place] = value
    return elements_of(layer, lattice)


def _entry(check: str, words: str) -> tuple[str, str, object]:
    name = check.removesuffix("_exact")
    point, _, rest = words.partition(",")
    if name in _SHADED:
        return "surface", point, int(rest) if re.fullmatch("[0-9]{1,2}", rest) else SHADES[0]
    if name in ("loopline", "loopedge"):
        ends, _, style = words.rpartition(",")
        double = style == str(DOUBLE) or (style == "2" and name == check)
        return "line" if name == "loopline" else "lineE", ends, DOUBLE if double else 3
    if name == "wall":
        return "wall", words, 3
    if name == "number":
        return "number", point, [rest, _GREEN, "1"]
    symbol = f"{rest}G" if name == "math" else _BARE.get(name, rest)
    if symbol[:1].isdecimal() and symbol[1:] in _FAMILIES:
        return "symbol", point, [int(symbol[0]), _FAMILIES[symbol[1:]]]
    return name, point, True


def marks_for(
    board: Board, elements: Iterable[Element], kit: Mapping[str, Pen]
) -> tuple[list[Triple], list[Element]]:
    """The elements as marks of these pens, and those that no pen can write."""
    marks, strays = list[Triple](), list[Element]()
    halves: dict[str, dict[str, Element]] = {}  # by edge and cell
    for element in elements:
        if element.kind == Kind.LINE and (slanting := _diagonal_steps(board, element, kit)):
            marks += slanting
        elif element.kind == Kind.LINE:
            steps = [_half(board, *pair) for pair in pairwise(board.passed(element, 0.5))]
            for edge, cell in filter(None, steps):
                halves.setdefault(edge, {})[cell] = element
            if not steps or None in steps:
                strays.append(element)
        elif own := [mark for mark in _marks(board, element, kit) if _taken(mark, kit)]:
            marks += own
        elif element.visible and element.kind != Kind.CROSS:
            strays.append(element)
    for edge, parts in halves.items():
        mark = pens.LINE, edge, 2 if next(iter(parts.values())).style == DOUBLE else 1
        if len(parts) == 2 and _taken(mark, kit):
            marks.append(mark)
        else:
            strays += parts.values()
    return marks, list(dict.fromkeys(strays))


def _diagonal_steps(board: Board, line: Element, kit: Mapping[str, Pen]) -> list[Triple]:
    """The mark of a line from one cell to the next over their corner, if it is one."""
    ends = [board.place(end) for end in line.points]
    steps = [(pens.LINE, f"{one}-{other}", 1) for one, other in (ends, ends[::-1])]
    return [step for step in steps if step[1] not in board.grid.beside and _taken(step, kit)]


def _half(board: Board, one: str | None, other: str | None) -> tuple[str, str] | None:
    """The edge and the cell that half a step joins."""
    for edge, cell in ((one, other), (other, one)):
        if edge and cell and cell in board.grid.beside.get(edge, ()):
            return edge, cell
    return None


def _taken(mark: Triple, kit: Mapping[str, Pen]) -> bool:
    layer, place, value = mark
    return layer in kit and place in kit[layer].places and kit[layer].takes(value)


def _marks(board: Board, element: Element, kit: Mapping[str, Pen]) -> Iterator[Triple]:
    names, place = element.symbol.names, board.place(element.home)
    if element.kind == Kind.EDGE and pens.SEGMENT in kit:
        ends = [board.place(end) for end in element.points]
        yield from ((pens.SEGMENT, f"{one}~{other}", 1) for one, other in (ends, ends[::-1]))
    elif element.kind in (Kind.EDGE, Kind.WALL):
        edges = board.edges_under(element) if element.kind == Kind.EDGE else []
        layer, count = pens.EDGE if pens.EDGE in kit else pens.BORDER, 1 + (element.style == DOUBLE)
        yield from ((layer, edge, count) for edge in edges)
        sign = {0: "level bar", 90: "upright bar", 45: "falling diagonal", 135: "rising diagonal"}
        names = () if edges else (sign.get(heading_of(*element.points) % 180, ""),)
        place = board.place(between(element.points[0], element.points[1]))
    if place is None:
        return
    if element.kind == Kind.TEXT and element.size != CORNER:
        if re.fullmatch("[0-9]{1,9}", element.text) and pens.NUMBER in kit:
            yield pens.NUMBER, place, int(element.text)
            return
        if element.text.isalnum() and pens.LETTER in kit:
            yield pens.LETTER, place, element.text.upper()
            return
    if pictured := _pictured(names, kit):
        yield pictured[0], place, pictured[1]
    elif element.symbol.heading in _WAYS:
        yield pens.ARROW, place, _WAYS[element.symbol.heading]
    elif not {BLACK_CELL[0], "black circle", "ship"}.isdisjoint(names):
        yield pens.SHADE, place, 1
    elif element.kind == Kind.SHADING and element.style == _GREEN:
        yield pens.SHADE, place, 0


def _pictured(names: Iterable[str], kit: Mapping[str, Pen]) -> tuple[str, Value] | None:
    slants = {"rising diagonal": "/", "falling diagonal": "\\"}
    for name in names:
        for layer, pen in kit.items():
            for value, glyph in pen.glyphs.items():
                if glyph.name == name:
                    return layer, value
            if name in slants and layer in (pens.DIAGONAL, pens.SYMBOL) and pen.takes(slants[name]):
                return layer, slants[name]
    return None
