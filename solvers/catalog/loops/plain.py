"""Loops whose clues count their steps, or stand in their way."""

from dataclasses import replace

from solvers.catalog.loops.glyphs import BLACK_WALL, GREY_WALL, WHITE_WALL, pointing
from solvers.catalog.loops.options import every_vertex
from solvers.clues.cells import blocked, clued, showing, unblocked
from solvers.clues.forms import BLOCK, NUMBER
from solvers.clues.inside import in_cells
from solvers.notation.lines import FENCED, LINKED, fences, lines
from solvers.puzzle import Genre
from solvers.rules.arms import steps_ahead
from solvers.rules.arrows import NumbersPoint
from solvers.rules.counts import POSITIVE_UNKNOWN, All, ClueCounts
from solvers.rules.derived import ENCIRCLED, UNENCIRCLED, VISITED, Encirclement, Enclosure, Visits
from solvers.rules.loops import SingleLoop
from solvers.rules.reach import own_edges
from solvers.rules.visits import TouchCounts

_WALLS = [wall.numbered(optional=True) for wall in (WHITE_WALL, BLACK_WALL, GREY_WALL)]

SLITHERLINK = Genre(
    "slitherlink",
    "Slitherlink",
    answer=(fences("Draw one loop along the edges of cells."),),
    derived=(Enclosure(spare=True),),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        SingleLoop(FENCED),
        ClueCounts(FENCED, "A number says how many edges of its cell the loop uses.", own_edges),
    ),
    options={"full": every_vertex},
)
TOUCHING = replace(
    SLITHERLINK,
    slug="slitherlink-touching",
    name="Slitherlink (Touching)",
    rules=(SingleLoop(FENCED), TouchCounts()),
)
SIMPLE_LOOP = Genre(
    "simple-loop",
    "Simple Loop",
    answer=(lines("Draw one loop through the centres of white cells.", avoiding=blocked),),
    derived=(Visits(),),
    clues=(in_cells(BLOCK),),
    rules=(SingleLoop(LINKED), All(VISITED, "It visits every white cell.", unblocked)),
)
CASTLE_WALL = Genre(
    "castle-wall",
    "Castle Wall",
    answer=(
        lines(
            "Draw one loop through the centres of some cells, but not through the walls, "
            "which are the outlined cells.",
            avoiding=clued,
        ),
    ),
    derived=(Encirclement(),),
    clues=(in_cells(*map(pointing, _WALLS), *_WALLS, text=POSITIVE_UNKNOWN),),
    rules=(
        SingleLoop(LINKED),
        All(ENCIRCLED, "White walls are inside the loop.", showing(WHITE_WALL)),
        All(UNENCIRCLED, "Black walls are outside; grey ones may be either.", showing(BLACK_WALL)),
        ClueCounts(
            LINKED,
            "A number counts the loop's steps from cell to cell along the line of its arrow, "
            "from the wall to the edge of the grid, past any other walls.",
            steps_ahead,
        ),
        NumbersPoint(),
    ),
)
