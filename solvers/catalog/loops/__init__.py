"""Puzzles of one loop."""

from solvers.clues.forms import BLOCK, NUMBER
from solvers.clues.inside import blocked, in_cells, unblocked
from solvers.notation.lines import FENCED, LINKED, fences, lines
from solvers.puzzle import Genre
from solvers.rules.counts import All, ClueCounts
from solvers.rules.derived import VISITED, Enclosure, Visits
from solvers.rules.loops import SingleLoop
from solvers.rules.reach import own_edges

SLITHERLINK = Genre(
    "slitherlink",
    "Slitherlink",
    answer=(fences("Draw one loop along the edges of cells."),),
    derived=(Enclosure(),),
    clues=(in_cells(NUMBER),),
    rules=(
        SingleLoop(FENCED),
        ClueCounts(FENCED, "A number says how many edges of its cell the loop uses.", own_edges),
    ),
)
SIMPLE_LOOP = Genre(
    "simple-loop",
    "Simple Loop",
    answer=(lines("Draw one loop through the centres of white cells.", avoiding=blocked),),
    derived=(Visits(),),
    clues=(in_cells(BLOCK),),
    rules=(SingleLoop(LINKED), All(VISITED, "It visits every white cell.", unblocked)),
)

GENRES = (SLITHERLINK, SIMPLE_LOOP)
