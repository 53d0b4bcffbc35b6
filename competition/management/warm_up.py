"""The demo's finished round, played through the services so that a new judge has work to do."""

import random
import uuid
from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

import solvers
from competition import permissions
from competition.models import Board, ClockStep, Contest, Round, Triple
from competition.permissions import Access
from competition.scoring.clock import Step
from competition.services.judging import cases, disputes
from competition.services.playing import attempts, claims
from competition.services.running import rounds
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from competition.services.verdicts import grading
from solvers.notation.validation import COLOUR

CONTEST, ROUND = "demo-warm-up", "00"
NURIKABE, MASYU, SUDOKU, AKARI = "01", "02", "03", "04"


class _Solver:
    """Plays in the past, one mark every few seconds."""

    def __init__(self, round: Round, number: int) -> None:
        self.member = round.contest.members.get(user__username=f"wpc-solver{number}")
        self._start = self._at = round.clock.ticks[0].at
        self._pace = random.Random(number)

    @property
    def _access(self) -> Access:
        return permissions.access_now(self.member)[ROUND]

    def _wait(self, least: float, most: float) -> None:
        self._at += timedelta(seconds=self._pace.uniform(least, most))

    def _edit(self, puzzle: str, marks: Sequence[Triple]) -> Submission:
        place = (self.member.pk, ROUND, puzzle, False)
        return Submission(*place, uuid.uuid4(), list(marks), None, self._at)

    def write(self, puzzle: str, marks: Sequence[Triple]) -> None:
        self._wait(15, 30)
        batch = []
        for mark in marks:
            self._wait(1, 7)
            batch.append(self._edit(puzzle, [mark]))
        edits.store(batch)

    def send(self, puzzle: str, marks: Sequence[Triple], at: timedelta) -> None:
        self._at = self._start + at
        edits.store([self._edit(puzzle, marks)])

    def claim(self, puzzle: str) -> None:
        self._wait(20, 40)
        claims.make(self._access, puzzle, self._at)

    def finish(self) -> None:
        self._wait(5, 10)
        attempts.finish(self._access, self._at)

    def dispute(self, puzzle: str | None, text: str) -> None:
        assert self.member.individual_id is not None
        disputes.open_on(cases.find(self._access, self.member.individual_id, puzzle), text)


def _solve(round: Round) -> dict[str, list[Triple]]:
    """The puzzles are small enough to prove here, and mistakes are sized by their solutions."""
    answers: dict[str, list[Triple]] = {}
    for puzzle in round.puzzles.select_related("definition"):
        definition = puzzle.definition
        result = solvers.solve(definition.load())
        definition.proof, definition.solution = result.status, list(result.solutions[0])
        definition.save()
        answers[puzzle.slug] = list(result.solutions[0])
    return answers


def play(contest: Contest) -> None:
    round = contest.rounds.get(slug=ROUND)
    assert round.allowance is not None
    ClockStep.objects.create(round=round, step=Step.START, at=timezone.now() - 2 * round.allowance)
    answers = _solve(round)
    sudoku = answers[SUDOKU]
    flawless, careless, painter, unlucky, copyist = (_Solver(round, n) for n in range(1, 6))

    for puzzle, marks in answers.items():
        flawless.write(puzzle, marks)
    flawless.finish()

    swapped: list[Triple] = [("number", "r1c1", 2), ("number", "r1c2", 5), ("number", "r1c3", 1)]
    for puzzle, marks in (answers | {SUDOKU: [*sudoku[3:], *swapped]}).items():
        careless.write(puzzle, marks)
    careless.finish()

    painter.write(NURIKABE, [(COLOUR, place, 3) for _, place, _ in answers[NURIKABE]])
    painter.write(MASYU, answers[MASYU])
    painter.write(AKARI, answers[AKARI][:3])
    painter.claim(AKARI)

    trial = f"trial.{unlucky.member.user_id}.line"
    unlucky.write(MASYU, [*answers[MASYU][:20], *((trial, *m[1:]) for m in answers[MASYU][20:])])
    unlucky.write(SUDOKU, sudoku[:-1])
    unlucky.send(SUDOKU, sudoku[-1:], at=round.allowance + timedelta(seconds=0.4))

    copyist.send(SUDOKU, sudoku, at=timedelta(minutes=3))
    copyist.write(AKARI, answers[AKARI])
    copyist.claim(MASYU)

    grading.grade(list(Board.objects.filter(attempt__round=round).values_list("pk", flat=True)))
    rounds.publish(round, contest.members.get(user__username="wpc-organizer").user)
    careless.dispute(None, "I only mixed up three digits in one row of the Sudoku. Is that major?")
    painter.dispute(NURIKABE, "I painted the sea blue instead of black. Every cell of it is right.")
    unlucky.dispute(SUDOKU, "I typed the last digit with a second to spare, but it was refused.")
