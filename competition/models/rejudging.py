"""What a board is graded against, and grading it again."""

from django.db import models
from django.utils.translation import gettext_lazy

from competition.models.accounts import User
from competition.models.boards import Attempt
from competition.models.contests import Round
from competition.models.puzzles import Puzzle


class Sighting(models.Model):
    """An entrant was sent a version of a puzzle while their clock ran."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="sightings", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="sightings")
    version = models.PositiveIntegerField()
    at = models.DateTimeField()
    credited = models.BooleanField(default=False)  # not sent, but an organizer had it count

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["attempt", "puzzle", "version"], name="one_sighting")
        ]


class Rejudge(models.Model):
    """New verdicts for a round or one of its puzzles, held back until a judge applies them."""

    class State(models.TextChoices):
        PREPARING = "preparing", gettext_lazy("Preparing")
        READY = "ready", gettext_lazy("Ready")
        APPLIED = "applied", gettext_lazy("Applied")
        DISCARDED = "discarded", gettext_lazy("Discarded")

    round = models.ForeignKey(Round, models.CASCADE, related_name="rejudges")
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, null=True, related_name="rejudges")
    reason = models.TextField()
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()
    state = models.CharField(max_length=10, choices=State, default=State.PREPARING)
    working_until = models.DateTimeField(null=True)  # a worker's claim, which lapses if it dies
    boards = models.PositiveIntegerField(default=0)  # how many have been graded
    tokens = models.JSONField(default=dict)  # the revisions that the preview was made from
    findings = models.JSONField(default=dict)  # the verdicts and tries that differ
    moves = models.JSONField(default=dict)  # what they would change; entrants are named by id

    class Meta:
        ordering = ["-pk"]
