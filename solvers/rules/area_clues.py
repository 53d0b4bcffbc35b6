"""Clues about the area that they lie in, where an area may have several, or none."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import area_at, areas_of
from solvers.rules.rule import Rule, Violation, WholeBoard, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.areas import Near, rim_of
from solvers.sat.spread import Spread
from solvers.sat.unknowns import Unknowns

Numbered = tuple[Puzzle, str, int]


@per_grid
def corner_to_corner(grid: Grid) -> Near:
    """The cells that touch each cell and share no edge with it."""
    return {
        cell: [other for other in others if other not in grid.neighbours[cell]]
        for cell, others in paced(grid.touching.items())
    }


@dataclass(frozen=True)
class _AboutOwnArea(Worded, Rule[Numbered]):
    """About the numbers whose own cell is in the state. A ? says nothing."""

    state: State
    wording: str

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Numbered]:
        clues = puzzle.clues("cells").items()
        return ((puzzle, cell, clue.number) for cell, clue in clues if clue.number is not None)

    def near(self, grid: Grid) -> Near:
        return grid.neighbours

    def measure(self, puzzle: Puzzle, area: list[str]) -> int:
        return len(area)

    def _area(self, grid: Grid, cell: str, answer: Answer) -> list[str]:
        inside = self.state.holds(answer, cell)
        return area_at(self.near(grid), cell, self.state, answer) if inside else []

    def _spread(self, part: Numbered, unknowns: Unknowns) -> Spread:
        """No area has two different numbers."""
        (puzzle, seed, number), clues = part, part[0].clues("cells")
        return Spread(
            unknowns.model,
            self.near(puzzle.grid),
            unknowns.where(self.state).__getitem__,
            seed,
            lambda cell: 0 if cell in clues and clues[cell].number not in (None, number) else None,
            when=unknowns.holds(self.state, seed),
        )

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key == "cells" and clue.numbers and (area := self._area(puzzle.grid, place, answer)):
            return Clue(clue.symbol, (self.measure(puzzle, area),))
        return None


@dataclass(frozen=True)
class AreaSize(_AboutOwnArea):
    diagonal: bool = False  # the cells are joined at their corners, and not along edges

    def near(self, grid: Grid) -> Near:
        return corner_to_corner(grid) if self.diagonal else grid.neighbours

    def check(self, part: Numbered, answer: Answer) -> Iterator[Violation]:
        puzzle, cell, number = part
        if (area := self._area(puzzle.grid, cell, answer)) and len(area) != number:
            message = (
                f"The {self.state.name} {'chain' if self.diagonal else 'area'} at {cell} has "
                f"{counted(len(area), 'cell')}, but its number is {number}."
            )
            yield Violation("area-size", message, tuple(area))

    def encode(self, part: Numbered, unknowns: Unknowns) -> None:
        self._spread(part, unknowns).of_size(part[2])


@dataclass(frozen=True)
class CluesInArea(_AboutOwnArea):
    """A number counts these clues in its area. The layer must put them in the state."""

    clues_counted: Cells
    noun: str

    naming = "clues-in-area"

    def measure(self, puzzle: Puzzle, area: list[str]) -> int:
        return len(set(area).intersection(self.clues_counted(puzzle)))

    def check(self, part: Numbered, answer: Answer) -> Iterator[Violation]:
        puzzle, cell, number = part
        area = self._area(puzzle.grid, cell, answer)
        if area and (found := self.measure(puzzle, area)) != number:
            message = (
                f"The {self.state.name} area at {cell} holds {counted(found, self.noun)}, "
                f"but its number is {number}."
            )
            yield Violation("clues-in-area", message, tuple(area))

    def encode(self, part: Numbered, unknowns: Unknowns) -> None:
        """The members may include what is out of reach, which `cuts` makes up for."""
        puzzle, seed, number = part
        members = self._spread(part, unknowns).of_any_size()
        held = [members[cell] for cell in self.clues_counted(puzzle) if cell in members]
        unknowns.model.between(number, number, held, when=members[seed])

    def cuts(self, part: Numbered, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        puzzle, seed, number = part
        area, near = self._area(puzzle.grid, seed, answer), puzzle.grid.neighbours
        if area and self.measure(puzzle, area) < number:
            ways_out = (unknowns.holds(self.state, cell) for cell in rim_of(near, area))
            yield [-unknowns.holds(self.state, seed), *ways_out]


@dataclass(frozen=True)
class CluesApart(WholeBoard):
    """No area holds two clues."""

    state: State
    noun: str

    naming = "one-clue-at-most"
    needs = ()

    @property
    def text(self) -> str:
        return f"An area of {self.state.name} cells holds at most one {self.noun}."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = part.clues("cells")
        for area in areas_of(part.grid, self.state, answer):
            if len(held := [cell for cell in area if cell in clues]) > 1:
                message = f"The {self.noun}s at {listed(held)} are in one {self.state.name} area."
                yield Violation("one-clue", message, tuple(area))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only for clues that are a step or two apart; `cuts` does the rest."""
        clues = part.clues("cells")
        for cell, others in paced(part.grid.neighbours.items()):
            for pair in combinations([each for each in (cell, *others) if each in clues], 2):
                way = dict.fromkeys((cell, *pair))
                unknowns.model.add([-unknowns.holds(self.state, each) for each in way])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        links = part.grid.links

        def passable(edge: str) -> bool:
            return all(self.state.holds(answer, cell) for cell in links.ends[edge])

        for fault in self.check(part, answer):
            first, *others = (cell for cell in fault.places if cell in part.clues("cells"))
            route = links.route(first, others[0], passable)
            yield [-unknowns.holds(self.state, cell) for edge in route for cell in links.ends[edge]]
