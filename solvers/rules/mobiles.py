"""Rules about the weights on a mobile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.grids.diagrams.diagram import of
from solvers.grids.diagrams.mobile import Mobile, Rod
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import Term, weigh

Hung = tuple[Mobile, Rod]


class _OfEachRod(Rule[Hung]):
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Hung]:
        mobile = of(puzzle.grid, Mobile)
        return ((mobile, rod) for rod in mobile.rods.values())


def _load(mobile: Mobile, load: str, answer: Answer) -> int:
    return sum(int(answer[CELLS][cell] or 0) for cell in mobile.under(load))


def _weigh_signed(unknowns: Unknowns, terms: Sequence[Term], total: int) -> None:
    floors = [min(weight for _, weight in term) for term in terms]
    raised = [[(on, w - low) for on, w in term] for term, low in zip(terms, floors, strict=True)]
    weigh(unknowns.model, raised, total - sum(floors))


def _term(unknowns: Unknowns, cell: str, times: int) -> Term:
    return [(unknowns.equals(CELLS, cell, v), times * int(v)) for v in unknowns.values(CELLS)]


@dataclass(frozen=True)
class RodsBalance(_OfEachRod):
    text = (
        "Every rod balances at its black dot: weight times distance from the dot adds up to the "
        "same on both sides. Rods and strings weigh nothing, and a rod that is tied to another "
        "pulls on it with all that it carries."
    )

    def check(self, part: Hung, answer: Answer) -> Iterator[Violation]:
        mobile, rod = part
        left = sum(-d * _load(mobile, load, answer) for d, load in rod.hooks if d < 0)
        right = sum(d * _load(mobile, load, answer) for d, load in rod.hooks if d > 0)
        if left != right:
            cells = mobile.under(rod.name)
            message = f"The rod that carries {listed(cells)} has {left} against {right}."
            yield Violation("balance", message, cells)

    def encode(self, part: Hung, unknowns: Unknowns) -> None:
        mobile, rod = part
        terms = [_term(unknowns, c, d) for d, load in rod.hooks for c in mobile.under(load)]
        _weigh_signed(unknowns, terms, 0)


@dataclass(frozen=True)
class RodsHangOrFloat(_OfEachRod):
    text = (
        "All that a rod carries, on further rods too, adds up to less than 0 if the rod is drawn "
        "above the point that it is tied to, and otherwise to 0 or more."
    )

    def check(self, part: Hung, answer: Answer) -> Iterator[Violation]:
        mobile, rod = part
        if ((total := _load(mobile, rod.name, answer)) < 0) != rod.floats:
            cells, fate = mobile.under(rod.name), "hang" if rod.floats else "float"
            message = f"The rod that carries {listed(cells)} weighs {total}, so it would {fate}."
            yield Violation("hang-or-float", message, cells)

    def encode(self, part: Hung, unknowns: Unknowns) -> None:
        mobile, rod = part
        sign = -1 if rod.floats else 1
        terms = [_term(unknowns, cell, sign) for cell in mobile.under(rod.name)]
        if sum(min(weight for _, weight in term) for term in terms) >= rod.floats:
            return
        most = sum(max(weight for _, weight in term) for term in terms)
        # What the load has to spare, in binary digits.
        digits = [unknowns.model.variable() for _ in range(max(most, 0).bit_length())]
        spare = [[(digit, -(2**n)), (-digit, 0)] for n, digit in enumerate(digits)]
        _weigh_signed(unknowns, [*terms, *spare], int(rod.floats))
