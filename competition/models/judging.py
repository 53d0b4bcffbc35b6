"""What goes into scores beside verdicts and clocks."""

from django.db import models
from django.utils.translation import gettext_lazy

from competition.models.accounts import User
from competition.models.boards import Attempt, AttemptStep, Board
from competition.models.contests import Contest, Round
from competition.models.people import Entrant
from competition.models.puzzles import Puzzle
from competition.scoring.clock import Step
from competition.scoring.marking import Outcome


class Claim(models.Model):
    """WRONG PUZZLE, written beside one version of a puzzle. Withdrawing it deletes the row."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="claims", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="claims")
    version = models.PositiveIntegerField()
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["attempt", "puzzle"], name="one_claim")]


class RulingQuerySet(models.QuerySet["Ruling"]):
    def with_lapse(self) -> "RulingQuerySet":
        """Adds `lapsed`: whether what was ruled on has changed since.

        The board has moved on, its claim has been upheld for everyone, or the clock that gave a
        bonus has been reopened.
        """
        attempt, at = models.OuterRef("attempt"), models.OuterRef("at")
        own = {"attempt": attempt, "puzzle": models.OuterRef("puzzle")}
        moved = Board.objects.filter(**own, is_copy=False, seq__gt=models.OuterRef("seq"))
        upheld = Claim.objects.filter(
            **own,
            puzzle__decisions__kind=Decision.Kind.FAULTY,
            puzzle__decisions__version=models.F("version"),
            puzzle__decisions__at__gt=at,
            puzzle__decisions__reversed_at=None,
        )
        reopened = AttemptStep.objects.filter(attempt=attempt, step=Step.EXTEND, at__gt=at)
        return self.annotate(
            lapsed=models.Case(
                models.When(puzzle=None, then=models.Exists(reopened)),
                default=models.Exists(moved) | models.Exists(upheld),
                output_field=models.BooleanField(),
            )
        )


class Ruling(models.Model):
    """A judge's word on a board or, with no puzzle, on a bonus. The latest one holds."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="rulings")
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, null=True, related_name="rulings")
    # The board that the judge saw. If a reopening lets it move on, the ruling lapses.
    seq = models.PositiveIntegerField(default=0)
    # Blank lifts the rulings before it. A bonus is ruled in points.
    outcome = models.CharField(
        max_length=10, choices=[(o.value, o.value) for o in Outcome], blank=True
    )
    points = models.DecimalField(max_digits=10, decimal_places=2, null=True)
    reason = models.TextField()
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()

    objects = RulingQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]


class DecisionQuerySet(models.QuerySet["Decision"]):
    def standing(self) -> "DecisionQuerySet":
        return self.filter(reversed_at=None)


class Decision(models.Model):
    """A measure that staff take for a reason, and can reverse."""

    class Kind(models.TextChoices):
        CANCEL_ROUND = "cancel_round", gettext_lazy("Cancel a round")
        CANCEL_PUZZLE = "cancel_puzzle", gettext_lazy("Cancel a puzzle")
        FAULTY = "faulty", gettext_lazy("Declare a puzzle faulty")  # of one version of a puzzle
        PENALTY = "penalty", gettext_lazy("Penalty points")
        ADJUSTMENT = "adjustment", gettext_lazy("Adjustment")
        DISQUALIFICATION = "disqualification", gettext_lazy("Disqualification")

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="decisions")
    kind = models.CharField(max_length=20, choices=Kind)
    # With no round, it concerns the contest.
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="decisions")
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, null=True, related_name="decisions")
    version = models.PositiveIntegerField(null=True)
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="decisions")
    points = models.DecimalField(max_digits=10, decimal_places=2, default=0)  # a penalty's are < 0
    reason = models.TextField()
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()
    reversed_at = models.DateTimeField(null=True)
    reversed_because = models.TextField(blank=True)

    objects = DecisionQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]


class PaperScore(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="paper_scores", db_index=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="paper_scores")
    points = models.DecimalField(max_digits=10, decimal_places=2)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "entrant"], name="one_paper_score")]
