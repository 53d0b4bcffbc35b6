"""Who runs the site, and who may create contests.

An invitation makes no account: its holder does. So whoever invites never has a way into one.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from competition.models import Invitation, User
from competition.refusals import Code, Refused
from competition.services import audit
from competition.services.enrolling import accounts

INVITATION_LIFETIME = timedelta(days=7)
_FIRST = "The first administrator"


def invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).order_by("pk")


@transaction.atomic
def invite(note: str, *, administrator: bool, actor: User | None) -> str:
    secret = accounts.new_secret()
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
    invitation = Invitation.objects.create(
        digest=accounts.digest(secret),
        note=note,
        administrator=administrator,
        expires_at=timezone.now() + INVITATION_LIFETIME,
    )
    audit.record(None, actor, "invitation.made", number=invitation.pk, administrator=administrator)
    return secret


def invite_first() -> str | None:
    """A secret that makes an administrator, if the site has none."""
    if User.objects.filter(administrator=True).exists():
        return None
    return invite(_FIRST, administrator=True, actor=None)


@transaction.atomic
def withdraw(number: int, actor: User) -> None:
    if Invitation.objects.filter(pk=number).delete()[0]:
        audit.record(None, actor, "invitation.withdrawn", number=number)


def invitation_of(secret: str) -> Invitation:
    invitation = invitations().filter(digest=accounts.digest(secret)).first()
    if invitation is None:
        reason = gettext(
            "This invitation has been used, has expired, or is cut short. Ask for a new one."
        )
        raise Refused(Code.MISSING, reason)
    return invitation


@transaction.atomic
def accept(secret: str, user: User) -> None:
    """`user` is the holder's own account, which may be yet to be saved."""
    list(Invitation.objects.select_for_update().order_by("pk"))
    invitation = invitation_of(secret)
    if not user.is_self_owned:
        raise Refused(
            Code.FORBIDDEN, gettext("An account made from a roster belongs to its contest.")
        )
    if user.pk is None:
        accounts.save_new(user)
    user.may_create_contests = True
    user.administrator |= invitation.administrator
    user.save(update_fields=["may_create_contests", "administrator"])
    audit.record(None, user, "invitation.accepted", number=invitation.pk, username=user.username)
    # Each start printed a link of its own, and a log may still hold the others.
    spent = Q(pk=invitation.pk) | Q(note=_FIRST) if user.administrator else Q(pk=invitation.pk)
    Invitation.objects.filter(spent).delete()


@transaction.atomic
def set_rights(username: str, *, creates: bool, administers: bool, actor: User) -> User:
    """Contests that the person has made stay theirs."""
    if actor not in administrators():  # two might dismiss each other at once
        raise Refused(Code.FORBIDDEN, gettext("You are no longer an administrator."))
    user = User.objects.filter(contest=None, username=username).first()
    if user is None:
        reason = gettext(
            "No one has an account of their own called %(username)s. Invite them instead."
        ) % {"username": username}
        raise Refused(Code.MISSING, reason)
    if user == actor and not administers:
        raise Refused(
            Code.CONFLICT, gettext("You would lock yourself out. Ask another administrator.")
        )
    rights = {"administrator": administers, "may_create_contests": creates or administers}
    User.objects.filter(pk=user.pk).update(**rights)
    audit.record(None, actor, "rights.set", username=username, **rights)
    return user


def administrators() -> list[User]:
    """Locked until the transaction ends."""
    return list(
        User.objects.select_for_update(no_key=True).filter(administrator=True).order_by("pk")
    )
