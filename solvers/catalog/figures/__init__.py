"""Puzzles in which shapes are placed in the grid."""

from dataclasses import replace

from solvers.catalog.options import adding
from solvers.clues.arrows import ARROW_SETS
from solvers.clues.cells import clued, showing
from solvers.clues.forms import BLACK_CIRCLE, NUMBER, WHITE_CIRCLE
from solvers.clues.inside import in_cells
from solvers.clues.pieces import Pieces
from solvers.notation.outlines import outlines
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.cars import FREE, Cars, Parking, RoomToMove
from solvers.rules.connection import Connected
from solvers.rules.nearest import ArrowsToNearest
from solvers.rules.pieces import PiecesApart

SHAPES = Pieces("shapes", "shape", rounded=False)

_PLACE = "Place shapes in the grid by shading their cells."
_COVERING = "A shape may cover arrows, which look past their own cell."

STATUE_PARK = Genre(
    "statue-park",
    "Statue Park",
    answer=(
        shading(
            f"{_PLACE} A black circle is part of a shape, and a white circle is not.",
            shaded=showing(BLACK_CIRCLE),
            unshaded=showing(WHITE_CIRCLE),
        ),
    ),
    clues=(SHAPES, in_cells(BLACK_CIRCLE, WHITE_CIRCLE)),
    rules=(
        PiecesApart(SHADED, SHAPES.noun, SHAPES.figures, at_corners=True),
        Connected(UNSHADED),
    ),
)
PENTOPIA = Genre(
    "pentopia",
    "Pentopia",
    answer=(shading(f"{_PLACE} No shape covers a cell with arrows.", unshaded=clued),),
    clues=(SHAPES, in_cells(*ARROW_SETS)),
    rules=(
        PiecesApart(SHADED, SHAPES.noun, SHAPES.figures, optional=True),
        ArrowsToNearest(
            SHADED,
            "Of the shaded cells in a clue's row and column, its arrows point to all that are "
            "nearest to it, and to no other.",
        ),
    ),
    options={
        "transparent": lambda genre: replace(
            genre,
            answer=(shading(f"{_PLACE} {_COVERING}"),),
        )
    },
)
TREN = Genre(
    "tren",
    "Tren",
    answer=(outlines("Place cars in the grid by outlining them."),),
    derived=(Parking(),),
    clues=(in_cells(NUMBER),),
    rules=(Cars(), RoomToMove()),
    options={
        "zero-unknowns": lambda genre: replace(genre, rules=(Cars(), RoomToMove(least=0))),
        "connected": adding(Connected(FREE)),
    },
)

GENRES = (STATUE_PARK, PENTOPIA, TREN)
