"""Instant checks, in rounds that give feedback."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext

import solvers
from competition.models import Board, Puzzle, Try
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.scoring.marking import Stake, value_after
from competition.services.playing import attempts, versions
from competition.services.playing.browsers import Browser
from competition.services.storing import boards
from competition.services.verdicts import grading
from solvers.notation import explain


@dataclass(frozen=True)
class Tally:
    """What an entrant's checks of one puzzle come to."""

    solved: bool
    wrong_tries: int
    value: Decimal  # earned, or still to be earned
    value_if_wrong: Decimal


def tally(puzzle: Puzzle, results: Sequence[bool]) -> Tally:
    wrong = results.index(True) if True in results else len(results)
    stake = Stake(puzzle.points, after_wrong=puzzle.round.feedback or ())
    return Tally(True in results, wrong, value_after(stake, wrong), value_after(stake, wrong + 1))


def check(
    access: Access, slug: str, arrived_at: datetime, browser: Browser | None = None
) -> tuple[Tally, bool]:
    """Judge the board as it stood on arrival. Also gives whether that made a new try.

    The engine runs outside the lock, since that state of the board can no longer change.
    """
    access = attempts.reread(access, arrived_at)
    entrant_id = access.own_entrant_id(May.EDIT)
    if not access.round.gives_feedback:
        raise Refused(
            Code.CONFLICT, gettext("Nothing is handed in during this round: boards just count.")
        )
    puzzle = access.puzzle(slug)
    if puzzle.definition.marked_by_judge:
        raise Refused(Code.CONFLICT, gettext("A judge marks this puzzle, so it cannot be checked."))
    if puzzle.definition.link and puzzle.definition.solution is None:
        said = gettext(
            "No solution of the linked puzzles is known yet, so this one cannot be checked."
        )
        raise Refused(Code.CONFLICT, said)
    found = Board.objects.filter(attempt__entrant_id=entrant_id, puzzle=puzzle, is_copy=False)
    board = found.first()
    return _record(access, puzzle, judged(access, board, puzzle) if board else None, browser)


def judged(access: Access, board: Board, puzzle: Puzzle) -> Try | None:
    """None where nothing that could be an answer is on the board."""
    earlier = board.edits.filter(arrived_at__lte=access.at)
    board.puzzle, board.seq = puzzle, earlier.aggregate(last=Max("seq"))["last"] or 0
    if not board.seq:
        return None
    marks = boards.replay(board).marks
    correct, answer = all(grading.verdict_on(board, marks).parts), _digest(puzzle, marks)
    if not correct and answer == _digest(puzzle, solvers.Marks([])):
        return None
    user, at = access.member.user, access.at
    return Try(board=board, seq=board.seq, correct=correct, answer=answer, by=user, at=at)


def _digest(puzzle: Puzzle, marks: solvers.Marks) -> str:
    """Equal for two boards that differ only in notes, or in how they came about."""
    grid = puzzle.definition.load()
    readings = explain(grid, versions.fitting(puzzle, grid, marks)).readings
    answer = [sorted(map(repr, reading)) for reading in readings]
    return hashlib.sha256(repr(answer).encode()).hexdigest()[:32]


@transaction.atomic
def _record(
    access: Access, puzzle: Puzzle, new: Try | None, browser: Browser | None
) -> tuple[Tally, bool]:
    attempt, access = attempts.lock_for_work(access, access.at, browser)
    tries = Try.objects.filter(board__attempt=attempt, board__puzzle=puzzle)
    counts = new is not None and not any(_settles(earlier, new) for earlier in tries)
    if new is not None and counts:
        # A correction can make right the very board that was called wrong.
        tries.filter(seq=new.seq).delete()
        new.save()
        attempts.work_changed(access, attempt)
    return tally(puzzle, list(tries.values_list("correct", flat=True))), counts


def _settles(earlier: Try, new: Try) -> bool:
    same = earlier.seq == new.seq or earlier.answer == new.answer
    return earlier.correct or (same and not new.correct)
