"""Small pictures of coloured squares. Each colour has a symbol that looks the same when turned."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.grids.diagrams.diagram import fault, limit, matched, outlined, rectangle
from solvers.shapes import Colour, Point, Shape, placed, polygon, regular, scaled

Mosaic = tuple[str, ...]  # its rows

NOTHING = "."


class Paint(NamedTuple):
    name: str
    fill: Colour
    symbol: tuple[Shape, ...] = ()  # convex, and round the origin


_PLUS = polygon(*rectangle(-0.26, -0.06, 0.52, 0.12)), polygon(*rectangle(-0.06, -0.26, 0.12, 0.52))
_DOTS = tuple(polygon(*regular(at, 0.07, 8)) for at in regular((0, 0), 0.22, 4, 45))

COLOURS = {
    "y": Paint("yellow", "tint1", (polygon(*regular((0, 0), 0.11, 12)),)),
    "g": Paint("green", "tint2", _PLUS),
    "b": Paint("blue", "tint3", (polygon(*rectangle(-0.17, -0.17, 0.34, 0.34)),)),
    "p": Paint("pink", "tint4", tuple(placed(bar, (0, 0), 45) for bar in _PLUS)),
    "v": Paint("violet", "tint5", (polygon(*regular((0, 0), 0.27, 4)),)),
    "o": Paint("orange", "tint6", _DOTS),
}
_PAINTS = {**COLOURS, "#": Paint("black", "black"), "w": Paint("white", "white")}


def mosaic(key: str, rows: Sequence[str], most: int) -> Mosaic:
    limit(key, len(rows), 1, most, "rows in a picture")
    for row in rows:
        matched(key, row, f"[.#wygbpvo]{{1,{most}}}", f"1 to {most} of . # w y g b p v and o")
        if len(row) != len(rows[0]):
            raise fault(key, f"has the row {row}, which is not as long as its picture's first")
    return tuple(row.lower() for row in rows)


def turns(picture: Mosaic) -> list[Mosaic]:
    """As it is, and after one, two and three quarter turns clockwise."""
    found = [picture]
    while len(found) < 4:
        found.append(tuple(map("".join, zip(*reversed(found[-1]), strict=True))))
    return found


def trimmed(picture: Mosaic) -> Mosaic:
    """Without the empty rows and columns round it."""
    for _ in range(4):
        while picture and not picture[0].strip(NOTHING):
            picture = picture[1:]
        picture = turns(picture)[1]
    return picture


def square(sign: str, x: int, y: int) -> Iterator[Shape]:
    """One square of a picture, at a side of 1."""
    if paint := _PAINTS.get(sign):
        yield polygon(*rectangle(x, y, 1, 1), fill=paint.fill)
        yield from (placed(shape, (x + 0.5, y + 0.5)) for shape in paint.symbol)


def painted(picture: Mosaic, corner: Point, side: float, *, ruled: bool) -> Iterator[Shape]:
    """If it is `ruled`, each square that is not empty has an outline."""
    squares = [(sign, x, y) for y, row in enumerate(picture) for x, sign in enumerate(row)]
    shapes = [shape for each in squares for shape in square(*each)]
    if ruled:
        shapes += (outlined(rectangle(x, y, 1, 1), 0.07) for s, x, y in squares if s != NOTHING)
    return (placed(scaled(shape, side), corner) for shape in shapes)
