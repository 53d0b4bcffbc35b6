"""Puzzles on hexagonal cells."""

from dataclasses import replace

from solvers.catalog.areas.islands import KUROTTO
from solvers.catalog.areas.variants import hexagonal
from solvers.catalog.areas.views import CANAL_VIEW
from solvers.catalog.options import SOME_SHADED
from solvers.clues.arrows import SIX_WAY_ARROW_SETS
from solvers.clues.cells import blocked, clued
from solvers.clues.characters import KNOWN_NUMBER, SUMS_THREE_WAYS
from solvers.clues.forms import BLOCK, NUMBER
from solvers.clues.inside import in_cells
from solvers.clues.lists import EntryList
from solvers.clues.polyhexes import Polyhexes
from solvers.clues.regions import ROOMS
from solvers.grids.hexagonal import HexGrid
from solvers.notation.characters import numbers_between_blocks
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.cohesion import ReachRim
from solvers.rules.connection import Connected
from solvers.rules.contact import NoFullVertex
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.nearest import ArrowsToNearest
from solvers.rules.pieces import PiecesApart
from solvers.rules.reach import neighbours
from solvers.rules.region_pieces import NoTwinsAcrossBorders, PieceInEachRegion
from solvers.rules.sight import Sight
from solvers.rules.totals import DifferentSums, Straights, blocks_behind

SHAPES = Polyhexes("shapes", "shape")
LIST = EntryList()

_ROUND_NUMBERS = shading("Shade some hexagons that have no number.", unshaded=clued)
_ROUND_CIRCLES = shading("Shade some hexagons that have no circle.", unshaded=clued)
_BLOCKS = "A block is an unbroken line of white cells along a row or either diagonal."

CANAL_VIEW_HEXAGONAL = replace(hexagonal(CANAL_VIEW), answer=(_ROUND_CIRCLES,))
KUROTTO_HEXAGONAL = replace(hexagonal(KUROTTO), answer=(_ROUND_CIRCLES,))
CAVE_HEXAGONAL = Genre(
    "cave-hexagonal",
    "Cave (Hexagonal)",
    tiling=HexGrid,
    answer=(_ROUND_NUMBERS,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        Connected(UNSHADED),
        ReachRim(SHADED),
        Sight(
            UNSHADED,
            "A number says how many unshaded cells it sees in the six straight lines from its "
            "cell, its own included. A shaded cell blocks the view.",
        ),
    ),
)
MINESWEEPER_HEXAGONAL = Genre(
    "minesweeper-hexagonal",
    "Minesweeper (Hexagonal)",
    tiling=HexGrid,
    answer=(_ROUND_NUMBERS,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(ClueCounts(SHADED, "A number counts the shaded cells next to its own.", neighbours),),
    options=SOME_SHADED,
)
PENTOPIA_HEXAGONAL = Genre(
    "pentopia-hexagonal",
    "Pentopia (Hexagonal)",
    tiling=HexGrid,
    answer=(
        shading(
            "Place shapes in the grid by shading their cells. No shape covers a cell with arrows.",
            unshaded=clued,
        ),
    ),
    clues=(SHAPES, in_cells(*SIX_WAY_ARROW_SETS)),
    rules=(
        PiecesApart(SHADED, SHAPES.noun, SHAPES.figures, optional=True),
        ArrowsToNearest(
            SHADED,
            "Of the shaded cells in the six straight lines from a clue, its arrows point to all "
            "that are nearest to it, and to no other.",
        ),
    ),
)
SLICY = Genre(
    "slicy",
    "SLICY",
    tiling=HexGrid,
    answer=(shading("Shade some hexagons."),),
    clues=(ROOMS,),
    rules=(
        PieceInEachRegion(SHADED, 4),
        NoTwinsAcrossBorders(SHADED, 4),
        Connected(SHADED),
        NoFullVertex(SHADED, "No three shaded cells meet at one corner."),
    ),
)
KAKURO_HEXAGONAL = Genre(
    "kakuro-hexagonal",
    "Kakuro (Hexagonal)",
    tiling=HexGrid,
    answer=(
        numbers_between_blocks(
            "Write a digit from 1 to 9 in every empty white cell.", lambda _: range(1, 10), blocked
        ),
    ),
    clues=(in_cells(BLOCK, SUMS_THREE_WAYS, KNOWN_NUMBER),),
    rules=(
        DifferentSums(
            f"{_BLOCKS} No digit repeats in a block, whether or not its sum is given. "
            "A number in a black cell is the sum of the block that begins at that side of it.",
            blocks_behind(SUMS_THREE_WAYS),
        ),
    ),
)
STRAIGHT_CROSS_HEXAGONAL = Genre(
    "straight-cross-hexagonal",
    "Straight Cross (Hexagonal)",
    tiling=HexGrid,
    answer=(
        numbers_between_blocks(
            "Write a number from the list in every empty white cell.", LIST.of, blocked
        ),
    ),
    clues=(LIST, in_cells(BLOCK, KNOWN_NUMBER)),
    rules=(
        Straights(
            f"{_BLOCKS} The numbers of a block all differ, and are consecutive in some order, "
            "such as 5, 3, 4. Two blocks of one line may share numbers.",
            blocks_behind(SUMS_THREE_WAYS),
        ),
    ),
)

GENRES = (
    CANAL_VIEW_HEXAGONAL,
    CAVE_HEXAGONAL,
    KUROTTO_HEXAGONAL,
    MINESWEEPER_HEXAGONAL,
    PENTOPIA_HEXAGONAL,
    SLICY,
    KAKURO_HEXAGONAL,
    STRAIGHT_CROSS_HEXAGONAL,
)
