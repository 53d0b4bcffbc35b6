"""Clues about a loop's visits to some places. A visit ends where the loop leaves them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, permutations, product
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

Pattern = tuple[bool, ...]  # whether each node is visited, and then whether each edge is drawn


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
    any_of = unknowns.model.any_of
    return [any_of(unknowns.holds(line, e) for e in site.graph.at[node]) for node in site.nodes]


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
            ends = [model.all_of([at, -onward]) for at, onward in zip(visited, drawn, strict=True)]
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
                onward = (before[to, e] for e in at[to] if e != edge and e in drawn)
                steps[cell, edge] = model.all_of([drawn[edge], model.any_of(onward)])
        model.add(enough)
        for too_long in steps.values():
            model.add([-leaves, -too_long])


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
        usable = {e: unknowns.holds(LINKED, e) for node in part.nodes for e in graph.at[node]}
        usable = {edge: literal for edge, literal in usable.items() if literal != FALSE}
        edges = [edge for edge in part.edges if edge in usable]
        exits = tuple(sum(e in usable and e not in edges for e in graph.at[n]) for n in part.nodes)
        pairs = tuple((index(graph.ends[e][0]), index(graph.ends[e][1])) for e in edges)
        patterns = _fitting(exits, pairs, part.clue.numbers)
        picks = [model.variable() for _ in patterns] if patterns[1:] else [TRUE] * len(patterns)
        model.add(picks)
        literals = [*_visited(part, LINKED, unknowns), *(usable[edge] for edge in edges)]
        for at, literal in enumerate(literals):
            for value, holds in ((True, literal), (False, -literal)):
                some = [p for p, each in zip(picks, patterns, strict=True) if each[at] == value]
                model.add([-holds, *some])
                for pick in some:
                    model.add([-pick, holds])


@lru_cache(maxsize=1024)
def _fitting(
    exits: tuple[int, ...], pairs: tuple[tuple[int, int], ...], numbers: Sequence[int | None]
) -> list[Pattern]:
    return [
        pattern
        for lengths, patterns in _by_lengths(exits, pairs).items()
        if len(lengths) == len(numbers)
        and any(
            all(number in (None, length) for number, length in zip(numbers, order, strict=True))
            for order in permutations(lengths)
        )
        for pattern in patterns
    ]


@lru_cache(maxsize=512)
def _by_lengths(
    exits: tuple[int, ...], pairs: tuple[tuple[int, int], ...]
) -> dict[tuple[int, ...], list[Pattern]]:
    """The ways for a loop to pass some nodes, each with so many exits, that these pairs join."""
    found: dict[tuple[int, ...], list[Pattern]] = {}
    for drawn in product((False, True), repeat=len(pairs)):
        label, degrees = list(range(len(exits))), [0] * len(exits)
        for one, other in compress(pairs, drawn):
            label = [label[one] if each == label[other] else each for each in label]
            degrees[one] += 1
            degrees[other] += 1
        choices = (
            [False] * (not degree) + [True] * (degree + ways >= 2)
            for degree, ways in zip(degrees, exits, strict=True)
        )
        for visited in product(*choices):
            lengths = tuple(sorted(Counter(compress(label, visited)).values())) or (0,)
            found.setdefault(lengths, []).append((*visited, *drawn))
    return found
