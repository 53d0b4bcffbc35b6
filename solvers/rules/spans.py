"""Deduction about straight lines from clue to clue, a whole span at a time, which saves search."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint
from solvers.notation.lines import LINES
from solvers.puzzle import Puzzle
from solvers.rules.networks import LinesAtClue, OneNetwork
from solvers.rules.paths import PathsBetweenClues
from solvers.rules.rule import DirectRule, Shortcut
from solvers.rules.straight import StraightLines, UnlikeEnds
from solvers.sat.unknowns import Unknowns


@dataclass(eq=False, slots=True)
class _Span:
    ends: tuple[str, str]
    edges: list[str]
    most: int  # lines
    least: int = 0
    crossing: list["_Span"] = field(default_factory=list)


class _Spans(Shortcut[Puzzle], DirectRule[Puzzle]):
    """A clue's spans make up its count, one with a line bars those across it, and no line is off
    the spans. Glued grids are left to the search, since a span might come round to its own clue.
    """

    @abstractmethod
    def count(self, clue: Clue) -> int | None:
        """The lines that end at a clue, if it says."""

    @abstractmethod
    def room(self, puzzle: Puzzle, one: Clue, other: Clue, thickest: int) -> int:
        """The most lines that can join two clues."""

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [] if puzzle.grid.twins else [puzzle]

    def scope(self, part: Puzzle) -> tuple[str, Sequence[str]]:
        return LINES, tuple(part.grid.links.ends)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """The other rules' clauses say it all."""

    def _spans(self, puzzle: Puzzle, thickest: int) -> Iterator[_Span]:
        clues, walls, at = puzzle.clues("cells"), puzzle.grid.walls, puzzle.grid.links.at
        over: dict[str, list[_Span]] = {}
        for start, clue in clues.items():
            checkpoint()
            for heading, edge in walls[start].items():
                cells, edges = [start], []
                while heading < 180 and (cell := at[cells[-1]].get(edge)):
                    edges.append(edge)
                    if cell in clues:
                        most = self.room(puzzle, clue, clues[cell], thickest)
                        yield (span := _Span((start, cell), edges, most))
                        for passed in cells[1:]:
                            for other in over.setdefault(passed, []):
                                span.crossing.append(other)
                                other.crossing.append(span)
                            over[passed].append(span)
                        break
                    cells.append(cell)
                    edge = walls[cell].get(heading, "")

    def narrow(self, part: Puzzle, candidates: Candidates) -> Narrowed:
        clues = part.clues("cells")
        spans = list(self._spans(part, len(candidates.values[LINES]) - 1))
        own: dict[str, list[_Span]] = {cell: [] for cell in clues}
        for span in spans:
            for end in span.ends:
                own[end].append(span)
        waiting = dict.fromkeys(clues)
        while waiting:
            checkpoint()
            cell, _ = waiting.popitem()
            if (count := self.count(clues[cell])) is not None:
                for span in _tightened(own[cell], count):
                    waiting.update(dict.fromkeys(span.ends))
        masks = dict.fromkeys(part.grid.links.ends, 1)
        for span in spans:
            masks.update(dict.fromkeys(span.edges, (2 << span.most) - (1 << span.least)))
        return [(LINES, edge, mask) for edge, mask in masks.items()]


def _tightened(spans: list[_Span], count: int) -> Iterator[_Span]:
    """Fit the bounds of one clue's spans to its count, and give each span that changes."""
    spare, needed = -count, count
    for span in spans:
        spare += span.most
        needed -= span.least
    if spare < 0 or needed < 0:
        raise Contradiction
    for span in spans:
        if span.most - span.least > min(spare, needed):
            least, most = span.least, span.most
            span.least, span.most = max(least, most - spare), min(most, least + needed)
            yield span
            for other in span.crossing if span.least else ():
                if other.least:
                    raise Contradiction
                if other.most:
                    other.most = 0
                    yield other


class BridgeSpans(_Spans):
    needs = (StraightLines, LinesAtClue, OneNetwork)

    def count(self, clue: Clue) -> int | None:
        return clue.number

    def room(self, puzzle: Puzzle, one: Clue, other: Clue, thickest: int) -> int:
        """Two clues that used each other up would be cut off from any others."""
        if one.number and one.number == other.number and len(puzzle.clues("cells")) > 2:
            return min(thickest, one.number - 1)
        return thickest


class PairSpans(_Spans):
    needs = (StraightLines, UnlikeEnds, PathsBetweenClues)

    def count(self, clue: Clue) -> int:
        return 1

    def room(self, puzzle: Puzzle, one: Clue, other: Clue, thickest: int) -> int:
        return int(one.symbol != other.symbol)
