"""Who takes part in a contest, and as what."""

from django.db import models
from django.utils.translation import gettext_lazy

from competition.models.accounts import User
from competition.models.contests import Contest, EntrantKind, Round


class Role(models.TextChoices):
    ORGANIZER = "organizer", gettext_lazy("Organizer")
    JUDGE = "judge", gettext_lazy("Judge")
    SOLVER = "solver", gettext_lazy("Solver")
    COACH = "coach", gettext_lazy("Coach")
    OBSERVER = "observer", gettext_lazy("Observer")


class Entrant(models.Model):
    """What has boards and a row in the standings: a team, or one person."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="entrants")
    kind = models.CharField(max_length=20, choices=EntrantKind)
    name = models.CharField(max_length=200)
    # The organizer's word on a team. Without it, a team is official if all its members are.
    official = models.BooleanField(null=True)
    code = models.CharField(max_length=20, blank=True)  # lets a person register into a team

    class Meta:
        ordering = ["name", "pk"]


class Member(models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role, default=Role.SOLVER)
    individual = models.OneToOneField(Entrant, models.SET_NULL, null=True, related_name="person")
    team = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="members")
    coached = models.ManyToManyField(Entrant, related_name="coaches")
    country = models.CharField(max_length=200, blank=True)
    official = models.BooleanField(default=True)
    captain = models.BooleanField(default=False)
    born = models.PositiveSmallIntegerField(null=True)
    first_time = models.BooleanField(default=False)
    categories = models.JSONField(default=list)  # names of the organizer's own categories

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "user"], name="one_role_each")]

    @property
    def entrant_ids(self) -> list[int]:
        """The entrants that this person solves for."""
        ids = (self.individual_id, self.team_id) if self.role == Role.SOLVER else ()
        return [pk for pk in ids if pk is not None]

    def entrant_id_in(self, round: Round) -> int | None:
        if self.role != Role.SOLVER:
            return None
        return self.team_id if round.for_teams else self.individual_id


class Presence(models.Model):
    """A member has a socket open on one server process, which renews the row while that lasts."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="presences")
    process = models.CharField(max_length=32, db_index=True)
    expires_at = models.DateTimeField()


class Registration(models.Model):
    """Whether people may enter a contest by themselves, and on what terms."""

    contest = models.OneToOneField(Contest, models.CASCADE, related_name="registration")
    is_open = models.BooleanField(default=False)
    needs_approval = models.BooleanField(default=True)
    may_start_teams = models.BooleanField(default=True)
    max_team_size = models.PositiveSmallIntegerField(null=True)


class Application(models.Model):
    """A registration that awaits approval. Until then the person is outside the contest."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="applications")
    user = models.ForeignKey(User, models.CASCADE, related_name="applications")
    team = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="applications")
    new_team = models.CharField(max_length=200, blank=True)
    country = models.CharField(max_length=200, blank=True)
    born = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "user"], name="one_application")]


class RosterUpload(models.Model):
    """A list that an organizer is previewing. It goes when it is imported or discarded."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32)  # so that a stale tab cannot import a later list
    name = models.CharField(max_length=200)
    content = models.BinaryField()
    at = models.DateTimeField()
