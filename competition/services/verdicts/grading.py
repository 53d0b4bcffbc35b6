"""Grading boards with the engine's checker."""

import logging
import math
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

import solvers
from competition.celery import app
from competition.models import Attempt, Board, Definition, Edit, Entrant, Puzzle, Timetable, Verdict
from competition.models.prepared import Among, Argument, Prepared, insert, update
from competition.scoring.clock import Phase
from competition.services import restorations, revisions
from competition.services.playing import versions
from competition.services.storing import boards
from competition.services.verdicts import rescues, shares
from competition.services.verdicts.tangles import Tangle
from solvers.joints.rule import Boards
from solvers.notation import blank_places, difference

BOARDS_A_TASK = 200
BOARDS_A_TRANSACTION = 50
# While solvers work, every board is pending all the time. Their edits matter more than its verdict.
RUNNING_BOARDS_A_SWEEP = 200

_FINDINGS = ("parts", "blanks", "version", "distance", "rescue", "edited_at", "graded_at")

logger = logging.getLogger(__name__)


def check(
    puzzle: Puzzle,
    marks: solvers.Marks,
    version: int | None = None,
    others: Callable[[], Boards] = dict,
) -> solvers.Verdict:
    """Against the latest version, unless another is named. `others` are boards linked to it."""
    definition = versions.definitions(puzzle)[version] if version else puzzle.definition
    grid, filled = definition.load(), puzzle.round.require_filled
    marks = versions.fitting(puzzle, grid, marks)
    if definition.link:
        return shares.Marker(definition, require_filled=filled, others=others).check(marks)
    return solvers.check(grid, marks, filled)


def version_for(entrant: Entrant, puzzle: Puzzle) -> int | None:
    """The version that gave the entrant's verdict, where the puzzle has several."""
    if puzzle.version == 1:
        return None
    own = Verdict.objects.current().filter(board__attempt__entrant=entrant, board__puzzle=puzzle)
    return own.values_list("version", flat=True).first()


def as_json(verdict: solvers.Verdict) -> dict[str, Any]:
    violations = [
        {"rule": violation.rule, "message": violation.message, "places": list(violation.places)}
        for violation in verdict.violations
    ]
    return {"correct": verdict.correct, "violations": violations}


def queue_pending(attempt_id: int | None = None) -> None:
    """All boards whose clock has stopped, and of the rest those that have waited longest."""
    pending = Board.objects.pending().filter(**{"attempt": attempt_id} if attempt_id else {})
    now, running = timezone.now(), Q(pk__in=[])
    for pk in set(pending.values_list("puzzle__round__contest_id", flat=True).distinct()):
        timetable = Timetable.load(pk, ())
        for round in timetable.rounds.values():
            if timetable.phase(round, now) is Phase.RUNNING:
                running |= Q(attempt__round=round, attempt__finished_at=None)
    stopped = list(pending.exclude(running).order_by("puzzle", "pk").values_list("pk", flat=True))
    for start in range(0, len(stopped), BOARDS_A_TASK):
        _queue(stopped[start : start + BOARDS_A_TASK], seconds=60)
    verdict = Verdict.objects.filter(board=OuterRef("pk"), seq=OuterRef("graded_seq"))
    longest = Subquery(verdict.values("graded_at")).asc(nulls_first=True)
    in_turn = pending.filter(running).order_by(longest, "pk").values_list("pk", flat=True)
    if ids := list(in_turn[:RUNNING_BOARDS_A_SWEEP]):
        _queue(ids, seconds=10)


def _queue(board_ids: list[int], seconds: int) -> None:
    """A task that waits longer is dropped, since later sweeps have queued its boards again."""
    app.send_task("grade", [board_ids], expires=seconds)


def queue_after_commit(attempt_id: int | None = None) -> None:
    # Robust: if the broker is down the step still stands, and the sweep finds the boards.
    transaction.on_commit(lambda: queue_pending(attempt_id), robust=True)


def _distance(definition: Definition, marks: solvers.Marks, blanks: list[str]) -> int | None:
    grid, solution = definition.load(), definition.solution_marks()
    if solution is None or not difference(grid, marks, solvers.Marks([])):
        return None
    return len({*difference(grid, marks, solution), *blanks})


def verdict_on(board: Board, marks: solvers.Marks, edited_at: datetime | None = None) -> Verdict:
    """The best verdict among the versions that the entrant saw. It is not saved."""
    edited_at = edited_at or board.edits.values_list("arrived_at", flat=True).get(seq=board.seq)
    seen = versions.seen_on(board, edited_at).items()
    verdict = min((_verdict_in(*version, board, marks) for version in seen), key=_shortfall)
    verdict.edited_at = edited_at
    return verdict


def _shortfall(verdict: Verdict) -> tuple[float, ...]:
    distance = math.inf if verdict.distance is None else verdict.distance
    return -sum(verdict.parts) / len(verdict.parts), distance, -verdict.version


def _verdict_in(
    version: int, definition: Definition, board: Board, marks: solvers.Marks
) -> Verdict:
    grid, filled = definition.load(), board.puzzle.round.require_filled
    marks = versions.fitting(board.puzzle, grid, marks)
    blanks = blank_places(grid, marks)
    if definition.link:
        marker = shares.Marker(
            definition, require_filled=filled, others=lambda: shares.beside(board)
        )
        marking = marker.mark(marks)
        parts = [share.right for share in marking.shares]
        sized = marking.wrong and difference(grid, marks, solvers.Marks([]))
        distance = 0 if all(parts) else len(marking.wrong) if sized else None
        finding = rescues.find_linked(definition, marks, marking, marker.mark)
    else:
        checked = solvers.check(grid, marks, require_filled=filled)
        parts = [checked.correct]
        distance = 0 if checked.correct else _distance(definition, marks, blanks if filled else [])
        finding = rescues.find(definition, marks, checked, require_filled=filled)
    return Verdict(
        board=board,
        seq=board.seq,
        parts=parts,
        blanks=len(blanks),
        version=version,
        distance=distance,
        rescue=finding.rescue if finding else "",
        graded_at=timezone.now(),
    )


def grade(board_ids: Sequence[int]) -> None:
    """Give each board a verdict on its latest edit. One that moves on meanwhile stays pending."""
    for start in range(0, len(board_ids), BOARDS_A_TASK):  # SQLite limits a query's parameters
        _grade(board_ids[start : start + BOARDS_A_TASK])


def _grade(board_ids: Sequence[int]) -> None:
    restored_at = restorations.latest()
    pending = list(Board.objects.pending().filter(pk__in=board_ids).order_by("puzzle", "pk"))
    rows = Puzzle.objects.select_related("round", "definition")
    puzzles = rows.in_bulk({board.puzzle_id for board in pending})
    tangle = Tangle([board for board in pending if puzzles[board.puzzle_id].definition.link])
    if tangle.boards:
        # The pending ones come last, so that a crash leaves the whole tangle to be graded again.
        asked = {board.pk for board in pending}
        pending = [board for board in tangle.boards if board.pk not in asked] + pending
        puzzles |= rows.in_bulk({board.puzzle_id for board in pending}.difference(puzzles))
    for start in range(0, len(pending), BOARDS_A_TRANSACTION):
        some, graded = pending[start : start + BOARDS_A_TRANSACTION], []
        times = {(pk, seq): at for pk, seq, at in _last_edits([board.pk for board in some])}
        for board, position in zip(some, boards.replay_all(some), strict=True):
            try:
                board.puzzle = puzzles[board.puzzle_id]
                verdict = verdict_on(board, position.marks, times.get((board.pk, board.seq)))
                graded.append((verdict, position.marks))
            except Exception:
                logger.exception("Board %d could not be graded, and stays pending", board.pk)
        with transaction.atomic():
            if restorations.latest() == restored_at:  # or else these boards are no longer there
                store(graded)
                tangle.leave_pending_if_overtaken({board.attempt_id for board in some})


@Prepared
def _last_edits(ids: Argument) -> QuerySet[Edit, Any]:
    last = Edit.objects.filter(Among("board__pk", ids), seq__gte=F("board__seq") - 3)
    return last.values_list("board_id", "seq", "arrived_at")


@Prepared
def _locked(ids: Argument) -> QuerySet[Attempt, Any]:
    """In the committer's order of locks, so that neither can wait for the other in a circle."""
    rows = Attempt.objects.filter(Among("pk", ids)).order_by("round_id", "entrant_id")
    return rows.select_for_update(no_key=True).values_list("pk")


@Prepared
def _graded(ids: Argument) -> QuerySet[Board, Any]:
    return Board.objects.filter(Among("pk", ids)).values_list("pk", "graded_seq", "graded_edition")


@transaction.atomic(savepoint=False)
def store(graded: Sequence[tuple[Verdict, solvers.Marks]]) -> None:
    """A verdict on an older board, or on an older edition of its puzzle, replaces none.

    A linked puzzle that is not begun gets none, and so counts as untouched.
    """
    _locked({verdict.board.attempt_id for verdict, _ in graded})
    before = {pk: rest for pk, *rest in _graded([verdict.board_id for verdict, _ in graded])}
    newer, rows, findings = [], [], []
    for verdict, marks in graded:
        pk, edition = verdict.board_id, verdict.board.puzzle.edition
        if pk in before and before[pk][0] <= verdict.seq and before[pk][1] <= edition:
            newer.append(verdict)
            rows.append((pk, verdict.seq, edition, list(marks)))
            if shares.is_begun(marks) or not verdict.board.puzzle.definition.link:
                findings.append([pk, verdict.seq, *(getattr(verdict, name) for name in _FINDINGS)])
    update(Board, "graded_seq graded_edition graded_marks", rows)
    insert(Verdict, " ".join(["board", "seq", *_FINDINGS]), findings, replacing="board seq")
    rounds = (verdict.board.puzzle.round for verdict in newer)
    revisions.touch((round.contest_id, round.slug) for round in rounds)
