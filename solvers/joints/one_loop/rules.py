"""A genre's own rules on a grid with threads. Alone, a grid takes its thread ends to be free."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.grids.graph import Graph
from solvers.joints.one_loop.threads import THREADS, beyond, opened
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.bends import Junction
from solvers.rules.crossings import Unbranched
from solvers.rules.derived import Derived, Turns, Visits
from solvers.rules.rule import Rule, Violation, WholeBoard, Worded
from solvers.rules.strands import WAYS, strands
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class OverThreads(Derived):
    """A layer that follows from the lines, those out of thread ends included."""

    layer: Derived

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.layer.name

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        found = self.layer.derive(opened(puzzle), answer)
        return {place: on for place, on in found.items() if place in puzzle.grid.points}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        """Whether the loop turns beyond an end is left open, for the joint search to tie."""
        literals = self.layer.define(opened(puzzle), unknowns)
        if not isinstance(self.layer, Turns):
            return literals
        ends = {beyond(end): unknowns.model.variable() for end in puzzle.clues(THREADS)}
        return {cell: literals[cell] for cell in puzzle.grid.cells} | ends


@dataclass(frozen=True)
class Leaving(Rule[Any]):
    """A rule that follows the loop, and so has to know that it may leave by a thread."""

    rule: Rule[Any]

    @property
    def slug(self) -> str:
        return self.rule.slug

    @property
    def text(self) -> str:
        return self.rule.text

    @property
    def plain(self) -> Rule[Any]:
        return self.rule

    def parts(self, puzzle: Puzzle) -> Iterable[Any]:
        return self.rule.parts(opened(puzzle))

    def check(self, part: Any, answer: Answer) -> Iterator[Violation]:
        return self.rule.check(part, answer)

    def encode(self, part: Any, unknowns: Unknowns) -> None:
        self.rule.encode(part, unknowns)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        return self.rule.remeasure(opened(puzzle), key, place, clue, answer)


class LookingOver(Leaving):
    """A rule about the turns before and after a circle, which may be at a thread's other end."""

    def check(self, part: Junction, answer: Answer) -> Iterator[Violation]:
        """A turn that the answer does not give is taken to be whichever fits."""
        turns = answer[Turns.name]
        unknown = [cell for cell in part.ways.values() if cell not in turns]
        guesses = (dict(zip(unknown, g, strict=True)) for g in product((0, 1), repeat=len(unknown)))
        tries = (
            list(self.rule.check(part, {LINES: answer[LINES], Turns.name: turns | guess}))
            for guess in guesses
        )
        for found in min(tries, key=len):
            yield replace(found, places=tuple(p for p in found.places if p in answer[Visits.name]))


def tracks(puzzle: Puzzle) -> Graph:
    """Where lines run. A cell in which they may cross is two nodes, one for each direction."""
    grid = opened(puzzle).grid
    rules = (rule for rule in puzzle.genre.rules if isinstance(rule, Unbranched))
    crossing = {cell for rule in rules for cell in rule.crossing(puzzle)}
    if not crossing:
        return grid.links

    def node(cell: str, edge: str) -> str:
        upright = cell in crossing and edge in (grid.walls[cell][90], grid.walls[cell][270])
        return f"{cell} upright" if upright else cell

    ends = {edge: (node(a, edge), node(b, edge)) for edge, (a, b) in grid.links.ends.items()}
    return Graph(tuple(dict.fromkeys(each for pair in ends.values() for each in pair)), ends)


@dataclass(frozen=True)
class NeverCloses(Worded, WholeBoard):
    """The loop has other grids to visit, so every line here runs from thread to thread."""

    wording: str

    needs = (Unbranched,)
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for strand in strands(part.grid, answer[WAYS]):
            if strand.closed:
                message = f"The line through {strand.cells[0]} closes without leaving the grid."
                yield Violation("one-loop", message, strand.places)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """`cuts` does it all."""

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        graph, outside = tracks(part), set(map(beyond, part.clues(THREADS)))
        for piece in graph.pieces(edge for edge, value in answer[LINES].items() if value):
            if outside.isdisjoint(piece):
                met = unknowns.model.any_of(unknowns.holds(LINKED, e) for e in graph.at[piece[0]])
                yield [-met, *(unknowns.holds(LINKED, edge) for edge in graph.exits(piece))]
