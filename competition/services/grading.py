"""Grading boards with the engine's checker."""

import logging
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

import solvers
from competition.celery import app
from competition.models import Attempt, Board, Puzzle, Verdict
from competition.services import boards
from solvers.notation import blank_places

BOARDS_A_TASK = 25

logger = logging.getLogger(__name__)


def check(puzzle: Puzzle, marks: solvers.Marks) -> solvers.Verdict:
    return solvers.check(
        puzzle.definition.load(), marks, require_filled=puzzle.round.require_filled
    )


def as_json(verdict: solvers.Verdict) -> dict[str, Any]:
    violations = [
        {"rule": violation.rule, "message": violation.message, "places": list(violation.places)}
        for violation in verdict.violations
    ]
    return {"correct": verdict.correct, "violations": violations}


def queue_pending() -> None:
    ids = list(Board.objects.pending().order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), BOARDS_A_TASK):
        app.send_task("grade", [ids[start : start + BOARDS_A_TASK]])


def queue_after_commit() -> None:
    # Robust: if the broker is down the step still stands, and the sweep finds the boards.
    transaction.on_commit(queue_pending, robust=True)


def grade(board_ids: Sequence[int]) -> None:
    """Give each board a verdict on its latest edit. One that moves on meanwhile stays pending."""
    pending = Board.objects.pending().filter(pk__in=board_ids).order_by("pk")
    graded = []
    for board in pending.select_related("puzzle__round", "puzzle__definition"):
        try:
            marks = boards.replay(board).marks
            checked = check(board.puzzle, marks)
            verdict = Verdict(
                board=board,
                seq=board.seq,
                parts=[checked.correct],
                flagged=checked.other_notation is not None,
                blanks=len(blank_places(board.puzzle.definition.load(), marks)),
                graded_at=timezone.now(),
            )
            graded.append((verdict, list(marks)))
        except Exception:
            logger.exception("Board %d could not be graded, and stays pending", board.pk)
    if not graded:
        return
    with transaction.atomic():
        # In the committer's order of locks, so that neither can wait for the other in a circle.
        attempts = Attempt.objects.filter(pk__in={v.board.attempt_id for v, _ in graded})
        list(attempts.order_by("round_id", "entrant_id").select_for_update(no_key=True))
        for verdict, triples in graded:
            behind = Board.objects.filter(pk=verdict.board_id, graded_seq__lt=verdict.seq)
            if behind.update(graded_seq=verdict.seq, graded_marks=triples):
                verdict.save()
