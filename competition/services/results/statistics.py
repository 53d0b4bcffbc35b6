"""How a round went: each puzzle's solve rate and times, and scores over time."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import accumulate
from statistics import quantiles

from django.utils.translation import gettext

from competition import permissions
from competition.models import Edit, Round, Verdict
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.scoring.clock import Clock
from competition.services import revisions
from competition.services.results import showing, standings
from competition.services.results.scores import Records

Course = Sequence[tuple[float, Decimal]]  # seconds on an entrant's clock, and their score by then


@dataclass(frozen=True)
class PuzzleFigures:
    slug: str
    solved: int
    # Of the solvers' seconds from first mark to last: least, quartile, median, quartile, most.
    seconds: Sequence[float]


@dataclass(frozen=True)
class Statistics:
    entrants: int  # who made a mark in the round
    puzzles: list[PuzzleFigures]
    courses: Mapping[int, Course]  # by entrant


def of(access: Access) -> Statistics:
    """For those whose standings have the round. A freeze hides them all."""
    round, staff = access.round, permissions.is_staff(access.member)
    if not staff and (not permissions.in_standings(access) or showing.frozen_at(round.contest)):
        raise Refused(
            Code.FORBIDDEN, gettext("This round's statistics are not shown at the moment.")
        )
    checked_only = not staff and bool(standings.untold([round]))
    tokens = revisions.tokens(round.contest_id)
    return revisions.once(
        ("statistics", round.pk, checked_only),
        (tokens.get(""), tokens.get(round.slug)),
        lambda: _gather(round, checked_only),
    )


def _spread(seconds: list[float]) -> list[float]:
    if len(seconds) < 2:
        return seconds * 5
    return [min(seconds), *quantiles(seconds, method="inclusive"), max(seconds)]


def _gather(round: Round, checked_only: bool) -> Statistics:
    records = Records([round])
    round, where = (
        records.timetable.rounds[round.slug],
        ("board__attempt__entrant", "board__puzzle"),
    )
    own = {"board__attempt__round": round, "board__is_copy": False}
    firsts = Edit.objects.filter(**own, seq=1).values_list(*where, "arrived_at")
    lasts = Verdict.objects.current().filter(**own).values_list(*where, "edited_at")
    began = {(entrant_id, pk): at for entrant_id, pk, at in firsts}
    ended = {(entrant_id, pk): at for entrant_id, pk, at in lasts}

    entrant_ids = {entrant_id for entrant_id, _ in began}
    solved: defaultdict[str, int] = defaultdict(int)
    spans, courses = defaultdict(list), {}
    for entrant_id in entrant_ids:
        sheet = records.sheet(round, entrant_id, checked_only=checked_only)
        clock, gains = records.timetable.clock(round, entrant_id), []

        def used(at: datetime, clock: Clock = clock) -> float:
            return clock.read(at).used.total_seconds()

        for pk, (slug, _) in records.stakes[round.pk].items():
            line, last = sheet.lines[slug], ended.get((entrant_id, pk))
            solved[slug] += line.solved
            if line.solved and last:
                spans[slug].append(used(last) - used(began[entrant_id, pk]))
            if line.points and last:
                gains.append((used(last), line.points))
        # The bonus, and whatever staff added, come when the clock stops.
        rest = sheet.score.total - sum(points for _, points in gains)
        stopped = records.timetable.finished_at(round, entrant_id)
        gains.sort()
        if rest:
            gains.append((max([used(stopped) if stopped else 0, *(at for at, _ in gains)]), rest))
        totals = accumulate(points for _, points in gains)
        courses[entrant_id] = [(at, total) for (at, _), total in zip(gains, totals, strict=True)]
    puzzles = [
        PuzzleFigures(slug, solved[slug], _spread(spans[slug]))
        for slug, _ in records.stakes[round.pk].values()
    ]
    return Statistics(len(entrant_ids), puzzles, courses)
