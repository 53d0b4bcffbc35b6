"""Ways into an account: links, tokens and passwords."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from competition.models import Credential, User
from competition.models.accounts import username_key
from competition.models.prepared import Among, Argument, Prepared, columns_of, instances
from competition.refusals import Code, Refused
from competition.services import audit, notices
from competition.services.enrolling import throttle

LINK_LIFETIME = timedelta(days=30)
RESET_LIFETIME = timedelta(hours=1)
BY_LINK = "link"  # a session that a sign-in link began holds its digest under this key
_TOKENS = throttle.Limit("tokens of an account", 20, minutes=60)
_LIFETIMES = {Credential.Kind.LINK: LINK_LIFETIME, Credential.Kind.RESET: RESET_LIFETIME}


def new_secret() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    # Secrets are long and random, so a fast hash is as good as a slow one.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def save_new(user: User) -> None:
    """Store an account that is its owner's. Its password is set already, since hashing is slow."""
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        reason = gettext("The username %(username)s is taken. Choose another, or sign in.") % {
            "username": user.username
        }
        raise Refused(Code.CONFLICT, reason) from None


@transaction.atomic
def issue(
    users: Sequence[User], kind: Credential.Kind, actor: User | None = None, *, only: bool = False
) -> list[str]:
    """A new secret for each person. Their earlier ones keep working, unless it is to be `only`."""
    if any(user.erased for user in users):
        raise Refused(Code.CONFLICT, gettext("No one can sign in as a person who was erased."))
    if only:
        earlier = Credential.objects.filter(user__in=users, kind=kind)
        if kind == Credential.Kind.LINK:
            _sign_out_links(earlier)
        earlier.delete()
    expires_at = timezone.now() + _LIFETIMES[kind] if kind in _LIFETIMES else None
    issued = [new_secret() for _ in users]
    Credential.objects.bulk_create(
        Credential(user=user, kind=kind, digest=digest(secret), expires_at=expires_at)
        for user, secret in zip(users, issued, strict=True)
    )
    for contest_id in {user.contest_id for user in users}:
        usernames = [user.username for user in users if user.contest_id == contest_id]
        action = f"{kind}.reissued" if only else f"{kind}.issued"
        audit.record(contest_id, actor, action, usernames=usernames)
    return issued


def _sign_out_links(links: QuerySet[Credential]) -> None:
    """Whoever came in by one of these is signed out, and their sockets end."""
    digests = set(links.values_list("digest", flat=True))
    sessions = Session.objects.filter(expire_date__gt=timezone.now())
    ended = [row.pk for row in sessions.iterator() if row.get_decoded().get(BY_LINK) in digests]
    if ended:
        Session.objects.filter(pk__in=ended).delete()
        for contest_id in set(links.values_list("user__memberships__contest", flat=True)) - {None}:
            notices.contest_changed(contest_id)


def own_token(user: User) -> str:
    _TOKENS.spend(str(user.pk), reason=gettext("You have made many tokens. Try again in an hour."))
    return issue([user], Credential.Kind.TOKEN, user)[0]


def working(kind: Credential.Kind) -> QuerySet[Credential]:
    unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    return Credential.objects.filter(unexpired, kind=kind)


@Prepared
def _credentials(digests: Argument) -> QuerySet[Credential, Any]:
    known = Credential.objects.filter(Among("digest", digests))
    return known.values_list("kind", "expires_at", *columns_of(User, "user__"))


def holder_of(secret: str, kind: Credential.Kind) -> User | None:
    for its_kind, expires_at, *account in _credentials([digest(secret)]):
        if its_kind == kind and (expires_at is None or expires_at > timezone.now()):
            holder: User = instances(account, User)[0]
            return holder
    return None


def names_token(authorization: str) -> bool:
    """Other schemes are left alone: they may be meant for a proxy."""
    return authorization.partition(" ")[0].lower() == "token"


def holder_of_header(authorization: str) -> User | None:
    """The account that an `Authorization: Token …` header stands for."""
    return holder_of(authorization.partition(" ")[2].strip(), Credential.Kind.TOKEN)


@transaction.atomic
def revoke(user: User, actor: User) -> None:
    """End every way into an account: links, tokens, password, sessions and open sockets."""
    user.credentials.all().delete()
    user.set_unusable_password()
    user.save(update_fields=["password"])
    _end_sessions(user)
    audit.record(user.contest_id, actor, "access.revoked", username=user.username)


@transaction.atomic
def revoke_tokens(user: User) -> None:
    """A socket does not remember which token opened it, so the account's sessions end too."""
    if user.credentials.filter(kind=Credential.Kind.TOKEN).delete()[0]:
        _end_sessions(user)
        audit.record(user.contest_id, user, "token.revoked", username=user.username)


def _end_sessions(user: User) -> None:
    User.objects.filter(pk=user.pk).update(revocations=F("revocations") + 1)
    user.refresh_from_db(fields=["revocations"])
    for contest_id in user.memberships.values_list("contest_id", flat=True):
        notices.contest_changed(contest_id)


def set_password(user: User, password: str) -> None:
    """This ends the account's other sessions, and its links for a new password."""
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        user.credentials.filter(kind=Credential.Kind.RESET).delete()


@transaction.atomic
def describe(user: User, name: str, email: str) -> None:
    """The owner of an account changes their own name and address."""
    if name != user.name:
        for member in user.memberships.all():
            member.contest.entrants.filter(person=member).update(name=name)
            change = {"username": user.username, "formerly": user.name}
            audit.record(member.contest_id, user, "person.changed", people=[change])
            notices.contest_changed(member.contest_id)
    if email != user.email:
        user.credentials.filter(kind=Credential.Kind.RESET).delete()
    user.name, user.email = name, email
    user.save(update_fields=["name", "email"])


def matching_password(username: str, password: str, address: str) -> list[User]:
    """The accounts that a username and password open; two contests may each have one."""
    username = username_key(username)[:150]
    guess = throttle.Guess(username, password, address)
    accounts = User.objects.filter(username=username).select_related("contest")
    candidates = [user for user in accounts if user.has_usable_password()]
    if not candidates:
        make_password(password)  # as slow as a real try, so that time does not reveal usernames
    matches = [user for user in candidates if user.check_password(password)]
    guess.settle(right=bool(matches))
    return matches


def confirm_password(user: User, password: str, address: str) -> None:
    """So that a browser left signed in is not enough to take an account from its owner."""
    guess = throttle.Guess(user.username, password, address)
    right = user.check_password(password)
    guess.settle(right=right)
    if not right:
        raise Refused(Code.MALFORMED, gettext("That is not your present password."))
