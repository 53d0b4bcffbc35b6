"""Clues that give the size of connected areas."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.cells import Cells, clued
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.puzzle import Puzzle
from solvers.rules.connection import area_at, areas_of
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.areas import require_parents, rim_of
from solvers.sat.model import TRUE
from solvers.sat.spread import Spread
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class Islands(WholeBoard):
    """Each area has one clue, which is its size. The layer must put clue cells in the state."""

    state: State
    seeds: Cells = clued
    noun: str = "number"

    naming = "islands"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"Each area of {self.state.name} cells holds exactly one {self.noun}, "
            "which says how many cells the area has. A ? stands for any number."
        )

    @property
    def slug(self) -> str:
        return super().slug if self.seeds is clued else f"{self.state.name}-islands"

    def _clues(self, puzzle: Puzzle) -> dict[str, Clue]:
        return {cell: puzzle.clues("cells")[cell] for cell in self.seeds(puzzle)}

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = self._clues(part)
        for area in areas_of(part.grid, self.state, answer):
            held = [cell for cell in area if cell in clues]
            name = f"The {self.state.name} area at {(held or area)[0]}"
            if not held:
                yield Violation("one-clue", f"{name} has no {self.noun}.", tuple(area))
            elif held[1:]:
                message = f"The {self.noun}s at {listed(held)} are in one {self.state.name} area."
                yield Violation("one-clue", message, tuple(area))
            elif (size := clues[held[0]].number) not in (None, len(area)):
                message = f"{name} has {counted(len(area), 'cell')}, but its number is {size}."
                yield Violation("area-size", message, tuple(area))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, near, clues = unknowns.model, part.grid.neighbours, self._clues(part)
        inside = unknowns.where(self.state)
        claims = Counter(cell for seed in clues for cell in (seed, *near[seed]))

        barred = dict.fromkeys(claims, 0)  # no island comes next to another clue

        owners: dict[str, list[int]] = {cell: [] for cell in near}
        for seed, clue in clues.items():
            own = {cell: barred.pop(cell) for cell in near[seed] if claims[cell] == 1}
            spread = Spread(model, near, inside.__getitem__, seed, barred.get)
            members = spread.of_any_size() if clue.number is None else spread.of_size(clue.number)
            barred |= own
            for cell, member in members.items():
                owners[cell].append(member)
        for cell, members_here in paced(owners.items()):
            model.exactly(1, [-inside[cell], *members_here])
        if any(clue.number is None for clue in clues.values()):
            require_parents(model, near, inside, dict.fromkeys(clues, TRUE))  # saves most cuts

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """Against areas without a clue, which the clauses allow where a ? can reach."""
        clues = self._clues(part)
        if any(clue.number is None for clue in clues.values()):
            for area in areas_of(part.grid, self.state, answer):
                if clues.keys().isdisjoint(area):
                    rim = rim_of(part.grid.neighbours, area)
                    ways_out = [unknowns.holds(self.state, cell) for cell in rim]
                    yield from ([-unknowns.holds(self.state, cell), *ways_out] for cell in area)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not self.state.holds(answer, place):
            return None
        return Clue(clue.symbol, (len(area_at(puzzle.grid.neighbours, place, self.state, answer)),))


@dataclass(frozen=True)
class AreasBeside(WholeBoard):
    """A number is the total size of the areas beside its cell, which is in none of them."""

    state: State

    naming = "areas-beside"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"A number says how many cells there are in all the areas of {self.state.name} cells "
            "that share an edge with its cell. A ? stands for any number but 0."
        )

    def _numbers(self, puzzle: Puzzle) -> dict[str, int | None]:
        return {cell: clue.number for cell, clue in puzzle.clues("cells").items() if clue.numbers}

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell, number in self._numbers(part).items():
            checkpoint()
            found = area_at(part.grid.neighbours, cell, self.state, answer)[1:]
            if not found if number is None else len(found) != number:
                message = (
                    f"The areas beside the clue at {cell} have "
                    f"{counted(len(found), self.state.noun)} in all, "
                    f"but need {'at least 1' if number is None else number}."
                )
                yield Violation("areas-beside", message, (cell, *found))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        near, numbers = part.grid.neighbours, self._numbers(part)
        inside = unknowns.where(self.state).__getitem__
        room: dict[str, int] = {}  # an area is no larger than any number beside it
        for seed, number in paced(numbers.items()):
            if number is not None:
                room |= {cell: min(number, room.get(cell, number)) for cell in near[seed]}
        for seed, number in numbers.items():
            if number is None:
                unknowns.model.add(list(map(inside, near[seed])))
            else:
                Spread(unknowns.model, near, inside, seed, room.get).of_size(number + 1)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        area = area_at(puzzle.grid.neighbours, place, self.state, answer)
        return Clue(clue.symbol, (len(area) - 1,))
