"""A tent for each tree."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.answer import State
from solvers.catalog.placements import glyphs
from solvers.clues.cells import showing
from solvers.clues.forms import NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.margins import Margins
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.notation.lines import LINKED, lines
from solvers.notation.pens import line_pen
from solvers.notation.shading import objects
from solvers.puzzle import Genre, Puzzle
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.pairing import Pairable, Tethered
from solvers.rules.reach import own_lane

TENT = State(CELLS, (1,), "tent", "tent")
TREE = Form("T", glyphs.TREE)
trees = showing(TREE)

_PITCHED = objects("Put tents in some empty cells.", "tent", glyphs.TENT, none_in=trees)
_LINES = lines("Join each tent by a line to a tree that shares an edge with it.", way=False)


def _off_the_trees(puzzle: Puzzle) -> Mapping[str, Value]:
    wood, ends = set(trees(puzzle)), puzzle.grid.links.ends
    return {edge: 0 for edge, (one, other) in ends.items() if (one in wood) == (other in wood)}


def _without_lines(genre: Genre) -> Genre:
    rules = (Pairable(TENT, trees, "tree") if isinstance(r, Tethered) else r for r in genre.rules)
    return replace(genre, answer=(replace(_PITCHED, notes=(line_pen,)),), rules=tuple(rules))


TENTS = Genre(
    "tents",
    "Tents",
    answer=(_PITCHED, replace(_LINES, given=_off_the_trees)),
    clues=(in_cells(TREE), Margins((NUMBER,), POSITIVE_UNKNOWN)),
    rules=(
        Tethered(TENT, trees, "tree", LINKED),
        Apart(TENT, diagonally=True),
        ClueCounts(TENT, "A number counts the tents in its row or column.", own_lane, "outside"),
    ),
    options={"no-lines": _without_lines},
)
