"""Placeholders for hexagons of six coloured triangles, and the hexagons to put there."""

from collections.abc import Iterator
from functools import cached_property
from math import sqrt

from solvers.grids.diagrams.diagram import (
    Diagram,
    Site,
    fault,
    limit,
    matched,
    outlined,
    place,
    polar,
)
from solvers.grids.diagrams.mosaics import COLOURS
from solvers.shapes import Point, Shape, placed, polygon, regular, scaled, text

Spot = tuple[int, int]  # a row, and a distance from the left in half widths

# To the neighbour at each side, clockwise from the top right.
SIDES: tuple[Spot, ...] = ((-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1))

_RADIUS = 1.5
_HUB = 0.6
_WIDTH = _RADIUS * sqrt(3)
_LOOSE = 0.8  # the scale of the numbered hexagons
_SIX = "[ygbpvo]{6}"


def triangle(cell: str, side: int) -> str:
    return f"{cell}.{side + 1}"


class Honeycomb(Diagram):
    """`places` is a picture, with every second line further right: `?` is a placeholder.

    A hexagon, there or among the `hexagons`, is six colours, clockwise from the top right.
    """

    keys = ("places", "hexagons")

    @cached_property
    def _entries(self) -> dict[Spot, tuple[str, str]]:
        entries = {}
        limit("places", len(lines := self.lines("places")), 1, 6, "lines")
        for row, words in enumerate(lines):
            limit("places", len(words), 1, 6, "entries in a line")
            for column, word in enumerate(words):
                matched("places", word, f"[.?]|{_SIX}", "?, a dot, or six colours as in yygbbp")
                if word != ".":
                    entries[row, 2 * column + row % 2] = place(row, column), word.lower()
        return entries

    @cached_property
    def slots(self) -> dict[Spot, str]:
        return {spot: cell for spot, (cell, word) in self._entries.items() if word == "?"}

    @cached_property
    def laid(self) -> dict[Spot, str]:
        """The colours of the hexagons that are given in place."""
        return {spot: word for spot, (_, word) in self._entries.items() if word != "?"}

    @cached_property
    def hexagons(self) -> dict[int, str]:
        words, sample = self.text("hexagons").lower().split(), "six of y, g, b, p, v and o"
        hexagons = {n: matched("hexagons", w, _SIX, sample)[0] for n, w in enumerate(words, 1)}
        if len(words) != len(self.slots):
            raise fault("hexagons", f"has {len(words)}, for {len(self.slots)} placeholders")
        return hexagons

    def lay_out(self) -> dict[str, Site]:
        sites = {}
        for spot, cell in self.slots.items():
            centre = _centre(spot)
            sites[cell] = Site(centre, regular(centre, _HUB, 6, -90), rim=0.03)
            for side in range(6):
                sites[triangle(cell, side)] = _facet(centre, side)
        return sites

    def draw(self) -> Iterator[Shape]:
        for spot in self.slots:
            yield outlined(regular(_centre(spot), _RADIUS, 6, -90), 0.09)
        for spot, colours in self.laid.items():
            yield from (placed(shape, _centre(spot)) for shape in _hexagon(colours, ""))
        xs, ys = zip(*map(_centre, self._entries), strict=True)
        pitch = _WIDTH * _LOOSE + 0.3
        across = max(4, round((max(xs) - min(xs) + _WIDTH) / pitch))
        for number, colours in self.hexagons.items():
            row, column = divmod(number - 1, across)
            x = (min(xs) + max(xs)) / 2 + (column - (across - 1) / 2) * pitch
            at = x, max(ys) + 3.1 + row * (2 * _RADIUS * _LOOSE + 0.2)
            yield from (placed(scaled(s, _LOOSE), at) for s in _hexagon(colours, str(number)))


def _centre(spot: Spot) -> Point:
    return round(spot[1] * _WIDTH / 2, 3), spot[0] * 1.5 * _RADIUS


def _facet(centre: Point, side: int) -> Site:
    start, end = 60 * side - 90, 60 * side - 30
    corners = (_HUB, start), (_RADIUS, start), (_RADIUS, end), (_HUB, end)
    outline = tuple(polar(centre, *corner) for corner in corners)
    return Site(polar(centre, 0.92, start + 30), outline, rim=0.02)


def _hexagon(colours: str, label: str) -> Iterator[Shape]:
    for side, sign in enumerate(colours):
        facet, paint = _facet((0, 0), side), COLOURS[sign]
        yield {**polygon(*facet.outline, fill=paint.fill), "stroke": "ink", "width": 0.02}
        yield from (placed(shape, facet.centre, scale=0.8) for shape in paint.symbol)
    yield outlined(regular((0, 0), _RADIUS, 6, -90), 0.07)
    yield text(label, 0.7) if label else polygon(*regular((0, 0), _HUB, 6, -90), fill="shade")
