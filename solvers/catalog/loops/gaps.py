"""Yajilin and its kin: the clues count cells that the loop leaves out, or passes near them."""

from collections.abc import Callable
from dataclasses import replace

from solvers.answer import State
from solvers.catalog.loops.glyphs import (
    CIRCLE_ON_GREY,
    GREY_CELL,
    GREY_LENGTHS,
    GREY_NUMBER,
    pointing,
)
from solvers.clues.cells import clued
from solvers.clues.forms import CORNER_NUMBER
from solvers.clues.inside import in_cells
from solvers.clues.regions import ROOMS
from solvers.notation.lines import LINKED, lines
from solvers.puzzle import Genre
from solvers.rules.arrows import NumbersPoint
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.derived import UNUSED, UNVISITED, Encirclement, Gaps, Visits
from solvers.rules.loops import KeptOutside, SingleLoop
from solvers.rules.reach import neighbours, own_region, pointed_at, touching
from solvers.rules.visits import RingVisits

_LEFT_OUT = replace(UNVISITED, name=UNUSED.name)  # where a cell with a number is like any other
_ROUND_GREY_CELLS = lines(
    "Draw one loop through the centres of some white cells. The other white cells are unused; "
    "you may shade them, but need not.",
    avoiding=clued,
    way=False,
)


def _outside(unused: State) -> dict[str, Callable[[Genre], Genre]]:
    return {
        "unused-outside": lambda genre: replace(
            genre,
            derived=(*genre.derived, Encirclement()),
            rules=(*genre.rules, KeptOutside(unused)),
        )
    }


def _with_corners(genre: Genre) -> Genre:
    text = "A number counts the unused cells that touch its cell, corners too."
    others = (rule for rule in genre.rules if not isinstance(rule, ClueCounts))
    return replace(genre, rules=(*others, ClueCounts(UNUSED, text, touching)))


YAJILIN = Genre(
    "yajilin",
    "Yajilin",
    answer=(_ROUND_GREY_CELLS,),
    derived=(Visits(), Gaps()),
    clues=(in_cells(pointing(GREY_NUMBER), GREY_CELL, GREY_NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        SingleLoop(LINKED),
        Apart(UNUSED),
        ClueCounts(
            UNUSED,
            "A number counts the unused cells that its arrow points at, as far as the edge of "
            "the grid, past any grey cells.",
            pointed_at,
        ),
        NumbersPoint(),
    ),
    options=_outside(UNUSED),
)
KOBURIN = replace(
    YAJILIN,
    slug="koburin",
    name="Koburin",
    clues=(in_cells(CIRCLE_ON_GREY, GREY_CELL, text=POSITIVE_UNKNOWN),),
    rules=(
        SingleLoop(LINKED),
        Apart(UNUSED),
        ClueCounts(
            UNUSED, "A number counts the unused cells that share an edge with its own.", neighbours
        ),
    ),
    options={"corners": _with_corners, **_outside(UNUSED)},
)
REGIONAL_YAJILIN = Genre(
    "regional-yajilin",
    "Regional Yajilin",
    answer=(
        lines(
            "Draw one loop through the centres of some cells, with or without numbers. "
            "The other cells are unused; you may shade them, but need not.",
            way=False,
        ),
    ),
    derived=(Visits(),),
    clues=(ROOMS, in_cells(CORNER_NUMBER, text=POSITIVE_UNKNOWN)),
    rules=(
        SingleLoop(LINKED),
        Apart(_LEFT_OUT),
        ClueCounts(_LEFT_OUT, "A number counts the unused cells in its region.", own_region),
    ),
    options=_outside(_LEFT_OUT),
)
TAPA_LIKE_LOOP = Genre(
    "tapa-like-loop",
    "Tapa-like Loop",
    answer=(lines("Draw one loop through the centres of some white cells.", avoiding=clued),),
    clues=(in_cells(GREY_LENGTHS),),
    rules=(SingleLoop(LINKED), RingVisits()),
)
