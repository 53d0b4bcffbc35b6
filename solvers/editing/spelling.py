"""What can be typed for some forms of clue, found by asking them, and how a word is drawn."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_uppercase
from typing import NotRequired, TypedDict

from solvers.clues.forms import Clue, Form, Letter, form_of, read_clue
from solvers.combining.tags import Tagged
from solvers.errors import PuzzleError
from solvers.pictures import plain_word
from solvers.shapes import Colour, Shape, text

_MOST_NUMBERS = 8


class Paint(TypedDict):
    fill: NotRequired[Colour]
    stroke: Colour
    width: float


class Picture(TypedDict):
    name: str
    shapes: list[Shape]  # round the middle of the place
    paint: NotRequired[Paint]  # of the place's own outline


def clue_in(forms: Sequence[Form], word: str) -> Clue | None:
    try:
        return read_clue(forms, plain_word(word), "")
    except PuzzleError:
        return None


def samples_of(forms: Sequence[Form]) -> dict[str, Clue]:
    """One word of every pattern that is a clue. In each, 1 stands for any number."""
    clues = (clue_in(forms, form.write(clue)) for form in forms for clue in _candidates(form))
    return {form_of(forms, clue).write(clue): clue for clue in clues if clue}


def _candidates(form: Form) -> Iterator[Clue]:
    if isinstance(form, Tagged):
        yield from map(form.tagged, _candidates(form.inner))
        return
    symbols = ascii_uppercase if isinstance(form, Letter) else [form.symbol]
    headings = list(form.headings) if form.pointing else [None]
    # A form that holds no number may still be a lone question mark.
    for count in range(min(form.most or 1, _MOST_NUMBERS) + 1):
        for symbol, numbers, heading in product(
            symbols, product((1, None), repeat=count), headings
        ):
            if form.fits(clue := Clue(symbol, numbers, heading)):
                yield clue


def picture_of(forms: Sequence[Form], word: str) -> Picture:
    if (clue := clue_in(forms, word)) is None:
        return Picture(name=word, shapes=[text(word[:6], 0.4, "note")])
    form = form_of(forms, clue)
    picture = Picture(name=form.describe(clue), shapes=form.shapes(clue))
    if form.glyph.fill:
        picture["paint"] = Paint(fill=form.glyph.fill, stroke="faint", width=0.03)
    return picture
