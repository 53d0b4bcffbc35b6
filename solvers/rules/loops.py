"""Rules that make lines into a loop."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, compress

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.puzzle import Puzzle
from solvers.rules.derived import ENCIRCLED, Visits, graph_of
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.lines import loops_among, none_or_two
from solvers.sat.unknowns import Unknowns

_WITNESSES = 6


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

    def check(self, part: Graph, answer: Answer) -> Iterator[Violation]:
        edges = [edge for edge, value in answer[self.state.layer].items() if value]
        degrees = Counter(chain.from_iterable(map(part.ends.__getitem__, edges)))
        if ends := [node for node, degree in degrees.items() if degree == 1]:
            yield Violation("loop", f"The line has a loose end at {listed(ends)}.", tuple(ends))
        if forks := [node for node, degree in degrees.items() if degree > 2]:
            message = f"The line branches or meets itself at {listed(forks)}."
            yield Violation("loop", message, tuple(forks))
        loops = sorted(part.pieces(edges), key=len, reverse=True)
        if not loops:
            yield Violation("loop", "No loop is drawn.", tuple(part.nodes[:1]))
        elif len(loops) > 1 and not ends and not forks:
            stray = tuple(node for loop in loops[1:] for node in loop)
            yield Violation("one-loop", f"There are {len(loops)} loops, not one.", stray)

    def encode(self, part: Graph, unknowns: Unknowns) -> None:
        model, drawn = unknowns.model, unknowns.where(self.state)
        visits, literal = unknowns.derived.get(Visits.name, {}), drawn.__getitem__
        model.add(list(map(literal, part.ends)))
        for node, ways in paced(part.at.items()):
            none_or_two(model, map(literal, ways), visits.get(node))

    def cuts(self, part: Graph, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """If a line is drawn among the nodes of a stray loop, and one beyond, some line leads out.

        Each is told by a few edges rather than one, so that a small shift does not escape the cut.
        """
        lines, drawn, at = answer[self.state.layer], unknowns.where(self.state), part.at
        loops = sorted(loops_among(part, compress(lines, lines.values())), key=len)
        if len(loops) < 2:
            return

        def met(loop: list[str]) -> int:
            some = loop[:: len(loop) // _WITNESSES + 1]
            return unknowns.model.any_of([drawn[e] for node in some for e in at[node] if lines[e]])

        beyond = met(loops.pop())
        for loop in loops:
            within = set(loop)
            exits = [drawn[e] for node in loop for e, to in at[node].items() if to not in within]
            yield [-met(loop), -beyond, *exits]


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
