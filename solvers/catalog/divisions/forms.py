"""The clues, as solvers know them."""

from dataclasses import dataclass

from solvers.clues.forms import BLACK_CIRCLE, Clue, Form
from solvers.shapes import Glyph, circle, stroke


@dataclass(frozen=True)
class _Unknown(Form):
    """A question mark where there are no numbers."""

    def fits(self, clue: Clue) -> bool:
        return clue == Clue(numbers=(None,))

    @property
    def sample(self) -> str:
        return "?"


_LEVEL = stroke((-0.27, 0), (0.27, 0), width=0.08)
_UPRIGHT = stroke((0, -0.27), (0, 0.27), width=0.08)

BLACK_NUMBER = Form(glyph=BLACK_CIRCLE.glyph).numbered()
DOT = Form("o", Glyph("dot", (circle(0.17, "white", "ink"),)))
BARS = (
    Form("+", Glyph("plus sign", (_LEVEL, _UPRIGHT))),
    Form("=", Glyph("level bar", (_LEVEL,))),  # a picture takes a dash for an empty cell
    Form("|", Glyph("upright bar", (_UPRIGHT,))),
    _Unknown(),
)


def bar_for(width: int, height: int) -> Clue:
    return Clue("+" if width == height else "=" if width > height else "|")
