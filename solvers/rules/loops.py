"""Rules that make lines into a loop."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.puzzle import Puzzle
from solvers.rules.derived import ENCIRCLED, graph_of
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class SingleLoop(Rule[Graph]):
    """Of `LINKED` edges through centres, or of `FENCED` ones along the grid lines."""

    state: State

    text = "The loop is closed, and does not branch, touch or cross itself."

    def parts(self, puzzle: Puzzle) -> list[Graph]:
        return [graph_of(self.state, puzzle.grid)]

    def _loops(self, graph: Graph, answer: Answer) -> list[list[str]]:
        drawn = (edge for edge, value in answer[self.state.layer].items() if value)
        return sorted(graph.pieces(drawn), key=len, reverse=True)

    def check(self, part: Graph, answer: Answer) -> Iterator[Violation]:
        drawn = answer[self.state.layer]
        degrees = {node: sum(bool(drawn[e]) for e in ways) for node, ways in paced(part.at.items())}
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
        model = unknowns.model
        drawn = {edge: unknowns.holds(self.state, edge) for edge in paced(part.ends)}
        model.add(list(drawn.values()))
        for ways in paced(part.at.values()):
            literals = [drawn[edge] for edge in ways]
            model.at_most(2, literals)
            for index, literal in enumerate(literals):
                model.add([-literal, *literals[:index], *literals[index + 1 :]])

    def cuts(self, part: Graph, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        loops, drawn = self._loops(part, answer), answer[self.state.layer]
        if len(loops) < 2:
            return
        witnesses = [
            unknowns.holds(self.state, next(edge for edge in part.at[loop[0]] if drawn[edge]))
            for loop in loops
        ]
        for index, loop in enumerate(loops):
            within = set(loop)
            exits = [e for node in loop for e, to in part.at[node].items() if to not in within]
            ways_out = [unknowns.holds(self.state, edge) for edge in exits]
            yield [-witnesses[index], -witnesses[0 if index else 1], *ways_out]


@dataclass(frozen=True)
class KeptOutside(Rule[str]):
    """No cell in the state is inside a loop through centres. It needs `Encirclement`."""

    state: State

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
