"""Rules about where a loop turns. They need the `Turns` layer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.cells import Cells, showing
from solvers.clues.forms import Clue, Form
from solvers.grids.grid import Grid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Given, Puzzle
from solvers.rules.derived import TURNING
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True, eq=False)
class Junction:
    cell: str
    ways: Mapping[str, str]  # each edge, and the cell that it leads to

    def onward(self, answer: Answer) -> list[str]:
        drawn = answer[LINES]
        return [other for edge, other in self.ways.items() if drawn[edge] in LINKED.values]


@dataclass(frozen=True)
class AtSymbol(Worded, Rule[Junction]):
    wording: str
    form: Form

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Junction]:
        return (Junction(cell, puzzle.grid.links.at[cell]) for cell in showing(self.form)(puzzle))

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        for cell, ways in grid.links.at.items():
            part = Junction(cell, ways)
            if part.onward(answer) and not any(self.check(part, answer)):
                yield "cells", cell, Clue(self.form.symbol)


@dataclass(frozen=True)
class StraightBesideTurn(AtSymbol):
    """If the loop visits this symbol, it goes straight, and turns just before or after."""

    def check(self, part: Junction, answer: Answer) -> Iterator[Violation]:
        cell, onward = part.cell, part.onward(answer)
        if TURNING.holds(answer, cell):
            yield Violation("straight", f"The loop must go straight through {cell}.", (cell,))
        elif len(onward) == 2 and not any(TURNING.holds(answer, other) for other in onward):
            message = f"The loop must turn next to {cell}, at {' or '.join(onward)}."
            yield Violation("turn-next", message, (cell, *onward))

    def encode(self, part: Junction, unknowns: Unknowns) -> None:
        add, drawn, turns = unknowns.model.add, unknowns.where(LINKED), unknowns.where(TURNING)
        add([-turns[part.cell]])
        excuses = [(-drawn[edge], turns[other]) for edge, other in part.ways.items()]
        for one, other in combinations(excuses, 2):
            add(one + other)


@dataclass(frozen=True)
class TurnBetweenStraights(AtSymbol):
    """If the loop visits this symbol, it turns, and goes straight just before and after."""

    def check(self, part: Junction, answer: Answer) -> Iterator[Violation]:
        cell, onward = part.cell, part.onward(answer)
        if len(onward) == 2 and not TURNING.holds(answer, cell):
            yield Violation("turn", f"The loop must turn at {cell}.", (cell,))
        elif early := [other for other in onward if TURNING.holds(answer, other)]:
            message = f"Next to {cell}, the loop must go straight through {listed(early)}."
            yield Violation("straight-next", message, (cell, *early))

    def encode(self, part: Junction, unknowns: Unknowns) -> None:
        add, drawn, turns = unknowns.model.add, unknowns.where(LINKED), unknowns.where(TURNING)
        for edge, other in part.ways.items():
            add((-drawn[edge], turns[part.cell]))
            add((-drawn[edge], -turns[other]))


@dataclass(frozen=True)
class TurnsAlike(Worded, Rule[tuple[str, ...]]):
    """Within a region, the loop turns in all of these cells or in none."""

    wording: str
    cells: Cells

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[str, ...]]:
        chosen = set(self.cells(puzzle))
        groups = (tuple(cell for cell in region if cell in chosen) for region in puzzle.regions)
        return (group for group in groups if group[1:])

    def check(self, part: tuple[str, ...], answer: Answer) -> Iterator[Violation]:
        turning = [cell for cell in part if TURNING.holds(answer, cell)]
        if 0 < len(turning) < len(part):
            others = [cell for cell in part if not TURNING.holds(answer, cell)]
            message = (
                f"The loop turns at {listed(turning)} but not at {listed(others)}, "
                "in the same region."
            )
            yield Violation("turns-alike", message, part)

    def encode(self, part: tuple[str, ...], unknowns: Unknowns) -> None:
        unknowns.model.tie_all([unknowns.holds(TURNING, cell) for cell in part])
