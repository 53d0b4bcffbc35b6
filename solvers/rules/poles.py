"""Magnets: two opposite poles side by side."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.reach import Group, Groups
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class BothOrNeither(Worded, Rule[tuple[Grid, Group]]):
    """Each group has one cell in either state, and the two share an edge; or it has none."""

    one: State
    other: State
    wording: str
    groups: Groups

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Grid, Group]]:
        return ((puzzle.grid, group) for group in self.groups(puzzle))

    def check(self, part: tuple[Grid, Group], answer: Answer) -> Iterator[Violation]:
        grid, (name, cells) = part
        ones = [cell for cell in cells if self.one.holds(answer, cell)]
        others = [cell for cell in cells if self.other.holds(answer, cell)]
        whole = len(ones) == len(others) == 1 and others[0] in grid.neighbours[ones[0]]
        if (ones or others) and not whole:
            message = (
                f"In {name} there must be one {self.one.noun} beside one {self.other.noun}, "
                "or neither."
            )
            yield Violation("magnet", message, cells)

    def encode(self, part: tuple[Grid, Group], unknowns: Unknowns) -> None:
        (grid, (_, cells)), model = part, unknowns.model
        ones, others = unknowns.where(self.one), unknowns.where(self.other)
        own = set(cells)
        for here, there in ((ones, others), (others, ones)):
            model.at_most(1, [here[cell] for cell in cells])
            for cell in cells:
                model.add([-here[cell], *[there[o] for o in grid.neighbours[cell] if o in own]])
