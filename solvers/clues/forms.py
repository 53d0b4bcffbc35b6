"""A clue, and the ways in which one is written: `3`, `?`, `#`, `b2`, `1,1,3`, `4>` or `A`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_NUMBER
from solvers.shapes import Glyph, Shape, arrow, circle, placed, text

ARROWS = {">": 0, "v": 90, "<": 180, "^": 270}
_ARROW_WORDS = {0: "right", 90: "down", 180: "left", 270: "up"}
_NUMBER = r"(?:[0-9]{1,10}|\?)"
_SPOTS = {  # where each of several numbers goes
    2: ((-0.17, -0.17), (0.17, 0.17)),
    3: ((-0.22, -0.17), (0, 0.2), (0.22, -0.17)),
    4: ((0, -0.24), (-0.27, 0), (0, 0.24), (0.27, 0)),
}

PLAIN = Glyph("")


@dataclass(frozen=True)
class Clue:
    symbol: str = ""
    numbers: tuple[int | None, ...] = ()  # None stands for "?"
    heading: int | None = None

    @property
    def number(self) -> int | None:
        """None if there is none, or if it is a question mark."""
        return self.numbers[0] if self.numbers else None

    def __str__(self) -> str:
        pointer = next((sign for sign, heading in ARROWS.items() if heading == self.heading), "")
        return self.symbol + ",".join(self.words) + pointer

    @property
    def words(self) -> list[str]:
        return ["?" if number is None else str(number) for number in self.numbers]


@dataclass(frozen=True)
class Form:
    """A symbol, then numbers with commas between them, then an arrow; each only if it says so."""

    symbol: str = ""
    glyph: Glyph = PLAIN
    least: int = 0  # of how many numbers it has
    most: int = 0
    pointing: bool = False

    @property
    def headings(self) -> tuple[int, ...]:
        """In which it may point."""
        return tuple(ARROWS.values())

    @property
    def under(self) -> int:
        """How many of its shapes, from the first, lie under a solver's marks."""
        return 0

    def read(self, word: str) -> Clue | None:
        pattern = rf"{re.escape(self.symbol)}({_NUMBER}(?:,{_NUMBER})*)?([<>^v])?"
        if not (match := re.fullmatch(pattern, word, re.IGNORECASE)):
            return None
        numbers = tuple(None if n == "?" else int(n) for n in (match[1] or "").split(",") if n)
        clue = Clue(self.symbol, numbers, ARROWS.get((match[2] or "").lower()))
        return clue if self.fits(clue) and all((n or 0) <= MAX_NUMBER for n in numbers) else None

    def fits(self, clue: Clue) -> bool:
        return (
            clue.symbol == self.symbol
            and self.least <= len(clue.numbers) <= self.most
            and self.pointing == (clue.heading is not None)
        )

    def write(self, clue: Clue) -> str:
        return str(clue)

    @property
    def sample(self) -> str:
        return str(Clue(self.symbol, (3, 1)[: self.most], 0 if self.pointing else None))

    def describe(self, clue: Clue) -> str:
        heading = "" if clue.heading is None else _ARROW_WORDS[clue.heading]
        return " ".join(filter(None, [self.glyph.name, *clue.words, heading]))

    def brief(self, clue: Clue) -> str:
        """As plain text beside the grid, where its length decides how much room it gets."""
        return ",".join(clue.words) or clue.symbol[-1:]

    def shapes(self, clue: Clue) -> list[Shape]:
        """Round the origin."""
        glyph, words = self.glyph, clue.words
        if clue.heading is not None:
            upright = clue.heading % 180 == 90
            aside, at = ((0.3, 0), (-0.1, 0)) if upright else ((0, -0.3), (0, 0.12))
            pointer = [placed(shape, aside, clue.heading) for shape in arrow(0.33, glyph.ink)]
            return [*glyph.shapes, *pointer, text(",".join(words), 0.55, glyph.ink, at)]
        if len(words) in _SPOTS:
            spots = zip(words, _SPOTS[len(words)], strict=True)
            size = 0.44 if len(words) == 2 else 0.38
            return [*glyph.shapes, *(text(word, size, glyph.ink, at) for word, at in spots)]
        label = [text(",".join(words), glyph.size, glyph.ink, glyph.anchor)] if words else []
        return [*glyph.shapes, *label]

    def numbered(self, *, optional: bool = False) -> "Form":
        return replace(self, least=0 if optional else 1, most=1)


@dataclass(frozen=True)
class Letter(Form):
    """Any one of A to Z, which is the clue's symbol."""

    def read(self, word: str) -> Clue | None:
        return Clue(word.upper()) if re.fullmatch("[A-Za-z]", word) else None

    def fits(self, clue: Clue) -> bool:
        return clue.symbol.isupper()

    @property
    def sample(self) -> str:
        return "A"

    def describe(self, clue: Clue) -> str:
        return clue.symbol

    def shapes(self, clue: Clue) -> list[Shape]:
        return [*self.glyph.shapes, text(clue.symbol, self.glyph.size, self.glyph.ink)]


def read_clue(forms: Sequence[Form], word: str, where: str) -> Clue:
    for form in forms:
        if (clue := form.read(word)) is not None:
            return clue
    samples = " or ".join(dict.fromkeys(form.sample for form in forms))
    raise PuzzleError(
        f"{quoted(word)} at {where} is no clue of this genre. Write one like {samples}."
    )


def form_of(forms: Sequence[Form], clue: Clue) -> Form:
    for form in forms:
        if form.fits(clue):
            return form
    raise PuzzleError(f"{quoted(str(clue))} is no clue of this genre.")


NUMBER = Form().numbered()
LETTER = Letter()
CORNER_NUMBER = Form(glyph=Glyph("", size=0.38, anchor=(-0.26, -0.26))).numbered()
CIRCLED_NUMBER = Form(glyph=Glyph("circle", (circle(0.38, "white", "ink"),), size=0.5)).numbered()
BLOCK = Form("#", Glyph("black cell", fill="black", ink="white"))
WHITE_CIRCLE = Form("w", Glyph("white circle", (circle(0.34, "white", "ink"),), size=0.48))
BLACK_CIRCLE = Form("b", Glyph("black circle", (circle(0.36, "ink"),), ink="white", size=0.48))
