"""Networks, and sets of paths that fill the grid."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.clues.cells import blocked, clued, everywhere, showing, unclued
from solvers.clues.characters import CROSSED, Known
from solvers.clues.courses import PIECES, Entrances, given_pieces
from solvers.clues.forms import BLOCK, CIRCLED_NUMBER, NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.tallies import Tallies
from solvers.marks import Value
from solvers.notation.lines import WithGivens, lines
from solvers.notation.pens import LINE
from solvers.puzzle import Genre, Puzzle
from solvers.rules.counts import All, TallyCounts
from solvers.rules.crossings import Unbranched
from solvers.rules.derived import VISITED, Visits
from solvers.rules.journeys import EachToAGoal, PathLengths, PathTurns
from solvers.rules.junctions import Junctions, LinesConnected, NoDeadEnd, PiecesFit
from solvers.rules.paths import PathsBetweenClues
from solvers.rules.strands import Ways
from solvers.shapes import Glyph, circle, placed, polygon, stroke

_ARM = stroke((0, 0), (0.32, 0), width=0.12)
JUNCTIONS = {
    Junctions("crossing", 4, 2): (0, 90, 180, 270),
    Junctions("branch", 3, 1): (0, 90, 180),
    Junctions("straight piece", 2, 1): (0, 180),
    Junctions("turn", 2, 0): (0, 90),
}
_HEADINGS = tuple(
    Glyph(
        f"{each.name}{'es' if each.name == 'branch' else 's'}",
        (circle(0.48, "white"), *(placed(_ARM, (0, 0), h) for h in arms)),
    )
    for each, arms in JUNCTIONS.items()
)
_COUNTED = (
    "The numbers outside count the cells of their row or column that hold a crossing, a branch, "
    "a straight piece or a turn, however it is rotated."
)


def _laid(puzzle: Puzzle) -> Mapping[str, Value]:
    grid, pieces = puzzle.grid, given_pieces(puzzle)
    return {
        edge: int(heading in pieces.get(cell, ()))
        for cell in (*pieces, *blocked(puzzle))
        for heading, edge in grid.walls[cell].items()
        if edge in grid.links.ends
    }


U_BAHN = Genre(
    "u-bahn",
    "U-Bahn",
    answer=(
        replace(
            lines("Draw lines between the centres of cells. Cells may stay empty."),
            notations=(WithGivens("the lines", LINE, given=_laid),),
            given=_laid,
        ),
    ),
    derived=(Ways(), *JUNCTIONS),
    clues=(
        Tallies(_HEADINGS),
        in_cells(
            CROSSED,
            *PIECES,
            text="A crossed-out cell stays empty, and one whose lines are given gets no more.",
        ),
    ),
    rules=(
        LinesConnected("The lines form one network, and are joined where they cross."),
        NoDeadEnd("It has no dead end."),
        *(TallyCounts(each.state, _COUNTED, index) for index, each in enumerate(JUNCTIONS)),
        PiecesFit(""),
    ),
)

_BODY = ((-0.38, 0), (-0.26, -0.15), (-0.08, -0.21), (0.08, -0.16), (0.2, -0.04), (0.37, -0.19))
FISH = Form(
    "f",
    Glyph(
        "fish",
        (
            polygon(*_BODY, *((x, -y) for x, y in _BODY[:0:-1])),
            circle(0.04, "white", at=(-0.22, -0.04)),
        ),
    ),
)
ANGLERS_OUTSIDE = Entrances((NUMBER,))
_fish, _afloat = showing(FISH), showing(NUMBER)

ANGLERS = Genre(
    "anglers",
    "Anglers",
    answer=(lines("Draw paths through the centres of white cells.", avoiding=blocked, way=False),),
    derived=(Ways(ANGLERS_OUTSIDE.doors), Visits()),
    clues=(
        ANGLERS_OUTSIDE,
        in_cells(FISH, BLOCK, CIRCLED_NUMBER, text="A ? stands for any length."),
    ),
    rules=(
        EachToAGoal("Each path leads from a number to a fish.", _afloat, _fish),
        Unbranched(
            "Every number and every fish has one, and paths never branch or meet.",
            ends=showing(FISH, NUMBER),
        ),
        All(VISITED, "Every white cell is used.", unclued),
        PathLengths(
            "A number counts the cells that its path enters, that of the fish included.",
            _afloat,
            _fish,
        ),
    ),
)

BALL = Form("o", CIRCLED_NUMBER.glyph)

MINTONETTE = Genre(
    "mintonette",
    "Mintonette",
    answer=(
        lines("Join the circles in pairs with lines through the centres of cells.", way=False),
    ),
    derived=(Ways(), Visits()),
    clues=(in_cells(Known(glyph=BALL.glyph), BALL, text="An empty circle allows any number."),),
    rules=(
        PathsBetweenClues("circle", ""),
        All(VISITED, "Every cell is used.", everywhere),
        PathTurns("A number counts the turns of its line.", clued, clued),
    ),
)
