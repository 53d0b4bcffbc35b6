"""What outages took from a contest's clocks, and giving it back."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext

from competition.models import AttemptStep, Outage, Round, Settlement, Timetable, User
from competition.permissions import UNDER_WAY
from competition.refusals import Code, Refused
from competition.scoring.clock import Clock, Phase, Step
from competition.services import audit, locks, notices
from competition.services.running import extensions, rounds
from competition.words import in_english

CONSIDERED = 50  # the latest outages
RECENT = timedelta(minutes=10)  # for so long, one that needs no decision is still shown


@dataclass(frozen=True)
class Loss:
    """The seconds for which a round's clocks ran during an outage, and which they can get back."""

    round: Round
    shared: int  # by the round's clock, or by its window if that is still open
    own: dict[int, int]  # by entrant: all that they lost in a window, or else what `shared` lacks
    reopens: bool  # some of those clocks have stopped since

    @property
    def seconds(self) -> int:
        """The most that any clock gets."""
        own = max(self.own.values(), default=0)
        return max(self.shared, own) if self.round.window else self.shared + own


@dataclass(frozen=True)
class Report:
    outage: Outage
    offers: list[Loss]
    settlements: list[Settlement]


def _ran(clock: Clock, outage: Outage) -> int:
    ran = clock.read(outage.ended_at).used - clock.read(outage.began_at).used
    return math.ceil(min(ran, extensions.MAX_EXTRA).total_seconds())


def _loss(outage: Outage, round: Round, timetable: Timetable, now: datetime) -> Loss:
    def stopped(clock: Clock) -> bool:
        return clock.read(now).phase is Phase.STOPPED

    shared = 0 if round.window and stopped(round.clock) else _ran(round.clock, outage)
    own, reopens = {}, bool(shared) and stopped(round.clock)
    for entrant_id in timetable.own_ticks.get(round.pk, ()):
        if not timetable.finished_at(round, entrant_id):
            clock = timetable.clock(round, entrant_id)
            if (seconds := _ran(clock, outage) - (0 if round.window else shared)) > 0:
                own[entrant_id] = seconds
                reopens = reopens or stopped(clock)
    return Loss(round, shared, own, reopens)


def _can_take_time(round: Round) -> bool:
    timed = round.allowance and round.clock.ticks
    return bool(timed) and not (round.published_at or round.cancelled_at)


def of_contest(contest_id: int, timetable: Timetable, now: datetime) -> list[Report]:
    """Newest first: those that await an organizer's decision, and recent ones."""
    timed = list(filter(_can_take_time, timetable.rounds.values()))
    since = min([now - RECENT, *(round.clock.ticks[0].at for round in timed)])
    outages = list(Outage.objects.filter(ended_at__gt=since)[:CONSIDERED])
    if not outages:
        return []
    made = Settlement.objects.filter(round__contest_id=contest_id, outage__in=outages)
    settled = {(s.outage_id, s.round_id): s for s in made.select_related("round").order_by("pk")}
    unsettled = [(o, round) for o in outages for round in timed if (o.pk, round.pk) not in settled]
    if any(round.window for _, round in unsettled):
        timetable = Timetable.load(contest_id)
    losses = [(outage, _loss(outage, round, timetable, now)) for outage, round in unsettled]
    reports = []
    for outage in outages:
        offers = [loss for its, loss in losses if its is outage and loss.seconds]
        settlements = [each for each in settled.values() if each.outage_id == outage.pk]
        if offers or max([outage.ended_at, *(each.at for each in settlements)]) > now - RECENT:
            reports.append(Report(outage, offers, settlements))
    return reports


def _lock(round: Round, outage_id: int) -> tuple[Outage, Loss, datetime]:
    round, now = rounds.lock(round, "given time back", *UNDER_WAY)
    outage = Outage.objects.select_for_update().filter(pk=outage_id).first()
    if outage is None:
        raise Refused(Code.MISSING, gettext("There is no such outage."))
    if earlier := outage.settlements.filter(round=round).first():
        reason = (
            gettext("The time of that outage has already been given back.")
            if earlier.seconds
            else gettext("The time of that outage has already been dismissed.")
        )
        raise Refused(Code.CONFLICT, reason)
    loss = _loss(outage, round, Timetable.load(round.contest_id), now)
    if not (_can_take_time(round) and loss.seconds):
        raise Refused(
            Code.CONFLICT, gettext("That outage took no time that this round can get back.")
        )
    return outage, loss, now


def _settle(outage: Outage, loss: Loss, now: datetime, actor: User, seconds: int) -> None:
    round = loss.round
    outage.settlements.create(round=round, seconds=seconds, at=now)
    audit.record(
        round.contest_id,
        actor,
        "outage.given_back" if seconds else "outage.dismissed",
        round=round.slug,
        began_at=outage.began_at.isoformat(timespec="seconds"),
        lasted=outage.seconds,
        seconds=seconds,
    )


@transaction.atomic
def give_back(round: Round, outage_id: int, actor: User) -> int:
    """Each clock gets what it lost, unless its entrant has declared Finished. Gives the most."""
    outage, loss, now = _lock(round, outage_id)
    round, shared = loss.round, timedelta(seconds=loss.shared)
    attempts = locks.attempt_ids({(round.pk, entrant_id) for entrant_id in loss.own})
    AttemptStep.objects.bulk_create(
        AttemptStep(
            attempt_id=attempts[round.pk, pk], step=Step.EXTEND, at=now, extra=timedelta(seconds=s)
        )
        for pk, s in loss.own.items()
    )
    if shared and round.window:
        round.steps.create(step=Step.WIDEN, at=now, extra=shared)
    elif shared:
        extensions.extend_all(
            round, shared, f"{in_english(Outage.Cause(outage.cause).label)}.", actor
        )
    _settle(outage, loss, now, actor, loss.seconds)
    notices.contest_changed(round.contest_id)
    return loss.seconds


@transaction.atomic
def dismiss(round: Round, outage_id: int, actor: User) -> None:
    """Leave the clocks as they are, and end the offer."""
    _settle(*_lock(round, outage_id), actor, 0)
