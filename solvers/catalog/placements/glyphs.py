"""The objects, as solvers know them."""

from math import cos, pi, sin

from solvers.marks import Value
from solvers.shapes import Colour, Glyph, circle, cross, placed, polygon, stroke

_SPIKE = stroke((-0.33, 0), (0.33, 0), colour="entry")
_STAR_POINTS = (
    (round(reach * sin(turn * pi / 5), 3), round(0.03 - reach * cos(turn * pi / 5), 3))
    for turn, reach in enumerate((0.4, 0.17) * 5)
)

MINE = Glyph("mine", (circle(0.23, "entry"), *(placed(_SPIKE, (0, 0), 45 * n) for n in range(4))))
STAR = Glyph("star", (polygon(*_STAR_POINTS, fill="entry"),))
CROSS = Glyph("cross", cross(0.22, "ink"))
BULB = Glyph("bulb", (circle(0.34, "tint1", "entry"),))
TENT = Glyph(
    "tent",
    (
        polygon((0, -0.34), (0.37, 0.3), (-0.37, 0.3), fill="entry"),
        polygon((0, 0), (0.11, 0.25), (-0.11, 0.25), fill="white"),
    ),
)
TREE = Glyph(
    "tree",
    (
        stroke((0, 0), (0, 0.35), width=0.11),
        *(circle(0.18, "ink", at=at) for at in ((0, -0.21), (-0.15, -0.02), (0.15, -0.02))),
    ),
)
SOME_PART = Glyph("some part of a ship", (polygon((0, -0.3), (0.3, 0), (0, 0.3), (-0.3, 0)),))

_WAVE = stroke(*((x / 25, -0.05 * sin(x * pi / 4)) for x in range(-8, 9)), width=0.05)
WATER = Glyph("water", tuple(placed(_WAVE, (0, y)) for y in (-0.2, 0, 0.2)))

_HALF = polygon((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), fill="entry")
_CORNERS = {"nw": "top-left", "ne": "top-right", "se": "bottom-right", "sw": "bottom-left"}
TRIANGLES: dict[Value, Glyph] = {
    value: Glyph(f"{name} triangle", (placed(_HALF, (0, 0), 90 * turns),))
    for turns, (value, name) in enumerate(_CORNERS.items())
}


def signs(colour: Colour) -> dict[Value, Glyph]:
    bar = stroke((-0.24, 0), (0.24, 0), colour=colour, width=0.1)
    return {"+": Glyph("plus", (bar, placed(bar, (0, 0), 90))), "-": Glyph("minus", (bar,))}
