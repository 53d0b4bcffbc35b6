"""Rows and columns in which two colours keep a balance."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.grid import Lane
from solvers.puzzle import Puzzle
from solvers.rules.counts import Counting, Quota
from solvers.rules.reach import each_line
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class HalfOfEachLine(Counting):
    """No count suits a line of odd length."""

    naming = "half-{state}"

    def parts(self, puzzle: Puzzle) -> Iterator[Quota]:
        for name, cells in each_line(puzzle):
            yield Quota(name, cells, (len(cells) + 1) // 2, len(cells) // 2)


@dataclass(frozen=True)
class DistinctLines(Rule[tuple[Lane, ...]]):
    """A part is the lanes that begin on one side."""

    state: State

    naming = "distinct-lines"
    needs = ()

    @property
    def text(self) -> str:
        return f"No two rows have the same pattern of {self.state.noun}s, nor do two columns."

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Lane, ...]]:
        return (tuple(lanes) for lanes in puzzle.grid.sides.values() if lanes[0].forwards)

    def check(self, part: tuple[Lane, ...], answer: Answer) -> Iterator[Violation]:
        for first, lane in self._alike(part, answer):
            message = f"{first.name.capitalize()} and {lane.name} are alike."
            yield Violation("equal-lines", message, (*first.cells, *lane.cells))

    def _alike(self, lanes: tuple[Lane, ...], answer: Answer) -> Iterator[tuple[Lane, Lane]]:
        seen, inside = dict[tuple[bool, ...], Lane](), self.state.places(answer)
        for lane in paced(lanes):
            first = seen.setdefault(tuple(map(inside.__contains__, lane.cells)), lane)
            if first is not lane:
                yield first, lane

    def encode(self, part: tuple[Lane, ...], unknowns: Unknowns) -> None:
        """Few pairs of lines ever come near to being alike, so all is left to `cuts`."""

    def cuts(
        self, part: tuple[Lane, ...], unknowns: Unknowns, answer: Answer
    ) -> Iterator[list[int]]:
        inside = unknowns.where(self.state)
        for one, other in self._alike(part, answer):
            pairs = zip(one.cells, other.cells, strict=True)
            yield [unknowns.model.differ(inside[a], inside[b]) for a, b in pairs]


@dataclass(frozen=True)
class NoLoneMiddle(Rule[tuple[str, ...]]):
    """A part is three cells in line."""

    state: State

    naming = "no-lone-middle"
    needs = ()
    text = (
        "Of three cells in line, side by side, the middle one never differs in colour from both "
        "the others. So a row or column has a lone cell of one colour only at its ends."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[str, ...]]:
        for _, cells in each_line(puzzle):
            yield from zip(cells, cells[1:], cells[2:], strict=False)

    def check(self, part: tuple[str, ...], answer: Answer) -> Iterator[Violation]:
        before, middle, after = (self.state.holds(answer, cell) for cell in part)
        if before != middle != after:
            message = f"{part[1]} differs in colour from both {listed(part[::2])}."
            yield Violation("lone-middle", message, part)

    def encode(self, part: tuple[str, ...], unknowns: Unknowns) -> None:
        before, middle, after = (unknowns.holds(self.state, cell) for cell in part)
        unknowns.model.add([before, -middle, after])
        unknowns.model.add([-before, middle, -after])
