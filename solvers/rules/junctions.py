"""Rules for a network of lines that may branch. They need the `Ways` layer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from operator import mul

from solvers.answer import Answer, State
from solvers.clues.courses import given_pieces
from solvers.deadline import paced
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.crossings import headings_at
from solvers.rules.derived import Derived
from solvers.rules.paths import drawn_paths
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import opposite, ways_at
from solvers.rules.wording import listed
from solvers.sat.lines import no_dead_end
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class Junctions(Derived):
    """The cells from which so many lines leave, with so many pairs of them in line."""

    name: str
    lines: int
    in_line: int

    @property
    def state(self) -> State:
        return State(self.name, (1,), self.name, self.name)

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        ways = {cell: headings_at(puzzle.grid, cell, answer) for cell in paced(puzzle.grid.cells)}
        return {
            cell: len(own) == self.lines and sum(h + 180 in own for h in own) == self.in_line
            for cell, own in ways.items()
        }

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, found = unknowns.model, {}
        for cell in paced(puzzle.grid.cells):
            ways = ways_at(puzzle.grid, cell, unknowns)
            shapes = _shapes(tuple(ways), self.lines, self.in_line)
            found[cell] = model.any_of([model.all_of(map(mul, s, ways.values())) for s in shapes])
        return found


@cache
def _shapes(headings: tuple[int, ...], lines: int, in_line: int) -> list[list[int]]:
    """For each way to be such a junction: 1 for each heading that has a line, or else -1."""
    return [
        [1 if heading in used else -1 for heading in headings]
        for used in combinations(headings, lines)
        if sum(opposite(heading) in used for heading in used) == 2 * in_line
    ]


@dataclass(frozen=True)
class NoDeadEnd(Worded, WholeBoard):
    wording: str

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid = part.grid
        if ends := [cell for cell in grid.cells if len(headings_at(grid, cell, answer)) == 1]:
            yield Violation("dead-end", f"There is a dead end at {listed(ends)}.", tuple(ends))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cell in paced(part.grid.cells):
            no_dead_end(unknowns.model, list(ways_at(part.grid, cell, unknowns).values()))


@dataclass(frozen=True)
class LinesConnected(Worded, WholeBoard):
    """There is a line, and all lines hang together. A crossing joins its four lines."""

    wording: str

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        pieces = sorted(drawn_paths(part, answer), key=len)
        if not pieces:
            yield Violation("line", "No line is drawn.", part.grid.cells[:1])
        if stray := tuple(cell for cells in pieces[:-1] for cell in cells):
            message = f"The lines must form one network, but they form {len(pieces)}."
            yield Violation("connected", message, stray)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        unknowns.model.add([unknowns.holds(LINKED, edge) for edge in part.grid.links.ends])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        grid, pieces = part.grid, list(drawn_paths(part, answer))
        for index, cells in enumerate(pieces if pieces[1:] else ()):
            both = (ways_at(grid, each[0], unknowns) for each in (cells, pieces[index - 1]))
            yield [
                *(-unknowns.model.any_of(ways.values()) for ways in both),
                *(unknowns.holds(LINKED, edge) for edge in grid.links.exits(cells)),
            ]


@dataclass(frozen=True)
class PiecesFit(Worded, WholeBoard):
    """The layer fixes a given piece's lines. This rejects pieces at odds with their neighbours."""

    wording: str

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell, headings in given_pieces(part).items():
            walls = part.grid.walls[cell].items()
            if any(bool(answer[LINES].get(edge)) != (h in headings) for h, edge in walls):
                yield Violation("piece", f"The lines at {cell} are not those given.", (cell,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cell, headings in given_pieces(part).items():
            for heading, way in ways_at(part.grid, cell, unknowns).items():
                unknowns.model.add([way if heading in headings else -way])
