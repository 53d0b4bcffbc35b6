"""Clues in circles. A circle may have no number, which is written `o`."""

from solvers.clues.forms import CIRCLED_NUMBER, Form
from solvers.clues.inside import in_cells, on_vertices
from solvers.shapes import Glyph, circle

_SMALL = Glyph("circle", (circle(0.26, "white", "ink"),), size=0.38)

EMPTY_CIRCLE = Form("o", CIRCLED_NUMBER.glyph)
CIRCLES = in_cells(CIRCLED_NUMBER, EMPTY_CIRCLE, text="An empty circle may stand for any count.")
CIRCLES_ON_VERTICES = on_vertices(Form(glyph=_SMALL).numbered(), Form("o", _SMALL))
