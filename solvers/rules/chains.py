"""Numbers from 1 up, each of which is within reach of the one before it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.deadline import checkpoint, paced
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.filling import EachOnce, changes
from solvers.rules.rule import DirectRule, Violation, Worded
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

# For each cell in play, where its next number may be. None lets that be anywhere, or nowhere.
Onward = Mapping[str, Sequence[str] | None]


@dataclass(frozen=True, eq=False)
class Links:
    onward: Onward
    back: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Chain(Worded, DirectRule[Links]):
    wording: str
    onward: Callable[[Puzzle], Onward]
    ends_anywhere: bool  # or else the largest number is in a cell whose `onward` is None

    needs = (EachOnce,)

    def parts(self, puzzle: Puzzle) -> list[Links]:
        onward = self.onward(puzzle)
        back: dict[str, list[str]] = {cell: [] for cell in onward}
        for cell, others in paced(onward.items()):
            for other in onward if others is None else others:
                back[other].append(cell)
        return [Links(onward, back)]

    def check(self, part: Links, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        for cell, others in part.onward.items():
            if others is None or not isinstance(number := values[cell], int):
                continue
            last = self.ends_anywhere and number == len(part.onward)
            if not last and all(values[other] != number + 1 for other in others):
                yield Violation(
                    "chain", f"The {number} in {cell} leads to no {number + 1}.", (cell,)
                )

    def encode(self, part: Links, unknowns: Unknowns) -> None:
        model, count = unknowns.model, len(part.onward)
        places = {value: index for index, value in enumerate(unknowns.values(CELLS))}
        indices = [places.get(number, -1) for number in range(1, count + 1)]
        literals = {
            cell: list(map([*unknowns.at(CELLS, cell), FALSE].__getitem__, indices))
            for cell in paced(part.onward)
        }
        for cell, others in part.onward.items():
            before = [literals[other] for other in part.back[cell]]
            after = [literals[other] for other in others or ()]
            for index, here in [each for each in enumerate(literals[cell]) if each[1] != FALSE]:
                if index:
                    model.add([-here, *map(itemgetter(index - 1), before)])
                if others is not None and index + 1 < count:
                    model.add([-here, *map(itemgetter(index + 1), after)])
            if others is not None and not self.ends_anywhere:
                model.add([-literals[cell][-1]])

    def scope(self, part: Links) -> tuple[str, Sequence[str]]:
        return CELLS, tuple(part.onward)

    def narrow(self, part: Links, candidates: Candidates) -> Narrowed:
        """A number needs room for both its neighbours, and has just one cell."""
        values, count = tuple(candidates.values[CELLS]), len(part.onward)
        if not count or values[-count:] != tuple(range(1, count + 1)):
            return []
        first, last = 1 << len(values) - count, 1 << len(values) - 1
        every, spare = 2 * last - first, last * self.ends_anywhere
        masks, before = {cell: candidates.masks[CELLS][cell] & every for cell in part.onward}, None
        while masks != before:
            checkpoint()
            before, masks = masks, _by_singles(masks, every)
            for cell, mask in masks.items():
                earlier = later = 0
                for other in part.back[cell]:
                    earlier |= masks[other]
                for other in (others := part.onward[cell]) or ():
                    later |= masks[other]
                masks[cell] = mask & (earlier << 1 | first)
                if others is not None:
                    masks[cell] &= later >> 1 | spare
        return changes(tuple(masks), tuple(masks.values()), candidates)


def _by_singles(masks: Mapping[str, int], every: int) -> dict[str, int]:
    placed = seen = again = 0
    for mask in masks.values():
        if not mask & mask - 1:
            if placed & mask or not mask:
                raise Contradiction
            placed |= mask
        seen, again = seen | mask, again | seen & mask
    if seen != every:
        raise Contradiction
    return {c: (m & ~again or m & ~placed) if m & m - 1 else m for c, m in masks.items()}
