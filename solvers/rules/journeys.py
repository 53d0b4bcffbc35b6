"""Rules that count something along each of several paths. They need the `Ways` layer."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from solvers.answer import Answer
from solvers.clues.cells import Cells
from solvers.clues.courses import door_of
from solvers.clues.forms import Clue
from solvers.clues.margins import Margins
from solvers.puzzle import Puzzle
from solvers.rules.crossings import Unbranched
from solvers.rules.directions import flow
from solvers.rules.paths import PathsBetweenClues
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import PASSED, WAYS, Strand, followed, opposite, strands
from solvers.rules.wording import counted
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


class Departure(NamedTuple):
    """A clue from which a path sets out."""

    key: str
    place: str
    number: int | None
    steps: tuple[tuple[str, str], ...]  # each edge that it may take first, and the cell beyond


def departures(puzzle: Puzzle, cells: Cells) -> Iterator[Departure]:
    """From these cells, and from any clues outside the grid."""
    grid, clues = puzzle.grid, puzzle.clues("cells")
    for cell in cells(puzzle):
        yield Departure("cells", cell, clues[cell].number, tuple(grid.links.at[cell].items()))
    for place, clue in puzzle.clues(Margins.key).items():
        lane = grid.lane_at[place]
        yield Departure(Margins.key, place, clue.number, ((door_of(grid, lane), lane.cells[0]),))


def _paths(puzzle: Puzzle, answer: Answer, start: Departure) -> list[Strand]:
    drawn = answer[WAYS]
    return [followed(puzzle.grid, drawn, *step) for step in start.steps if drawn[step[0]]]


@dataclass(frozen=True)
class _Between(Worded, WholeBoard):
    wording: str
    starts: Cells
    goals: Cells


@dataclass(frozen=True)
class EachToAGoal(_Between):
    """Every line runs from a start to a goal. It needs `Unbranched`, with both as its ends."""

    needs = (Unbranched,)
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        starts, goals = {"", *self.starts(part)}, set(self.goals(part))
        for strand in strands(part.grid, answer[WAYS]):
            ends = strand.cells[0], strand.cells[-1]
            if strand.closed or starts.issuperset(ends) or goals.issuperset(ends):
                how = "is a loop" if strand.closed else "has two ends of one kind"
                message = f"The line through {strand.places[0]} {how}."
                yield Violation("path-ends", message, strand.places)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, into = part.grid, flow(part.grid, unknowns)
        steps = [step for start in departures(part, self.starts) for step in start.steps]
        steps += ((edge, cell) for cell in self.goals(part) for edge in grid.walls[cell].values())
        for step in steps:
            unknowns.model.add([-unknowns.holds(PASSED, step[0]), into[step]])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for strand in strands(part.grid, answer[WAYS]):
            if strand.closed:
                yield [-unknowns.holds(PASSED, edge) for edge in strand.edges]


@dataclass(frozen=True)
class _Measured(_Between):
    """A number at a start counts along its path, which never branches and ends at a goal."""

    noun: ClassVar[str]

    needs = (Unbranched, EachToAGoal, PathsBetweenClues)

    @abstractmethod
    def measure(self, path: Strand) -> int: ...

    @abstractmethod
    def cost(self, *, turning: bool | None) -> int:
        """What a cell adds to the count; `turning` is None for the last."""

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for start in departures(part, self.starts):
            for path in _paths(part, answer, start):
                if start.number not in (None, found := self.measure(path)):
                    message = (
                        f"The path from {start.place} needs "
                        f"{counted(start.number or 0, self.noun)}, "
                        f"but has {found or 'none'}."
                    )
                    yield Violation(f"{self.noun}-count", message, path.places)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        clues, goals = part.clues("cells"), list(self.goals(part))
        ends = {*self.starts(part), *goals}
        trails: dict[frozenset[str], _Trails] = {}
        for start in departures(part, self.starts):
            if start.number is not None:
                fit = frozenset(c for c in goals if clues[c].number in (None, start.number))
                if fit not in trails:
                    trails[fit] = _Trails(self, part, unknowns, ends, fit)
                unknowns.model.add([trails[fit].ahead(*step, start.number) for step in start.steps])
        for each in trails.values():
            each.finish()

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        starts = (each for each in departures(puzzle, self.starts) if each[:2] == (key, place))
        paths = [path for start in starts for path in _paths(puzzle, answer, start)]
        return Clue(clue.symbol, (self.measure(paths[0]),)) if paths and clue.numbers else None


class _Trails:
    """Literals for "the path takes this step, and from there counts so much up to a goal"."""

    def __init__(
        self,
        rule: _Measured,
        puzzle: Puzzle,
        unknowns: Unknowns,
        ends: set[str],
        goals: frozenset[str],
    ) -> None:
        self._rule, self._grid, self._model = rule, puzzle.grid, unknowns.model
        self._ends, self._goals = ends, goals
        self._passed, self._last = unknowns.where(PASSED), rule.cost(turning=None)
        self._literals: dict[tuple[str, str, int], int] = {}
        self._waiting: list[tuple[str, str, int]] = []

    def ahead(self, edge: str, cell: str, count: int) -> int:
        if known := self._literals.get(key := (edge, cell, count)):
            return known
        drawn = self._passed[edge]
        if cell in self._ends:
            return drawn if cell in self._goals and count == self._last else FALSE
        if not cell or drawn == FALSE or not self._last <= count <= len(self._grid.cells):
            return FALSE
        literal = self._literals[key] = self._model.variable()
        self._model.add((-literal, drawn))
        self._waiting.append(key)
        return literal

    def finish(self) -> None:
        straight, turn = (self._rule.cost(turning=turning) for turning in (False, True))
        while self._waiting:
            edge, cell, count = key = self._waiting.pop()
            walls, far = self._grid.walls[cell], self._grid.links.at[cell].get
            clause = [-self._literals[key]]
            for heading, each in walls.items():
                if each != edge:
                    cost = straight if walls.get(opposite(heading)) == edge else turn
                    clause.append(self.ahead(each, far(each, ""), count - cost))
            self._model.add(clause)


class PathLengths(_Measured):
    """The goal's cell counts, and the start's does not."""

    noun = "cell"

    def measure(self, path: Strand) -> int:
        return len(list(filter(None, path.cells[1:])))

    def cost(self, *, turning: bool | None) -> int:
        return 1


class PathTurns(_Measured):
    noun = "turn"

    def measure(self, path: Strand) -> int:
        return len(path.corners)

    def cost(self, *, turning: bool | None) -> int:
        return 1 if turning else 0
