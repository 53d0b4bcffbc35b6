"""The objects, as solvers know them."""

from math import cos, pi, sin

from solvers.shapes import Glyph, circle, placed, polygon, stroke

_SPIKE = stroke((-0.33, 0), (0.33, 0), colour="entry")
_STAR_POINTS = (
    (round(reach * sin(turn * pi / 5), 3), round(0.03 - reach * cos(turn * pi / 5), 3))
    for turn, reach in enumerate((0.4, 0.17) * 5)
)

MINE = Glyph("mine", (circle(0.23, "entry"), *(placed(_SPIKE, (0, 0), 45 * n) for n in range(4))))
STAR = Glyph("star", (polygon(*_STAR_POINTS, fill="entry"),))
