"""One entrant's own clock, and the browser in which they solve."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext

from competition.models import Attempt, Edit, Round, Timetable
from competition.permissions import Access, May, access_at
from competition.refusals import Code, Refused
from competition.scoring.clock import Step
from competition.scoring.points import as_number
from competition.scoring.tie_breaks import chain
from competition.services import locks, notices, revisions
from competition.services.playing.browsers import TOPIC, Browser, Custody
from competition.services.verdicts import grading


def lock(round: Round, entrant_id: int) -> Attempt:
    """The lock that edits and verdicts take. It covers the attempt's boards and its clock."""
    locks.hold_clocks([round.pk])
    attempts = Attempt.objects.select_for_update(no_key=True)
    return attempts.get_or_create(round=round, entrant_id=entrant_id)[0]


def reread(access: Access, at: datetime) -> Access:
    """A person's access as the database has it now, for use under a lock."""
    member = access.member
    timetable = Timetable.load(member.contest_id, member.entrant_ids)
    return access_at(member, timetable, at)[access.round.slug]


def _lock_own(access: Access, right: May, arrived_at: datetime) -> tuple[Attempt, Access]:
    """The caller's attempt, and their access on arrival. One who is no entrant is refused."""
    entrant_id = access.entrant_id or access.own_entrant_id(right)
    return lock(access.round, entrant_id), reread(access, arrived_at)


def _admit(access: Access, attempt: Attempt, browser: Browser | None) -> None:
    custody = Custody([(attempt, browser)])
    custody.admit(access, attempt, browser)
    custody.save()


def lock_for_work(
    access: Access, arrived_at: datetime, browser: Browser | None
) -> tuple[Attempt, Access]:
    """As for an edit: the clock must have been running on arrival, and the browser may solve."""
    attempt, access = _lock_own(access, May.EDIT, arrived_at)
    access.require(May.EDIT)
    _admit(access, attempt, browser)
    return attempt, access


def work_changed(access: Access, attempt: Attempt) -> None:
    """After a claim or a check: the entrant's tabs are told, and the standings are rebuilt."""
    notices.news(access.round.contest_id, TOPIC, [notices.to_entrant(attempt.entrant_id)])
    revisions.touch([(access.round.contest_id, access.round.slug)])


@transaction.atomic
def start(access: Access, arrived_at: datetime, browser: Browser | None = None) -> None:
    """Start one entrant's clock within the window. A teammate who says it again changes nothing."""
    attempt, access = _lock_own(access, May.START, arrived_at)
    if attempt.steps.filter(step=Step.START).exists():
        return
    access.require(May.START)
    _admit(access, attempt, browser)
    attempt.steps.create(step=Step.START, at=arrived_at)
    notices.clock_changed(access.round.contest_id)


@transaction.atomic
def take_over(access: Access, arrived_at: datetime, browser: Browser) -> None:
    """Go on in this browser, whichever had the round before."""
    attempt, access = lock_for_work(access, arrived_at, None)
    custody = Custody([])
    custody.hand_over(access, attempt, browser, arrived_at)
    custody.save()


@transaction.atomic
def finish(access: Access, arrived_at: datetime, browser: Browser | None = None) -> None:
    """Stop one entrant's clock for good. A teammate who says it again changes nothing."""
    attempt, access = _lock_own(access, May.EDIT, arrived_at)
    if attempt.finished_at is not None:
        return
    access.require(May.EDIT)
    if access.round.practice:
        raise Refused(Code.CONFLICT, gettext("A practice round cannot be finished."))
    if access.round.playoff:
        raise Refused(Code.CONFLICT, gettext("In a playoff, hand in each puzzle instead."))
    _admit(access, attempt, browser)
    # A teammate's edit may have overtaken this request. Acknowledged edits always count.
    edits = Edit.objects.filter(board__attempt=attempt, arrived_at__gt=arrived_at)
    last_edit = edits.aggregate(last=Max("arrived_at"))["last"] or arrived_at
    # So may extra time, which would otherwise reopen a clock that is marked as finished.
    attempt.finished_at = max([last_edit, *attempt.steps.values_list("at", flat=True)])
    attempt.save(update_fields=["finished_at"])
    revisions.touch([(access.round.contest_id, access.round.slug)])
    notices.clock_changed(access.round.contest_id)
    grading.queue_after_commit(attempt.pk)


def time_breaks_ties(round: Round) -> bool:
    """Whether the time left at Finished can decide a rank, bonus or no bonus."""
    if round.practice or round.allowance is None:
        return False
    kinds = {round.entrants, "teams"}  # a team's score holds its members' rounds
    return round.tie_break or any("time_left" in chain(round.contest.tie_breaks, k) for k in kinds)


def terms(round: Round) -> dict[str, Any]:
    """What a solver needs to know of the round to weigh Finished, a check or a start."""
    rule = round.bonus_rule
    return {
        "bonus": rule
        and {
            "points": as_number(rule.points),
            "every_seconds": as_number(rule.every_seconds),
            "partial": list(rule.partial),
        },
        "time_breaks_ties": time_breaks_ties(round),
        "feedback": {"after_wrong": round.feedback} if round.gives_feedback else None,
        "window_minutes": round.window and round.window.total_seconds() / 60,
    }
