"""Expressions that are worked out term by term, with no precedence and in exact fractions."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.arithmetic import MINUS, OVER, PLUS, RELATION_NAMES, TIMES
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.automata import spells
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns

_OPERATIONS: dict[Value, Callable[[Fraction, int], Fraction]] = {
    PLUS: operator.add,
    MINUS: operator.sub,
    TIMES: operator.mul,
    OVER: operator.truediv,
}
_RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
_MOST_BITS = 100  # of a result that a message spells out


class Entry(NamedTuple):
    """A term that the solver writes."""

    cell: str


class Expression(NamedTuple):
    name: str  # as in "___ must come to 7"
    terms: tuple[Entry | Value, ...]  # numbers and operators by turns
    relation: str  # "=", "<" or ">"
    result: Fraction
    cells: tuple[str, ...]  # to be shown with a violation


def evaluated(terms: Sequence[Value]) -> Fraction | None:
    """None unless numbers and operators take turns, and nothing is divided by 0."""
    numbers, signs = [term for term in terms[::2] if isinstance(term, int)], terms[1::2]
    if len(numbers) != len(signs) + 1:
        return None
    total = Fraction(numbers[0])
    for sign, number in zip(signs, numbers[1:], strict=True):
        if sign not in _OPERATIONS or (sign == OVER and not number):
            return None
        total = _OPERATIONS[sign](total, number)
    return total


# The terms read, the numerator and denominator so far, and the operator that awaits its number.
_Progress = tuple[int, int, int, Value]
_MET: _Progress = (-1, 0, 1, "")


@dataclass(frozen=True)
class Equations(Worded, Rule[Expression]):
    wording: str
    expressions: Callable[[Puzzle], Iterable[Expression]]

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterable[Expression]:
        return self.expressions(puzzle)

    def check(self, part: Expression, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        found = evaluated([values[t.cell] if isinstance(t, Entry) else t for t in part.terms])
        if found is None:
            fault = "it is unfinished or divides by 0"
        elif _RELATIONS[part.relation](found, part.result):
            return
        else:
            short = (found.numerator * found.denominator).bit_length() <= _MOST_BITS
            fault = f"it is {found}" if short else "it is not"
        wanted = f"{RELATION_NAMES[part.relation]} {part.result}"
        message = f"The result of {part.name} must be {wanted}, but {fault}."
        yield Violation("equation", message, part.cells)

    def encode(self, part: Expression, unknowns: Unknowns) -> None:
        def step(state: _Progress, term: Value) -> list[_Progress]:
            done, above, below, sign = state
            if done % 2:
                return [(done + 1, above, below, term)] if term in _OPERATIONS else []
            if not isinstance(term, int) or (sign, term) == (OVER, 0):
                return []
            if sign in (PLUS, MINUS):
                above += below * (term if sign == PLUS else -term)
            else:
                above, below = (above * term, below) if sign == TIMES else (above, below * term)
            if done + 1 < len(part.terms):
                common = gcd(above, below)
                return [(done + 1, above // common, below // common, "")]
            excess = above * part.result.denominator - below * part.result.numerator
            return [_MET] if "<=>"[(excess > 0) + (excess >= 0)] == part.relation else []

        letters = [
            list(zip(unknowns.at(CELLS, term.cell), unknowns.values(CELLS), strict=True))
            if isinstance(term, Entry)
            else [(TRUE, term)]
            for term in part.terms
        ]
        start: _Progress = 0, 0, 1, PLUS
        spells(unknowns.model, letters, start, step, lambda state: state == _MET)
