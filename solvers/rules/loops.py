"""Rules that make lines into a loop."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.puzzle import Puzzle
from solvers.rules.derived import ENCIRCLED, Visits, graph_of
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.lines import X, no_small_loops, none_or_two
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
        model, drawn = unknowns.model, unknowns.where(self.state)
        visits = unknowns.derived.get(Visits.name, {}) if "v" in X else {}
        model.add([drawn[edge] for edge in part.ends])
        for node, ways in paced(part.at.items()):
            if "e" in X and "enclosure" in unknowns.derived:
                if len(ways)>3: model.add([-drawn[e] for e in ways])
                continue
            none_or_two(model, map(drawn.__getitem__, ways), visits.get(node))
        if "s" in X:
            no_small_loops(model, part.squares, drawn)

    def cuts(self, part: Graph, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """If a node of one of these loops is visited, and a node beyond it, some line leads out."""
        loops = self._loops(part, answer)
        if len(loops) < 2:
            return
        model, drawn, at, lines = unknowns.model, unknowns.where(self.state), part.at, answer[self.state.layer]

        def visited(loop) -> int:
            if "w" in X:
                return model.any_of([drawn[e] for n in loop[::len(loop)//6+1] for e in at[n] if lines[e]])
            return model.any_of([drawn[e] for e in at[loop[0]]])
        met = [visited(loop) for loop in loops]
        for index, loop in enumerate(loops):
            if "b" in X and not index: continue
            within = set(loop)
            yield [-met[index], -met[0 if index else 1], *[drawn[e] for node in loop for e, to in at[node].items() if to not in within]]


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
