"""Clues about a loop's visits to some places. A visit ends where the loop leaves them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.clues.regions import INNER_BORDERS
from solvers.deadline import checkpoint
from solvers.grids.graph import Graph
from solvers.notation.lines import FENCED, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.reach import own_region
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Pattern = int  # a bit for each node that is visited, and above those for each edge that is drawn
Pairs = tuple[tuple[int, int], ...]


class Site(NamedTuple):
    cell: str
    clue: Clue
    graph: Graph
    nodes: tuple[str, ...]
    edges: tuple[str, ...]  # those along which a visit goes on


def _edges_among(graph: Graph, nodes: Collection[str]) -> tuple[str, ...]:
    within = set(nodes)
    return tuple(e for n in nodes for e, to in graph.at[n].items() if n < to and to in within)


@dataclass(frozen=True)
class _Visiting(Rule[Site]):
    needs = ()
    line = LINKED

    @abstractmethod
    def site(self, puzzle: Puzzle, cell: str, clue: Clue) -> Site: ...

    @abstractmethod
    def numbers(self, lengths: list[int]) -> tuple[int, ...]:
        """What a clue says about visits of these lengths."""

    def parts(self, puzzle: Puzzle) -> Iterator[Site]:
        clues = puzzle.clues("cells").items()
        return (self.site(puzzle, cell, clue) for cell, clue in clues if clue.numbers)

    def measure(self, site: Site, answer: Answer) -> tuple[int, ...]:
        drawn = answer[self.line.layer].__getitem__
        pieces = list(map(len, site.graph.pieces(filter(drawn, site.edges))))
        visited = sum(any(map(drawn, site.graph.at[node])) for node in site.nodes)
        return self.numbers(pieces + [1] * (visited - sum(pieces)))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, self.measure(self.site(puzzle, place, clue), answer))


def _visited(site: Site, line: State, unknowns: Unknowns) -> list[int]:
    any_of, drawn = unknowns.model.any_of, unknowns.where(line).__getitem__
    return [any_of(map(drawn, site.graph.at[node])) for node in site.nodes]


class TouchCounts(_Visiting):
    line = FENCED
    text = (
        "A number says how many separate times the loop comes to the outline of its cell. "
        "A visit may run along edges, or touch just one corner."
    )

    def site(self, puzzle: Puzzle, cell: str, clue: Clue) -> Site:
        """Each edge leads clockwise from the corner with its index."""
        grid = puzzle.grid
        corners = tuple(grid.vertex_names[corner] for corner in grid.corners(cell))
        return Site(cell, clue, grid.fences, corners, tuple(grid.walls[cell].values()))

    def numbers(self, lengths: list[int]) -> tuple[int, ...]:
        return (len(lengths),)

    def check(self, part: Site, answer: Answer) -> Iterator[Violation]:
        [found], number = self.measure(part, answer), part.clue.number
        if not found if number is None else found != number:
            need = "at least 1 visit" if number is None else counted(number, "visit")
            message = f"The outline of {part.cell} needs {need}, but has {found or 'none'}."
            yield Violation("touches", message, (part.cell,))

    def encode(self, part: Site, unknowns: Unknowns) -> None:
        model, visited = unknowns.model, _visited(part, FENCED, unknowns)
        if (number := part.clue.number) is None:
            model.add(visited)
        elif number == 0:
            model.at_most(0, visited)
        else:
            drawn = [unknowns.holds(FENCED, edge) for edge in part.edges]
            ends = [model.both(at, -onward) for at, onward in zip(visited, drawn, strict=True)]
            model.add(visited)
            # A loop that is the outline itself makes one visit, with no end.
            model.between(number if number > 1 else 0, number, ends)


class LongestVisit(_Visiting):
    which = "longest"
    text = (
        "A number counts the cells of the loop's longest visit to its region; "
        "a visit ends wherever the loop crosses a thick border."
    )

    def site(self, puzzle: Puzzle, cell: str, clue: Clue) -> Site:
        links, cells = puzzle.grid.links, tuple(own_region(puzzle, cell, clue))
        inner = puzzle.clues(INNER_BORDERS.key)
        edges = tuple(edge for edge in _edges_among(links, cells) if edge not in inner)
        return Site(cell, clue, links, cells, edges)

    def numbers(self, lengths: list[int]) -> tuple[int, ...]:
        return (max(lengths, default=0),)

    def check(self, part: Site, answer: Answer) -> Iterator[Violation]:
        [found], number = self.measure(part, answer), part.clue.number
        if not found if number is None else found != number:
            message = (
                f"The {self.which} visit to the region at {part.cell} has "
                f"{counted(found, 'cell')}, "
                f"but must have {'at least 1' if number is None else number}."
            )
            yield Violation(f"{self.which}-visit", message, part.nodes)

    def encode(self, part: Site, unknowns: Unknowns) -> None:
        model, at, number = unknowns.model, part.graph.at, part.clue.number
        visited = _visited(part, LINKED, unknowns)
        if number is None or not 0 < number <= len(visited):
            model.between(1 if number is None else number, len(visited) * (number != 0), visited)
            return
        drawn = {edge: unknowns.holds(LINKED, edge) for edge in part.edges}
        borders = (edge for cell in part.nodes for edge in at[cell] if edge not in drawn)
        leaves = model.any_of(unknowns.holds(LINKED, edge) for edge in borders)
        model.between(number, number, visited, when=-leaves)
        # For a step from a cell along an edge: the visit goes on that way for so many cells.
        steps = {(cell, e): drawn[e] for cell in part.nodes for e in at[cell] if e in drawn}
        enough = visited
        for _ in range(number - 1):
            checkpoint()
            enough, before = list(steps.values()), steps
            steps = {}
            for cell, edge in before:
                to = at[cell][edge]
                onward = [before[to, e] for e in at[to] if e != edge and e in drawn]
                steps[cell, edge] = model.both(drawn[edge], model.any_of(onward))
        model.add(enough)
        for too_long in steps.values():
            model.add([-leaves, -too_long])


class ShortestVisit(LongestVisit):
    which = "shortest"
    text = LongestVisit.text.replace(LongestVisit.which, which)

    def numbers(self, lengths: list[int]) -> tuple[int, ...]:
        return (min(lengths, default=0),)

    def encode(self, part: Site, unknowns: Unknowns) -> None:
        model, at, number = unknowns.model, part.graph.at, part.clue.number
        if number is None or not 0 < number <= len(part.nodes):
            super().encode(part, unknowns)  # such a clue says the same of the longest visit
            return
        line = {edge: unknowns.holds(LINKED, edge) for cell in part.nodes for edge in at[cell]}
        inner = set(part.edges)
        # For a step into a cell along an edge: from there on, the visit has so many cells.
        enough = {(edge, cell): TRUE for cell in part.nodes for edge in at[cell]}
        more = enough
        for _ in range(number):
            checkpoint()
            enough = more
            more = {
                (edge, cell): model.any_of(
                    model.all_of([line[e], enough[e, to]])
                    for e, to in at[cell].items()
                    if e != edge and e in inner
                )
                for edge, cell in enough
            }
        doors = [step for step in enough if step[0] not in inner]
        for door in doors:
            model.add([-line[door[0]], enough[door]])
        leaves = model.any_of(line[edge] for edge, _ in doors)
        model.add([-leaves, *(model.all_of([line[door[0]], -more[door]]) for door in doors)])
        visited = [model.any_of(line[edge] for edge in at[cell]) for cell in part.nodes]
        model.between(number, number, visited, when=-leaves)


class RingVisits(_Visiting):
    text = (
        "The numbers in a cell give the lengths, in cells and in any order, of the loop's visits "
        "to the ring of cells that touch it. Two visits may lie side by side. A 0 means that there "
        "is none. A ? stands for one visit of any length, but a ? on its own may also be 0."
    )

    def site(self, puzzle: Puzzle, cell: str, clue: Clue) -> Site:
        links, ring = puzzle.grid.links, puzzle.grid.touching[cell]
        return Site(cell, clue, links, ring, _edges_among(links, ring))

    def numbers(self, lengths: list[int]) -> tuple[int, ...]:
        return tuple(sorted(lengths)) or (0,)

    def check(self, part: Site, answer: Answer) -> Iterator[Violation]:
        found, numbers = self.measure(part, answer), part.clue.numbers
        stated = Counter(number for number in numbers if number is not None)
        if len(found) != len(numbers) or stated - Counter(found):
            has = f"{'visits' if found[1:] else 'a visit'} of {listed(list(map(str, found)))}"
            message = (
                f"The clue at {part.cell} says {listed(part.clue.words)}, "
                f"but has {has if any(found) else 'no visit'} round it."
            )
            yield Violation("ring", message, (part.cell, *part.nodes))

    def encode(self, part: Site, unknowns: Unknowns) -> None:
        model, graph, index = unknowns.model, part.graph, part.nodes.index
        drawn, add = unknowns.where(LINKED), model.add
        edges = [edge for edge in part.edges if drawn[edge] != FALSE]
        exits = tuple(
            len([e for e in graph.at[node] if drawn[e] != FALSE and e not in edges])
            for node in part.nodes
        )
        pairs = tuple((index(graph.ends[e][0]), index(graph.ends[e][1])) for e in edges)
        patterns = _fitting(exits, pairs, part.clue.numbers)
        picks = model.variables(len(patterns)) if patterns[1:] else [TRUE] * len(patterns)
        add(picks)
        literals = [*_visited(part, LINKED, unknowns), *(drawn[edge] for edge in edges)]
        for bit, literal in enumerate(literals):
            sides: tuple[list[int], list[int]] = [], []
            for pick, pattern in zip(picks, patterns, strict=True):
                sides[pattern >> bit & 1].append(pick)
            for holds, some in zip((-literal, literal), sides, strict=True):
                add([-holds, *some])
                for pick in some:
                    add((-pick, holds))


@lru_cache(maxsize=1024)
def _fitting(exits: tuple[int, ...], pairs: Pairs, numbers: Sequence[int | None]) -> list[Pattern]:
    """The ways to make separate visits of these lengths."""
    visits = _single_visits(exits, pairs)
    patterns = {0}
    for number in () if tuple(numbers) == (0,) else numbers:
        checkpoint()
        options = [visit for visit, length in visits.items() if number in (None, length)]
        patterns = {each | visit for each in patterns for visit in options if not each & visit}
    return sorted(patterns | {0} if tuple(numbers) == (None,) else patterns)


@lru_cache(maxsize=512)
def _single_visits(exits: tuple[int, ...], pairs: Pairs) -> dict[Pattern, int]:
    """Each visit, with its length, to some nodes with so many exits, which these pairs join."""
    steps: list[list[tuple[int, Pattern]]] = [[] for _ in exits]
    for bit, (one, other) in enumerate(pairs, len(exits)):
        steps[one].append((other, 1 << bit))
        steps[other].append((one, 1 << bit))
    found = {1 << node: 1 for node, ways in enumerate(exits) if ways > 1}
    walks = [(node, node, 1 << node, 1) for node in range(len(exits))]
    for first, last, walk, length in walks:
        for node, edge in steps[last]:
            if not walk >> node & 1:
                walks.append((first, node, further := walk | edge | 1 << node, length + 1))
                if exits[first] and exits[node]:
                    found[further] = length + 1
            elif node == first and not walk & edge:  # the whole loop
                found[walk | edge] = length
    return found
