"""Dots on edges that tell how the two numbers beside them are related."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.puzzle import Given, Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.unknowns import Unknowns


class Relation(NamedTuple):
    symbol: str  # of its dot
    name: str  # as in "the numbers must be ___"
    holds: Callable[[int, int], bool]  # of the smaller number and the larger


class Pair(NamedTuple):
    edge: str
    cells: tuple[str, str]
    relation: Relation | None  # None where there is no dot


@dataclass(frozen=True)
class _AtEdges(Worded, Rule[Pair]):
    """An empty cell is related to nothing."""

    wording: str
    relations: tuple[Relation, ...]

    needs = ()

    def _found(self, cells: tuple[str, str], answer: Answer) -> list[Relation]:
        one, other = answer[CELLS][cells[0]], answer[CELLS][cells[1]]
        if not isinstance(one, int) or not isinstance(other, int):
            return []
        low, high = (one, other) if one < other else (other, one)
        return [each for each in self.relations if each.holds(low, high)]


@lru_cache(maxsize=32)
def _partners(values: Sequence[Value], relations: tuple[Relation, ...]) -> list[list[int]]:
    """For each value, the indices of those to which it has one of the relations."""
    numbers = [(index, value) for index, value in enumerate(values) if isinstance(value, int)]
    partners: list[list[int]] = [[] for _ in values]
    for (ours, one), (theirs, other) in paced(product(numbers, repeat=2)):
        if any(each.holds(min(one, other), max(one, other)) for each in relations):
            partners[ours].append(theirs)
    return partners


class Dots(_AtEdges):
    def parts(self, puzzle: Puzzle) -> Iterator[Pair]:
        relations = {each.symbol: each for each in self.relations}
        for edge, clue in puzzle.clues("edges").items():
            yield Pair(edge, puzzle.grid.links.ends[edge], relations[clue.symbol])

    def check(self, part: Pair, answer: Answer) -> Iterator[Violation]:
        if part.relation and part.relation not in self._found(part.cells, answer):
            message = f"The numbers in {' and '.join(part.cells)} must be {part.relation.name}."
            yield Violation("dot", message, (part.edge, *part.cells))

    def encode(self, part: Pair, unknowns: Unknowns) -> None:
        partners = _partners(unknowns.values(CELLS), (part.relation,) if part.relation else ())
        cells = [unknowns.at(CELLS, cell) for cell in part.cells]
        for ours, theirs in (cells, cells[::-1]):
            for here, fitting in zip(ours, partners, strict=True):
                unknowns.model.add([-here, *map(theirs.__getitem__, fitting)])

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        """Where several dots fit, they take turns."""
        for turn, (edge, cells) in enumerate(grid.links.ends.items()):
            if found := self._found(cells, answer):
                yield "edges", edge, Clue(found[turn % len(found)].symbol)


class AllDotsGiven(_AtEdges):
    def parts(self, puzzle: Puzzle) -> Iterator[Pair]:
        dots, ends = puzzle.clues("edges"), puzzle.grid.links.ends
        return (Pair(edge, cells, None) for edge, cells in ends.items() if edge not in dots)

    def check(self, part: Pair, answer: Answer) -> Iterator[Violation]:
        for relation in self._found(part.cells, answer)[:1]:
            cells = " and ".join(part.cells)
            message = f"With no dot between them, the numbers in {cells} cannot be {relation.name}."
            yield Violation("no-dot", message, part.cells)

    def encode(self, part: Pair, unknowns: Unknowns) -> None:
        add, (ours, theirs) = unknowns.model.add, [unknowns.at(CELLS, c) for c in part.cells]
        partners = _partners(unknowns.values(CELLS), self.relations)
        for here, fitting in zip(ours, partners, strict=True):
            for index in fitting:
                add((-here, -theirs[index]))
