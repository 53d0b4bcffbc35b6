"""Contests, their rounds, and the steps of each round's clock."""

from datetime import timedelta
from functools import cached_property

from django.db import models
from django.utils import timezone

from competition.scoring.bonus import BonusRule
from competition.scoring.clock import Clock, Step, Tick
from competition.scoring.playoffs import Rules
from competition.scoring.stages import Course

SLUG = r"[A-Za-z0-9][A-Za-z0-9._-]{0,49}"


class EntrantKind(models.TextChoices):
    TEAMS = "teams"
    INDIVIDUALS = "individuals"


class Showing(models.TextChoices):
    """Which scores those who are not staff see in the standings."""

    HIDDEN = "hidden"
    PUBLISHED = "published"
    LIVE = "live"


def this_year() -> int:
    return timezone.now().year


class Contest(models.Model):
    slug = models.CharField(max_length=50, unique=True)
    title = models.CharField(max_length=200)
    tie_breaks = models.JSONField(null=True)
    best_rounds = models.PositiveSmallIntegerField(null=True)
    year = models.PositiveSmallIntegerField(default=this_year)  # for the age categories
    standings = models.CharField(max_length=10, choices=Showing, default=Showing.PUBLISHED)


class Round(models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="rounds")
    position = models.PositiveIntegerField()
    slug = models.CharField(max_length=50)
    title = models.CharField(max_length=200)
    instructions = models.TextField(blank=True)
    entrants = models.CharField(max_length=20, choices=EntrantKind)
    allowance = models.DurationField(null=True)
    window = models.DurationField(null=True)  # from the start; each entrant starts within it
    require_filled = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    paper = models.BooleanField(default=False)
    bonus = models.JSONField(null=True)
    tie_break = models.BooleanField(default=False)  # counts in no total
    # With instant checks: the percentage left after one wrong try, after two, and so on.
    feedback = models.JSONField(null=True)
    stages = models.JSONField(null=True)
    playoff = models.JSONField(null=True)
    dispute_window = models.DurationField(null=True)  # from publication; none: until it is final
    setup = models.PositiveIntegerField(default=1)  # raised to have waiting solvers' pages reload
    published_at = models.DateTimeField(null=True)
    finalized_at = models.DateTimeField(null=True)
    cancelled_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["contest", "slug"], name="one_round_a_slug")]

    @cached_property
    def clock(self) -> Clock:
        """That of every entrant with no steps of their own, or else that of the window."""
        ticks = tuple(Tick(row.at, Step(row.step), row.extra) for row in self.steps.all())
        return Clock(self.window or self.allowance, ticks)

    @cached_property
    def course(self) -> Course:
        return Course.from_json(self.stages or ())

    @property
    def playoff_rules(self) -> Rules:
        return Rules(**self.playoff or {})

    @property
    def gives_places(self) -> bool:
        """Whether it is a playoff that moves ranks, and so is no column of the standings."""
        return bool(self.playoff and self.playoff["seeds"])

    @property
    def bonus_rule(self) -> BonusRule | None:
        return BonusRule.from_json(self.bonus) if self.bonus else None

    @property
    def gives_feedback(self) -> bool:
        return self.feedback is not None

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
    extra = models.DurationField(default=timedelta)

    class Meta:
        ordering = ["at", "pk"]
