"""The times when the site could store no edit, and what organizers did about them."""

from django.db import models
from django.utils.translation import gettext_lazy

from competition.models.contests import Round


class Pulse(models.Model):
    """The one row says when a web process was last able to store edits."""

    at = models.DateTimeField()


class Outage(models.Model):
    class Cause(models.TextChoices):
        SITE = "site", gettext_lazy("The site was down")
        DATABASE = "database", gettext_lazy("The database could not store edits")

    cause = models.CharField(max_length=10, choices=Cause)
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    class Meta:
        ordering = ["-ended_at"]

    @property
    def seconds(self) -> int:
        return round((self.ended_at - self.began_at).total_seconds())


class Settlement(models.Model):
    """An organizer gave a round the time that an outage took, or chose not to."""

    outage = models.ForeignKey(Outage, models.CASCADE, related_name="settlements")
    round = models.ForeignKey(Round, models.CASCADE, related_name="settlements")
    seconds = models.PositiveIntegerField()  # the most that any clock was given
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["outage", "round"], name="one_settlement")]
