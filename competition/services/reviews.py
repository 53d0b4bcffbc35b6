"""A board beside its verdict and the solution, for a judge or a team to look at."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

import solvers
from competition.models import Entrant, LateEdit, Puzzle
from competition.permissions import Access, May
from competition.scoring.points import earned
from competition.services import boards, grading
from solvers.notation import difference


@dataclass(frozen=True)
class Review:
    puzzle: Puzzle
    position: boards.Position
    verdict: solvers.Verdict
    differing: list[str]  # the places where a wrong board differs from the solution

    @property
    def points(self) -> Decimal:
        return earned(self.puzzle.points, [self.verdict.correct and self.position.seq > 0])

    @property
    def flagged(self) -> list[str]:
        return [place for violation in self.verdict.violations for place in violation.places]


def of_boards(access: Access, entrant: Entrant, puzzles: Sequence[Puzzle]) -> list[Review]:
    access.require(May.CHECK)
    access.require(May.SEE_SOLUTIONS)
    reviews = []
    for puzzle, position in zip(puzzles, boards.positions(entrant, puzzles), strict=True):
        verdict, solution = (
            grading.check(puzzle, position.marks),
            puzzle.definition.solution_marks(),
        )
        differing: list[str] = []
        if solution is not None and not verdict.correct:
            differing = list(difference(puzzle.definition.load(), position.marks, solution))
        reviews.append(Review(puzzle, position, verdict, differing))
    return reviews


def late_edits(entrant: Entrant, puzzle: Puzzle) -> list[LateEdit]:
    late = LateEdit.objects.filter(board__attempt__entrant=entrant, board__puzzle=puzzle)
    return list(late.select_related("author"))
