"""Puzzles that shade clouds, the columns of thermometers, or the gaps among letters."""

from dataclasses import replace
from string import ascii_uppercase

from solvers.catalog.placements.battleships import ROUNDED
from solvers.catalog.placements.glyphs import CROSS
from solvers.clues import thermometers
from solvers.clues.cells import showing
from solvers.clues.forms import NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.margins import Margins
from solvers.clues.pieces import segment
from solvers.clues.regions import ROOMS
from solvers.notation.characters import Written
from solvers.notation.layer import Pen
from solvers.notation.pens import LETTER
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre, Puzzle
from solvers.rules.alphabets import LettersDiffer
from solvers.rules.connection import Connected
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts, CountInEach
from solvers.rules.girth import NoCornerContact, TwoWide
from solvers.rules.oblongs import Rectangles
from solvers.rules.pieces import RoundedCorners
from solvers.rules.reach import each_region, own_lane
from solvers.rules.thermometers import FromTheBulb
from solvers.shapes import Glyph

_NAMES = {
    "#": "middle",
    "nw": "top-left corner",
    "ne": "top-right corner",
    "se": "bottom-right corner",
    "sw": "bottom-left corner",
}
CLOUD_PARTS = tuple(
    Form(sign, Glyph(f"{name} of a cloud", (segment(ROUNDED[sign]),)))
    for sign, name in _NAMES.items()
)
CLEAR = Form("x", CROSS)
COUNTS = Margins((NUMBER,), POSITIVE_UNKNOWN)
LINE_COUNTS = ClueCounts(
    SHADED, "A number counts the shaded cells in its row or column.", own_lane, "outside"
)


def _letter_pen(puzzle: Puzzle) -> Pen:
    longest = max(map(len, puzzle.regions), default=1)
    [pen] = Written("", (LETTER,), lambda _: ascii_uppercase[:longest]).pens(puzzle)
    return pen


CLOUDS = Genre(
    "clouds",
    "Clouds",
    answer=(
        shading(
            "Shade some cells to make clouds. Crosses stay unshaded.",
            shaded=showing(*CLOUD_PARTS),
            unshaded=showing(CLEAR),
        ),
    ),
    clues=(in_cells(*CLOUD_PARTS, CLEAR), COUNTS),
    rules=(
        Rectangles(SHADED),
        TwoWide(SHADED),
        NoCornerContact(SHADED, "No two of these clouds touch, not even at a corner."),
        RoundedCorners(
            SHADED,
            "A black cell with a rounded corner is that corner of a cloud, and a black square is "
            "a part of a cloud that is no corner.",
            {sign: ROUNDED[sign] for sign in _NAMES},
        ),
        LINE_COUNTS,
    ),
)
THERMOMETERS = Genre(
    "thermometers",
    "Thermometers",
    answer=(shading(),),
    clues=(thermometers.THERMOMETERS, COUNTS),
    rules=(FromTheBulb(SHADED), LINE_COUNTS),
)
FALLING_LETTERS = Genre(
    "falling-letters",
    "Falling Letters",
    answer=(replace(shading(), notes=(_letter_pen,)),),
    clues=(ROOMS,),
    rules=(
        Apart(SHADED),
        Connected(UNSHADED),
        CountInEach(SHADED, "Each region has a shaded cell, or more.", each_region, 1, True),
        LettersDiffer(UNSHADED),
    ),
)
