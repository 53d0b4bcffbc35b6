"""Generating a round's puzzles: an organizer asks, and the worker has a child process make each."""

import contextlib
import itertools
import json
import logging
import subprocess
from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal
from functools import partial

from django.db import DatabaseError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

import solvers
from competition import children, permissions
from competition.celery import app
from competition.models import Commission, Definition, Round
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services import audit, locks
from competition.services.building import failures, groups, proofs, puzzles
from competition.services.running import rounds
from solvers.catalog import genre_named
from solvers.generation.generator import sides_of
from solvers.joints.lineups import Entry

TIME_LIMIT = 120
GROUP_TIME_LIMIT = 1200
MOST_AT_ONCE = 30
LEASE = timedelta(seconds=TIME_LIMIT + proofs.GRACE_SECONDS)

logger = logging.getLogger(__name__)


@transaction.atomic
def order(
    access: Access,
    genre: str,
    size: tuple[int, int] | None,
    difficulty: str,
    *,
    count: int,
    points: Decimal,
) -> None:
    """With no size, the genre's usual one."""
    access.require(May.RUN)
    states = puzzles.states_for_adding(access.round)
    round, _ = rounds.lock(access.round, "given another puzzle", *states)
    try:
        rows, columns = sides_of(solvers.genres()[genre], size)
    except solvers.PuzzleError as error:
        raise Refused(Code.MALFORMED, str(error)) from error
    _require_room(round, count)
    wanted = {"genre": genre, "rows": rows, "columns": columns, "difficulty": difficulty}
    Commission.objects.bulk_create(
        Commission(round=round, member=access.member, points=points, **wanted) for _ in range(count)
    )
    details = {"round": round.slug, "count": count, **wanted}
    audit.record(round.contest_id, access.member.user, "puzzles.ordered", **details)


@transaction.atomic
def order_group(access: Access, joint: str, lineup: list[Entry]) -> None:
    access.require(May.RUN)
    states = puzzles.states_for_adding(access.round)
    round, _ = rounds.lock(access.round, "given another puzzle", *states)
    if round.playoff:
        raise Refused(Code.CONFLICT, gettext("A playoff cannot have linked puzzles."))
    _require_room(round, len(lineup))
    try:
        for genre, _, _ in lineup:
            genre_named(genre, joint=joint)
    except solvers.PuzzleError as error:
        raise Refused(Code.MALFORMED, str(error)) from error
    stages = {f"line {number}": stage for number, (_, _, stage) in enumerate(lineup, 1)}
    if parting := groups.parting_of(joint, stages):
        raise Refused(Code.MALFORMED, parting)
    unused = {"rows": 0, "columns": 0, "points": 0}
    round.commissions.create(member=access.member, joint=joint, lineup=lineup, **unused)
    details = {"round": round.slug, "count": len(lineup), "joint": joint}
    audit.record(round.contest_id, access.member.user, "puzzles.ordered", **details)


def _require_room(round: Round, count: int) -> None:
    lineups = round.commissions.filter(failure="").values_list("lineup", flat=True)
    coming = sum(len(lineup) or 1 for lineup in lineups) + count
    if round.puzzles.count() + coming > puzzles.MAX_PUZZLES:
        raise Refused(
            Code.CONFLICT,
            gettext("A round may have %(max_puzzles)s puzzles at most.")
            % {"max_puzzles": puzzles.MAX_PUZZLES},
        )


@transaction.atomic
def withdraw(access: Access, *, failed: bool) -> None:
    """Drop those that failed, or else those still to come."""
    access.require(May.RUN)
    round = access.round
    chosen = round.commissions.exclude if failed else round.commissions.filter
    if count := chosen(failure="").delete()[0]:
        details = {"round": round.slug, "count": count}
        audit.record(round.contest_id, access.member.user, "puzzles.unordered", **details)


def _due() -> QuerySet[Commission]:
    """Proofs go first, since solvers may be waiting for them."""
    busy = Definition.objects.filter(proof="").exists() or proofs.child_at_work()
    return Commission.objects.none() if busy else Commission.objects.filter(failure="")


def queue_pending() -> None:
    if Commission.objects.filter(failure="").exists() and _due().exists():
        app.send_task("generate")


@transaction.atomic
def _claim() -> Commission | None:
    commission = Commission.objects.filter(failure="").select_for_update(no_key=True).first()
    if commission is None or not _due().exists():
        return None
    commission.working_until, commission.percent = timezone.now() + LEASE, 0
    commission.save(update_fields=["working_until", "percent"])
    return commission


def _generate(commission: Commission, until: Callable[[], bool]) -> list[solvers.Puzzle]:
    wanted = (commission.genre, commission.rows, commission.columns, commission.difficulty)
    seconds = GROUP_TIME_LIMIT if commission.joint else TIME_LIMIT
    try:
        said = children.run(
            "competition.children.generator",
            *([commission.joint] if commission.joint else map(str, wanted)),
            given=json.dumps(commission.lineup).encode(),
            seconds=seconds,
            until=until,
            on_progress=partial(_note_progress, commission),
        )
    except subprocess.SubprocessError as error:
        logger.warning("A generator ended without a puzzle: %s", error)
        reason = failures.NONE_FOUND % {"number": seconds}
        advice = failures.OTHER_GENRES if commission.joint else failures.SMALLER_SIZE
        raise Refused(Code.RETRY, f"{reason} {advice}") from error
    reply = json.loads(said)
    if "failure" in reply:
        raise Refused(Code.RETRY, reply["failure"])
    return list(map(solvers.load, reply["sources"]))


def make_next() -> None:
    commission = _claim()
    if commission is None:
        return
    try:
        grids = _generate(commission, lambda: proofs.first_try_waits() or not _keep(commission))
        _deliver(_ours(commission), grids)
    except children.Interrupted:
        _ours(commission).update(working_until=None)
    except Refused as refusal:
        _ours(commission).update(failure=refusal.reason, working_until=None)
    except OperationalError:  # the claim lapses, and the order stands
        raise
    except Exception:
        logger.exception("A puzzle could not be generated")
        _ours(commission).update(failure=failures.UNFORESEEN, working_until=None)
    proofs.queue_pending()


def _ours(commission: Commission) -> QuerySet[Commission]:
    """It may be withdrawn meanwhile, or a restore may give its id to another."""
    return Commission.objects.filter(pk=commission.pk, working_until=commission.working_until)


def _note_progress(commission: Commission, percent: int) -> None:
    if percent != commission.percent:
        with contextlib.suppress(DatabaseError):
            _ours(commission).update(percent=percent)
            commission.percent = percent


def _keep(commission: Commission) -> bool:
    """Whether it is still wanted. A short claim is renewed, so a dead worker holds up no proof."""
    until = timezone.now() + LEASE
    try:
        if commission.working_until and until - commission.working_until < LEASE / 2:
            return _ours(commission).exists()
        kept = _ours(commission).update(working_until=until)
    except DatabaseError:
        return True
    commission.working_until = until
    return bool(kept)


@transaction.atomic
def _deliver(ours: QuerySet[Commission], grids: list[solvers.Puzzle]) -> None:
    commission = ours.select_related("member", "round").first()
    if commission is None:
        return
    locks.take_clock(commission.round_id)  # first, as whoever deletes the round does
    if ours.delete()[0]:
        access = permissions.access_now(commission.member)[commission.round.slug]
        puzzles.add_many(access, list(zip(grids, _details(commission), strict=True)))


def _details(commission: Commission) -> list[dict[str, object]]:
    if not commission.joint:
        return [{"title": "", "points": commission.points}]
    taken = {g.key.name for g in groups.of(commission.round) if g.key.joint == commission.joint}
    names = itertools.chain([""], map(str, itertools.count(2)))
    name = next(name for name in names if name not in taken)
    return [
        {"points": Decimal(str(points)), "stage": stage, "group": name}
        for _, points, stage in commission.lineup
    ]
