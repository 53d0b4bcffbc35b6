"""Regions that are lettered from A in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class LettersDiffer(WholeBoard):
    """Only the cells in the state get a letter. Every cell must be in a region."""

    state: State

    naming = "letters-differ"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"Imagine the {self.state.noun}s of each region lettered A, B, C and so on, row by "
            "row from the top and from left to right. Two cells that share an edge across a "
            "border never have the same letter. You need not write the letters."
        )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        lettered = ([c for c in cells if self.state.holds(answer, c)] for cells in part.regions)
        letters = {cell: rank for cells in lettered for rank, cell in enumerate(cells)}
        for one, other in paced(part.grid.links.ends.values()):
            if one in letters and letters[one] == letters.get(other):
                message = f"{one} and {other} get the same letter."
                yield Violation("same-letter", message, (one, other))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, region = unknowns.model, part.clues("regions")
        earlier: dict[str, list[int]] = {}  # the tally of the lettered cells before each
        for cells in part.regions:
            tally = [TRUE]
            for cell in paced(cells):
                earlier[cell] = tally = [*tally, FALSE]
                tally = model.count_on(tally, unknowns.holds(self.state, cell))
        for pair in paced(part.grid.links.ends.values()):
            if region[pair[0]] != region[pair[1]]:
                one, other = (earlier[cell] for cell in pair)
                blank = [-unknowns.holds(self.state, cell) for cell in pair]
                for n in range(min(len(one), len(other)) - 1):
                    model.add([*blank, -one[n], one[n + 1], -other[n], other[n + 1]])
