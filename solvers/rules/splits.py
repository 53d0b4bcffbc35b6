"""A grid that is split into two connected parts. The near part has the first cell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.graph import groups_of
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, inner_corners
from solvers.rules.regionwise import Clauses, RegionClues
from solvers.rules.rule import Violation, WholeGrid, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.areas import Near, OneArea
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


def parts_of(grid: Grid, split: State, answer: Answer) -> list[list[str]]:
    """The groups of cells that the edges in the state leave."""
    edges = (edge for edge in grid.links.ends if not split.holds(answer, edge))
    return list(grid.links.pieces(edges, lone=True))


def far_side(grid: Grid, split: State, unknowns: Unknowns) -> Mapping[str, int]:
    """For each cell, a literal that says it is in the far part."""

    def build() -> dict[str, int]:
        first, *rest = grid.cells
        return {first: FALSE, **{cell: unknowns.model.variable() for cell in paced(rest)}}

    return unknowns.model.once((far_side, split), build)


class Joined:
    """Keeps the cells whose literals are true in one piece, though they are in no answer."""

    def __init__(self, near: Near, chosen: Mapping[str, int], unknowns: Unknowns) -> None:
        self._near, self._chosen, self._unknowns = near, chosen, unknowns
        self._area = OneArea(unknowns.model, near, chosen)
        self._area.forbid_lone_nodes()

    def cuts(self) -> Iterator[list[int]]:
        # The solver knows nothing of a variable that is in no clause; such a one is false.
        found = self._unknowns.found
        true = (c for c, at in self._chosen.items() if at in found or (at < 0 and -at not in found))
        groups = sorted(groups_of(true, self._near), key=len, reverse=True)
        return self._area.cuts(groups) if groups[1:] else iter(())


def both_joined(near: Near, far: Mapping[str, int], unknowns: Unknowns) -> list[Joined]:
    return [Joined(near, {c: sign * far[c] for c in far}, unknowns) for sign in (1, -1)]


@dataclass(frozen=True)
class TwoParts(Worded, WholeGrid):
    split: State
    wording: str
    noun: str = "part"

    needs = ()
    essential = True

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        groups = sorted(parts_of(part, self.split, answer), key=len)
        if len(groups) != 2:
            message = f"The grid needs two {self.noun}s, but has {len(groups)}."
            yield Violation("two-parts", message, tuple(groups[0]))
        label = {cell: number for number, cells in enumerate(groups) for cell in cells}
        inner = (edge for edge, (a, b) in part.links.ends.items() if label[a] == label[b])
        if strays := tuple(edge for edge in inner if self.split.holds(answer, edge)):
            message = (
                f"The same {self.noun} lies on both sides "
                f"of the {self.split.noun} at {listed(strays)}."
            )
            yield Violation("stray-border", message, strays)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        model, far = unknowns.model, far_side(part, self.split, unknowns)
        drawn = {edge: unknowns.holds(self.split, edge) for edge in paced(part.links.ends)}
        for edge, (one, other) in paced(part.links.ends.items()):
            model.tie(drawn[edge], model.differ(far[one], far[other]))
        model.add(list(far.values()))
        # On a flat board the split is one line, which neither crosses itself nor branches.
        inland = set[str]()
        for vertex, edges in paced(inner_corners(part)):
            model.between(0, 2, [drawn[edge] for edge in edges])
            inland.add(vertex)
        ends = (edge for edge in drawn for end in part.fences.ends[edge] if end not in inland)
        model.at_most(2, [drawn[edge] for edge in ends])
        unknowns.helpers[self] = both_joined(part.neighbours, far, unknowns)

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Clauses:
        return [cut for side in unknowns.helpers[self] for cut in side.cuts()]


class CountsOtherRegion(RegionClues):
    needs = (TwoParts,)
    name = "other-region"
    text = "A number counts the cells of the other region in the whole of its row and its column."

    def reads(self, clue: Clue) -> bool:
        return bool(clue.numbers)

    def _count(self, grid: Grid, place: str, home: Mapping[str, Region]) -> int:
        return sum(home[cell] is not home[place] for cell in grid.in_line(place))

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found = self._count(puzzle.grid, place, home)
        wrong = not found if clue.number is None else found != clue.number
        return f"is {clue}, but is in line with {counted(found, 'cell')} of another region" * wrong

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        model, far = unknowns.model, far_side(puzzle.grid, BORDERED, unknowns)
        unlike = [
            model.once((self, *sorted((place, cell))), partial(model.differ, far[place], far[cell]))
            for cell in puzzle.grid.in_line(place)
        ]
        if clue.number is None:
            return [unlike]
        count = min(clue.number, len(unlike) + 1)
        tally = model.tally(unlike, count + 1)
        return [[tally[count]], [-tally[count + 1]]]

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """None: once there are two regions, the clauses leave no fault."""
        return ()

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        return Clue(clue.symbol, (self._count(puzzle.grid, place, division(puzzle, answer).of),))
