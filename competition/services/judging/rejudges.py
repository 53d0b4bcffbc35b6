"""Grading a round again: a worker makes a preview, and a judge applies all of it or none."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from competition.celery import app
from competition.models import Board, Puzzle, Rejudge, Round, Timetable, Try, Verdict
from competition.permissions import Access, May, State, state_of
from competition.refusals import Code, Refused
from competition.services import audit, revisions, texts
from competition.services.building import groups
from competition.services.judging import moves
from competition.services.running import rounds
from competition.services.storing import boards
from competition.services.verdicts import grading

LEASE = timedelta(seconds=30)
BOARDS_A_STEP = 100

_OPEN = (Rejudge.State.PREPARING, Rejudge.State.READY)
_COMPARED = ("parts", "version", "distance", "rescue")


def listed(access: Access) -> QuerySet[Rejudge]:
    access.require(May.JUDGE)
    return access.round.rejudges.select_related("puzzle", "by").defer("findings")


def find(access: Access, pk: int) -> Rejudge:
    rejudge = listed(access).filter(pk=pk).first()
    if rejudge is None:
        raise Refused(Code.MISSING, gettext("There is no such rejudge in this round."))
    return rejudge


def is_stale(rejudge: Rejudge) -> bool:
    """Whether a score that the preview was made from may have changed since."""
    if rejudge.state != Rejudge.State.READY:
        return False
    now = revisions.tokens(rejudge.round.contest_id)
    return any(str(now.get(slug)) != token for slug, token in rejudge.tokens.items())


def _lock(access: Access) -> Round:
    access.require(May.JUDGE)
    return rounds.lock(access.round, "rejudged", State.CLOSED, State.PUBLISHED)[0]


def _record(access: Access, rejudge: Rejudge, action: str, **details: object) -> None:
    scope = {"round": access.round.slug, "puzzle": rejudge.puzzle and rejudge.puzzle.slug}
    contest_id, actor = access.round.contest_id, access.member.user
    audit.record(contest_id, actor, f"rejudge.{action}", rejudge=rejudge.pk, **scope, **details)


@transaction.atomic
def begin(access: Access, puzzle: Puzzle | None, reason: str) -> Rejudge:
    """Ask for a preview. A round has one at a time, since each would outdate the other.

    That of a linked puzzle covers its group.
    """
    round, reason = _lock(access), texts.reason(reason)
    if round.puzzles.filter(definition__proof="").exclude(definition__link="").exists():
        raise Refused(
            Code.CONFLICT, gettext("The linked puzzles are still being solved. Try again soon.")
        )
    for other in round.rejudges.filter(state__in=_OPEN):
        if not is_stale(other):
            said = gettext(
                "Rejudge %(other)s of this round is open. Apply or discard it first."
            ) % {"other": other.pk}
            raise Refused(Code.CONFLICT, said)
    round.rejudges.filter(state__in=_OPEN).update(state=Rejudge.State.DISCARDED)
    rejudge = round.rejudges.create(
        puzzle=puzzle, reason=reason, by=access.member.user, at=timezone.now()
    )
    _record(access, rejudge, "begun", reason=reason)
    transaction.on_commit(queue_pending, robust=True)
    return rejudge


@transaction.atomic
def discard(access: Access, pk: int) -> Rejudge:
    access.require(May.JUDGE)
    rounds.lock(access.round, "rejudged", *State)
    rejudge = find(access, pk)
    if rejudge.state == Rejudge.State.APPLIED:
        raise Refused(Code.CONFLICT, gettext("That rejudge has been applied."))
    if listed(access).filter(pk=pk, state__in=_OPEN).update(state=Rejudge.State.DISCARDED):
        _record(access, rejudge, "discarded")
    return find(access, pk)


@transaction.atomic
def apply(access: Access, pk: int) -> Rejudge:
    """Applying it again changes nothing."""
    round, rejudge = _lock(access), find(access, pk)
    if rejudge.state == Rejudge.State.APPLIED:
        return rejudge
    if rejudge.state != Rejudge.State.READY:
        raise Refused(
            Code.CONFLICT,
            gettext("A rejudge that is %(state)s cannot be applied.")
            % {"state": rejudge.get_state_display().lower()},
        )
    # The locks that grading and rulings take, so that none slips in after the check.
    list(round.attempts.order_by("entrant_id").select_for_update(no_key=True))
    if is_stale(rejudge):
        said = gettext("Scores have changed since this preview was made. Make a new one.")
        raise Refused(Code.CONFLICT, said)
    for found in rejudge.findings["verdicts"]:
        verdict = Verdict.objects.filter(board_id=found["board"], seq=found["seq"])
        verdict.update(graded_at=timezone.now(), **{name: found[name] for name in _COMPARED})
    for found in rejudge.findings["tries"]:
        Try.objects.filter(pk=found["try"]).update(correct=found["correct"])
    rejudge.state = Rejudge.State.APPLIED
    rejudge.save(update_fields=["state"])
    _record(access, rejudge, "applied", **{k: len(v) for k, v in rejudge.moves.items()})
    return rejudge


STEPS = {"apply": apply, "discard": discard}


def _unclaimed() -> QuerySet[Rejudge]:
    lapsed = Q(working_until=None) | Q(working_until__lte=timezone.now())
    return Rejudge.objects.filter(lapsed, state=Rejudge.State.PREPARING)


def queue_pending() -> None:
    for pk in _unclaimed().values_list("pk", flat=True):
        app.send_task("rejudge", [pk])


def prepare(pk: int) -> None:
    if not _unclaimed().filter(pk=pk).update(working_until=timezone.now() + LEASE):
        return
    rejudge = Rejudge.objects.select_related("round").get(pk=pk)
    round, preparing = rejudge.round, Rejudge.objects.filter(pk=pk, state=Rejudge.State.PREPARING)
    everyones = Board.objects.filter(attempt__round=round, is_copy=False, seq__gt=0)
    grading.grade(list(everyones.pending().values_list("pk", flat=True)))

    tokens, settled = revisions.tokens(round.contest_id), _settled_rounds(round.contest_id)
    scope = everyones
    if rejudge.puzzle:
        group = groups.around(rejudge.puzzle)
        scope = everyones.filter(puzzle__in=group.puzzles if group else [rejudge.puzzle])
    ids = list(scope.order_by("pk").values_list("pk", flat=True))
    findings: dict[str, list[dict[str, Any]]] = {"verdicts": [], "tries": []}
    for start in range(0, len(ids), BOARDS_A_STEP):
        if not preparing.update(working_until=timezone.now() + LEASE, boards=start):
            return
        _regrade(ids[start : start + BOARDS_A_STEP], findings)
    preparing.update(
        state=Rejudge.State.READY,
        boards=len(ids),
        tokens={slug: str(tokens.get(slug)) for slug in ("", round.slug, *settled)},
        findings=findings,
        moves=moves.caused_by(findings, round, settled),
    )


def _settled_rounds(contest_id: int) -> list[str]:
    """Ranks are previewed without the rounds in play, or no preview would last a second."""
    timetable, now = Timetable.load(contest_id, ()), timezone.now()
    return [
        slug
        for slug, round in timetable.rounds.items()
        if not round.practice and state_of(round, now, timetable) is not State.OPEN
    ]


def _regrade(ids: list[int], findings: dict[str, list[dict[str, Any]]]) -> None:
    stored = {v.board_id: v for v in Verdict.objects.current().filter(board__in=ids)}
    rows = Board.objects.filter(pk__in=ids).order_by("pk").prefetch_related("tries")
    for board in rows.select_related("attempt", "puzzle__round", "puzzle__definition"):
        where = {"entrant": board.attempt.entrant_id, "puzzle": board.puzzle_id}
        verdict = grading.verdict_on(board, boards.replay(board).marks)
        found = {name: getattr(verdict, name) for name in _COMPARED}
        if any(getattr(stored.get(board.pk), name, None) != found[name] for name in _COMPARED):
            findings["verdicts"].append({"board": board.pk, "seq": board.seq, **where, **found})
        for number, each in enumerate(board.tries.all()):
            correct = all(grading.verdict_on(board, boards.replay(board, each.seq).marks).parts)
            if correct != each.correct:
                change = {"try": each.pk, "number": number, "correct": correct}
                findings["tries"].append(where | change)
