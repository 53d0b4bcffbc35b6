"""Rules that keep equal numbers or letters away from each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from solvers.answer import Answer
from solvers.candidates import Candidates, Narrowed
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.filling import options_at
from solvers.rules.rule import DirectRule, Violation, WholeGrid
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns

Row = tuple[str, ...]


@per_grid
def _pairs(grid: Grid, diagonally: bool) -> list[tuple[str, str]]:
    near, done, pairs = grid.touching if diagonally else grid.neighbours, set(), []
    for cell, others in paced(near.items()):
        done.add(cell)
        pairs += [(cell, other) for other in others if other not in done]
    return pairs


@dataclass(frozen=True)
class EqualsApart(WholeGrid, DirectRule[Grid]):
    diagonally: bool = False

    needs = ()

    @property
    def slug(self) -> str:
        return "equals-not-touching" if self.diagonally else "equals-apart"

    @property
    def text(self) -> str:
        how = "touch, not even at a corner" if self.diagonally else "share an edge"
        return f"Cells with equal numbers never {how}."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        for cell, other in _pairs(part, self.diagonally):
            if values[other] == values[cell] != VACANT:
                how = "touch" if self.diagonally else "share an edge"
                message = f"{cell} and {other} {how}, and both hold {values[cell]}."
                yield Violation("equal-neighbours", message, (cell, other))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        near, add = part.touching if self.diagonally else part.neighbours, unknowns.model.add
        options = {cell: options_at(cell, unknowns) for cell in paced(near)}
        for cell, others in paced(near.items()):
            ours = options[cell].items()
            for theirs in [options[other] for other in others if cell < other]:
                for value, here in ours:
                    if value in theirs:
                        add((-here, -theirs[value]))

    def scope(self, part: Grid) -> tuple[str, Sequence[str]]:
        return CELLS, part.cells

    def narrow(self, part: Grid, candidates: Candidates) -> Narrowed:
        """Equal neighbours that are both settled already are left to the check."""
        near, masks = part.touching if self.diagonally else part.neighbours, candidates.masks[CELLS]
        values = candidates.values[CELLS]
        filled = ~(1 << values.index(VACANT)) if VACANT in values else -1
        settled = {cell: 0 if mask & mask - 1 else mask & filled for cell, mask in masks.items()}
        waiting, left = [cell for cell, mask in masks.items() if mask & mask - 1], dict(masks)
        for cell in waiting:
            mask = before = left[cell]
            if mask & mask - 1:
                for other in near[cell]:
                    mask &= ~settled[other]
                left[cell] = mask
                if mask != before and not mask & mask - 1:
                    settled[cell] = mask & filled
                    waiting += near[cell]
        return [(CELLS, cell, left[cell]) for cell in waiting if left[cell] != masks[cell]]


class EqualsSpaced(DirectRule[Row]):
    needs = ()
    text = (
        "Two equal numbers in a row or column have at least that many cells between them, "
        "black cells included."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Row]:
        return (lane.cells for lane in puzzle.grid.lanes if lane.forwards)

    def check(self, part: Row, answer: Answer) -> Iterator[Violation]:
        last: dict[Value, int] = {}
        for index, cell in enumerate(part):
            number = answer[CELLS][cell]
            if isinstance(number, int) and number in last and index - last[number] <= number:
                other = part[last[number]]
                message = (
                    f"{other} and {cell} both hold {number}, so they need "
                    f"at least {counted(number, 'cell')} between them."
                )
                yield Violation("spacing", message, (other, cell))
            last[number] = index

    def encode(self, part: Row, unknowns: Unknowns) -> None:
        add, earlier = unknowns.model.add, dict[int, list[tuple[int, int]]]()
        for index, cell in enumerate(part):
            for number, here in options_at(cell, unknowns).items():
                if isinstance(number, int):
                    for there_at, there in reversed(earlier.setdefault(number, [])):
                        if index - there_at > number:
                            break
                        add((-here, -there))
                    earlier[number].append((index, here))

    def scope(self, part: Row) -> tuple[str, Sequence[str]]:
        return CELLS, part

    def narrow(self, part: Row, candidates: Candidates) -> Narrowed:
        values, news = candidates.values[CELLS], []
        masks = list(map(candidates.masks[CELLS].__getitem__, part))
        wanted = reduce(or_, [mask for mask in masks if mask & mask - 1], 0)
        settled = [index for index, m in enumerate(masks) if m & wanted and not m & m - 1]
        for index in settled:
            bit = masks[index]
            if bit and isinstance(number := values[bit.bit_length() - 1], int):
                for near in range(max(index - number, 0), min(index + number + 1, len(part))):
                    if masks[near] & bit and near != index:
                        masks[near] &= ~bit
                        news.append((CELLS, part[near], ~bit))
                        if not masks[near] & masks[near] - 1:
                            settled.append(near)
        return news
