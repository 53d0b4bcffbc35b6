"""How the marks of each pen are drawn."""

from collections.abc import Iterator
from typing import cast

from solvers.clues.bearings import SIX_SIGNS
from solvers.clues.forms import ARROWS
from solvers.drawing.scene import Look
from solvers.grids.fields import WIDTH
from solvers.grids.grid import compass
from solvers.notation import pens
from solvers.notation.layer import Pen
from solvers.notation.validation import COLOUR, TICK
from solvers.shapes import Colour, Point, Shape, arrow, circle, cross, placed, polygon, stroke, text

_CORNERS: list[Point] = [(x, y) for y in (-0.28, 0.28) for x in (-0.28, 0.28)]
_SIDES: list[Point] = [(0, -0.28), (0, 0.28), (-0.28, 0), (0.28, 0)]
_SWATCH = (0.28, 0.28)
_BARS = [stroke((-x, -y), (x, y), colour="faint", width=0.05) for x, y in ((0.1, 0), (0, 0.1))]
# So that no one has to tell the colours apart by their hues.
_COLOUR_SIGNS = (
    [circle(0.06, "faint")],
    [_BARS[0]],
    [_BARS[1]],
    _BARS,
    [polygon((0, -0.13), (0.13, 0.1), (-0.13, 0.1), fill="faint")],
    [polygon((-0.1, -0.1), (0.1, -0.1), (0.1, 0.1), (-0.1, 0.1), fill="faint")],
)


def looks_of(pen: Pen) -> Iterator[Look]:
    layer = pen.layer
    for value, glyph in pen.glyphs.items():
        look = Look(layer=layer, value=value, name=glyph.name, shapes=list(glyph.shapes))
        if pen.spans:
            yield {**look, "span": "along"}  # the plain one that follows is for the keypad
        yield {**look, "fill": glyph.fill} if glyph.fill else look
    if layer == pens.SHADE:
        yield Look(layer=layer, value=1, name="shaded", fill="shade", shapes=[])
        yield Look(layer=layer, value=0, name="dot", shapes=[circle(0.09, "note")])
    elif layer in (pens.LINE, pens.BORDER, pens.EDGE, pens.SEGMENT):
        yield from _line_looks(pen)
    elif layer == pens.DIRECTION:
        for value, way, x in ((1, "right or down", 0.11), (2, "left or up", -0.11)):
            head = stroke((-x, -0.19), (x, 0), (-x, 0.19), colour="entry", width=0.08)
            yield Look(layer=layer, value=value, name=f"arrow {way}", shapes=[head], span="across")
    elif layer in (pens.NUMBER, pens.LETTER):
        yield Look(layer=layer, value=None, name="{}", shapes=[text("{}", 0.62, "entry")])
    elif layer == pens.TEXT:
        # In quotes, since bare digits are shrunk to the width of a square cell.
        typed = text("\u201c{}\u201d", 0.5, "entry")
        yield Look(layer=layer, value=None, name="{}", shapes=[{**typed, "width": WIDTH - 0.4}])
    elif layer in (pens.CORNER, pens.CENTRE):
        shapes = [text("{}", 0.27, "note")]
        slots = [*_CORNERS, *_SIDES] if layer == pens.CORNER else [(0.0, 0.0)]
        yield Look(layer=layer, value=None, name=f"{layer} marks {{}}", shapes=shapes, slots=slots)
    elif layer in (pens.DIAGONAL, pens.ARROW) and not pen.glyphs:
        yield from _pointing_looks(pen)
    elif layer == pens.CHOICE and not pen.glyphs:
        ring = circle(0.38, "none", "entry")
        yield Look(layer=layer, value=1, name="ringed", shapes=[{**ring, "width": 0.09}])
    elif layer == COLOUR:
        for number in range(1, 7):
            tint = cast(Colour, f"tint{number}")
            disc = circle(0.16, tint, at=_SWATCH)  # for a cell that has another fill
            shapes = [disc, *(placed(shape, _SWATCH) for shape in _COLOUR_SIGNS[number - 1])]
            yield Look(layer=layer, value=number, name=f"colour {number}", fill=tint, shapes=shapes)
    elif layer == TICK:
        slash = stroke((-0.3, 0.3), (0.3, -0.3), colour="faint")
        yield Look(layer=layer, value=1, name="ticked off", shapes=[slash])


def _pointing_looks(pen: Pen) -> Iterator[Look]:
    for sign, name, y in (("\\", "falling diagonal", 0.5), ("/", "rising diagonal", -0.5)):
        if pen.takes(sign):
            shapes = [stroke((-0.5, -y), (0.5, y), colour="entry", width=0.1)]
            yield Look(layer=pen.layer, value=sign, name=name, shapes=shapes)
    for sign, heading in {**ARROWS, **(SIX_SIGNS if pen.lengths else {})}.items():
        if pen.takes(sign):
            shapes = [placed(shape, (0, 0), heading) for shape in arrow(0.36, "entry")]
            name = f"arrow to the {compass(heading)}"
            for length in sorted(set(pen.lengths.values())):
                places = [place for place, own in pen.lengths.items() if own == length]
                long = [placed(shape, (0, 0), heading) for shape in _long_arrow(length)]
                yield Look(layer=pen.layer, value=sign, name=name, shapes=long, places=places)
            short = Look(layer=pen.layer, value=sign, name=name, shapes=shapes)
            yield {**short, "fill": "white"} if pen.lengths else short  # then only for the keypad


def _long_arrow(length: int) -> list[Shape]:
    """Off centre, so that opposite ones lie side by side. A ring marks the cell of its tip."""
    tip = length - 0.42
    return [
        stroke((0, 0.1), (tip - 0.1, 0.1), colour="entry", width=0.06),
        polygon((tip, 0.1), (tip - 0.24, -0.03), (tip - 0.24, 0.23), fill="entry"),
        {**circle(0.43, "none", "entry", (length, 0)), "width": 0.08},
    ]


def _line_looks(pen: Pen) -> Iterator[Look]:
    layer = pen.layer
    pictures = {
        1: (layer, [stroke((-0.5, 0), (0.5, 0), colour="entry", width=0.13)]),
        2: (
            "double line",
            [stroke((-0.5, y), (0.5, y), colour="entry", width=0.09) for y in (-0.13, 0.13)],
        ),
        0: (f"no {layer}", list(cross(0.09))),
    }
    if pen.pale:
        pictures[1] = layer, [stroke((-0.5, 0), (0.5, 0), colour="mirror", width=0.42)]
    if pen.links:  # two diagonals have the same middle, so one cross there would not say which
        pictures[0] = f"no {layer}", [placed(s, (x, 0)) for x in (-0.13, 0.13) for s in cross(0.05)]
    for value, (name, shapes) in pictures.items():
        if pen.takes(value):
            look = Look(layer=layer, value=value, name=name, shapes=shapes)
            yield {**look, "span": "across" if layer == pens.LINE else "along"}
    if layer == pens.LINE:
        yield Look(layer=layer, value=1, name="on its own", shapes=[circle(0.14, "entry")])
