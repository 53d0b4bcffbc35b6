"""Rules that add up the numbers in given cells."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import combinations, groupby
from operator import and_, or_
from typing import NamedTuple

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.cells import blocked
from solvers.clues.characters import SumsAhead
from solvers.deadline import paced
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.filling import changes
from solvers.rules.rule import DirectRule, Rule, Violation, Worded
from solvers.rules.wording import capitalised, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import weigh


class Total(NamedTuple):
    name: str  # as in "___ must add up to 7"
    cells: tuple[str, ...]
    total: int | None
    clue: tuple[str, ...] = ()  # where it is given, to be shown with a violation


Totals = Callable[[Puzzle], Iterable[Total]]


def blocks_behind(form: SumsAhead) -> Totals:
    """Each straight block of white cells, with the sum that the black cell before it gives."""

    def totals(puzzle: Puzzle) -> Iterator[Total]:
        black, clues = set(blocked(puzzle)), puzzle.clues("cells")
        for lane in puzzle.grid.lanes:
            if not lane.forwards:
                continue
            before: tuple[str, ...] = ()
            total = None
            for is_black, run in groupby(lane.cells, black.__contains__):
                if not is_black:
                    cells = tuple(run)
                    yield Total(f"the block from {cells[0]} to {cells[-1]}", cells, total, before)
                    total = None
                    continue
                for cell in run:
                    if total is not None:
                        yield Total(f"the block after {before[0]}", (), total, before)
                    before, total = (cell,), form.towards(clues[cell], lane.heading)
            if total is not None:
                yield Total(f"the block after {before[0]}", (), total, before)

    return totals


@dataclass(frozen=True)
class Sums(Worded, Rule[Total]):
    """A cell counts as often as it is named, and an empty one counts as 0."""

    wording: str
    totals: Totals

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterable[Total]:
        return self.totals(puzzle)

    def check(self, part: Total, answer: Answer) -> Iterator[Violation]:
        found = sum(int(answer[CELLS][cell] or 0) for cell in part.cells)
        if part.total not in (None, found):
            name = capitalised(part.name)
            message = f"{name} must add up to {part.total}, but adds up to {found}."
            yield Violation("sum", message, tuple(dict.fromkeys([*part.clue, *part.cells])))

    def encode(self, part: Total, unknowns: Unknowns) -> None:
        if part.total is not None:
            weights = [value if isinstance(value, int) else 0 for value in unknowns.values(CELLS)]
            terms = [
                list(zip(unknowns.at(CELLS, cell), (times * w for w in weights), strict=True))
                for cell, times in Counter(part.cells).items()
            ]
            weigh(unknowns.model, terms, part.total)


@lru_cache(maxsize=1024)
def _sets(values: Sequence[Value], size: int, total: int | None) -> list[int]:
    """As masks, the sets of `size` different numbers that make the total."""
    numbers = {1 << index: v for index, v in enumerate(values) if isinstance(v, int)}
    sums = map(sum, combinations(numbers.values(), size))
    every = zip(combinations(numbers, size), sums, strict=True)
    return [sum(bits) for bits, made in paced(every) if total is None or made == total]


@dataclass(frozen=True)
class DifferentSums(Sums, DirectRule[Total]):
    """The cells all hold different numbers, with or without a total. For short lists of them."""

    essential = True

    def sets(self, values: Sequence[Value], part: Total) -> list[int]:
        """As masks, the sets of numbers that the cells may hold."""
        return _sets(values, len(part.cells), part.total)

    def check(self, part: Total, answer: Answer) -> Iterator[Violation]:
        found = [answer[CELLS][cell] for cell in part.cells]
        if empty := [c for c, v in zip(part.cells, found, strict=True) if not isinstance(v, int)]:
            yield Violation("empty", f"No number is in {listed(empty)}, in {part.name}.", (*empty,))
            return
        if len(set(found)) < len(found):
            cells = [c for c, v in zip(part.cells, found, strict=True) if found.count(v) > 1]
            message = f"Numbers repeat in {part.name}: see {listed(cells)}."
            yield Violation("repeat", message, tuple(cells))
        yield from super().check(part, answer)

    def encode(self, part: Total, unknowns: Unknowns) -> None:
        model, values = unknowns.model, unknowns.values(CELLS)
        cells = [unknowns.at(CELLS, cell) for cell in part.cells]
        options = [
            sum(1 << index for index, literal in enumerate(each) if literal != FALSE)
            for each in cells
        ]
        sets = _fitting(self.sets(values, part), options)
        chosen = {each: model.variable() if sets[1:] else TRUE for each in sets}
        model.add(list(chosen.values()))
        for index, literals in enumerate(zip(*cells, strict=True)):
            if not (live := [literal for literal in literals if literal != FALSE]):
                continue
            model.at_most(1, live)
            having = [literal for each, literal in chosen.items() if each >> index & 1]
            for literal in live:
                model.add([-literal, *having])
                for each, selector in chosen.items():
                    if not each >> index & 1:
                        model.add([-literal, -selector])
            for selector in having:
                model.add([-selector, *live])

    def scope(self, part: Total) -> tuple[str, Sequence[str]]:
        return CELLS, part.cells

    def narrow(self, part: Total, candidates: Candidates) -> Narrowed:
        sets = self.sets(candidates.values[CELLS], part)
        masks, before = [candidates.masks[CELLS][cell] for cell in part.cells], None
        while masks != before:
            before = masks
            if not (sets := _fitting(sets, masks)):
                raise Contradiction
            placed = seen = again = 0
            for mask in masks:
                if not mask & mask - 1:
                    if placed & mask:
                        raise Contradiction
                    placed |= mask
                seen, again = seen | mask, again | seen & mask
            free, hidden = reduce(or_, sets) & ~placed, reduce(and_, sets) & ~again
            masks = [mask & hidden or mask & free if mask & mask - 1 else mask for mask in masks]
        return changes(part.cells, masks, candidates)


def _fitting(sets: list[int], masks: list[int]) -> list[int]:
    """The sets that offer something to each cell, and have no number that none can take."""
    lacking = ~reduce(or_, masks, 0)
    return [each for each in sets if not each & lacking and all(map(each.__and__, masks))]


class Straights(DifferentSums):
    """The cells hold different numbers with no gap between them, in any order."""

    def check(self, part: Total, answer: Answer) -> Iterator[Violation]:
        if faults := list(super().check(part, answer)):
            yield from faults
            return
        found = [int(answer[CELLS][cell]) for cell in part.cells]
        if max(found) - min(found) >= len(found):
            spelled = ", ".join(map(str, sorted(found)))
            message = f"The numbers in {part.name} must be consecutive, but are {spelled}."
            yield Violation("consecutive", message, part.cells)

    def sets(self, values: Sequence[Value], part: Total) -> list[int]:
        bits = {value: 1 << index for index, value in enumerate(values) if isinstance(value, int)}
        runs = (range(first, first + len(part.cells)) for first in bits)
        return [sum(map(bits.__getitem__, run)) for run in runs if bits.keys() >= set(run)]
