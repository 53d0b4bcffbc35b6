"""The worker's side of `renewals`: a child process makes one puzzle, or one group, at a time."""

import json
import logging
import subprocess
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import DatabaseError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

import solvers
from competition import children
from competition.celery import app
from competition.models import Commission, Definition, Puzzle, Renewal
from competition.permissions import State, state_of
from competition.refusals import Code, Refused
from competition.services import audit, notices
from competition.services.building import (
    commissions,
    contests,
    exposure,
    groups,
    proofs,
    puzzles,
    renewals,
)
from competition.services.building.failures import GIVEN_UP, NONE_FOUND, UNFORESEEN
from competition.services.running import rounds

TRIES = 6
GROUP_SECONDS = 1800
LEASE = timedelta(seconds=30)  # renewed while the child works, so a killed worker blocks little

logger = logging.getLogger(__name__)

_Made = tuple[dict[str, solvers.Puzzle], dict[str, proofs.Proof]]  # by slug


@dataclass
class _Claim:
    lot: list[Puzzle]
    failures: int
    until: datetime

    @property
    def rows(self) -> QuerySet[Renewal]:
        """None, once they are withdrawn, or a restore has given their ids to others."""
        return Renewal.objects.filter(puzzle__in=self.lot, working_until=self.until)

    def is_over(self) -> bool:
        try:
            if (now := timezone.now()) > self.until - LEASE * 2 / 3:
                self.rows.update(working_until=now + LEASE)
                self.until = now + LEASE
            return proofs.first_try_waits() or not self.rows.exists()
        except DatabaseError:
            return False


def _due() -> QuerySet[Renewal]:
    """Proofs and an organizer's single orders go first, since someone is waiting for those."""
    asked = Renewal.objects.filter(failure="")
    busy = not asked.exists() or (
        Definition.objects.filter(proof="").exists()
        or Commission.objects.filter(failure="").exists()
        or proofs.child_at_work()
    )
    return asked.none() if busy else asked


def queue_pending() -> None:
    if _due().exists():
        app.send_task("generate")


@transaction.atomic
def _claim() -> _Claim | None:
    while row := Renewal.objects.filter(failure="").select_for_update(no_key=True).first():
        if not _due().exists():
            return None
        now, round = timezone.now(), row.puzzle.round
        lot = next(lot for lot in renewals.lots(round) if row.puzzle in lot)
        rows = Renewal.objects.filter(puzzle__in=lot)
        if not renewals.obstacle(state_of(round, now), lot):
            rows.update(working_until=now + LEASE)
            return _Claim(lot, row.failures, now + LEASE)
        rows.delete()
    return None


def _generate(claim: _Claim) -> _Made:
    joint = claim.lot[0].definition.joint
    seconds = GROUP_SECONDS if joint else commissions.TIME_LIMIT
    usual = groups.TIME_LIMIT if joint else proofs.TIME_LIMIT
    asked = {
        "slots": [(p.slug, p.definition.genre, float(p.points), p.stage) for p in claim.lot],
        "joint": joint,
        "failures": claim.failures,
        # At first with time to spare, so that an import of the contest proves it again.
        "proof_seconds": usual / 2 if claim.failures < TRIES / 2 else usual,
    }
    given = json.dumps(asked).encode()
    try:
        said = children.run(
            "competition.children.renewer", given=given, seconds=seconds, until=claim.is_over
        )
    except subprocess.SubprocessError as error:
        logger.warning("A generator ended without a puzzle: %s", error)
        reason = NONE_FOUND % {"number": seconds}
        raise Refused(Code.RETRY, reason) from error
    reply = json.loads(said)
    if "failure" in reply:
        raise Refused(Code.RETRY, reply["failure"])
    grids = {slug: solvers.load(source) for slug, source in reply["sources"].items()}
    return grids, {s: proofs.Proof(solvers.Status.UNIQUE, reply["solution"][s]) for s in grids}


@transaction.atomic
def _deliver(claim: _Claim, made: _Made) -> None:
    if not claim.rows.exists():
        return
    round, now = rounds.lock(claim.lot[0].round, "changed", *State)
    if not claim.rows.delete()[0] or state_of(round, now) is not State.WAITING:
        return
    if _outline(claim.lot) not in map(_outline, renewals.lots(round)):
        # The organizer has changed them meanwhile. The next claim sees whether they are still due.
        left = round.puzzles.filter(pk__in=[puzzle.pk for puzzle in claim.lot])
        Renewal.objects.bulk_create((Renewal(puzzle=p) for p in left), ignore_conflicts=True)
        return
    contest, (grids, proved) = round.contest, made
    used = contest.definitions.filter(source__in=map(solvers.dump, grids.values())).exists()
    if claim.lot[0].definition.joint:
        definitions = groups.define(contest.pk, grids)
    else:
        definitions = {slug: contests.define(contest, grid) for slug, grid in grids.items()}
    if used or any(map(exposure.is_shipped, definitions.values())):
        raise Refused(
            Code.RETRY, gettext("The generator repeated a puzzle that is public or in use.")
        )
    for slug, definition in definitions.items():
        round.puzzles.filter(slug=slug).update(definition=definition)
    proofs.store(definitions, proved)
    contests.tidy(contest)
    puzzles.outdate_pages(round)
    slugs = ", ".join(puzzle.slug for puzzle in claim.lot)
    audit.record(contest.pk, None, "puzzle.renewed", round=round.slug, puzzle=slugs)
    notices.contest_changed(contest.pk)


def _outline(lot: list[Puzzle]) -> list[object]:
    return [(p.pk, p.slug, p.definition_id, p.points, p.stage) for p in lot]


def make_next() -> bool:
    """Whether there was anything to do."""
    claim = _claim()
    if claim is None:
        return False
    try:
        _deliver(claim, _generate(claim))
    except children.Interrupted:
        claim.rows.update(working_until=None)
    except Refused as refusal:
        _count_failure(claim, refusal.reason)
    except OperationalError:  # the claim lapses, and an outage costs no try
        raise
    except Exception:
        logger.exception("A puzzle could not be renewed")
        _count_failure(claim, UNFORESEEN)
    return True


def _count_failure(claim: _Claim, reason: str) -> None:
    failures = claim.failures + 1
    failure = " ".join([GIVEN_UP % {"number": TRIES}, reason]) if failures >= TRIES else ""
    claim.rows.update(failures=failures, failure=failure, working_until=None)
