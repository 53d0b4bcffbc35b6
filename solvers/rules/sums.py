"""Clues that add up runs of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from solvers.answer import Answer
from solvers.deadline import checkpoint
from solvers.rules.lanes import CluedLane, LaneRule
from solvers.sat import binary
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class RunSums(LaneRule):
    layer: str

    name = "sums"
    text = (
        "The clues of a row or column give the sums of its groups of consecutive black cells, "
        "in order. Numbers may repeat, and may be as large as the clues allow."
    )

    def measure(self, cells: Sequence[str], answer: Answer) -> tuple[int, ...]:
        numbers = (int(answer[self.layer][cell]) for cell in cells)
        return tuple(sum(run) for positive, run in groupby(numbers, bool) if positive)

    def describe(self, groups: tuple[int, ...]) -> str:
        if not groups:
            return "it has no black cells"
        if len(groups) == 1:
            return f"it has one group, with the sum {groups[0]}"
        return f"its groups have the sums {' '.join(map(str, groups))}"

    def encode(self, part: CluedLane, unknowns: Unknowns) -> None:
        model, clue = unknowns.model, part.clue
        numbers = [unknowns.digits(self.layer, cell) for cell in part.lane.cells]
        black = [model.any_of(digits) for digits in numbers]
        width = max((size or 0 for size in clue), default=0).bit_length()
        begun = [TRUE] + [FALSE] * (len(clue) + 1)  # begun[k]: at least k groups so far
        total, before = [FALSE] * width, FALSE
        for digits, here, after in zip(numbers, black, [*black[1:], FALSE], strict=True):
            checkpoint()
            begun = model.count_on(begun, model.all_of([here, -before]))
            model.add([-begun[-1]])
            # A total that overflows is garbage from there on, but only a ? group may overflow,
            # and nothing reads its total.
            total, overflow = binary.add(model, total, digits, width)
            for index, size in enumerate(clue, 1):
                if size is not None:
                    elsewhere = [-begun[index], begun[index + 1], -here]
                    model.add([*elsewhere, -overflow])
                    for digit in binary.spelling(total, size):
                        model.add([*elsewhere, after, digit])
            total, before = [model.all_of([here, digit]) for digit in total], here
        model.add([begun[len(clue)]])
