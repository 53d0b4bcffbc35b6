"""A forgotten password, replaced through a link that works once."""

import logging
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext

from competition.models import Credential, User
from competition.refusals import Code, Refused
from competition.services import audit
from competition.services.enrolling import accounts, throttle
from competition.services.rates import network_of

MAX_ACCOUNTS = 20  # in one message; a parent's or a coach's address may serve several

_ASKING = throttle.Limit("resets from an address", 100, minutes=60)
_MAILING = throttle.Limit("resets to an email", 3, minutes=60)

logger = logging.getLogger(__name__)
# Apart from the request, whose time would otherwise tell whether an address is known.
_postman = ThreadPoolExecutor(1, "mail")


def by_email() -> bool:
    return bool(settings.EMAIL_HOST and settings.SITE_URL)


def ask(email: str, address: str) -> None:
    """Mail a link for each account with that email. The asker learns nothing of whether any has."""
    reason = gettext("Too many links were asked for. Look for an earlier message, or wait an hour.")
    _ASKING.spend(network_of(address), reason=reason)
    _MAILING.spend(email.lower(), reason=reason)
    # An account with no password was perhaps revoked, which its holder must not undo.
    known = User.objects.filter(email__iexact=email).select_related("contest").order_by("-pk")
    users = [user for user in known if user.has_usable_password()][:MAX_ACCOUNTS]
    for stored in {user.email for user in users}:  # never as typed: lookalike letters may match
        own = [user for user in users if user.email == stored]
        secrets = accounts.issue(own, Credential.Kind.RESET, only=True)
        _postman.submit(_send, stored, gettext("Your Puzzlehall password"), _message(own, secrets))


def _message(users: list[User], secrets: list[str]) -> str:
    lines = [
        gettext("To choose a new password, open the link below. It works once, within an hour.")
    ]
    for user, secret in zip(users, secrets, strict=True):
        link = settings.SITE_URL + reverse("reset", args=[secret])
        whose = (
            gettext("Username %(username)s in %(contest)s:")
            % {"username": user.username, "contest": user.contest.title}
            if user.contest
            else gettext("Username %(username)s:") % {"username": user.username}
        )
        lines.append(f"{whose}\n{link}")
    lines.append(gettext("If you did not ask for this, ignore it. Nothing has changed."))
    return "\n\n".join(lines) + "\n"


def _send(email: str, subject: str, message: str) -> None:
    try:
        send_mail(subject, message, None, [email])
    except (OSError, ValueError) as error:
        logger.error("An email could not be sent through %s: %s", settings.EMAIL_HOST, error)


def holder_of(secret: str) -> User:
    user = accounts.holder_of(secret, Credential.Kind.RESET)
    if user is None:
        raise Refused(
            Code.MISSING, gettext("This link has been used, has expired, or is cut short.")
        )
    return user


@transaction.atomic
def finish(secret: str, password: str) -> User:
    """Whoever had the old password may have made tokens, so those end too."""
    User.objects.select_for_update(no_key=True).get(pk=holder_of(secret).pk)
    user = holder_of(secret)  # again under the lock, so that the link works once
    accounts.set_password(user, password)
    user.credentials.filter(kind=Credential.Kind.TOKEN).delete()
    audit.record(user.contest_id, user, "password.reset", username=user.username)
    return user
