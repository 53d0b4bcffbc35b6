"""Clues that give the size of connected areas."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import areas_of
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted, listed
from solvers.sat.areas import rim_of
from solvers.sat.spread import Spread
from solvers.sat.unknowns import Unknowns


class CluedCell(NamedTuple):
    grid: Grid
    cell: str
    number: int | None  # None stands for "?"


def numbered_cells(puzzle: Puzzle) -> Iterator[CluedCell]:
    clues = puzzle.clues("cells").items()
    return (CluedCell(puzzle.grid, cell, clue.number) for cell, clue in clues if clue.numbers)


def _joined_to(grid: Grid, cell: str, state: State, answer: Answer) -> list[str]:
    """The other cells that can be reached from this one over cells in the state."""
    found, seen = [cell], {cell}
    for here in found:
        onward = [o for o in grid.neighbours[here] if o not in seen and state.holds(answer, o)]
        seen.update(onward)
        found += onward
    return found[1:]


@dataclass(frozen=True)
class Islands(Rule[Puzzle]):
    """Each area has one clue, which is its size. The layer must put clue cells in the state."""

    state: State

    @property
    def text(self) -> str:
        return (
            f"Each area of {self.state.name} cells holds exactly one number, "
            "which says how many cells the area has. A ? stands for any number."
        )

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = part.clues("cells")
        for area in areas_of(part.grid, self.state, answer):
            held = [cell for cell in area if cell in clues]
            name = f"The {self.state.name} area at {(held or area)[0]}"
            if not held:
                yield Violation("one-clue", f"{name} has no number.", tuple(area))
            elif held[1:]:
                message = f"The numbers at {listed(held)} are in one {self.state.name} area."
                yield Violation("one-clue", message, tuple(area))
            elif (size := clues[held[0]].number) not in (None, len(area)):
                message = f"{name} has {counted(len(area), 'cell')}, but its number is {size}."
                yield Violation("area-size", message, tuple(area))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, near, clues = unknowns.model, part.grid.neighbours, part.clues("cells")
        inside = {cell: unknowns.holds(self.state, cell) for cell in paced(near)}
        claimed = {cell for seed in clues for cell in (seed, *near[seed])}
        owners: dict[str, list[int]] = {cell: [] for cell in near}
        for seed, clue in clues.items():
            own = {cell for cell in near[seed] if clues.keys() & {cell, *near[cell]} == {seed}}
            spread = Spread(model, near, inside.__getitem__, seed, claimed - own)
            members = spread.of_any_size() if clue.number is None else spread.of_size(clue.number)
            for cell, member in members.items():
                owners[cell].append(member)
        for cell, members_here in paced(owners.items()):
            model.add([-inside[cell], *members_here])
            model.at_most(1, members_here)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """Against areas without a clue, which the clauses allow where a ? can reach."""
        clues = part.clues("cells")
        if any(clue.number is None for clue in clues.values()):
            for area in areas_of(part.grid, self.state, answer):
                if clues.keys().isdisjoint(area):
                    rim = rim_of(part.grid.neighbours, area)
                    ways_out = [unknowns.holds(self.state, cell) for cell in rim]
                    yield [-unknowns.holds(self.state, area[0]), *ways_out]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells":
            return None
        return Clue(clue.symbol, (1 + len(_joined_to(puzzle.grid, place, self.state, answer)),))


@dataclass(frozen=True)
class AreasBeside(Rule[CluedCell]):
    """A number is the total size of the areas beside its cell, which is in none of them."""

    state: State

    @property
    def text(self) -> str:
        return (
            f"A number says how many cells there are in all the areas of {self.state.name} cells "
            "that share an edge with its cell. A ? stands for any number but 0."
        )

    def parts(self, puzzle: Puzzle) -> Iterator[CluedCell]:
        return numbered_cells(puzzle)

    def check(self, part: CluedCell, answer: Answer) -> Iterator[Violation]:
        found = _joined_to(part.grid, part.cell, self.state, answer)
        if not found if part.number is None else len(found) != part.number:
            need = "at least 1" if part.number is None else part.number
            message = (
                f"The areas beside the clue at {part.cell} have "
                f"{counted(len(found), self.state.noun)} in all, but need {need}."
            )
            yield Violation("areas-beside", message, (part.cell, *found))

    def encode(self, part: CluedCell, unknowns: Unknowns) -> None:
        near, inside = part.grid.neighbours, partial(unknowns.holds, self.state)
        if part.number is None:
            unknowns.model.add([inside(cell) for cell in near[part.cell]])
        else:
            Spread(unknowns.model, near, inside, part.cell).of_size(part.number + 1)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, (len(_joined_to(puzzle.grid, place, self.state, answer)),))
