"""Puzzles of one connected area, with clues about the cells near them or in line with them."""

from solvers.catalog.areas.answers import EMPTY_CELLS, OVER_CIRCLES
from solvers.catalog.areas.circles import AROUND_TWO_CIRCLES, CIRCLES_ON_VERTICES
from solvers.catalog.areas.variants import NO_PLAIN_BLOCK, NO_POOL, hexagonal
from solvers.catalog.options import SOME_SHADED
from solvers.clues.cells import showing
from solvers.clues.forms import BLACK_CIRCLE, NUMBER, WHITE_CIRCLE, Form
from solvers.clues.inside import in_cells
from solvers.clues.margins import Margins
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.connection import Connected, both_connected
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.reach import each_line, own_lane, round_vertex
from solvers.rules.repeats import NoRepeatedClue
from solvers.rules.rings import RingRuns
from solvers.rules.snakes import DeadEnds, Snaking

LENGTHS = Form(least=1, most=4)

TAPA = Genre(
    "tapa",
    "Tapa",
    answer=(EMPTY_CELLS,),
    clues=(in_cells(LENGTHS),),
    rules=(Connected(SHADED), NO_POOL, RingRuns(SHADED)),
    options=SOME_SHADED,
)
TAPA_HEXAGONAL = hexagonal(TAPA)
CREEK = Genre(
    "creek",
    "Creek",
    answer=(shading(),),
    clues=(CIRCLES_ON_VERTICES,),
    rules=(
        Connected(UNSHADED),
        ClueCounts(
            SHADED,
            "A number says how many of the cells that touch its circle are shaded.",
            round_vertex,
            key="vertices",
        ),
    ),
    options=SOME_SHADED,
)
YIN_YANG = Genre(
    "yin-yang",
    "Yin-Yang",
    answer=(AROUND_TWO_CIRCLES,),
    clues=(in_cells(BLACK_CIRCLE, WHITE_CIRCLE),),
    rules=(*both_connected(SHADED, UNSHADED), *NO_PLAIN_BLOCK),
)
SNAKE = Genre(
    "snake",
    "Snake",
    answer=(OVER_CIRCLES,),
    clues=(in_cells(BLACK_CIRCLE, WHITE_CIRCLE), Margins((NUMBER,), POSITIVE_UNKNOWN)),
    rules=(
        Connected(SHADED),
        Snaking(SHADED),
        DeadEnds(
            SHADED,
            "A black circle is an end of the snake, and a white circle is not. "
            "An end need not have a circle.",
            ends=showing(BLACK_CIRCLE),
            others=showing(WHITE_CIRCLE),
        ),
        ClueCounts(
            SHADED,
            "A number outside the grid counts the shaded cells in its row or column.",
            own_lane,
            key="outside",
        ),
    ),
)
HITORI = Genre(
    "hitori",
    "Hitori",
    answer=(shading(),),
    clues=(in_cells(NUMBER),),
    rules=(
        Apart(SHADED),
        Connected(UNSHADED),
        NoRepeatedClue(
            UNSHADED, "No number is left unshaded twice in the same row or column.", each_line
        ),
    ),
    options=SOME_SHADED,
)
