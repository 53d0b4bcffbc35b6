"""Rules about lines that join the clues up, where an edge may carry several."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.notation.lines import LINES, UNLINKED
from solvers.puzzle import Puzzle
from solvers.rules.routes import plain_moves
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.unknowns import Unknowns


class Junction(NamedTuple):
    cell: str
    number: int | None
    edges: tuple[str, ...]


@dataclass(frozen=True)
class _Joining:
    moves: Callable[[Grid], Graph] = plain_moves  # where lines can run


class LinesAtClue(_Joining, Rule[Junction]):
    needs = ()
    text = "A number counts the lines that end at its circle."

    def parts(self, puzzle: Puzzle) -> Iterator[Junction]:
        for cell, clue in puzzle.clues("cells").items():
            if clue.numbers:
                yield Junction(cell, clue.number, tuple(self.moves(puzzle.grid).at[cell]))

    def check(self, part: Junction, answer: Answer) -> Iterator[Violation]:
        found = sum(int(answer[LINES][edge]) for edge in part.edges)
        if not found if part.number is None else found != part.number:
            need = "a line or more" if part.number is None else counted(part.number, "line")
            message = f"The circle at {part.cell} needs {need}, but has {found or 'none'}."
            yield Violation("line-count", message, (part.cell,))

    def encode(self, part: Junction, unknowns: Unknowns) -> None:
        model, counts = unknowns.model, unknowns.values(LINES)
        if part.number is None:
            model.add([-unknowns.equals(LINES, edge, 0) for edge in part.edges])
            return
        # One literal for each line that an edge could carry: it has that many or more.
        bare = unknowns.where(UNLINKED)
        lines = [-bare[edge] for edge in part.edges]
        for least in range(2, len(counts)):
            thick = unknowns.where(State(LINES, tuple(counts[least:]), "thick"))
            lines += [thick[edge] for edge in part.edges]
        model.exactly(part.number, lines)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        found = sum(int(answer[LINES][edge]) for edge in self.moves(puzzle.grid).at[place])
        return Clue(clue.symbol, (found,))


class OneNetwork(_Joining, WholeBoard):
    needs = ()
    text = "The lines join all the circles into one network."

    def _networks(self, puzzle: Puzzle, answer: Answer) -> list[list[str]]:
        drawn = (edge for edge, value in answer[LINES].items() if value)
        clues = puzzle.clues("cells").keys()
        pieces = self.moves(puzzle.grid).pieces(drawn, lone=True)
        return sorted((each for each in pieces if not clues.isdisjoint(each)), key=len)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        networks, clues = self._networks(part, answer), part.clues("cells")
        if not networks:
            yield Violation("connected", "There are no circles to join.", part.grid.cells[:1])
        if stray := tuple(cell for each in networks[:-1] for cell in each if cell in clues):
            message = (
                f"The circles must form one network, but they form {len(networks)}. "
                f"Cut off from the rest: {listed(stray)}."
            )
            yield Violation("connected", message, stray)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only that there is a network; `cuts` does the rest."""
        if not part.clues("cells"):
            unknowns.model.add([])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        networks, links = self._networks(part, answer), self.moves(part.grid)
        for network in networks if networks[1:] else ():
            yield [-unknowns.equals(LINES, edge, 0) for edge in links.exits(network)]
