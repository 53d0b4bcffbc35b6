"""The clock is data: what it shows at any moment follows from a list of steps."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum


class Step(StrEnum):
    START = "start"
    PAUSE = "pause"
    RESUME = "resume"
    STOP = "stop"


class Phase(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    PAUSED = "paused"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Reading:
    phase: Phase
    left: timedelta | None  # None: there is no limit
    changes_at: datetime | None  # when the phase will change with no one acting


@dataclass(frozen=True)
class Clock:
    allowance: timedelta | None
    steps: tuple[tuple[datetime, Step], ...]  # in order, in UTC; a start may lie ahead

    def stopped_at(self, moment: datetime) -> "Clock":
        """This clock for an entrant who finished at that moment."""
        earlier = tuple(step for step in self.steps if step[0] <= moment)
        return replace(self, steps=(*earlier, (moment, Step.STOP)))

    def read(self, at: datetime) -> Reading:
        """A clock runs from its start, inclusive, to its deadline, exclusive."""
        stopped = Reading(Phase.STOPPED, timedelta(0), None)
        phase, left, since, next_step = Phase.WAITING, self.allowance, at, None
        for moment, step in self.steps:
            if moment > at:
                next_step = moment
                break
            if phase is Phase.RUNNING and left is not None:
                left -= moment - since
            if step is Step.STOP or (left is not None and left <= timedelta(0)):
                return stopped
            phase, since = Phase.PAUSED if step is Step.PAUSE else Phase.RUNNING, moment
        if phase is not Phase.RUNNING or left is None:
            return Reading(phase, left, next_step)
        deadline = since + left
        if at >= deadline:
            return stopped
        return Reading(phase, deadline - at, min(deadline, next_step or deadline))
