"""Rules about what lies on the two sides of the borders of outlined regions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count, pairwise
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.regions import bordered
from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.contact import Cluster, NeverAll
from solvers.rules.counts import Tallied
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns


class Frontier(NamedTuple):
    """Two regions, and the pairs of cells that face each other across their border."""

    one: tuple[str, ...]
    other: tuple[str, ...]
    facing: tuple[tuple[str, str], ...]


def frontiers(puzzle: Puzzle) -> Iterator[Frontier]:
    number, facing = puzzle.clues("regions").get, dict[tuple[int, int], list[tuple[str, str]]]()
    for cell, other in paced(puzzle.grid.links.ends.values()):
        here, there = number(cell, -1), number(other, -1)
        if 0 <= here < there:
            facing.setdefault((here, there), []).append((cell, other))
        elif 0 <= there < here:
            facing.setdefault((there, here), []).append((other, cell))
    for (first, second), pairs in facing.items():
        yield Frontier(puzzle.regions[first], puzzle.regions[second], tuple(pairs))


@dataclass(frozen=True)
class NotAcrossBorders(NeverAll):
    @property
    def name(self) -> str:
        return f"{self.state.name}-across-border"

    @property
    def text(self) -> str:
        return f"Two {self.state.noun}s never lie side by side with a border between them."

    def clusters(self, puzzle: Puzzle) -> Iterator[Cluster]:
        return iter(bordered(puzzle).values())


@dataclass(frozen=True)
class NoRunOverTwoBorders(NeverAll):
    """It is borders that count, so a run may not leave a region and come back either."""

    naming = "no-{state}-run-over-two-borders"

    @property
    def name(self) -> str:
        return "two-borders"

    @property
    def text(self) -> str:
        return f"A straight run of {self.state.noun}s crosses at most one border of a region."

    def clusters(self, puzzle: Puzzle) -> Iterator[Cluster]:
        drawn = {pair for ends in bordered(puzzle).values() for pair in (ends, ends[::-1])}
        for cells in (lane.cells for lane in puzzle.grid.lanes if lane.forwards):
            borders = compress(count(), map(drawn.__contains__, pairwise(cells)))
            yield from (cells[first : second + 2] for first, second in pairwise(borders))


@dataclass(frozen=True)
class NeighboursDifferInCount(WholeBoard):
    state: State

    naming = "neighbouring-regions-differ"
    needs = ()

    @property
    def text(self) -> str:
        return f"Regions that share a border have different numbers of {self.state.noun}s."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        inside = self.state.places(answer)
        counts = {cells[0]: len(inside.intersection(cells)) for cells in paced(part.regions)}
        for one, other, _ in frontiers(part):
            if counts[one[0]] == counts[other[0]]:
                message = (
                    f"The regions at {one[0]} and {other[0]} share a border, "
                    f"but each has {counted(counts[one[0]], self.state.noun)}."
                )
                yield Violation("equal-neighbours", message, one + other)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """A region is counted only as far as a neighbour could go."""
        model, inside = unknowns.model, unknowns.where(self.state)
        pairs, most = list(frontiers(part)), dict[str, int]()
        for one, other, _ in paced(pairs):
            for cells in (one, other):
                most[cells[0]] = max(most.get(cells[0], 0), min(len(one), len(other)))
        steps = {}
        for cells in (cells for cells in part.regions if cells[0] in most):
            tally = model.tally([inside[cell] for cell in cells], most[cells[0]] + 1)
            unknowns.helpers[Tallied(self.state, cells)] = tally
            steps[cells[0]] = list(pairwise(tally))
        for one, other, _ in pairs:
            for (a, more), (b, further) in zip(steps[one[0]], steps[other[0]], strict=False):
                model.add((-a, more, -b, further))


@dataclass(frozen=True)
class WholeRegions(Rule[tuple[str, ...]]):
    state: State

    naming = "whole-regions"
    needs = ()

    @property
    def text(self) -> str:
        return f"In each region, either all cells are {self.state.name} or none is."

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[str, ...]]:
        return iter(puzzle.regions)

    def check(self, part: tuple[str, ...], answer: Answer) -> Iterator[Violation]:
        if len({self.state.holds(answer, cell) for cell in part}) > 1:
            message = f"The region at {part[0]} is only partly {self.state.name}."
            yield Violation("whole-region", message, part)

    def encode(self, part: tuple[str, ...], unknowns: Unknowns) -> None:
        unknowns.model.tie_all([unknowns.holds(self.state, cell) for cell in part])
