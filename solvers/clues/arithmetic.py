"""Operators, the results that expressions must have, and a stock of operators to place."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from solvers.clues.banks import Bank, Item
from solvers.clues.forms import Clue, Form
from solvers.clues.margins import Margins
from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_SIDE
from solvers.pictures import plain_word
from solvers.shapes import Colour, Glyph, Shape, circle, placed, plaque, scaled, stroke, text

PLUS, MINUS, TIMES, OVER = "+-x/"
OPERATOR_NAMES = {PLUS: "plus", MINUS: "minus", TIMES: "times", OVER: "divided by"}
RELATION_NAMES = {"=": "equal to", "<": "less than", ">": "more than"}

Counts = tuple[tuple[str, int], ...]

_SPELLINGS = str.maketrans("*X\xd7\xf7:\u2212", "xxx//-")


def operator_shapes(sign: str, colour: Colour) -> tuple[Shape, ...]:
    bar = stroke((-0.22, 0), (0.22, 0), colour=colour, width=0.07)
    turns = {PLUS: (0, 90), TIMES: (45, 135)}.get(sign, (0,))
    dots = [circle(0.05, colour, at=(0, y)) for y in (-0.17, 0.17) if sign == OVER]
    return *(placed(bar, (0, 0), turn) for turn in turns), *dots


class Operator(Form):
    def read(self, word: str) -> Clue | None:
        return Clue(self.symbol) if word.translate(_SPELLINGS) == self.symbol else None


@dataclass(frozen=True)
class Result(Form):
    """`=12`, `>-3` or `<5/2`. The symbol is the relation, with the minus of a negative number."""

    least: int = 1
    most: int = 2

    def read(self, word: str) -> Clue | None:
        pattern = rf"{re.escape(self.symbol)}([0-9]{{1,9}})(?:/([1-9][0-9]{{0,8}}))?"
        spelt = word.translate(_SPELLINGS)
        if not (match := re.fullmatch(pattern, spelt if spelt[:1] in "=<>" else f"={spelt}")):
            return None
        return Clue(self.symbol, tuple(int(digits) for digits in match.groups() if digits))

    def fits(self, clue: Clue) -> bool:
        return super().fits(clue) and None not in clue.numbers

    def write(self, clue: Clue) -> str:
        return self.symbol + "/".join(clue.words)

    @property
    def sample(self) -> str:
        return f"{self.symbol}3"

    def brief(self, clue: Clue) -> str:
        return self.write(clue)[:3]

    def describe(self, clue: Clue) -> str:
        return f"{RELATION_NAMES[self.symbol[0]]} {self.write(clue)[1:]}"

    def shapes(self, clue: Clue) -> list[Shape]:
        words = self.write(clue).replace("-", "\N{MINUS SIGN}")
        return [plaque(0.5, 0.32), {**text(words, 0.44), "width": 0.84}]


def result_clue(relation: str, number: Fraction) -> Clue:
    below = () if number.denominator == 1 else (number.denominator,)
    return Clue(relation + "-" * (number < 0), (abs(number.numerator), *below))


def demand_of(clue: Clue) -> tuple[str, Fraction]:
    """A result's relation and number."""
    return clue.symbol[0], Fraction(clue.symbol[1:] + "/".join(clue.words))


class OperatorCounts(Bank[Counts]):
    """A table from operators to how often each is used. One that is left out is not used."""

    key = "operators"

    def parse(self, written: object) -> Counts:
        if not isinstance(written, Mapping):
            raise PuzzleError(f'`{self.key}` must be a table with lines such as `"+" = 3`.')
        counts: dict[str, int] = {}
        for name, count in written.items():
            sign = plain_word(name).translate(_SPELLINGS)
            if sign not in OPERATOR_NAMES or sign in counts:
                raise PuzzleError(f"{quoted(name)} is given twice, or is none of + - x and /.")
            if type(count) is not int or not 0 <= count <= MAX_SIDE:
                raise PuzzleError(f"{sign} needs a count up to {MAX_SIDE}, not {quoted(count)}.")
            counts[sign] = count
        if not any(counts.values()):
            raise PuzzleError(f"`{self.key}` needs at least one operator.")
        return tuple((sign, counts.get(sign, 0)) for sign in OPERATOR_NAMES)

    def spell(self, value: Counts) -> dict[str, int]:
        return dict(value)

    def items(self, value: Counts) -> Sequence[Item]:
        return [
            Item(
                f"{count} of {OPERATOR_NAMES[sign]}",
                1.15,
                0.7,
                [
                    *(placed(scaled(s, 0.8), (0.25, 0.35)) for s in operator_shapes(sign, "ink")),
                    {**text(f": {count}", 0.45, at=(0.82, 0.35)), "width": 0.7},
                ],
            )
            for sign, count in value
        ]


def _on_a_disc(sign: str) -> Glyph:
    strokes = (scaled(shape, 0.55) for shape in operator_shapes(sign, "ink"))
    return Glyph(OPERATOR_NAMES[sign], (circle(0.2, "white"), *strokes))


OPERATORS = tuple(Operator(sign, _on_a_disc(sign)) for sign in OPERATOR_NAMES)
RESULTS = Margins(tuple(Result(sign + minus) for sign in RELATION_NAMES for minus in ("", "-")))
OPERATOR_COUNTS = OperatorCounts()
