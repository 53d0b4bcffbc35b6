"""Ways into an account: links, tokens and passwords."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from competition.models import Credential, FailedSignIn, User
from competition.models.accounts import username_key
from competition.refusals import Code, Refused
from competition.services import audit, notices

LINK_LIFETIME = timedelta(days=30)
MAX_FAILURES = 10
FAILURE_WINDOW = timedelta(minutes=5)


def _digest(secret: str) -> str:
    # Secrets are long and random, so a fast hash is as good as a slow one.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@transaction.atomic
def issue(users: Sequence[User], kind: Credential.Kind, actor: User | None = None) -> list[str]:
    """A new secret for each person. Their earlier ones keep working."""
    expires_at = timezone.now() + LINK_LIFETIME if kind is Credential.Kind.LINK else None
    issued = [secrets.token_hex(16) for _ in users]
    Credential.objects.bulk_create(
        Credential(user=user, kind=kind, digest=_digest(secret), expires_at=expires_at)
        for user, secret in zip(users, issued, strict=True)
    )
    for contest_id in {user.contest_id for user in users if user.contest_id}:
        usernames = [user.username for user in users if user.contest_id == contest_id]
        audit.record(contest_id, actor, f"{kind}.issued", usernames=usernames)
    return issued


def holder_of(secret: str, kind: Credential.Kind) -> User | None:
    unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    credentials = Credential.objects.filter(unexpired, kind=kind, digest=_digest(secret))
    credential = credentials.select_related("user").first()
    return credential.user if credential else None


def names_token(authorization: str) -> bool:
    """Other schemes are left alone: they may be meant for a proxy."""
    return authorization.partition(" ")[0].lower() == "token"


def holder_of_header(authorization: str) -> User | None:
    """The account that an `Authorization: Token …` header stands for."""
    return holder_of(authorization.partition(" ")[2].strip(), Credential.Kind.TOKEN)


@transaction.atomic
def revoke(user: User, actor: User) -> None:
    """End every way into an account: links, tokens, password, sessions and open sockets."""
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    user.credentials.all().delete()
    user.set_unusable_password()
    user.revocations += 1
    user.save()
    for contest_id in user.memberships.values_list("contest_id", flat=True):
        audit.record(contest_id, actor, "access.revoked", username=user.username)
        notices.contest_changed(contest_id)


def set_password(user: User, password: str) -> None:
    """This ends the account's other sessions."""
    user.set_password(password)
    user.save(update_fields=["password"])


def matching_password(username: str, password: str, address: str) -> list[User]:
    """The accounts that a username and password open; two contests may each have one.

    Failures count for a username at an address, so that no one can lock out a school, or a person
    elsewhere. They never block a link.
    """
    username, now = username_key(username)[:150], timezone.now()
    with transaction.atomic():
        FailedSignIn.objects.filter(at__lt=now - FAILURE_WINDOW).delete()
        if FailedSignIn.objects.filter(username=username, address=address).count() >= MAX_FAILURES:
            raise Refused(
                Code.RATE, "Too many wrong passwords. Wait five minutes, or use your sign-in link."
            )
        # Counted before the slow hash, so that parallel guesses cannot outrun the limit.
        attempt = FailedSignIn.objects.create(username=username, address=address, at=now)
    accounts = User.objects.filter(username=username).select_related("contest")
    candidates = [user for user in accounts if user.has_usable_password()]
    if not candidates:
        make_password(password)  # as slow as a real try, so that time does not reveal usernames
    matches = [user for user in candidates if user.check_password(password)]
    if matches:
        attempt.delete()
    return matches
