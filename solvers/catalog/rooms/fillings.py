"""Puzzles whose regions are filled: to some level, or altogether."""

from solvers.catalog.areas.answers import EMPTY_CELLS
from solvers.catalog.areas.circles import EMPTY_CIRCLE
from solvers.catalog.areas.variants import NO_PLAIN_BLOCK
from solvers.catalog.options import SOME_SHADED, adding, exchanging
from solvers.clues.cells import showing
from solvers.clues.forms import NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.margins import Margins
from solvers.clues.regions import INNER_BORDERS, ROOMS
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.connection import Connected
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.mazes import Maze
from solvers.rules.reach import own_lane
from solvers.rules.rooms import WholeRegions
from solvers.rules.water import OneLevelInEachRegion, SurfacesLevel, WaterAtRest
from solvers.shapes import Glyph, polygon, text

START, GOAL = Form("S", Glyph("start", (text("S"),))), Form("G", Glyph("goal", (text("G"),)))
_THREE_SIDES = polygon((0, -0.32), (0.34, 0.27), (-0.34, 0.27), fill="white")
TRIANGLE = Form("t", Glyph("triangle", ({**_THREE_SIDES, "stroke": "ink", "width": 0.05},)))


AQUARIUM = Genre(
    "aquarium",
    "Aquarium",
    answer=(shading(),),
    clues=(ROOMS, INNER_BORDERS, Margins((NUMBER,), POSITIVE_UNKNOWN)),
    rules=(
        WaterAtRest(SHADED),
        ClueCounts(
            SHADED,
            "A number outside the grid counts the shaded cells in its row or column.",
            own_lane,
            key="outside",
        ),
    ),
    options={
        "one-level": adding(OneLevelInEachRegion(SHADED)),
        "trapped-water": exchanging(WaterAtRest(SHADED), SurfacesLevel(SHADED)),
        **SOME_SHADED,
    },
)
NURIMAZE = Genre(
    "nurimaze",
    "Nurimaze",
    answer=(EMPTY_CELLS,),
    clues=(ROOMS, in_cells(START, GOAL, EMPTY_CIRCLE, TRIANGLE)),
    rules=(
        WholeRegions(SHADED),
        *NO_PLAIN_BLOCK,
        Connected(UNSHADED),
        Maze(
            UNSHADED,
            "The one way over them from S to G passes every circle, and no triangle.",
            start=showing(START),
            goal=showing(GOAL),
            on=showing(EMPTY_CIRCLE),
            off=showing(TRIANGLE),
        ),
    ),
)
