"""The part of a round that one person has at one moment, where they do not have all of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy

from competition.models import Round, Timetable
from competition.refusals import Code, Refused
from competition.scoring.clock import Phase
from competition.scoring.races import Doing
from competition.words import Text

HIDDEN = gettext_lazy("That puzzle is not open to you at the moment.")
_HANDED_IN = gettext_lazy("This puzzle is handed in.")
_BEING_CHECKED = gettext_lazy("This board is being checked.")


@dataclass(frozen=True)
class Scope:
    """Puzzles are named by slug."""

    shown: tuple[str, ...]
    open: tuple[str, ...]  # to change
    locked: Mapping[str, Text]  # why others, which the person knows of, cannot be changed
    status: Mapping[str, Any]
    solutions: tuple[str, ...] = ()
    room: str = ""  # teammates talk only within one; "" is heard by all
    changes_at: datetime | None = None  # with no one acting
    ticking: Mapping[str, Any] = field(default_factory=dict, compare=False)  # more status

    def require_open(self, slug: str) -> None:
        if slug in self.locked:
            raise Refused(Code.CONFLICT, self.locked[slug])
        if slug not in self.open:
            raise Refused(Code.FORBIDDEN, HIDDEN)

    def as_json(self) -> dict[str, Any]:
        lists = {"shown": self.shown, "open": self.open, "solutions": self.solutions}
        return {**lists, **self.status, **self.ticking}


def in_stages(
    round: Round, timetable: Timetable, entrant_id: int, person: int, at: datetime
) -> Scope:
    course, journeys = round.course, timetable.journeys(round)
    now = course.follow(journeys.moves.get(entrant_id, ()), at)
    here = now.of(person)
    return Scope(
        shown=journeys.puzzles_in(course.in_sight(now, person)),
        open=journeys.puzzles_in({here} - now.handed_in),
        locked=dict.fromkeys(journeys.puzzles_in(now.handed_in), _HANDED_IN),
        status={"stage": here, "moves": now.moves},
        solutions=journeys.puzzles_in(course.solved_in_sight(now)),
        room="" if course.together else here or f"#{person}",
    )


def in_race(round: Round, timetable: Timetable, entrant_id: int, at: datetime) -> Scope:
    race, clock = timetable.race(round), timetable.clock(round, entrant_id)
    lane = race.lane(entrant_id, clock, at)
    shown = (lane.puzzle,) if lane.puzzle else ()
    solving, running = lane.doing is Doing.SOLVING, clock.read(at).phase is Phase.RUNNING
    return Scope(
        shown=shown,
        open=shown if solving else (),
        locked={} if solving else dict.fromkeys(shown, _BEING_CHECKED),
        status={
            "doing": lane.doing,
            "solved": len(lane.solved),
            "slots": len(race.order),
            "wrong": lane.wrong,
            "halted": race.halted(at),
        },
        changes_at=at + lane.wait if lane.wait and running else None,
        ticking={"wait": None if lane.wait is None else lane.wait.total_seconds()},
    )
