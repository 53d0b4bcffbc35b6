"""A playoff's players, their draft, and its wrong puzzles. What they hand in is a `Try`."""

from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.db import models
from django.db.models import QuerySet

from competition.models.boards import Try
from competition.models.contests import Round
from competition.models.people import Entrant
from competition.models.prepared import Among, Argument, Prepared
from competition.models.puzzles import Puzzle
from competition.scoring import playoffs
from competition.scoring.clock import ZERO
from competition.scoring.races import Entry, Race, Stoppage


class Seed(models.Model):
    """A player's place in a playoff, as the preliminary standings gave it, and their turn."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="seeds")
    position = models.PositiveSmallIntegerField()
    # None until the playoff that feeds this one has its winner.
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="seeds")
    rank = models.PositiveIntegerField()
    total = models.DecimalField(max_digits=16, decimal_places=6)  # that the offset goes by
    pick = models.ForeignKey(Puzzle, models.SET_NULL, null=True, related_name="+")
    slot = models.PositiveSmallIntegerField(null=True)  # from 1
    discard = models.ForeignKey(Puzzle, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["round", "position"], name="one_seed")]


class Halt(models.Model):
    """A puzzle of a race was found to be wrong."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="halts")
    slot = models.PositiveSmallIntegerField()
    at = models.DateTimeField()
    replacement = models.ForeignKey(Puzzle, models.CASCADE, null=True, related_name="+")
    resumed_at = models.DateTimeField(null=True)
    restart = models.DurationField(null=True)  # what the race's time went back to

    class Meta:
        ordering = ["pk"]


@Prepared
def _seeds(rounds: Argument) -> QuerySet[Seed, Any]:
    seeds = Seed.objects.filter(Among("round", rounds))
    return seeds.values_list("entrant_id", "total", "slot", "pick__slug", "pick__points")


@Prepared
def _tries(rounds: Argument) -> QuerySet[Try, Any]:
    tries = Try.objects.filter(Among("board__attempt__round", rounds))
    return tries.values_list("board__attempt__entrant", "at", "board__puzzle__slug", "correct")


@Prepared
def _halts(rounds: Argument) -> QuerySet[Halt, Any]:
    halts = Halt.objects.filter(Among("round", rounds))
    return halts.values_list("at", "slot", "replacement__slug", "resumed_at", "restart")


def race_of(round: Round) -> Race:
    """One query, until the round has a start."""
    rules, seeds = round.playoff_rules, _seeds([round.pk])
    picks = sorted((slot or 0, slug, points) for _, _, slot, slug, points in seeds if slug)
    worth = sum((points for *_, points in picks), Decimal(0))
    seconds = playoffs.offsets([total for _, total, *_ in seeds], worth)
    starts = zip(seeds, seconds, strict=True)
    race = Race(
        [slug for _, slug, _ in picks],
        {entrant_id: timedelta(seconds=s) for (entrant_id, *_), s in starts if entrant_id},
        timedelta(seconds=rules.check_seconds),
        rules.finishers if rules.seeds else max(1, len(seeds) - 1),
    )
    if not round.clock.ticks:
        return race
    entries = defaultdict(list)
    for pk, at, slug, correct in _tries([round.pk]):
        entries[pk].append(Entry(at, slug, correct))
    return replace(
        race,
        order=race.order if rules.seeds else list(round.puzzles.values_list("slug", flat=True)),
        entries={pk: sorted(own) for pk, own in entries.items()},
        stoppages=[
            Stoppage(at, slot - 1, slug, resumed_at, restart or ZERO)
            for at, slot, slug, resumed_at, restart in _halts([round.pk])
        ],
    )
