"""Rules about the way in which a line runs. They need the `Ways` layer, and `Unbranched`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from solvers.answer import Answer
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.directed import BACK, COURSE, ONWARD
from solvers.notation.lines import LINES
from solvers.puzzle import Puzzle
from solvers.rules.crossings import OneLine, Unbranched
from solvers.rules.derived import Derived
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import PASSED, WAYS, beyond, followed, opposite, strands
from solvers.rules.wording import listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Flow = Mapping[tuple[str, str], int]  # by edge and cell: the line enters it there; "" is outside


class Undirected(Derived):
    """The lines of an answer of directed lines, so that any rule about lines serves for it."""

    name = LINES

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        return {edge: bool(way) for edge, way in answer[COURSE].items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        return {edge: -unknowns.equals(COURSE, edge, 0) for edge in paced(puzzle.grid.links.ends)}


def flow(grid: Grid, unknowns: Unknowns, purpose: str = "") -> Flow:
    """A direction for each line, kept along it. Unless the answer has one, the solver picks it.

    Rules that name the same `purpose` get the same directions.
    """
    return unknowns.model.once((flow, purpose), lambda: _flow(grid, unknowns, purpose))


def _flow(grid: Grid, unknowns: Unknowns, purpose: str) -> Flow:
    model, into = unknowns.model, dict[tuple[str, str], int]()
    add, passed, at = model.add, unknowns.where(PASSED), grid.links.at
    directed = COURSE in unknowns.literals and not purpose
    for edge, cells in paced(grid.beside.items()):
        if (drawn := passed[edge]) == FALSE:
            onward = back = FALSE
        elif directed and cells[1:]:
            onward, back = (unknowns.equals(COURSE, edge, way) for way in (ONWARD, BACK))
        else:
            onward, back = model.variable(), model.variable()
            for clause in (
                (-drawn, onward, back),
                (-onward, -back),
                (drawn, -onward),
                (drawn, -back),
            ):
                add(clause)
        into[edge, cells[0]], into[edge, at[cells[0]].get(edge, "")] = back, onward
    for cell, walls in paced(grid.walls.items()):
        sides = [
            (heading, passed[edge], into[edge, cell], into[edge, at[cell].get(edge, "")])
            for heading, edge in walls.items()
            if passed[edge] != FALSE
        ]
        for heading, _, enters, leaves in sides:
            ahead = opposite(heading)
            across = passed[walls[ahead]] if ahead in walls else FALSE
            for other, way, also_enters, also_leaves in sides:
                if other != heading:
                    crossed = FALSE if other == ahead else across
                    add((-enters, -way, crossed, also_leaves))
                    add((-leaves, -way, crossed, also_enters))
    return into


def at_cell(grid: Grid, into: Flow, cell: str) -> tuple[dict[int, int], dict[int, int]]:
    """By the heading of each side: whether the line enters there, and whether it leaves."""
    walls, far = grid.walls[cell].items(), grid.links.at[cell].get
    entering = {heading: into[edge, cell] for heading, edge in walls}
    return entering, {heading: into[edge, far(edge, "")] for heading, edge in walls}


@dataclass(frozen=True)
class KeepsDirection(Worded, WholeBoard):
    """For an answer of directed lines."""

    wording: str

    needs = (Unbranched,)
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        ends, course, clashes = part.grid.links.ends, answer[COURSE], list[str]()
        for strand in strands(part.grid, answer[LINES]):
            steps = zip(strand.edges, strand.cells[1:], strict=True)
            ways = [
                (cell, (course[edge] == ONWARD) == (ends[edge][1] == cell)) for edge, cell in steps
            ]
            clashes += (cell for (cell, way), (_, later) in pairwise(ways) if way != later)
        if clashes:
            message = f"The line changes its direction at {listed(clashes)}."
            yield Violation("direction", message, tuple(dict.fromkeys(clashes)))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        flow(part.grid, unknowns)


@dataclass(frozen=True)
class FollowsArrows(Worded, WholeBoard):
    """The line comes in at the one arrow that points into the grid, and takes every arrow."""

    wording: str
    key: str

    needs = (Unbranched, OneLine)
    essential = True

    def _steps(self, puzzle: Puzzle) -> list[tuple[str, str]]:
        """The edge of each arrow, and the cell that it points into."""
        grid, steps = puzzle.grid, []
        for edge, clue in puzzle.clues(self.key).items():
            cell = grid.beside[edge][0]
            outward = grid.walls[cell].get(clue.heading) == edge
            steps.append((edge, beyond(grid, cell, edge) if outward else cell))
        return steps

    def _entrance(self, puzzle: Puzzle) -> tuple[str, str] | None:
        doors = [step for step in self._steps(puzzle) if not puzzle.grid.beside[step[0]][1:]]
        inward = [step for step in doors if step[1]]
        return inward[0] if (len(inward), len(doors)) == (1, 2) else None

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if (entrance := self._entrance(part)) is None:
            message = "The rim needs one arrow in and one out. That is a fault in the puzzle."
            yield Violation("doors", message, part.grid.cells[:1])
            return
        path = followed(part.grid, answer[WAYS], *entrance)
        taken, steps = dict(zip(path.edges, path.cells[1:], strict=True)), self._steps(part)
        if against := [edge for edge, cell in steps if taken.get(edge, cell) != cell]:
            message = f"The path runs against the arrow at {listed(against)}."
            yield Violation("arrow", message, tuple(against))
        if missed := [edge for edge, _ in steps if edge not in taken]:
            message = f"From the entrance, the path does not reach the arrow at {listed(missed)}."
            yield Violation("arrow", message, tuple(missed))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        if self._entrance(part) is None:
            unknowns.model.add([])
        into = flow(part.grid, unknowns)
        for step in self._steps(part):
            unknowns.model.add([into[step]])


@dataclass(frozen=True)
class TurnsOneWay(Worded, WholeBoard):
    """Along each loop, all turns are to the left or all to the right."""

    wording: str

    needs = (Unbranched,)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for strand in strands(part.grid, answer[WAYS]):
            turns = list(zip(strand.cells[1:], strand.turns, strict=False))
            sides = ([cell for cell, turn in turns if turn * sign > 0] for sign in (1, -1))
            if fewer := min(sides, key=len):
                message = f"The line turns the other way at {listed(fewer)}."
                yield Violation("turns-one-way", message, tuple(fewer))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each loop is followed the way in which it turns right."""
        into = flow(part.grid, unknowns, "clockwise")
        for cell in paced(part.grid.cells):
            entering, leaving = at_cell(part.grid, into, cell)
            for side in entering:
                if entering[side] != FALSE:
                    onward = [way for h, way in leaving.items() if (h - side) % 360 >= 180]
                    unknowns.model.add([-entering[side], *onward])
                    before = [way for h, way in entering.items() if (side - h) % 360 >= 180]
                    unknowns.model.add([-leaving[side], *before])


@dataclass(frozen=True)
class RectangularLoops(TurnsOneWay):
    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for strand in strands(part.grid, answer[WAYS]):
            turns = [turn for turn in strand.turns if turn]
            if len(set(turns)) > 1 or len(turns) > 4 or (strand.closed and len(turns) < 4):
                message = f"The line through {strand.corners[0]} is no rectangle."
                yield Violation("rectangle", message, strand.places)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """Of three sides in a row, the first and the last are equally long."""
        grid, drawn = part.grid, answer[WAYS]
        for strand in strands(grid, drawn):
            edges, cells = strand.edges * 3, strand.cells[1:] * 3
            bends = [index for index, turn in enumerate(strand.turns * 3) if turn]
            for n in range(len(strand.corners) if strand.closed else 0):
                a, b, c, d = bends[n : n + 4]
                if b - a != d - c:
                    # The longer side need only run one step further than the shorter.
                    short = min(b - a, d - c)
                    corners = (b, c, a if b - a == short else d)
                    sides = edges[max(a, b - short - 1) + 1 : min(d, c + short + 1) + 1]
                    walls = (e for at in corners for e in grid.walls[cells[at]].values())
                    yield [
                        *(-unknowns.holds(PASSED, edge) for edge in sides),
                        *(unknowns.holds(PASSED, e) * (-1 if drawn[e] else 1) for e in walls),
                    ]
