"""Rules about arrows of given lengths, and the cells in which their tips lie."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.bearings import arrow_signs
from solvers.clues.cells import blocked
from solvers.deadline import paced
from solvers.notation.flights import FLIGHTS, lengths_of
from solvers.puzzle import Puzzle
from solvers.rules.derived import Derived
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.wording import listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


def tips_of(puzzle: Puzzle, answer: Answer) -> dict[str, str]:
    """For each arrow that ends on the grid, where."""
    tips, signs = {}, arrow_signs(puzzle.grid)
    for start, length in lengths_of(puzzle).items():
        way = str(answer[FLIGHTS].get(start))
        if way in signs and 0 < length <= len(ray := puzzle.grid.ray(start, signs[way])):
            tips[start] = ray[length - 1]
    return tips


def _arrivals(puzzle: Puzzle, unknowns: Unknowns) -> dict[str, dict[str, int]]:
    """For each cell, the starts from which an arrow could end there, and whether it does."""
    grid, lengths = puzzle.grid, lengths_of(puzzle)
    return {
        cell: {
            start: unknowns.equals(FLIGHTS, start, way)
            for way, heading in arrow_signs(grid).items()
            for steps, start in enumerate(grid.ray(cell, heading + 180), 1)
            if lengths.get(start) == steps
        }
        for cell in paced(grid.cells)
    }


class Tips(Derived):
    name = "tips"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        tips = set(tips_of(puzzle, answer).values())
        return {cell: cell in tips for cell in puzzle.grid.cells}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        arrivals = _arrivals(puzzle, unknowns).items()
        return {cell: unknowns.model.any_of(ways.values()) for cell, ways in arrivals}


TIPPED = State(Tips.name, (1,), "tip", "tip cell")


class Clearings(Derived):
    """The cells that are no holes and hold no tip. It comes after `Tips`."""

    name = "clearings"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        holes = set(blocked(puzzle))
        return {cell: not tip and cell not in holes for cell, tip in answer[Tips.name].items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        clear = {cell: -unknowns.holds(TIPPED, cell) for cell in paced(puzzle.grid.cells)}
        return clear | dict.fromkeys(blocked(puzzle), FALSE)


CLEAR = State(Clearings.name, (1,), "free")


@dataclass(frozen=True)
class ArrowsLand(Worded, WholeBoard):
    wording: str

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        tips, holes, starts = tips_of(part, answer), set(blocked(part)), lengths_of(part)
        if not starts:
            yield Violation("arrows", "There are no circles.", part.grid.cells[:1])
        if lost := tuple(cell for cell in starts if cell not in tips or tips[cell] in holes):
            message = f"An arrow must lead from {listed(lost)} to another white cell."
            yield Violation("arrows", message, lost)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        ways: dict[str, list[int]] = {start: [] for start in lengths_of(part)}
        holes = set(blocked(part))
        for cell, arrivals in _arrivals(part, unknowns).items():
            for start, literal in () if cell in holes else arrivals.items():
                ways[start].append(literal)
        for clause in ways.values() or [[]]:
            unknowns.model.add(clause)


@dataclass(frozen=True)
class TipsDiffer(Worded, WholeBoard):
    wording: str

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        first: dict[str, str] = {}
        for start, tip in tips_of(part, answer).items():
            if (other := first.setdefault(tip, start)) != start:
                message = f"The arrows from {other} and {start} both end at {tip}."
                yield Violation("same-tip", message, (other, start, tip))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for arrivals in _arrivals(part, unknowns).values():
            unknowns.model.at_most(1, list(arrivals.values()))
