"""Clues beside the grid that tell of the numbers or letters met along a lane."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, pairwise, product
from typing import ClassVar, NamedTuple

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.clues.margins import Margins
from solvers.deadline import checkpoint
from solvers.grids.grid import Lane
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.filling import EachOnce, Entries
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.tables import one_pattern
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import weigh

_MOST_IN_SETS = 9  # different numbers, of which the sets that make a sum are listed


class View(NamedTuple):
    puzzle: Puzzle
    lane: Lane
    wanted: Value | None  # None for "?", which is anything but 0


class ViewRule(Rule[View]):
    """`measure` defines the clue, for the checker and the generator alike."""

    name: ClassVar[str]

    @abstractmethod
    def measure(self, met: Sequence[Value]) -> Value | None:
        """None if no clue is true of these entries."""

    @abstractmethod
    def describe(self, found: Value | None) -> str:
        """What was measured, as the end of a sentence that starts with the clue."""

    def parts(self, puzzle: Puzzle) -> Iterator[View]:
        for place, clue in puzzle.clues(Margins.key).items():
            yield View(puzzle, puzzle.grid.lane_at[place], clue.symbol or clue.number)

    def check(self, part: View, answer: Answer) -> Iterator[Violation]:
        found = self.measure([answer[CELLS][cell] for cell in part.lane.cells])
        if not found if part.wanted is None else found != part.wanted:
            clue = "?" if part.wanted is None else part.wanted
            message = f"The clue of {part.lane.label} is {clue}, but {self.describe(found)}."
            yield Violation(self.name, message, part.lane.cells)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != Margins.key:
            return None
        found = self.measure([answer[CELLS][cell] for cell in puzzle.grid.lane_at[place].cells])
        if found is None:
            return None
        return Clue(found) if isinstance(found, str) else Clue("", (found,))


class FirstMet(ViewRule):
    needs = ()
    name = "first"
    text = "A clue outside the grid is the first character met from there, past any empty cells."

    def measure(self, met: Sequence[Value]) -> Value | None:
        return next((value for value in met if value != VACANT), None)

    def describe(self, found: Value | None) -> str:
        return "it is empty" if found is None else f"{found} comes first"

    def encode(self, part: View, unknowns: Unknowns) -> None:
        others = [value for value in unknowns.values(CELLS) if value not in (VACANT, 0)]
        wanted = others if part.wanted is None else [part.wanted]
        filled: list[int] = []
        for cell in part.lane.cells:
            gap = unknowns.equals(CELLS, cell, VACANT)
            unknowns.model.add([*filled, gap, *[unknowns.equals(CELLS, cell, v) for v in wanted]])
            filled.append(-gap)
        unknowns.model.add(filled)


class Skyline(ViewRule):
    needs = ()
    name = "skyline"
    text = (
        "Each number is a building of that height. A clue outside the grid counts the buildings "
        "seen from there: those that are taller than all before them. Empty cells hide nothing."
    )

    def measure(self, met: Sequence[Value]) -> int:
        seen: list[int] = []
        for height in met:
            if isinstance(height, int) and (not seen or height > seen[-1]):
                seen.append(height)
        return len(seen)

    def describe(self, found: Value | None) -> str:
        return f"from there you see {counted(int(found or 0), 'building')}"

    def encode(self, part: View, unknowns: Unknowns) -> None:
        model, add, values = unknowns.model, unknowns.model.add, unknowns.values(CELLS)
        heights = sorted(((v, n) for n, v in enumerate(values) if isinstance(v, int)), reverse=True)
        hidden = [FALSE] * len(heights)  # for each height: something at least as tall came before
        visible: list[int] = []
        for cell in part.lane.cells:
            checkpoint()
            seen, taller, gap = model.variable(), FALSE, unknowns.equals(CELLS, cell, VACANT)
            add((-seen, -gap))
            add((seen, gap, hidden[-1]))
            add((-seen, -hidden[0]))
            literals, barred = unknowns.at(CELLS, cell), int(part.wanted or 0) - len(visible) - 1
            for rank, (_, index) in enumerate(heights):
                here, before = literals[index], hidden[rank]
                if rank < barred:
                    add((-here,))  # too few buildings come before it, or can rise above it
                    here = FALSE
                if here != FALSE:
                    add((-here, before, seen))
                    add((-here, -before, -seen))
                if here == FALSE or before == FALSE or taller == FALSE:
                    taller = model.either(model.either(before, here), taller)
                else:
                    gate = model.variable()
                    add((-gate, before, here, taller))
                    add((gate, -before))
                    add((gate, -here))
                    add((gate, -taller))
                    taller = gate
                hidden[rank] = taller
            visible.append(seen)
        if part.wanted is None:
            model.add(visible)
        else:
            model.exactly(int(part.wanted), visible)


@dataclass(frozen=True)
class SumBetweenGaps(ViewRule):
    """For lanes that hold no number more often than `entries` lists it."""

    entries: Entries

    needs = (EachOnce,)
    name = "sum"
    text = (
        "A clue outside the grid is the sum of the numbers between the first two empty cells "
        "met from there, which is 0 if those are side by side."
    )

    def measure(self, met: Sequence[Value]) -> int | None:
        gaps = [index for index, value in enumerate(met) if value == VACANT]
        return sum(map(int, met[gaps[0] + 1 : gaps[1]])) if gaps[1:] else None

    def describe(self, found: Value | None) -> str:
        if found is None:
            return "it has fewer than two empty cells"
        return f"the numbers between its first two empty cells add up to {found}"

    def encode(self, part: View, unknowns: Unknowns) -> None:
        model, cells = unknowns.model, part.lane.cells
        gaps, between = [TRUE, FALSE, FALSE], []  # gaps[k]: at least k empty cells so far
        for cell in cells:
            gap = unknowns.equals(CELLS, cell, VACANT)
            after = model.count_on(gaps, gap)
            between.append(model.both(gaps[1], -after[2]))
            gaps = after
        model.add([gaps[2]])
        terms, used, entries = [], [], tuple(self.entries(part.puzzle))
        rows = [
            dict(zip(unknowns.values(CELLS), unknowns.at(CELLS, c), strict=True)) for c in cells
        ]
        for number, most in Counter(entries).items():
            if not number:
                continue
            here = [row.get(number, FALSE) for row in rows]
            if most > 1:
                tally = model.tally(list(map(model.both, between, here)), most)
            else:
                tally = [TRUE, counts := model.variable()]
                for within, there in zip(between, here, strict=True):
                    model.add((-there, -within, counts))
                    model.add((-there, within, -counts))
                model.add([-counts, *here])
            times = (model.both(some, -more) for some, more in pairwise([*tally, FALSE]))
            terms.append([(literal, n * int(number)) for n, literal in enumerate(times)])
            used.append(tally[1])
        if part.wanted is None:
            model.add(used)
            return
        if len(used) <= _MOST_IN_SETS and len(used) == len(entries):
            one_pattern(model, used, _sets(entries, int(part.wanted)))
        else:
            weigh(model, terms, int(part.wanted))
        self._bound_length(part, between, unknowns)

    def _bound_length(self, part: View, between: list[int], unknowns: Unknowns) -> None:
        """This follows from the sum, but a solver would find it only by trying."""
        numbers, total = sorted(map(int, self.entries(part.puzzle))), int(part.wanted or 0)
        lengths = [
            count
            for count in range(len(numbers) + 1)
            if sum(numbers[:count]) <= total <= sum(numbers[len(numbers) - count :])
        ]
        if lengths:
            unknowns.model.between(lengths[0], lengths[-1], between)


@lru_cache(maxsize=256)
def _sets(numbers: tuple[Value, ...], total: int) -> list[tuple[bool, ...]]:
    choices = product((False, True), repeat=len(numbers))
    return [each for each in choices if sum(map(int, compress(numbers, each))) == total]
