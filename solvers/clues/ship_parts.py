"""The given parts of ships on hexagons. They keep the symbols that they have on squares."""

from solvers.clues.forms import Form
from solvers.shapes import Glyph, Shape, circle, polygon, towards

ALONE, MIDDLE = "o", "#"
# Each symbol points to where the end is rounded, which is at this heading.
ENDS = {">": 0, "se": 60, "sw": 120, "<": 180, "nw": 240, "ne": 300}
_NAMES = ("right", "bottom-right", "bottom-left", "left", "top-left", "top-right")
_RADIUS = 0.33


def _end(heading: int) -> Shape:
    bow = (towards((0, 0), heading + turn, _RADIUS) for turn in range(-90, 91, 15))
    return polygon(
        *bow, *(towards((0, 0), heading + turn, _RADIUS * 2**0.5) for turn in (135, 225))
    )


_GLYPHS = {
    ALONE: Glyph("ship of one cell", (circle(_RADIUS, "ink"),)),
    MIDDLE: Glyph(
        "middle of a ship", (polygon(*(towards((0, 0), h, 0.47) for h in range(30, 360, 60))),)
    ),
    **{
        symbol: Glyph(f"{name} end of a ship", (_end(heading),))
        for (symbol, heading), name in zip(ENDS.items(), _NAMES, strict=True)
    },
}
SIX_WAY_PARTS = tuple(Form(symbol, glyph) for symbol, glyph in _GLYPHS.items())
