"""Puzzles in which given circles are moved."""

from dataclasses import replace

from solvers.clues.cells import showing
from solvers.clues.forms import CIRCLED_NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.notation.moves import moves
from solvers.puzzle import Genre, Puzzle
from solvers.rules.arrivals import EachGoalReached, EndInGoals, GoalSums, MoveLengths
from solvers.rules.company import NoneAlone
from solvers.rules.moves import LANDED, Landings, Slides, Strokes
from solvers.rules.oblongs import Rectangles
from solvers.shapes import Glyph, circle, text

CIRCLE = Form("o", CIRCLED_NUMBER.glyph).numbered(optional=True)
BALL = CIRCLE.numbered()
HOLE = Form("H", Glyph("hole", (circle(0.27, "white"), text("H", 0.5))))
GREY = Form("g", Glyph("grey cell", fill="blank", size=0.4, anchor=(-0.27, -0.27)))
CIRCLE_ON_GREY = replace(
    CIRCLE, symbol="go", glyph=replace(CIRCLE.glyph, name="circle on grey", fill="blank")
)

circles = showing(CIRCLE, CIRCLE_ON_GREY)
_DRAW = "by drawing a line from each to the cell where it ends."


def holes(puzzle: Puzzle) -> list[list[str]]:
    return [[cell] for cell in showing(HOLE)(puzzle)]


def grey_areas(puzzle: Puzzle) -> list[list[str]]:
    return list(puzzle.grid.groups(showing(GREY, CIRCLE_ON_GREY)(puzzle)))


STROKES = Strokes(circles, hazards=showing(GREY))
SLIDES = Slides(circles)

HERUGOLF = Genre(
    "herugolf",
    "Herugolf",
    answer=(moves(f"Move the circles {_DRAW}", circles),),
    derived=(Landings(STROKES),),
    clues=(in_cells(BALL, HOLE, GREY),),
    rules=(STROKES, EndInGoals(holes, "hole (H)"), EachGoalReached(holes, "hole")),
)
YOSENABE = Genre(
    "yosenabe",
    "Yosenabe",
    answer=(moves(f"Move the circles {_DRAW}", circles),),
    derived=(Landings(SLIDES),),
    clues=(
        in_cells(
            CIRCLE,
            GREY.numbered(optional=True),
            CIRCLE_ON_GREY,
            text="A circle may cross a grey area without stopping, "
            "and one that starts on grey may stay.",
        ),
    ),
    rules=(
        SLIDES,
        EndInGoals(grey_areas, "grey area"),
        EachGoalReached(grey_areas, "grey area"),
        GoalSums(grey_areas, "grey area", SLIDES, labels=showing(GREY)),
    ),
)
RECTANGLE_SLIDER = Genre(
    "rectangle-slider",
    "Rectangle Slider",
    answer=(
        moves(f"Move some circles {_DRAW} The cells where circles end are occupied.", circles),
    ),
    derived=(Landings(SLIDES),),
    clues=(in_cells(CIRCLE),),
    rules=(SLIDES, MoveLengths(SLIDES), Rectangles(LANDED), NoneAlone(LANDED)),
)

GENRES = (HERUGOLF, YOSENABE, RECTANGLE_SLIDER)
