"""How entrants go through the stages of a round."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.db.models import QuerySet

from competition.models.accounts import User
from competition.models.boards import Attempt
from competition.models.contests import Round
from competition.models.prepared import Among, Argument, Prepared
from competition.models.puzzles import Puzzle
from competition.scoring.stages import Act, Move


class Passage(models.Model):
    """Where everyone is follows from these rows, at any moment."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="passages")
    act = models.CharField(max_length=10, choices=[(act.value, act.value) for act in Act])
    stage = models.CharField(max_length=50)
    person = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")  # none: all
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()

    class Meta:
        ordering = ["pk"]


def _passages(rounds: Argument, *entrants: Argument) -> QuerySet[Passage, Any]:
    whose = (Among("attempt__entrant", each) for each in entrants)
    rows = Passage.objects.filter(Among("attempt__round", rounds), *whose)
    return rows.values_list("attempt__entrant", "at", "act", "stage", "person")


_OF_ALL, _OF_SOME = Prepared(_passages), Prepared(_passages)


@Prepared
def _stages(rounds: Argument) -> QuerySet[Puzzle, Any]:
    return Puzzle.objects.filter(Among("round", rounds)).values_list("slug", "stage")


@dataclass(frozen=True)
class Journeys:
    """What is on record of one round with stages."""

    stages: Mapping[str, str]  # of each puzzle, by slug
    moves: Mapping[int, Sequence[Move]]  # by entrant

    @classmethod
    def load(cls, round: Round, entrant_ids: Collection[int] | None) -> "Journeys":
        rows = _OF_ALL([round.pk]) if entrant_ids is None else _OF_SOME([round.pk], entrant_ids)
        moves = defaultdict(list)
        for entrant_id, at, act, stage, person in rows:
            moves[entrant_id].append(Move(at, Act(act), stage, person))
        named = _stages([round.pk])
        return cls({slug: round.course.stage_of(stage) for slug, stage in named}, dict(moves))

    def puzzles_in(self, stages: Collection[str | None]) -> tuple[str, ...]:
        return tuple(slug for slug, stage in self.stages.items() if stage in stages)
