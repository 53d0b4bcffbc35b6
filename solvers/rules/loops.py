"""Rules that make lines into a loop."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.puzzle import Puzzle
from solvers.rules.derived import ENCIRCLED, graph_of
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class SingleLoop(Rule[Graph]):
    """Of `LINKED` edges through centres, or of `FENCED` ones along the grid lines."""

    state: State

    naming = "one-loop"
    needs = ()
    essential = True
    text = "The loop is closed, and does not branch, touch or cross itself."

    def parts(self, puzzle: Puzzle) -> list[Graph]:
        return [graph_of(self.state, puzzle.grid)]

    def _loops(self, graph: Graph, answer: Answer) -> list[list[str]]:
        drawn = [edge for edge, value in answer[self.state.layer].items() if value]
        return sorted(graph.pieces(drawn), key=len, reverse=True)

    def check(self, part: Graph, answer: Answer) -> Iterator[Violation]:
        drawn = answer[self.state.layer]
        degrees = Counter(node for edge, ends in part.ends.items() if drawn[edge] for node in ends)
        if ends := [node for node, degree in degrees.items() if degree == 1]:
            yield Violation("loop", f"The line has a loose end at {listed(ends)}.", tuple(ends))
        if forks := [node for node, degree in degrees.items() if degree > 2]:
            message = f"The line branches or meets itself at {listed(forks)}."
            yield Violation("loop", message, tuple(forks))
        loops = self._loops(part, answer)
        if not loops:
            yield Violation("loop", "No loop is drawn.", tuple(part.nodes[:1]))
        elif len(loops) > 1 and not ends and not forks:
            stray = tuple(node for loop in loops[1:] for node in loop)
            yield Violation("one-loop", f"There are {len(loops)} loops, not one.", stray)

    def encode(self, part: Graph, unknowns: Unknowns) -> None:
        add = unknowns.model.add
        drawn = {edge: unknowns.holds(self.state, edge) for edge in paced(part.ends)}
        add(list(drawn.values()))
        for ways in paced(part.at.values()):
            literals = [drawn[edge] for edge in ways if drawn[edge] != FALSE]
            for first, second, third in combinations(literals, 3):
                add([-first, -second, -third])
            for literal in literals:
                add([-other if other == literal else other for other in literals])

    def cuts(self, part: Graph, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """If a node of one of these loops is visited, and a node beyond it, some line leads out."""
        loops = self._loops(part, answer)
        if len(loops) < 2:
            return

        def visited(node: str) -> int:
            return unknowns.model.any_of(unknowns.holds(self.state, e) for e in part.at[node])

        for index, loop in enumerate(loops):
            within, beyond = set(loop), loops[0 if index else 1]
            exits = [e for node in loop for e, to in part.at[node].items() if to not in within]
            ways_out = [unknowns.holds(self.state, edge) for edge in exits]
            yield [-visited(loop[0]), -visited(beyond[0]), *ways_out]


@dataclass(frozen=True)
class KeptOutside(Rule[str]):
    """No cell in the state is inside a loop through centres. It needs `Encirclement`."""

    state: State

    naming = "{state}-outside"
    needs = ()

    @property
    def text(self) -> str:
        return f"All {self.state.noun}s are outside the loop."

    def parts(self, puzzle: Puzzle) -> tuple[str, ...]:
        return puzzle.grid.cells

    def check(self, part: str, answer: Answer) -> Iterator[Violation]:
        if self.state.holds(answer, part) and ENCIRCLED.holds(answer, part):
            message = f"{part} is {self.state.name}, so it must be outside the loop."
            yield Violation("outside", message, (part,))

    def encode(self, part: str, unknowns: Unknowns) -> None:
        unknowns.model.add([-unknowns.holds(self.state, part), -unknowns.holds(ENCIRCLED, part)])
