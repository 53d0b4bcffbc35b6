"""Loops that thread circles and dots."""

from solvers.catalog.loops.glyphs import DOT
from solvers.catalog.loops.options import EVERY_CELL, every_cell
from solvers.catalog.options import exchanging
from solvers.clues.cells import clued
from solvers.clues.forms import BLACK_CIRCLE, CIRCLED_NUMBER, WHITE_CIRCLE
from solvers.clues.inside import anywhere, in_cells
from solvers.notation.lines import LINKED, lines
from solvers.puzzle import Genre
from solvers.rules.arms import Balanced, Midpoints, SegmentLengths
from solvers.rules.bends import StraightBesideTurn, TurnBetweenStraights
from solvers.rules.counts import All
from solvers.rules.derived import VISITED, Turns, Visits
from solvers.rules.loops import SingleLoop
from solvers.rules.segments import TurnsBetweenCircles

LOOP = lines("Draw one loop through the centres of some cells.")
EVERY_CIRCLE = All(VISITED, "It passes through every circle.", clued)


MASYU = Genre(
    "masyu",
    "Masyu",
    answer=(LOOP,),
    derived=(Visits(), Turns()),
    clues=(in_cells(WHITE_CIRCLE, BLACK_CIRCLE),),
    rules=(
        SingleLoop(LINKED),
        EVERY_CIRCLE,
        StraightBesideTurn(
            "At a white circle it goes straight, and turns in the cell before, the cell after, "
            "or both.",
            WHITE_CIRCLE,
        ),
        TurnBetweenStraights(
            "At a black circle it turns, and goes straight through the cells before and after.",
            BLACK_CIRCLE,
        ),
    ),
    options={"full": every_cell},
)
BALANCE_LOOP = Genre(
    "balance-loop",
    "Balance Loop",
    answer=(LOOP,),
    clues=(in_cells(WHITE_CIRCLE.numbered(optional=True), BLACK_CIRCLE.numbered(optional=True)),),
    rules=(
        SingleLoop(LINKED),
        Balanced(
            "It passes through every circle, going straight or turning. From a circle, count the "
            "steps to the next turn in each direction along the loop. The two counts are equal at "
            "a white circle, and differ at a black one. A number is their sum.",
            equal=WHITE_CIRCLE.symbol,
            unequal=BLACK_CIRCLE.symbol,
        ),
    ),
    options={"full": every_cell},
)
GERADEWEG = Genre(
    "geradeweg",
    "Geradeweg",
    answer=(LOOP,),
    clues=(in_cells(CIRCLED_NUMBER),),
    rules=(
        SingleLoop(LINKED),
        SegmentLengths(
            "It passes through every circle. The number is the length, in steps from turn to "
            "turn, of the straight segment through the circle, or of both segments if the loop "
            "turns there. A question mark stands for any one number."
        ),
    ),
    options={"full": every_cell},
)
MIDLOOP = Genre(
    "midloop",
    "Midloop",
    answer=(LOOP,),
    clues=(anywhere(DOT),),
    rules=(
        SingleLoop(LINKED),
        Midpoints(
            "It goes straight through every dot, and each dot is exactly halfway between "
            "the turn before it and the turn after it."
        ),
    ),
    options={"full": every_cell},
)
KUROSHIRO_LOOP = Genre(
    "kuroshiro-loop",
    "Kuroshiro Loop",
    answer=(lines("Draw one loop through the centres of cells."),),
    derived=(Visits(),),
    clues=MASYU.clues,
    rules=(SingleLoop(LINKED), EVERY_CELL, TurnsBetweenCircles()),
    options={"skip-cells": exchanging(EVERY_CELL, EVERY_CIRCLE)},
)
