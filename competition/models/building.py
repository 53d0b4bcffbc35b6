"""Puzzles that are on their way into a round."""

from django.db import models
from django.utils.translation import gettext

from competition.models.contests import Round
from competition.models.people import Member
from competition.models.puzzles import Puzzle
from solvers.joints import joint_named


class Commission(models.Model):
    """One puzzle, or one group, for the worker to generate. The row goes once the round has it."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="commissions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    genre = models.CharField(max_length=100)
    rows = models.PositiveSmallIntegerField()
    columns = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=10)
    points = models.DecimalField(max_digits=8, decimal_places=2)
    joint = models.CharField(max_length=50, blank=True, default="")  # the rule of a group
    lineup = models.JSONField(default=list)  # each member's genre, points and stage
    percent = models.PositiveSmallIntegerField(default=0)  # of a group's making
    working_until = models.DateTimeField(null=True)  # a worker's claim, which lapses if it dies
    failure = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    @property
    def subject(self) -> str:
        if self.joint:
            count, title = len(self.lineup), joint_named(self.joint).title
            return gettext("group of %(count)s linked puzzles (%(title)s)") % {
                "count": count,
                "title": title,
            }
        return gettext("%(genre)s of %(size)s") % {
            "genre": self.genre,
            "size": f"{self.rows} \N{MULTIPLICATION SIGN} {self.columns}",
        }


class Renewal(models.Model):
    """A public puzzle that the worker is to replace. The row goes once it has."""

    puzzle = models.OneToOneField(Puzzle, models.CASCADE, related_name="+")
    failures = models.PositiveSmallIntegerField(default=0)
    working_until = models.DateTimeField(null=True)  # a worker's claim, which lapses if it dies
    failure = models.TextField(blank=True)  # once it is given up

    class Meta:
        ordering = ["pk"]


class PuzzleUpload(models.Model):
    """Links and files that an organizer is previewing. It goes when they are added or discarded."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="puzzle_uploads")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    offers = models.JSONField()
