"""All the clocks of a contest, read once so that they can be asked about any moment."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from competition.models.boards import Attempt
from competition.models.contests import Round
from competition.scoring.clock import Clock


@dataclass(frozen=True)
class Timetable:
    rounds: Mapping[str, Round]
    finishes: Mapping[tuple[int, int], datetime]  # by round and entrant

    @classmethod
    def load(cls, contest_id: int, entrant_ids: Collection[int] | None = None) -> "Timetable":
        """With `entrant_ids`, only those entrants' clocks are known."""
        rounds = Round.objects.filter(contest_id=contest_id).prefetch_related("steps")
        finished = Attempt.objects.filter(round__contest_id=contest_id, finished_at__isnull=False)
        if entrant_ids is not None:
            finished = finished.filter(entrant_id__in=entrant_ids)
        return cls(
            {round.slug: round for round in rounds},
            {(a.round_id, a.entrant_id): a.finished_at for a in finished if a.finished_at},
        )

    def finished_at(self, round: Round, entrant_id: int | None) -> datetime | None:
        return None if entrant_id is None else self.finishes.get((round.pk, entrant_id))

    def clock(self, round: Round, entrant_id: int | None) -> Clock:
        finished_at = self.finished_at(round, entrant_id)
        return round.clock.stopped_at(finished_at) if finished_at else round.clock

    def next_change(self, at: datetime) -> datetime | None:
        """The next set start or deadline."""
        moments = (round.clock.read(at).changes_at for round in self.rounds.values())
        return min((moment for moment in moments if moment), default=None)
