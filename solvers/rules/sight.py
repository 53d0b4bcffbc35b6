"""Clues that count the cells seen in straight lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.counts import All
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


class CluedCell(NamedTuple):
    grid: Grid
    cell: str
    number: int | None  # None stands for "?"


def _rays(grid: Grid, cell: str) -> list[tuple[str, ...]]:
    """On a torus each goes right round, and the last two are the first two reversed."""
    if grid.name != "torus":
        return list(grid.rays(cell).values())
    rings = [grid.ray(cell, way) + grid.ray(cell, way + 180)[::-1] for way in (0, 90)]
    return [*rings, *(ring[::-1] for ring in rings)]


@dataclass(frozen=True)
class Sight(Worded, Rule[CluedCell]):
    """A number counts the unbroken lines of cells in the state that start beside its cell.

    It also counts its own cell, if that is in the state. A ? stands for 1 or more.
    """

    state: State
    wording: str

    naming = "sight"
    needs = (All,)

    def parts(self, puzzle: Puzzle) -> Iterator[CluedCell]:
        clues = puzzle.clues("cells").items()
        return (CluedCell(puzzle.grid, cell, clue.number) for cell, clue in clues if clue.numbers)

    def _seen(self, grid: Grid, cell: str, answer: Answer) -> list[str]:
        values, wanted = answer[self.state.layer], self.state.values
        seen = []
        for line in ((cell,), *_rays(grid, cell)):
            for other in line:
                if values[other] not in wanted:
                    break
                seen.append(other)
        return list(dict.fromkeys(seen)) if grid.name == "torus" else seen

    def check(self, part: CluedCell, answer: Answer) -> Iterator[Violation]:
        seen = self._seen(part.grid, part.cell, answer)
        if not seen if part.number is None else len(seen) != part.number:
            need = "at least 1" if part.number is None else part.number
            message = (
                f"The clue at {part.cell} sees {counted(len(seen), self.state.noun)}, "
                f"but must see {need}."
            )
            yield Violation("sight", message, tuple(dict.fromkeys([part.cell, *seen])))

    def encode(self, part: CluedCell, unknowns: Unknowns) -> None:
        model, (grid, cell, number) = unknowns.model, part
        own = unknowns.holds(self.state, cell)
        rays = _rays(grid, cell)
        if number is None:
            model.add([own, *(unknowns.holds(self.state, ray[0]) for ray in rays if ray)])
            return
        if own == TRUE:
            number -= 1
        elif own != FALSE:
            rays.append((cell,))
        if not 0 <= number <= sum(map(len, rays)):
            model.add([])
            return
        # "The line is at least so long" is already a tally, and needs only adding up.
        tallies, inside = [], unknowns.where(self.state)
        for index, ray in enumerate(rays):
            tally, further = [TRUE], TRUE
            if grid.name == "torus" and index in (2, 3):  # a whole ring is counted one way only
                further = -model.all_of([inside[other] for other in ray])
            for other in ray[: number + 1]:
                if (further := model.both(further, inside[other])) == FALSE:
                    break
                tally.append(further)
            tallies.append(tally)
        while len(tallies) > 2:
            tallies = [*tallies[2:], model.plus(tallies[0], tallies[1], number + 1)]
        one, other_half = ([*tally, *[FALSE] * (number + 1)] for tally in [*tallies, [TRUE]][:2])
        for count in range(number + 2):
            model.add([-one[count], -other_half[number + 1 - count]])
        for count in range(number):
            model.add([one[count + 1], other_half[number - count]])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, (len(self._seen(puzzle.grid, place, answer)),))
