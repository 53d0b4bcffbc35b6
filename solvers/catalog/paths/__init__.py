"""Puzzles of lines that are not one loop."""

from solvers.catalog.options import exchanging
from solvers.clues.forms import BLACK_CIRCLE, BLOCK, CIRCLED_NUMBER, WHITE_CIRCLE, Form
from solvers.clues.inside import in_cells, on_vertices
from solvers.marks import Value
from solvers.notation.characters import symbols
from solvers.notation.lines import lines
from solvers.notation.pens import DIAGONAL
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.diagonals import FALLING, RISING, DiagonalsAtVertex, NoDiagonalLoop
from solvers.rules.networks import LinesAtClue, OneNetwork
from solvers.rules.paths import PathsBetweenClues
from solvers.rules.rays import RayLengths, RaysCover
from solvers.rules.spans import BridgeSpans, PairSpans
from solvers.rules.straight import StraightLines, UnlikeEnds
from solvers.rules.taut import linked_pairs
from solvers.shapes import Glyph, circle, stroke

BLACK_NUMBER = Form(glyph=BLOCK.glyph).numbered()
SMALL_CIRCLE = Form(glyph=Glyph("circle", (circle(0.27, "white", "ink"),), size=0.4)).numbered()
LINE_END = Form(glyph=Glyph("", (circle(0.33, "white"),))).numbered()  # the disc hides the line
SLANTS: dict[Value, Glyph] = {
    RISING: Glyph("rising", (stroke((-0.5, 0.5), (0.5, -0.5), colour="entry", width=0.1),)),
    FALLING: Glyph("falling", (stroke((-0.5, -0.5), (0.5, 0.5), colour="entry", width=0.1),)),
}


HASHI = Genre(
    "hashi",
    "Hashi",
    answer=(
        lines(
            "Join pairs of circles with one line or two, along rows and columns.", most=2, way=False
        ),
    ),
    clues=(in_cells(CIRCLED_NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(StraightLines(), LinesAtClue(), OneNetwork(), BridgeSpans()),
)
NUMBERLINK = Genre(
    "numberlink",
    "Numberlink",
    answer=(
        lines("Join the numbers in pairs with lines through the centres of cells.", way=False),
    ),
    clues=(in_cells(LINE_END, text="A ? stands for any number."),),
    rules=linked_pairs("number"),
)
SHIROKURO_LINK = Genre(
    "shirokuro-link",
    "Shirokuro Link",
    answer=(lines("Join the circles in pairs with lines along rows and columns.", way=False),),
    clues=(in_cells(WHITE_CIRCLE, BLACK_CIRCLE),),
    rules=(StraightLines(), UnlikeEnds(), PathsBetweenClues("circle"), PairSpans()),
)
SLANT = Genre(
    "slant",
    "Slant",
    answer=(symbols("Draw one diagonal in every cell.", SLANTS, on=DIAGONAL),),
    clues=(on_vertices(SMALL_CIRCLE, text=POSITIVE_UNKNOWN),),
    rules=(DiagonalsAtVertex(), NoDiagonalLoop()),
)
FOUR_WINDS = Genre(
    "four-winds",
    "Four Winds",
    answer=(lines("Draw lines along rows and columns, through the centres of cells.", way=False),),
    clues=(in_cells(BLACK_NUMBER, BLOCK, text=POSITIVE_UNKNOWN),),
    rules=(RaysCover(), RayLengths()),
    options={"skip-cells": exchanging(RaysCover(), RaysCover(least=0))},
)

GENRES = (HASHI, NUMBERLINK, SHIROKURO_LINK, SLANT, FOUR_WINDS)
