"""A fleet, hidden in the grid."""

from solvers.catalog.placements import glyphs
from solvers.clues.cells import showing
from solvers.clues.forms import NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.margins import Margins
from solvers.clues.pieces import Pieces, segment
from solvers.notation.shading import SHADED, shading
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.pieces import PiecesApart, RoundedCorners
from solvers.rules.reach import own_lane
from solvers.shapes import Glyph

# Each symbol points to where the part is rounded; the numbers are the headings of those corners.
_PARTS = {
    "o": ("ship of one cell", (45, 135, 225, 315)),
    "#": ("middle of a ship", ()),
    "<": ("left end of a ship", (135, 225)),
    ">": ("right end of a ship", (45, 315)),
    "^": ("top end of a ship", (225, 315)),
    "v": ("bottom end of a ship", (45, 135)),
    "nw": ("top-left corner of a ship", (225,)),
    "ne": ("top-right corner of a ship", (315,)),
    "se": ("bottom-right corner of a ship", (45,)),
    "sw": ("bottom-left corner of a ship", (135,)),
}
ROUNDED = {symbol: frozenset(corners) for symbol, (_, corners) in _PARTS.items()}
PARTS = (
    *(Form(sign, Glyph(name, (segment(corners),))) for sign, (name, corners) in _PARTS.items()),
    Form("?", glyphs.SOME_PART),
)
WATER = Form("~", glyphs.WATER)
FLEET = Pieces("fleet", "ship")

BATTLESHIPS = Genre(
    "battleships",
    "Battleships",
    answer=(
        shading(
            "Place the fleet in the grid by shading the cells of its ships. Waves stay unshaded.",
            shaded=showing(*PARTS),
            unshaded=showing(WATER),
        ),
    ),
    clues=(FLEET, in_cells(*PARTS, WATER), Margins((NUMBER,), POSITIVE_UNKNOWN)),
    rules=(
        PiecesApart(SHADED, FLEET.noun, FLEET.figures),
        RoundedCorners(
            SHADED,
            "A given part of a ship has a rounded corner wherever the ship goes on past neither "
            "side of that corner; a small diamond is a part of any shape.",
            ROUNDED,
        ),
        ClueCounts(
            SHADED, "A number counts the shaded cells in its row or column.", own_lane, "outside"
        ),
    ),
)
