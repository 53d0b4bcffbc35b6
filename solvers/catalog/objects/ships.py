"""Ships that numbers in the grid give away."""

from dataclasses import replace

from solvers.answer import State
from solvers.catalog.placements.battleships import BATTLESHIPS, FLEET, PARTS, ROUNDED, WATER
from solvers.catalog.placements.black_cells import BLACK_CELLS
from solvers.clues.cells import blocked, showing
from solvers.clues.forms import NUMBER, Clue
from solvers.clues.inside import in_cells
from solvers.notation.entries import CELLS
from solvers.notation.shading import SHADED, objects, shading
from solvers.puzzle import Genre, Puzzle
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, All, ClueCounts
from solvers.rules.pieces import PiecesApart, RoundedCorners
from solvers.rules.reach import touching
from solvers.shapes import Glyph, polygon

SHIP = State(CELLS, (1,), "ship", "ship")
_BOAT = Glyph(
    "ship",
    (
        polygon((-0.38, 0.12), (0.38, 0.12), (0.24, 0.33), (-0.24, 0.33), fill="entry"),
        polygon((0, -0.38), (0.3, 0.06), (0, 0.06), fill="entry"),
        polygon((-0.05, -0.24), (-0.05, 0.06), (-0.27, 0.06), fill="entry"),
    ),
)
_PARTS = tuple(form for form in PARTS if form.symbol in ROUNDED)  # here a ? is a number


def _shores(puzzle: Puzzle) -> list[str]:
    return list(dict.fromkeys(o for cell in blocked(puzzle) for o in puzzle.grid.touching[cell]))


def _in_line(puzzle: Puzzle, cell: str, clue: Clue) -> list[str]:
    return puzzle.grid.in_line(cell)


LIGHTHOUSES = Genre(
    "lighthouses",
    "Lighthouses",
    answer=(
        objects("Put ships in some white cells, one to a cell.", "ship", _BOAT, none_in=blocked),
    ),
    clues=(BLACK_CELLS,),
    rules=(
        All(
            State(CELLS, (0,), "empty"), "No ship touches a black cell, even at a corner.", _shores
        ),
        Apart(SHIP, diagonally=True),
        ClueCounts(
            SHIP,
            "A number counts all the ships in its row and its column, even behind a black cell "
            "or another ship. A ship need not be in line with any number.",
            _in_line,
        ),
    ),
)
BATTLESHIPS_MINESWEEPER = replace(
    BATTLESHIPS,
    slug="battleships-minesweeper",
    name="Battleships (Minesweeper)",
    answer=(
        shading(
            "Place the fleet in the grid by shading the cells of its ships. "
            "Waves and numbers stay unshaded.",
            shaded=showing(*_PARTS),
            unshaded=showing(WATER, NUMBER),
        ),
    ),
    clues=(FLEET, in_cells(NUMBER, *_PARTS, WATER, text=POSITIVE_UNKNOWN)),
    rules=(
        PiecesApart(SHADED, FLEET.noun, FLEET.figures),
        RoundedCorners(
            SHADED,
            "A given part of a ship has a rounded corner wherever the ship goes on past neither "
            "side of that corner.",
            ROUNDED,
        ),
        ClueCounts(
            SHADED, "A number counts the shaded cells that touch its own, corners too.", touching
        ),
    ),
)
