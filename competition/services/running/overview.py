"""A contest's day at a glance, for staff: each round's clock, the work in hand, who is there."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from competition import permissions
from competition.models import Member, Timetable, Worker
from competition.permissions import Access, State
from competition.scoring.clock import Phase
from competition.services.monitoring import workers
from competition.services.running import outages, presence, questions

_URGENCY = [(State.OPEN, State.PAUSED), (State.CLOSED,), (State.WAITING,)]


@dataclass(frozen=True)
class RoundOverview:
    access: Access
    extended: int  # entrants with extra time of their own whose clocks are under way
    extended_seconds: float  # the most that any of them has left


@dataclass(frozen=True)
class Overview:
    rounds: dict[str, RoundOverview]
    online: int
    questions: int  # that await an answer
    queues: dict[str, workers.Queue]
    workers: list[Worker]
    outages: list[outages.Report]

    @property
    def current(self) -> Access | None:
        """The round that most needs the director. Practice is open all day, so it comes last."""
        accesses = [each.access for each in self.rounds.values()]
        scored = [access for access in accesses if not access.round.practice] or accesses
        urgent = (access for states in _URGENCY for access in scored if access.state in states)
        return next(urgent, scored[-1] if scored else None)


def _of_round(access: Access, timetable: Timetable, now: datetime) -> RoundOverview:
    round = access.round
    readings = (timetable.clock(round, pk).read(now) for pk in timetable.extended(round))
    left = [
        reading.left.total_seconds()
        for reading in readings
        if reading.left and reading.phase in (Phase.RUNNING, Phase.PAUSED)
    ]
    return RoundOverview(access, len(left), max(left, default=0))


def of(member: Member) -> Overview:
    permissions.require_staff(member)
    timetable, now = Timetable.load(member.contest_id, ()), timezone.now()
    accesses = permissions.access_at(member, timetable, now)
    return Overview(
        {slug: _of_round(access, timetable, now) for slug, access in accesses.items()},
        len(presence.connected(member.contest_id)),
        questions.waiting(member).count(),
        workers.queues(member.contest_id),
        workers.alive(),
        outages.of_contest(member.contest_id, timetable, now),
    )
