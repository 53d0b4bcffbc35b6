"""Extra time, for one entrant or for everyone. It reopens a clock that has stopped."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext

from competition.models import AttemptStep, Entrant, Round, Timetable, User
from competition.permissions import UNDER_WAY, State
from competition.refusals import Code, Refused
from competition.scoring.clock import Clock, Phase, Step
from competition.services import audit, notices, texts
from competition.services.playing import attempts
from competition.services.running import rounds

MIN_EXTRA, MAX_EXTRA = timedelta(seconds=1), timedelta(days=7)


def given(clock: Clock, step: Step) -> float:
    """The seconds of extra time so far: with EXTEND an entrant's own, with PROLONG everyone's."""
    return sum(tick.extra.total_seconds() for tick in clock.ticks if tick.step is step)


def _lock(round: Round, *allowed: State) -> tuple[Round, datetime]:
    round, now = rounds.lock(round, "given extra time", *allowed, State.PUBLISHED, State.FINAL)
    if round.published_at:
        reason = gettext(
            "The results and solutions are published, so the round cannot be reopened."
        )
        raise Refused(Code.CONFLICT, reason)
    if round.paper:
        raise Refused(Code.CONFLICT, gettext("A paper round has no clock."))
    return round, now


def _checked(extra: timedelta | None, clock: Clock, now: datetime) -> timedelta:
    if clock.read(now).left is None:
        raise Refused(Code.CONFLICT, gettext("This round has no time limit to add to."))
    if extra is None or not MIN_EXTRA <= extra <= MAX_EXTRA:
        raise Refused(
            Code.MALFORMED, gettext("Give the extra time, from one second to seven days.")
        )
    return extra


def _unchanged(seen: float | None, total: float) -> None:
    """Time cannot be taken back, so neither a second click nor a second organizer may double it."""
    if seen is not None and round(seen) != round(total):
        reason = gettext(
            "Extra time has been given meanwhile. Look at the clock before you give more."
        )
        raise Refused(Code.CONFLICT, reason)


@transaction.atomic
def extend(
    round: Round,
    entrant: Entrant,
    extra: timedelta | None,
    reason: object,
    actor: User | None,
    seen: float | None = None,
) -> timedelta:
    """Give one entrant more time, and take back their Finished if they declared it.

    With no `extra`, they get what they had left at Finished. `seen` is the seconds of extra time
    that the caller believes them to have had.
    """
    round, now = _lock(round, State.WAITING, *UNDER_WAY)
    reason, attempt = texts.reason(reason), attempts.lock(round, entrant.pk)
    timetable = Timetable.load(round.contest_id, [entrant.pk])
    clock = timetable.clock(timetable.rounds[round.slug], entrant.pk)
    _unchanged(seen, given(clock, Step.EXTEND))
    if finished_at := attempt.finished_at:
        now = max(now, finished_at)  # the lock on the attempt may have waited for that Finished
        extra = clock.left_at_finish(finished_at) if extra is None else extra
        attempt.steps.create(step=Step.FINISH, at=finished_at)
        attempt.finished_at = None
        attempt.save(update_fields=["finished_at"])
    extra = _checked(extra, clock, now)
    AttemptStep.objects.create(attempt=attempt, step=Step.EXTEND, at=now, extra=extra)
    action = "attempt.reopened" if clock.read(now).phase is Phase.STOPPED else "attempt.extended"
    _tell(round, actor, action, extra, reason, entrant=entrant.name)
    return extra


@transaction.atomic
def extend_all(
    round: Round,
    extra: timedelta | None,
    reason: object,
    actor: User | None,
    seen: float | None = None,
) -> timedelta:
    """Give more time to everyone who has not declared Finished.

    A window gets longer, and so does each clock that is under way in it.
    """
    round, now = _lock(round, *UNDER_WAY)
    reason = texts.reason(reason)
    if round.window and round.clock.read(now).phase is Phase.STOPPED:
        raise Refused(
            Code.CONFLICT, gettext("The window has closed. Give time to single entrants instead.")
        )
    _unchanged(seen, given(round.clock, Step.PROLONG))
    extra = _checked(extra, round.clock, now)
    round.steps.create(step=Step.PROLONG, at=now, extra=extra)
    _tell(round, actor, "round.extended", extra, reason)
    return extra


def _tell(
    round: Round, actor: User | None, action: str, extra: timedelta, reason: str, **more: object
) -> None:
    details = {"round": round.slug, **more, "seconds": extra.total_seconds(), "reason": reason}
    audit.record(round.contest_id, actor, action, **details)
    notices.contest_changed(round.contest_id)
