"""Rules about paths from numbers to dots, where one dot may take several."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solvers.answer import Answer
from solvers.clues.cells import Cells
from solvers.clues.forms import Clue
from solvers.notation.lines import LINES
from solvers.puzzle import Puzzle
from solvers.rules.journeys import PathLengths
from solvers.rules.routes import (
    degrees_of,
    flow_at,
    leading_out,
    orient,
    pieces_without,
    walked,
)
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class PathsToOutlets(Worded, WholeBoard):
    wording: str
    starts: Cells
    goals: Cells

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        links, starts, goals = part.grid.links, list(self.starts(part)), set(self.goals(part))
        ends, degrees = {*starts, *goals}, degrees_of(links, answer)
        if not starts:
            yield Violation("paths", "There are no numbers to start from.", part.grid.cells[:1])
        if odd := tuple(c for c, degree in degrees.items() if c not in ends and degree > 2):
            yield Violation("crossing", f"Paths branch or meet at {listed(odd)}.", odd)
            return
        routes = [walked(links, answer, start, ends) for start in starts]
        if lost := tuple(route[0] for route in routes if route[-1] not in goals):
            message = f"Exactly one path must lead from {listed(lost)} to a dot."
            yield Violation("paths", message, lost)
            return
        used = {frozenset(step) for route in routes for step in pairwise(route)}
        drawn = (edge for edge, value in answer[LINES].items() if value)
        if spare := [edge for edge in drawn if frozenset(links.ends[edge]) not in used]:
            message = f"The line at {listed(spare)} is on no path from a number."
            yield Violation("stray-line", message, tuple(spare))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        links, model = part.grid.links, unknowns.model
        starts, goals = list(self.starts(part)), list(self.goals(part))
        ends = {*starts, *goals}
        into = orient(links, unknowns, (cell for cell in links.nodes if cell not in ends))
        if not starts:
            model.add([])
        for cell in starts:
            entering, leaving = flow_at(links, into, cell)
            model.at_most(0, entering)
            model.exactly(1, leaving)
        for cell in goals:
            model.at_most(0, flow_at(links, into, cell)[1])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for piece in pieces_without(part.grid.links, answer, self.starts(part)):
            yield leading_out(part.grid.links, unknowns, piece)


@dataclass(frozen=True)
class LengthsToOutlets(PathLengths):
    """Unlike its base, it knows that a path stops at a goal which other lines reach too."""

    naming = "path-lengths"

    def _route(self, puzzle: Puzzle, answer: Answer, start: str) -> list[str]:
        return walked(puzzle.grid.links, answer, start, self.goals(puzzle))

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues, goals = part.clues("cells"), set(self.goals(part))
        for start in self.starts(part):
            route, number = self._route(part, answer, start), clues[start].number
            if route[-1] in goals and number not in (None, len(route) - 1):
                need = counted(number, "step")
                message = f"The path from {start} needs {need}, but has {len(route) - 1}."
                yield Violation("path-length", message, tuple(route))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, (len(self._route(puzzle, answer, place)) - 1,))
