"""What a playoff asks of its round's clock: no start before the draft, and an early end."""

from datetime import datetime

from django.utils.translation import gettext

from competition.models import Round, Seed, Timetable
from competition.refusals import Code, Refused
from competition.scoring.clock import Phase, Step


def require_ready(round: Round) -> None:
    seeds = list(Seed.objects.filter(round=round))
    if not seeds or not all(seed.entrant_id for seed in seeds):
        raise Refused(Code.CONFLICT, gettext("Seed the players first, on the round's Playoff tab."))
    if round.playoff_rules.seeds and not all(seed.pick_id for seed in seeds):
        raise Refused(Code.CONFLICT, gettext("The draft is not over yet."))


def settle(round: Round, now: datetime) -> None:
    """Set the stop for when the deciding check ends. Call it with the round's clock locked.

    The stop is a step that lies ahead, so it needs no task. A pause or a halt takes it back.
    """
    round.steps.filter(step=Step.STOP, at__gt=now).delete()
    timetable = Timetable.load(round.contest_id, ())
    round = timetable.rounds[round.slug]
    race = timetable.race(round)
    if timetable.phase(round, now) is Phase.RUNNING and not race.halted(now):
        wait = race.ends_in(list(timetable.lanes(round, now).values()))
        if wait is not None:
            round.steps.create(step=Step.STOP, at=now + wait)
