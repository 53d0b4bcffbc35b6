"""Clues in circles. A circle may have no number, which is written `o`."""

from solvers.clues.cells import showing
from solvers.clues.forms import BLACK_CIRCLE, CIRCLED_NUMBER, WHITE_CIRCLE, Form
from solvers.clues.inside import in_cells, on_vertices
from solvers.notation.shading import shading
from solvers.shapes import Glyph, circle

_SMALL = Glyph("circle", (circle(0.26, "white", "ink"),), size=0.38)

EMPTY_CIRCLE = Form("o", CIRCLED_NUMBER.glyph)
CIRCLES = in_cells(CIRCLED_NUMBER, EMPTY_CIRCLE, text="An empty circle may stand for any count.")
CIRCLES_ON_VERTICES = on_vertices(
    Form(glyph=_SMALL).numbered(),
    Form("o", _SMALL),
    text="A ? stands for a number other than 0, and an empty circle for any.",
)

TWO_CIRCLES = (
    "A cell with a black circle counts as shaded, and one with a white circle stays unshaded."
)
AROUND_TWO_CIRCLES = shading(
    f"Shade some cells. {TWO_CIRCLES}", shaded=showing(BLACK_CIRCLE), unshaded=showing(WHITE_CIRCLE)
)
