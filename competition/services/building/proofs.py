"""Proving that puzzles have one solution, always in a child process."""

import json
import logging
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import DatabaseError, OperationalError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

import solvers
from competition import children
from competition.celery import app
from competition.models import Commission, Definition, Puzzle, Renewal, Round
from competition.models.puzzles import INCOMPLETE
from competition.services import locks, revisions
from competition.services.building import groups

TIME_LIMIT = 10.0
GRACE_SECONDS = 10  # for the child to start and to report
_SHORT_TRY = 2.0
_FIRST_TRY = Q(proof_seconds__lte=TIME_LIMIT) | (
    ~Q(link="") & Q(proof_seconds__lte=groups.TIME_LIMIT)
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Proof:
    status: solvers.Status
    solution: list[Any] | None = None
    second_solution: list[Any] | None = None


def prove(
    source: str, time_limit: float = TIME_LIMIT, until: Callable[[], bool] = lambda: False
) -> Proof:
    return prove_together({"": source}, time_limit, until)[""]


def prove_together(
    sources: Mapping[str, str], time_limit: float, until: Callable[[], bool] = lambda: False
) -> dict[str, Proof]:
    """Of a group's members, by slug. A child that runs out of time or memory has proved nothing."""
    try:
        seconds = time_limit + GRACE_SECONDS
        said = children.run(
            "competition.children.prover",
            str(time_limit),
            given=json.dumps(sources).encode(),
            seconds=seconds,
            until=until,
        )
    except subprocess.SubprocessError as error:
        logger.warning("A proof ended without a result: %s", error)
        return dict.fromkeys(sources, Proof(solvers.Status.UNKNOWN))
    reply = json.loads(said)
    status = solvers.Status(reply["status"])
    return {slug: Proof(status, *(each[slug] for each in reply["solutions"])) for slug in sources}


def prove_each(sources: Sequence[str], time_limit: float) -> list[Proof]:
    """Most proofs cost less than starting a child, so one child first has a short try at all."""
    short = min(time_limit, _SHORT_TRY)
    try:
        given = json.dumps([{"": source} for source in sources]).encode()
        seconds = short * len(sources) + GRACE_SECONDS
        said = children.run("competition.children.prover", str(short), given=given, seconds=seconds)
    except subprocess.SubprocessError:
        return [prove(source, time_limit) for source in sources]
    return [
        prove(source, time_limit)
        if reply["status"] == solvers.Status.UNKNOWN
        else Proof(solvers.Status(reply["status"]), *(each[""] for each in reply["solutions"]))
        for source, reply in zip(sources, json.loads(said), strict=True)
    ]


def child_at_work() -> bool:
    """Puzzles are proved or generated one at a time, to leave the cores to live rounds."""
    now = timezone.now()
    return (
        Definition.objects.filter(proof="", proving_until__gt=now).exists()
        or Commission.objects.filter(working_until__gt=now).exists()
        or Renewal.objects.filter(working_until__gt=now).exists()
    )


def first_try_waits(tries: Q = _FIRST_TRY) -> bool:
    """Longer work gives way to it and starts again, since it may be a live round's correction."""
    try:
        return Definition.objects.filter(tries, proof="").exists()
    except DatabaseError:
        return False


def _single_waits() -> bool:
    return first_try_waits(Q(proof_seconds__lte=TIME_LIMIT))


def queue_pending() -> None:
    if Definition.objects.filter(proof="").exists() and not child_at_work():
        app.send_task("prove")


@transaction.atomic
def _claim() -> Definition | None:
    now = timezone.now()
    unproved = Definition.objects.filter(proof="").order_by("proof_seconds", "pk")
    locked = unproved.select_for_update(no_key=True)
    definition = locked.filter(_FIRST_TRY).first() or locked.first()
    if definition is None or child_at_work():
        return None
    lapsed = Q(proving_until=None) | Q(proving_until__lte=now)
    until = now + timedelta(seconds=definition.proof_seconds + GRACE_SECONDS)
    claimed = unproved.filter(lapsed, pk=definition.pk).update(proving_until=until)
    return definition if claimed else None


def prove_next() -> None:
    definition = _claim()
    if definition is None:
        return
    members = groups.linked_with(definition) if definition.link else {"": definition}
    sources = {slug: member.source for slug, member in members.items()}
    seconds = definition.proof_seconds
    try:
        if definition not in members.values() or (definition.link and _lacking(members)):
            # A practice round has lost a puzzle of a version that was still to be proved.
            with_its_group(definition).update(proof=INCOMPLETE, proving_until=None)
        elif seconds > TIME_LIMIT:
            # A group's first try gives way to single puzzles alone.
            first = bool(definition.link) and seconds <= groups.TIME_LIMIT
            waits = _single_waits if first else first_try_waits
            store(members, prove_together(sources, seconds, waits))
        else:
            store(members, prove_together(sources, seconds))
    except children.Interrupted:
        Definition.objects.filter(pk=definition.pk).update(proving_until=None)
    except OperationalError:  # the claim lapses, and the proof is tried again
        raise
    except Exception:  # or else it would stand first in line for ever
        logger.exception("A proof failed")
        with_its_group(definition).update(proof=solvers.Status.UNKNOWN, proving_until=None)
    queue_pending()


def _lacking(members: Mapping[str, Definition]) -> str:
    return groups.lack_of({slug: member.load() for slug, member in members.items()})


def with_its_group(definition: Definition) -> QuerySet[Definition]:
    if not definition.link:
        return Definition.objects.filter(pk=definition.pk)
    return Definition.objects.filter(contest_id=definition.contest_id, link=definition.link)


@transaction.atomic
def store(definitions: Mapping[str, Definition], proofs: Mapping[str, Proof]) -> None:
    """Mistakes are sized against the solution, and a proof can show that a puzzle is faulty."""
    own = list(definitions.values())
    uses = Puzzle.objects.filter(Q(definition__in=own) | Q(former_versions__definition__in=own))
    rounds = Round.objects.filter(pk__in=uses.values("round"))
    locks.rounds(rounds)
    for slug, definition in definitions.items():
        _store(definition, proofs[slug])
    # What is published moves only through a rejudge, once its puzzle has been corrected.
    uses.filter(Q(version=1) | Q(round__published_at=None)).update(edition=F("edition") + 1)
    revisions.touch(rounds.values_list("contest_id", "slug"))


def _store(definition: Definition, proof: Proof) -> None:
    # A restore may have given the id to another puzzle meanwhile.
    Definition.objects.filter(pk=definition.pk, source=definition.source).update(
        proof=proof.status,
        solution=definition.solution if proof.solution is None else proof.solution,
        second_solution=proof.second_solution,
        proving_until=None,
    )
