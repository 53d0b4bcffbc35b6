"""Puzzles on a pyramid, a torus, a projective plane and a cube."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.catalog.paths import HASHI
from solvers.catalog.surfaces.cube import ARITHMETIC_SQUARE_CUBIC
from solvers.clues.cells import blocked, showing, unblocked
from solvers.clues.forms import BLOCK, Form, Letter
from solvers.clues.inside import in_cells
from solvers.grids.glued import ProjectivePlane, Torus
from solvers.grids.pyramid import Pyramid
from solvers.notation.lines import lines
from solvers.notation.summits import climbs
from solvers.puzzle import Genre, Puzzle
from solvers.rules.climbs import Climbs, NoLetterTwice
from solvers.rules.counts import All, CountInEach
from solvers.rules.crossings import OneLine, Unbranched
from solvers.rules.derived import VISITED, Visits
from solvers.rules.reach import Group
from solvers.rules.strands import PASSED, Ways
from solvers.shapes import Glyph, circle, stroke

PLUS = Form(
    "+",
    Glyph("plus", tuple(stroke((-x, -y), (x, y), width=0.09) for x, y in ((0.27, 0), (0, 0.27)))),
)
# The disc keeps the line off the letter.
_LETTER = Letter(glyph=Glyph("", (circle(0.26, "white"),), size=0.46))

crossed = showing(PLUS)


def each_plus(puzzle: Puzzle) -> Iterator[Group]:
    for cell in crossed(puzzle):
        yield Group(f"the + at {cell}", tuple(puzzle.grid.walls[cell].values()))


PYRAMID_CLIMBERS = Genre(
    "pyramid-climbers",
    "Pyramid Climbers",
    tiling=Pyramid,
    answer=(
        climbs(
            "From each cell of the bottom row, draw a path that goes up through neighbouring "
            "cells, one in each row; it is enough to mark the top cell of every path."
        ),
    ),
    clues=(in_cells(_LETTER),),
    rules=(Climbs(), NoLetterTwice()),
)
SIMPLE_LOOP_TOROIDAL = Genre(
    "simple-loop-all-crossings-toroidal",
    "Simple Loop (All Crossings, Toroidal)",
    tiling=Torus,
    answer=(
        lines(
            "Draw one loop through the centres of white cells. The grid wraps round: a line that "
            "leaves by one side comes back on the opposite side, in the same row or column. "
            "The grey margin only repeats the cells over there.",
            avoiding=blocked,
            way=False,
        ),
    ),
    derived=(Ways(), Visits()),
    clues=(in_cells(BLOCK, PLUS),),
    rules=(
        All(VISITED, "The loop visits every white cell.", unblocked),
        Unbranched("It does not branch, and meets itself nowhere but at a +.", crossed),
        CountInEach(PASSED, "It crosses itself at every +.", each_plus, 4),
        OneLine("It goes straight on at a crossing, and is all of one piece."),
    ),
)
HASHI_PROJECTIVE_PLANE = replace(
    HASHI,
    slug="hashi-projective-plane",
    name="Hashi (Projective Plane)",
    tiling=ProjectivePlane,
    answer=(
        lines(
            "Join circles with one line or two, along rows and columns. The grid wraps round with "
            "a twist: a line that leaves by one side comes back on the opposite side, in the "
            "mirrored row or column, so the first row goes on in the last. The grey margin only "
            "repeats the cells over there. A line may come back to its own circle, and then "
            "counts twice.",
            most=2,
            way=False,
        ),
    ),
)

GENRES = (PYRAMID_CLIMBERS, SIMPLE_LOOP_TOROIDAL, HASHI_PROJECTIVE_PLANE, ARITHMETIC_SQUARE_CUBIC)
