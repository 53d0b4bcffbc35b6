"""Rules about how a loop tours outlined regions. They need the `Visits` layer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.cells import blocked
from solvers.clues.forms import Form
from solvers.clues.regions import bordered
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.derived import VISITED
from solvers.rules.rooms import Frontier, frontiers
from solvers.rules.rule import Rule, Violation, WholeBoard, Worded
from solvers.rules.wording import listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Kinds = tuple[tuple[str, ...], ...]  # the cells of one region that show each kind of symbol


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


class Stop(NamedTuple):
    cells: tuple[str, ...]
    links: Graph
    borders: frozenset[str]
    alone: bool  # there is no other region to go to


@dataclass(frozen=True)
class VisitsEachRegion(Rule[Stop]):
    """A region that is black all over is no part of the grid."""

    count: int
    or_fewer: bool = False

    naming = "region-visits"
    needs = ()

    @property
    def _how_often(self) -> str:
        return f"{'at most' if self.or_fewer else 'exactly'} {_times(self.count)}"

    @property
    def text(self) -> str:
        return (
            f"It visits each outlined region {self._how_often}; "
            "a visit ends wherever it crosses a thick border."
        )

    def parts(self, puzzle: Puzzle) -> list[Stop]:
        holes, borders = set(blocked(puzzle)), frozenset(bordered(puzzle))
        regions = [cells for cells in puzzle.regions if not holes.issuperset(cells)]
        return [Stop(cells, puzzle.grid.links, borders, len(regions) == 1) for cells in regions]

    def check(self, part: Stop, answer: Answer) -> Iterator[Violation]:
        on_loop, drawn, at = answer[VISITED.layer], answer[LINES], part.links.at
        visited = [cell for cell in part.cells if on_loop[cell]]
        steps = [
            edge
            for cell in visited
            for edge, other in at[cell].items()
            if drawn[edge] and cell < other and edge not in part.borders
        ]
        found = len(visited) - sum(len(piece) - 1 for piece in part.links.pieces(steps))
        if found > self.count or (found < self.count and not self.or_fewer):
            does = f"visits it {_times(found)}" if found else "misses it"
            message = (
                f"The loop must visit the region at {part.cells[0]} {self._how_often}, but {does}."
            )
            yield Violation("region-visits", message, part.cells)

    def encode(self, part: Stop, unknowns: Unknowns) -> None:
        """A border inside the region is listed from both sides: it is a way out and a way in."""
        drawn, at = unknowns.where(LINKED), part.links.at
        crossings = [drawn[e] for cell in part.cells for e in at[cell] if e in part.borders]
        least = 0 if self.or_fewer else 2 * self.count
        if least == 2 and part.alone:  # a loop that stays inside crosses no border
            least = 0
            unknowns.model.add([unknowns.holds(VISITED, cell) for cell in part.cells])
        unknowns.model.between(least, 2 * self.count, crossings)


Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class BordersPatrolled(Rule[Pairs]):
    naming = "visited-beside-borders"
    needs = ()
    text = "Of two cells that share an edge across a thick border, it visits at least one."

    def parts(self, puzzle: Puzzle) -> list[Pairs]:
        return [tuple(bordered(puzzle).values())]

    def check(self, part: Pairs, answer: Answer) -> Iterator[Violation]:
        visited = answer[VISITED.layer]
        for pair in paced(part):
            if not (visited[pair[0]] or visited[pair[1]]):
                message = (
                    f"{listed(pair)} meet across a border, so the loop must visit one of them."
                )
                yield Violation("unvisited-border", message, pair)

    def encode(self, part: Pairs, unknowns: Unknowns) -> None:
        add, visited = unknowns.model.add, unknowns.where(VISITED)
        for one, other in part:
            add((visited[one], visited[other]))


@dataclass(frozen=True)
class MissedRegionsApart(Rule[Frontier]):
    needs = ()
    text = "Two regions that it misses altogether never share a border."

    def parts(self, puzzle: Puzzle) -> Iterator[Frontier]:
        return frontiers(puzzle)

    def check(self, part: Frontier, answer: Answer) -> Iterator[Violation]:
        if not any(VISITED.holds(answer, cell) for cell in (*part.one, *part.other)):
            message = (
                f"The regions at {listed(part.facing[0])} share a border, "
                "so the loop must visit one of them."
            )
            yield Violation("missed-regions", message, (*part.one, *part.other))

    def encode(self, part: Frontier, unknowns: Unknowns) -> None:
        model, sides = unknowns.model, (part.one, part.other)
        model.add([model.any_of(unknowns.holds(VISITED, c) for c in cells) for cells in sides])


def _kinds(puzzle: Puzzle, forms: tuple[Form, ...]) -> list[Kinds]:
    shown = {cell: clue.symbol for cell, clue in puzzle.clues("cells").items()}
    symbols = [form.symbol for form in forms]
    return [
        tuple([tuple([cell for cell in region if shown.get(cell) == symbol]) for symbol in symbols])
        for region in paced(puzzle.regions)
    ]


def _passed(kinds: Kinds, answer: Answer) -> list[int]:
    visited = answer[VISITED.layer].__getitem__
    return [kind for kind, cells in enumerate(kinds) if any(map(visited, cells))]


def _taken(kinds: Kinds, unknowns: Unknowns) -> list[int]:
    """A literal for each kind. One cell can speak for the rest, since they go together."""
    visited = unknowns.where(VISITED)
    return [visited[cells[0]] if cells else FALSE for cells in kinds]


@dataclass(frozen=True)
class OneKindPerRegion(Worded, Rule[tuple[tuple[str, ...], Kinds]]):
    """In each region the loop takes every symbol of one kind, at least one, and no other."""

    wording: str
    forms: tuple[Form, ...]

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[tuple[str, ...], Kinds]]:
        return zip(puzzle.regions, _kinds(puzzle, self.forms), strict=True)

    def check(self, part: tuple[tuple[str, ...], Kinds], answer: Answer) -> Iterator[Violation]:
        region, kinds = part
        passed, where = _passed(kinds, answer), f"In the region at {region[0]}, the loop"
        names = [f"a {self.forms[kind].glyph.name}" for kind in passed]
        if not passed:
            yield Violation("no-symbol", f"{where} must pass through a symbol.", region)
        elif passed[1:]:
            cells = tuple(c for kind in passed for c in kinds[kind] if VISITED.holds(answer, c))
            yield Violation("mixed-symbols", f"{where} passes both {listed(names)}.", cells)
        elif missed := tuple(c for c in kinds[passed[0]] if not VISITED.holds(answer, c)):
            message = f"{where} passes {names[0]}, so it must also pass {listed(missed)}."
            yield Violation("missed-symbol", message, missed)

    def encode(self, part: tuple[tuple[str, ...], Kinds], unknowns: Unknowns) -> None:
        model, taken = unknowns.model, _taken(part[1], unknowns)
        model.add(taken)
        for one, other in combinations(taken, 2):
            model.add([-one, -other])
        for literal, cells in zip(taken, part[1], strict=True):
            for cell in cells[1:]:
                model.tie(literal, unknowns.holds(VISITED, cell))


@dataclass(frozen=True)
class KindsAlternate(Worded, WholeBoard):
    """It goes with `OneKindPerRegion`."""

    wording: str
    forms: tuple[Form, ...]

    needs = (OneKindPerRegion,)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        passed = [_passed(kinds, answer) for kinds in _kinds(part, self.forms)]
        region, drawn = part.clues("regions"), answer[LINES]
        for edge, cells in paced(part.grid.links.ends.items()):
            if not drawn[edge] or (one := region[cells[0]]) == (other := region[cells[1]]):
                continue
            if len(passed[one]) == 1 and passed[one] == passed[other]:
                message = (
                    f"Between {listed(cells)}, the loop goes from one region of "
                    f"{self.forms[passed[one][0]].glyph.name}s to another."
                )
                yield Violation("alternation", message, cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        taken = [_taken(kinds, unknowns) for kinds in _kinds(part, self.forms)]
        add, region, drawn = unknowns.model.add, part.clues("regions"), unknowns.where(LINKED)
        for edge, (one, other) in paced(part.grid.links.ends.items()):
            if region[one] != region[other]:
                for before, after in zip(taken[region[one]], taken[region[other]], strict=True):
                    add((-drawn[edge], -before, -after))
