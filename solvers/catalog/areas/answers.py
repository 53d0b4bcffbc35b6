"""What a solver shades."""

from solvers.clues.cells import clued
from solvers.notation.shading import shading

EMPTY_CELLS = shading("Shade some empty cells.", unshaded=clued)
ANY_CELLS = shading("Shade some cells, with or without numbers.")
ROUND_CIRCLES = shading("Shade some cells that have no circle.", unshaded=clued)
OVER_CIRCLES = shading("Shade some cells. A cell with a circle counts as shaded.", shaded=clued)
