"""Variants of the classic loops, and two loops that cross."""

from dataclasses import replace

from solvers.catalog.loops.circles import EVERY_CIRCLE, LOOP
from solvers.catalog.loops.options import EVERY_CELL
from solvers.catalog.loops.plain import SIMPLE_LOOP, SLITHERLINK
from solvers.catalog.loops.tours import MAXI_LOOP
from solvers.clues.cells import blocked, showing, unclued
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.forms import BLACK_CIRCLE, BLOCK, WHITE_CIRCLE, Form
from solvers.clues.inside import in_cells
from solvers.notation.lines import FENCED, LINKED, lines
from solvers.puzzle import Genre
from solvers.rules.counts import All
from solvers.rules.crossings import Unbranched
from solvers.rules.derived import VISITED, Turns, Visits
from solvers.rules.loop_pairs import ChessboardBalance, CrossedOrUnused, TwoLoops
from solvers.rules.loops import SingleLoop
from solvers.rules.near_counts import MINUS_ONE, OffByOne
from solvers.rules.pearls import ColoursAlternate, TurnsBeside
from solvers.rules.reach import own_edges
from solvers.rules.strands import Ways
from solvers.rules.visits import ShortestVisit
from solvers.shapes import Glyph, circle, stroke

GREY_CIRCLE = Form("g", Glyph("grey circle", (circle(0.34, "shade", "ink"),)))
PLUS = Form("+", Glyph("plus", (stroke((-0.3, 0), (0.3, 0)), stroke((0, -0.3), (0, 0.3)))))
pluses = showing(PLUS)


SYUMA = Genre(
    "syuma",
    "Syuma",
    answer=(LOOP,),
    derived=(Visits(), Turns()),
    clues=(in_cells(WHITE_CIRCLE, BLACK_CIRCLE),),
    rules=(
        SingleLoop(LINKED),
        EVERY_CIRCLE,
        TurnsBeside(
            "At a black circle it turns, and goes straight through the cell before, "
            "the cell after, or both.",
            BLACK_CIRCLE,
            (0, 1),
            turning=True,
        ),
        TurnsBeside(
            "At a white circle it goes straight, and turns in both the cell before "
            "and the cell after.",
            WHITE_CIRCLE,
            (2,),
            turning=False,
        ),
    ),
)
PEARL_LOOP = replace(
    SYUMA,
    slug="pearl-loop",
    name="Pearl Loop",
    clues=(
        in_cells(
            WHITE_CIRCLE,
            GREY_CIRCLE,
            BLACK_CIRCLE,
            text="In the circle's own cell it may turn or go straight.",
        ),
    ),
    rules=(
        SingleLoop(LINKED),
        EVERY_CIRCLE,
        *(
            TurnsBeside(
                f"It turns in {how} of the two cells just before and after a {form.glyph.name}.",
                form,
                (count,),
            )
            for count, (how, form) in enumerate(
                [("neither", WHITE_CIRCLE), ("just one", GREY_CIRCLE), ("each", BLACK_CIRCLE)]
            )
        ),
    ),
)
ALTERNATE_LOOP = replace(
    SIMPLE_LOOP,
    slug="alternate-loop",
    name="Alternate Loop",
    clues=(in_cells(WHITE_CIRCLE, BLACK_CIRCLE, BLOCK),),
    rules=(
        *SIMPLE_LOOP.rules,
        ColoursAlternate(
            "All the way round the loop, white and black circles take turns.",
            (WHITE_CIRCLE, BLACK_CIRCLE),
        ),
    ),
)
MAXI_LOOP_MINI = replace(
    MAXI_LOOP,
    slug="maxi-loop-mini",
    name="Maxi Loop (Mini)",
    rules=(SingleLoop(LINKED), EVERY_CELL, ShortestVisit()),
)
KNAPP_DANEBEN = replace(
    SLITHERLINK,
    slug="slitherlink-knapp-daneben",
    name="Slitherlink (Knapp Daneben)",
    clues=(in_cells(KNOWN_NUMBER, MINUS_ONE),),
    rules=(
        SingleLoop(FENCED),
        OffByOne(
            FENCED,
            "Every number is wrong: it is 1 more or 1 less than the number of edges of its cell "
            "that the loop uses.",
            own_edges,
        ),
    ),
    options={},
)
DOUBLE_OR_NOTHING = Genre(
    "double-or-nothing",
    "Double or Nothing",
    answer=(
        lines(
            "Draw two loops through the centres of white cells. They need not be told apart.",
            avoiding=blocked,
            way=False,
        ),
    ),
    derived=(Ways(), Visits()),
    clues=(in_cells(PLUS, BLOCK),),
    rules=(
        Unbranched("The loops never branch, and meet only at a +.", crossing=pluses),
        TwoLoops("Neither loop crosses itself."),
        All(VISITED, "Every empty cell is used.", unclued),
        CrossedOrUnused(
            "At a +, either both loops go straight through, or neither visits the cell.", pluses
        ),
        ChessboardBalance("", pluses),
    ),
)

GENRES = (SYUMA, PEARL_LOOP, ALTERNATE_LOOP, MAXI_LOOP_MINI, KNAPP_DANEBEN, DOUBLE_OR_NOTHING)
