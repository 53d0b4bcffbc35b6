"""Lines that may cross."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.clues.cells import blocked, everywhere, showing, unblocked
from solvers.clues.courses import EDGE_ARROWS, ICE
from solvers.clues.forms import BLOCK, CORNER_NUMBER
from solvers.clues.inside import in_cells
from solvers.clues.regions import INNER_BORDERS, ROOMS
from solvers.notation.directed import with_arrowheads
from solvers.notation.lines import lines
from solvers.puzzle import Genre, Puzzle
from solvers.rules.counts import POSITIVE_UNKNOWN, All, ClueCounts, CountInEach
from solvers.rules.crossings import NoTurn, OneLine, Unbranched
from solvers.rules.derived import VISITED, Visits
from solvers.rules.directions import FollowsArrows, RectangularLoops, TurnsOneWay
from solvers.rules.reach import Group, own_region
from solvers.rules.strands import PASSED, Ways

icy = showing(ICE)
NO_TURN_ON_ICE = NoTurn("It never turns on ice.", icy)
ONE_LOOP = OneLine("It goes straight on at a crossing, and is all of one piece.")


def ice_patches(puzzle: Puzzle) -> Iterator[Group]:
    """Each as the edges of its cells."""
    for cells in puzzle.grid.groups(icy(puzzle)):
        edges = (edge for cell in cells for edge in puzzle.grid.walls[cell].values())
        yield Group(f"the ice at {cells[0]}", tuple(dict.fromkeys(edges)))


BARNS = Genre(
    "barns",
    "Barns",
    answer=(
        replace(
            lines(
                "Draw one loop through the centres of cells, never over a thick wall.", way=False
            ),
            given=lambda puzzle: dict.fromkeys(puzzle.clues(INNER_BORDERS.key), 0),
        ),
    ),
    derived=(Ways(), Visits()),
    clues=(in_cells(ICE), INNER_BORDERS),
    rules=(
        All(VISITED, "It visits every cell.", everywhere),
        Unbranched("It does not branch, and may cross itself only on ice, which is grey.", icy),
        NO_TURN_ON_ICE,
        ONE_LOOP,
    ),
)
ICEBARN = Genre(
    "icebarn",
    "Icebarn",
    answer=(
        with_arrowheads(
            lines(
                "Draw one path through the centres of some cells, from the arrow that points "
                "into the grid to the one that points out of it.",
                way=False,
            )
        ),
    ),
    derived=(Ways(EDGE_ARROWS.doors),),
    clues=(in_cells(ICE), EDGE_ARROWS),
    rules=(
        Unbranched("It does not branch, and may cross itself only on ice, which is grey.", icy),
        NO_TURN_ON_ICE,
        OneLine("There is no other line."),
        FollowsArrows("It passes every arrow, the way that the arrow points.", EDGE_ARROWS.key),
        CountInEach(PASSED, "It visits every patch of ice.", ice_patches, 1, or_more=True),
    ),
)
VERTIGO = Genre(
    "vertigo",
    "Vertigo",
    answer=(
        with_arrowheads(
            lines("Draw one loop through the centres of white cells.", avoiding=blocked, way=False)
        ),
    ),
    derived=(Ways(), Visits()),
    clues=(in_cells(BLOCK),),
    rules=(
        All(VISITED, "It visits every white cell.", unblocked),
        Unbranched("It does not branch, but may cross itself in any cell.", everywhere),
        ONE_LOOP,
        TurnsOneWay("Going round it, you only ever turn left, or only ever right."),
    ),
)
NAGENAWA = Genre(
    "nagenawa",
    "Nagenawa",
    answer=(lines("Draw one loop or more through the centres of cells.", way=False),),
    derived=(Ways(), Visits()),
    clues=(ROOMS, in_cells(CORNER_NUMBER, text=POSITIVE_UNKNOWN)),
    rules=(
        RectangularLoops("Each loop is a rectangle."),
        Unbranched("Loops may cross, but share no corner and no part of a side.", everywhere),
        ClueCounts(
            VISITED,
            "A number counts the cells of its region that have a line; a crossing counts once.",
            own_region,
        ),
    ),
)
