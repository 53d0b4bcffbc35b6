"""A playoff's outcome, with the rulings and rejudges that lie over its checks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from django.utils import timezone

from competition.models import Round, Timetable
from competition.scoring import races
from competition.scoring.marking import Outcome, Work
from competition.scoring.races import Entry, Lane
from competition.scoring.sheet import RoundScore

Works = Mapping[int, Mapping[str, Work]]  # by entrant and puzzle

_WRONG = (Outcome.WRONG, Outcome.MINOR, Outcome.MAJOR)
_LEAST = timedelta(milliseconds=1)


def _as_ruled(entries: Sequence[Entry], work: Mapping[str, Work]) -> list[Entry]:
    """A board that is ruled right was so when it was last handed in."""
    ruled: list[Entry] = []
    for puzzle, its in work.items():
        own = [entry for entry in entries if entry.puzzle == puzzle]
        for number, (entry, correct) in enumerate(zip(own, its.tries, strict=False), 1):
            upheld = its.ruling is Outcome.RIGHT and number == len(own)
            ruled.append(entry._replace(correct=upheld or (correct and its.ruling not in _WRONG)))
    return ruled


def lanes(
    round: Round, timetable: Timetable, works: Works, barred: Collection[int]
) -> dict[int, Lane]:
    """In the order of their places. Those who are disqualified come last.

    A check counts before it is over, since scores are kept and its end changes no row.
    """
    race, now = timetable.race(round), timezone.now()
    race = replace(
        race, entries={pk: _as_ruled(own, works[pk]) for pk, own in race.entries.items()}
    )
    found = {pk: race.lane(pk, timetable.clock(round, pk), now) for pk in race.offsets}
    found = {pk: replace(lane, solved=lane.right) for pk, lane in found.items()}
    return {pk: found[pk] for pk in sorted(races.places(found), key=lambda pk: pk in barred)}


def scores(
    round: Round, placed: Mapping[int, Lane], worth: Sequence[Decimal]
) -> dict[int, RoundScore]:
    """For the standings. With seeds the points are only the order, and count in no total."""
    if round.playoff_rules.seeds:
        return {pk: RoundScore(Decimal(-place)) for place, pk in enumerate(placed, 1)}

    def score(solved: Sequence[timedelta]) -> RoundScore:
        left = max(_LEAST, (round.allowance or _LEAST) - solved[-1])
        points = sum(worth[: len(solved)], Decimal(0))
        return RoundScore(points, solved=len(solved), seconds_left=left.total_seconds())

    return {pk: score(lane.solved) for pk, lane in placed.items() if lane.solved}
