"""Puzzles whose clues are black cells, some with a number."""

from dataclasses import dataclass

from solvers.answer import State
from solvers.catalog.options import not_blank
from solvers.catalog.placements import glyphs
from solvers.clues.cells import blocked
from solvers.clues.forms import BLOCK, Clue, Form
from solvers.clues.inside import in_cells
from solvers.notation.characters import given_characters, symbols
from solvers.notation.entries import CELLS
from solvers.notation.shading import objects
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.light import AllLit, OutOfSight
from solvers.rules.reach import neighbours
from solvers.rules.triangles import WhiteRectangles


@dataclass(frozen=True)
class _Black(Form):
    """Every number is on black here, so it is written without the #."""

    def read(self, word: str) -> Clue | None:
        return super().read(self.symbol + word.removeprefix(self.symbol))

    def write(self, clue: Clue) -> str:
        return ",".join(clue.words) or self.symbol

    @property
    def sample(self) -> str:
        return f"3 or {self.symbol}"


BLACK_CELLS = in_cells(_Black(BLOCK.symbol, BLOCK.glyph, most=1), text=POSITIVE_UNKNOWN)
BULB = State(CELLS, (1,), "bulb", "bulb")
TRIANGLE = State(CELLS, tuple(glyphs.TRIANGLES), "triangle", "triangle")

AKARI = Genre(
    "akari",
    "Akari",
    answer=(objects("Put light bulbs in some white cells.", "bulb", glyphs.BULB, none_in=blocked),),
    clues=(BLACK_CELLS,),
    rules=(
        AllLit(BULB, blocked),
        OutOfSight(BULB, blocked),
        ClueCounts(BULB, "A number counts the bulbs that share an edge with its cell.", neighbours),
    ),
)
SHAKASHAKA = Genre(
    "shakashaka",
    "Shakashaka",
    answer=(
        symbols(
            "Shade half of some white cells, as a triangle in one of the four corners.",
            glyphs.TRIANGLES,
            given=given_characters(empty_in=blocked),
            sparse=True,
        ),
    ),
    clues=(BLACK_CELLS,),
    rules=(
        WhiteRectangles(CELLS, {name: n for n, name in enumerate(glyphs.TRIANGLES)}, blocked),
        ClueCounts(
            TRIANGLE,
            "A number says how many of the cells that share an edge with it have a triangle.",
            neighbours,
        ),
    ),
    options=not_blank(TRIANGLE, "At least one cell has a triangle."),
)
