"""Running a round's clock."""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from competition.models import Attempt, ClockStep, Entrant, Round, User
from competition.permissions import Access, May, State, access_now, state_of
from competition.refusals import Code, Refused
from competition.scoring.clock import Step
from competition.services import audit, grading, notices


def _lock(round: Round, verb: str, *allowed: State) -> tuple[Round, datetime]:
    """The round as it is now, and that moment. Two organizers may press the same button."""
    round = Round.objects.select_for_update(no_key=True).get(pk=round.pk)
    now = timezone.now()
    state = state_of(round, now)
    if state not in allowed:
        raise Refused(Code.CONFLICT, f"A round that is {state} cannot be {verb}.")
    return round, now


def _announce(round: Round, actor: User, action: str, **details: object) -> None:
    audit.record(round.contest_id, actor, f"round.{action}", round=round.slug, **details)
    notices.contest_changed(round.contest_id)


def _set_start(round: Round, at: datetime | None) -> None:
    if round.paper:
        raise Refused(Code.CONFLICT, "A paper round has no clock.")
    round.steps.all().delete()
    if at is not None:
        ClockStep.objects.create(round=round, step=Step.START, at=at)


@transaction.atomic
def open_now(round: Round, actor: User) -> None:
    round, now = _lock(round, "opened", State.WAITING)
    _set_start(round, now)
    _announce(round, actor, "opened")


@transaction.atomic
def schedule(round: Round, starts_at: datetime | None, actor: User) -> None:
    """Set the start, or with None leave it to the organizer."""
    round, now = _lock(round, "scheduled", State.WAITING)
    if starts_at is not None and starts_at <= now:
        raise Refused(Code.MALFORMED, "That time has passed. Choose a later one, or open it now.")
    if starts_at is not None and starts_at.year > now.year + 10:
        raise Refused(Code.MALFORMED, "That time is more than ten years away.")
    _set_start(round, starts_at)
    _announce(round, actor, "scheduled", starts_at=starts_at and starts_at.isoformat())


@transaction.atomic
def pause(round: Round, actor: User) -> None:
    round, now = _lock(round, "paused", State.OPEN)
    ClockStep.objects.create(round=round, step=Step.PAUSE, at=now)
    _announce(round, actor, "paused")


@transaction.atomic
def resume(round: Round, actor: User) -> None:
    round, now = _lock(round, "resumed", State.PAUSED)
    ClockStep.objects.create(round=round, step=Step.RESUME, at=now)
    _announce(round, actor, "resumed")


@transaction.atomic
def close(round: Round, actor: User) -> None:
    round, now = _lock(round, "closed", State.OPEN, State.PAUSED)
    ClockStep.objects.create(round=round, step=Step.STOP, at=now)
    _announce(round, actor, "closed")
    grading.queue_after_commit()


def anyone_unfinished(round: Round) -> bool:
    entrants = Entrant.objects.filter(contest_id=round.contest_id, kind=round.entrants)
    finished = round.attempts.filter(finished_at__isnull=False).values("entrant_id")
    return not finished.exists() or entrants.exclude(pk__in=finished).exists()


@transaction.atomic
def publish(round: Round, actor: User) -> None:
    """Show results and solutions, which is refused while anyone can still solve."""
    round, now = _lock(round, "published", State.OPEN, State.PAUSED, State.CLOSED)
    if state_of(round, now) is not State.CLOSED:
        if anyone_unfinished(round):
            raise Refused(Code.CONFLICT, "Someone can still solve. Close the round first.")
        ClockStep.objects.create(round=round, step=Step.STOP, at=now)
    Round.objects.filter(pk=round.pk).update(published_at=now)
    _announce(round, actor, "published")


ACTIONS: dict[str, Callable[[Round, User], None]] = {
    "open": open_now,
    "pause": pause,
    "resume": resume,
    "close": close,
    "publish": publish,
}


@transaction.atomic
def finish(access: Access) -> None:
    """Stop one entrant's clock for good. A teammate who says it again changes nothing."""
    if access.finished:
        return
    entrant_id = access.own_entrant_id(May.EDIT)
    if access.round.practice:
        raise Refused(Code.CONFLICT, "A practice round cannot be finished.")
    attempts = Attempt.objects.select_for_update(no_key=True)
    attempt, _ = attempts.get_or_create(round=access.round, entrant_id=entrant_id)
    if attempt.finished_at is None:
        # Read under the lock that edits take, so that no stored edit is later than the finish.
        access = access_now(access.member)[access.round.slug]
        access.require(May.EDIT)
        attempt.finished_at = access.at
        attempt.save(update_fields=["finished_at"])
        notices.contest_changed(access.member.contest_id)
        grading.queue_after_commit()
