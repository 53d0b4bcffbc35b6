"""Variants of the puzzles in which shapes are placed in the grid."""

from dataclasses import replace

from solvers.catalog.figures import PENTOPIA, SHAPES, STATUE_PARK
from solvers.clues.arrows import DIAGONAL_ARROW_SETS
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.inside import in_cells
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.nearest import ArrowsToNearestDiagonally
from solvers.rules.pieces import PiecesApart
from solvers.rules.reach import each_line
from solvers.rules.repeats import NoRepeatedClue

PENTOPIA_DIAGONAL = Genre(
    "pentopia-diagonal",
    "Pentopia (Diagonal)",
    answer=PENTOPIA.answer,
    clues=(SHAPES, in_cells(*DIAGONAL_ARROW_SETS)),
    rules=(
        PiecesApart(SHADED, SHAPES.noun, SHAPES.figures, optional=True),
        ArrowsToNearestDiagonally(
            SHADED,
            "Of the shaded cells on the two diagonals through a clue, its arrows point to all "
            "that are nearest to it, and to no other. Its row and column do not matter.",
        ),
    ),
)
STATUE_PARK_HITORI = replace(
    STATUE_PARK,
    slug="statue-park-hitori",
    name="Statue Park (Hitori)",
    answer=(shading("Place shapes in the grid by shading their cells. They may cover numbers."),),
    clues=(SHAPES, in_cells(KNOWN_NUMBER)),
    rules=(
        *STATUE_PARK.rules,
        NoRepeatedClue(
            UNSHADED, "No number is left unshaded twice in the same row or column.", each_line
        ),
    ),
)

GENRES = (PENTOPIA_DIAGONAL, STATUE_PARK_HITORI)
