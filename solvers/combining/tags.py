"""How the clues of a second, third or fourth genre are written and drawn."""

from dataclasses import dataclass, replace

from solvers.clues.forms import NUMBER, Clue, Form
from solvers.shapes import Glyph, Point, Shape, placed, regular, scaled

TAGS = ("", "b:", "c:", "d:")  # by a genre's position

_IN_A_CORNER = 0.48  # of a frame round a region's number


@dataclass(frozen=True)
class Frame:
    name: str
    plural: str
    corners: tuple[Point, ...]
    room: float  # the scale at which a clue fits inside


FRAMES = (
    Frame("box", "boxes", regular((0, 0), 0.57, 4, 45), 0.8),
    Frame("diamond", "diamonds", regular((0, 0), 0.48, 4, 0), 0.66),
    Frame("hexagon", "hexagons", regular((0, 0), 0.47, 6, 0), 0.76),
    Frame("triangle", "triangles", ((0, -0.46), (0.46, 0.36), (-0.46, 0.36)), 0.56),
    Frame("pentagon", "pentagons", regular((0, 0), 0.47, 5, -90), 0.7),
)


@dataclass(frozen=True)
class Tagged(Form):
    """Another form, written after a tag, which is this one's symbol."""

    inner: Form = NUMBER
    frame: Frame | None = None

    @classmethod
    def of(cls, inner: Form, tag: str, frame: Frame | None) -> "Tagged":
        return cls(tag, inner.glyph, inner.least, inner.most, inner.pointing, inner, frame)

    def tagged(self, clue: Clue) -> Clue:
        return replace(clue, symbol=self.symbol + clue.symbol)

    def untagged(self, clue: Clue) -> Clue:
        return replace(clue, symbol=clue.symbol.removeprefix(self.symbol))

    def read(self, word: str) -> Clue | None:
        if not word.lower().startswith(self.symbol):
            return None
        clue = self.inner.read(word[len(self.symbol) :])
        return clue and self.tagged(clue)

    def fits(self, clue: Clue) -> bool:
        return clue.symbol.startswith(self.symbol) and self.inner.fits(self.untagged(clue))

    def write(self, clue: Clue) -> str:
        return self.symbol + self.inner.write(self.untagged(clue))

    @property
    def sample(self) -> str:
        return self.symbol + self.inner.sample

    @property
    def headings(self) -> tuple[int, ...]:
        return self.inner.headings

    @property
    def under(self) -> int:
        return self.inner.under

    def describe(self, clue: Clue) -> str:
        said = self.inner.describe(self.untagged(clue))
        return f"{said} in a {self.frame.name}" if self.frame else said

    def shapes(self, clue: Clue) -> list[Shape]:
        shapes = self.inner.shapes(self.untagged(clue))
        return _framed(shapes, self.frame, self.glyph) if self.frame else shapes


def _framed(shapes: list[Shape], frame: Frame, glyph: Glyph) -> list[Shape]:
    points = list(frame.corners)
    outline = Shape(kind="path", points=points, closed=True, stroke="ink", width=0.035)
    if glyph.fill == "black":
        outline["stroke"] = "white"
    if glyph.anchor != (0, 0) and not glyph.shapes:
        inside = (scaled(shape, 0.8, about=glyph.anchor) for shape in shapes)
        return [placed(outline, glyph.anchor, scale=_IN_A_CORNER), *inside]
    return [*(scaled(shape, frame.room) for shape in shapes), outline]
