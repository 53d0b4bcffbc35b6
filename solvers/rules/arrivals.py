"""Where moved circles come to rest, and how far they go."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.cells import Cells
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.notation.lines import LINES
from solvers.notation.moves import route_from
from solvers.puzzle import Puzzle
from solvers.rules.moves import LANDED, Moves
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import counted
from solvers.sat.claims import gathered
from solvers.sat.model import FALSE, TRUE, Model
from solvers.sat.unknowns import Unknowns

Goals = Callable[[Puzzle], Iterable[Sequence[str]]]


@dataclass(frozen=True)
class _AtGoals:
    goals: Goals
    noun: str


@dataclass(frozen=True)
class EndInGoals(_AtGoals, WholeBoard):
    needs = ()

    @property
    def text(self) -> str:
        return f"Every circle ends in a {self.noun}."

    def _elsewhere(self, puzzle: Puzzle) -> list[str]:
        inside = {cell for cells in self.goals(puzzle) for cell in cells}
        return [cell for cell in puzzle.grid.cells if cell not in inside]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell in self._elsewhere(part):
            if LANDED.holds(answer, cell):
                yield Violation("goal", f"A circle ends at {cell}, in no {self.noun}.", (cell,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cell in self._elsewhere(part):
            unknowns.model.add([-unknowns.holds(LANDED, cell)])


@dataclass(frozen=True)
class EachGoalReached(_AtGoals, Rule[tuple[str, ...]]):
    needs = ()

    @property
    def text(self) -> str:
        return f"No {self.noun} is left without a circle."

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[str, ...]]:
        return map(tuple, self.goals(puzzle))

    def check(self, part: tuple[str, ...], answer: Answer) -> Iterator[Violation]:
        if not any(LANDED.holds(answer, cell) for cell in part):
            yield Violation("empty-goal", f"No circle ends in the {self.noun} at {part[0]}.", part)

    def encode(self, part: tuple[str, ...], unknowns: Unknowns) -> None:
        unknowns.model.add([unknowns.holds(LANDED, cell) for cell in part])


Mover = tuple[Puzzle, str, int | None]  # a circle's cell and its number, or None for a ?


class Total(NamedTuple):
    cells: tuple[str, ...]
    place: str
    number: int


@dataclass(frozen=True)
class GoalSums(_AtGoals, WholeBoard):
    moves: Moves
    labels: Cells  # those whose number is a goal's, and no circle's

    needs = ()

    @property
    def text(self) -> str:
        return (
            f"A bare number is the sum of the numbers in the circles that end in its {self.noun}. "
            "An empty circle adds nothing, and one with a ? adds 1 or more."
        )

    def _totals(self, puzzle: Puzzle) -> Iterator[Total]:
        clues, labels = puzzle.clues("cells"), set(self.labels(puzzle))
        for cells in self.goals(puzzle):
            for cell in cells:
                if cell in labels and clues[cell].number is not None:
                    yield Total(tuple(cells), cell, clues[cell].number)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues, arrived = part.clues("cells"), dict[str, list[int | None]]()
        for route in self.moves.taken(part, answer):
            arrived.setdefault(route[-1], []).extend(clues[route[0]].numbers)
        for cells, place, number in paced(self._totals(part)):
            numbers = [each for cell in cells for each in arrived.get(cell, ())]
            total, vague = sum(1 if n is None else n for n in numbers), None in numbers
            if total > number or (total < number and not vague):
                gets = f"at least {total}" if vague else total
                message = f"The {self.noun} at {place} needs {number}, but gets {gets}."
                yield Violation("goal-sum", message, cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, clues = unknowns.model, part.clues("cells")
        landing: dict[str, list[tuple[str, int]]] = {}  # by cell: a circle, and a route to there
        for start, own in paced(self.moves.possible(part, unknowns).items()):
            for route, chosen in own.items():
                landing.setdefault(route[-1], []).append((start, chosen))
        for cells, _, number in paced(self._totals(part)):
            routes = (((start,), chosen) for c in cells for start, chosen in landing.get(c, ()))
            arriving = gathered(model, routes).items()
            _sum_to(model, number, [(clues[start], arrives) for start, arrives in arriving])


def _sum_to(model: Model, number: int, circles: Iterable[tuple[Clue, int]]) -> None:
    """Of circles, each with a literal for its arriving."""
    sums = {0: TRUE}  # of the circles so far, with 1 for a ?
    vague = []  # for each ?, whether it arrives
    for clue, arrives in circles:
        weight = clue.number
        if None in clue.numbers:
            weight = 1
            vague.append(arrives)
        if not weight:
            continue
        ways: dict[int, list[int]] = {}
        for total, reached in paced(sums.items()):
            ways.setdefault(total, []).append(model.both(reached, -arrives))
            if total + weight <= number:
                ways.setdefault(total + weight, []).append(model.both(reached, arrives))
        sums = {total: model.any_of(each) for total, each in ways.items()}
    model.add(list(sums.values()))
    model.add([sums.get(number, FALSE), *vague])


@dataclass(frozen=True)
class MoveLengths(Rule[Mover]):
    moves: Moves

    needs = ()
    text = (
        "A number says how many cells its circle moves, and a ? that it moves. "
        "An empty circle may move or stay."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Mover]:
        for cell in self.moves.objects(puzzle):
            for number in puzzle.clues("cells")[cell].numbers:
                yield puzzle, cell, number

    def check(self, part: Mover, answer: Answer) -> Iterator[Violation]:
        puzzle, cell, number = part
        route = route_from(puzzle.grid, answer[LINES], cell)
        if number is None:
            if not route[1:]:
                yield Violation("move-length", f"The circle at {cell} must move.", route)
        elif len(route) != number + 1:
            message = (
                f"The circle at {cell} must move {counted(number, 'cell')}, "
                f"but moves {len(route) - 1}."
            )
            yield Violation("move-length", message, route)

    def encode(self, part: Mover, unknowns: Unknowns) -> None:
        puzzle, cell, number = part
        for route, chosen in self.moves.possible(puzzle, unknowns)[cell].items():
            if len(route) == 1 if number is None else len(route) != number + 1:
                unknowns.model.add([-chosen])
