"""Contests, their rounds, and the steps of each round's clock."""

from functools import cached_property

from django.db import models

from competition.scoring.clock import Clock, Step

SLUG = r"[A-Za-z0-9][A-Za-z0-9._-]{0,49}"


class EntrantKind(models.TextChoices):
    TEAMS = "teams"
    INDIVIDUALS = "individuals"


class Contest(models.Model):
    slug = models.CharField(max_length=50, unique=True)
    title = models.CharField(max_length=200)
    tie_breaks = models.JSONField(null=True)


class Round(models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="rounds")
    position = models.PositiveIntegerField()
    slug = models.CharField(max_length=50)
    title = models.CharField(max_length=200)
    instructions = models.TextField(blank=True)
    entrants = models.CharField(max_length=20, choices=EntrantKind)
    allowance = models.DurationField(null=True)
    require_filled = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    paper = models.BooleanField(default=False)
    bonus = models.JSONField(null=True)
    published_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["contest", "slug"], name="one_round_a_slug")]

    @cached_property
    def clock(self) -> Clock:
        return Clock(self.allowance, tuple((row.at, Step(row.step)) for row in self.steps.all()))

    @property
    def for_teams(self) -> bool:
        return self.entrants == EntrantKind.TEAMS

    @property
    def minutes(self) -> float | None:
        return None if self.allowance is None else self.allowance.total_seconds() / 60


class ClockStep(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="steps")
    step = models.CharField(max_length=10, choices=[(step.value, step.value) for step in Step])
    at = models.DateTimeField()

    class Meta:
        ordering = ["at", "pk"]
