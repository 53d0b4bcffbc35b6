"""Accounts, and the ways into them."""

import unicodedata

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models
from django.utils.crypto import salted_hmac


def username_key(typed: str) -> str:
    """Usernames are stored in this form, so that letter case and width never matter."""
    return unicodedata.normalize("NFKC", typed).strip().lower()


class User(AbstractBaseUser):
    # An account made from a roster belongs to that contest alone. With none, it is its owner's.
    contest = models.ForeignKey("Contest", models.CASCADE, null=True, related_name="accounts")
    username = models.CharField(max_length=150)
    name = models.CharField(max_length=200)
    email = models.EmailField(blank=True)
    revocations = models.PositiveIntegerField(default=0)
    administrator = models.BooleanField(default=False)  # decides who may create contests
    may_create_contests = models.BooleanField(default=False)  # always true of an administrator
    erased = models.BooleanField(default=False)  # a nameless stand-in, which no one can enter

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["username", "contest"], name="one_username_a_contest"),
            models.UniqueConstraint(
                fields=["username"], condition=models.Q(contest=None), name="one_username_a_site"
            ),
        ]

    @property
    def is_self_owned(self) -> bool:
        return self.contest_id is None

    def get_session_auth_hash(self) -> str:
        """Changes with the password and with each revocation, and so ends older sessions."""
        state = f"{self.password}:{self.revocations}"
        return salted_hmac("puzzlehall.session", state, algorithm="sha256").hexdigest()


class Credential(models.Model):
    """A way into an account. Only a digest of the secret is kept."""

    class Kind(models.TextChoices):
        LINK = "link"
        TOKEN = "token"
        RESET = "reset"

    user = models.ForeignKey(User, models.CASCADE, related_name="credentials")
    kind = models.CharField(max_length=10, choices=Kind)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(null=True)


class Invitation(models.Model):
    """A link that works once, and gives its holder's own account the right to create contests."""

    digest = models.CharField(max_length=64, unique=True)
    note = models.CharField(max_length=200, blank=True)  # whom it is for
    administrator = models.BooleanField(default=False)
    expires_at = models.DateTimeField()


class Strike(models.Model):
    """One try that counts towards a limit: see `competition.services.enrolling.throttle`."""

    key = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField(db_index=True)
