"""Running a round's clock."""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from competition.models import ClockStep, Dispute, Entrant, Halt, Round, Timetable, User
from competition.permissions import State, state_of
from competition.refusals import Code, Refused
from competition.scoring.clock import Phase, Step
from competition.services import audit, locks, notices
from competition.services.playoffs import race_clock
from competition.services.verdicts import grading
from competition.words import word


def lock(round: Round, verb: str, *allowed: State) -> tuple[Round, datetime]:
    """The round as it is now, and that moment. Two organizers may press the same button."""
    locks.take_clock(round.pk)
    round = Round.objects.select_for_update(no_key=True).get(pk=round.pk)
    now = timezone.now()
    state = state_of(round, now)
    if state not in allowed:
        raise Refused(
            Code.CONFLICT,
            gettext("A round that is %(state)s cannot be %(verb)s.")
            % {"state": word(state, "round"), "verb": word(verb, "done to a round")},
        )
    return round, now


def _announce(round: Round, actor: User, action: str, **details: object) -> None:
    audit.record(round.contest_id, actor, f"round.{action}", round=round.slug, **details)
    notices.contest_changed(round.contest_id)


def _set_start(round: Round, at: datetime | None) -> None:
    if round.paper:
        raise Refused(Code.CONFLICT, gettext("A paper round has no clock."))
    if round.playoff and at is not None:
        race_clock.require_ready(round)
    round.steps.all().delete()
    if at is not None:
        ClockStep.objects.create(round=round, step=Step.START, at=at)


def add_step(round: Round, step: Step, at: datetime) -> None:
    """For a pause or its end, with the round locked. A race's early end moves with its clock."""
    ClockStep.objects.create(round=round, step=step, at=at)
    if round.playoff:
        race_clock.settle(round, at)


@transaction.atomic
def open_now(round: Round, actor: User) -> None:
    round, now = lock(round, "opened", State.WAITING)
    _set_start(round, now)
    _announce(round, actor, "opened")


@transaction.atomic
def schedule(round: Round, starts_at: datetime | None, actor: User) -> None:
    """Set the start, or with None leave it to the organizer."""
    round, now = lock(round, "scheduled", State.WAITING)
    if starts_at is not None and starts_at <= now:
        raise Refused(
            Code.MALFORMED, gettext("That time has passed. Choose a later one, or open it now.")
        )
    if starts_at is not None and starts_at.year > now.year + 10:
        raise Refused(Code.MALFORMED, gettext("That time is more than ten years away."))
    _set_start(round, starts_at)
    _announce(round, actor, "scheduled", starts_at=starts_at and starts_at.isoformat())


@transaction.atomic
def pause(round: Round, actor: User) -> None:
    round, now = lock(round, "paused", State.OPEN)
    add_step(round, Step.PAUSE, now)
    _announce(round, actor, "paused")


@transaction.atomic
def resume(round: Round, actor: User) -> None:
    round, now = lock(round, "resumed", State.PAUSED)
    add_step(round, Step.RESUME, now)
    _announce(round, actor, "resumed")


@transaction.atomic
def close(round: Round, actor: User) -> None:
    round, now = lock(round, "closed", State.OPEN, State.PAUSED)
    ClockStep.objects.create(round=round, step=Step.STOP, at=now)
    _announce(round, actor, "closed")
    grading.queue_after_commit()


def anyone_can_solve(round: Round, at: datetime) -> bool:
    timetable = Timetable.load(round.contest_id)
    entrants = Entrant.objects.filter(contest_id=round.contest_id, kind=round.entrants)
    clocks = [timetable.clock(round, pk) for pk in entrants.values_list("pk", flat=True)]
    return not clocks or any(clock.read(at).phase is not Phase.STOPPED for clock in clocks)


@transaction.atomic
def publish(round: Round, actor: User) -> None:
    """Show results and solutions, which is refused while anyone can still solve."""
    states = [State.WAITING] if round.paper else [State.OPEN, State.PAUSED, State.CLOSED]
    round, now = lock(round, "published", *states)
    if round.playoff and Halt.objects.filter(round=round, resumed_at=None).exists():
        raise Refused(
            Code.CONFLICT, gettext("A wrong puzzle is being replaced. Go on with the race first.")
        )
    # Once published, a corrected puzzle's boards would keep the verdicts of no known solution.
    if (
        round.puzzles.filter(version__gt=1, definition__proof="")
        .exclude(definition__link="")
        .exists()
    ):
        raise Refused(
            Code.CONFLICT, gettext("The linked puzzles are still being solved. Try again soon.")
        )
    if not round.paper and state_of(round, now) is not State.CLOSED:
        if anyone_can_solve(round, now):
            raise Refused(Code.CONFLICT, gettext("Someone can still solve. Close the round first."))
        ClockStep.objects.create(round=round, step=Step.STOP, at=now)
    Round.objects.filter(pk=round.pk).update(published_at=now)
    _announce(round, actor, "published")


@transaction.atomic
def finalize(round: Round, actor: User) -> None:
    """End disputes."""
    round, now = lock(round, "made final", State.PUBLISHED)
    # A dispute is opened under the same lock, so none can slip in after this count.
    if waiting := Dispute.objects.filter(attempt__round=round, status=Dispute.Status.OPEN).count():
        said = ngettext(
            "%(count)s dispute is still open. Answer each in the judge's queue.",
            "%(count)s disputes are still open. Answer each in the judge's queue.",
            waiting,
        )
        raise Refused(Code.CONFLICT, said % {"count": waiting})
    Round.objects.filter(pk=round.pk).update(finalized_at=now)
    _announce(round, actor, "finalized")


ACTIONS: dict[str, Callable[[Round, User], None]] = {
    "open": open_now,
    "pause": pause,
    "resume": resume,
    "close": close,
    "publish": publish,
    "finalize": finalize,
}
