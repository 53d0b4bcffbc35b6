"""Who a socket belongs to, and whether that still holds."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import timezone
from django.utils.translation import get_language_from_request, gettext

from competition import permissions
from competition.models import Member, User
from competition.models.prepared import Among, Argument, Prepared
from competition.refusals import Code, Refused
from competition.services import restorations
from competition.services.enrolling import accounts
from competition.services.playing.browsers import Browser


@dataclass(frozen=True, eq=False)
class Ticket:
    member: Member
    session_key: str | None  # none with a token
    restored_at: datetime | None
    browser: Browser
    language: str = "en"


def _headers(scope: dict[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def _session_key(headers: dict[str, str]) -> str | None:
    if not _from_our_own_page(headers.get("origin", ""), headers.get("host", "")):
        return None
    return parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)


def has_credentials(scope: dict[str, Any]) -> bool:
    """Whether there is anything to look up. This costs no query."""
    headers = _headers(scope)
    return accounts.names_token(headers.get("authorization", "")) or bool(_session_key(headers))


def admit(scope: dict[str, Any], contest_slug: str) -> Ticket:
    headers = _headers(scope)
    user, session_key, restored_at = None, None, restorations.latest()
    if accounts.names_token(headers.get("authorization", "")):
        user = accounts.holder_of_header(headers["authorization"])
    elif session_key := _session_key(headers):
        request = HttpRequest()
        request.session = SessionStore(session_key)
        found = auth.get_user(request)
        user = found if isinstance(found, User) else None
    if user is None:
        raise Refused(Code.FORBIDDEN, gettext("Sign in first."))
    if session_key:
        browser = Browser.of_session(session_key, headers.get("user-agent", ""))
    else:
        browser = Browser.of_token(headers["authorization"])
    member = permissions.member_of(user, contest_slug)
    return Ticket(member, session_key, restored_at, browser, _language(headers))


def _language(headers: dict[str, str]) -> str:
    """That of the page which opens the socket, since both send the same headers."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get("cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
    return get_language_from_request(request)


def _from_our_own_page(origin: str, host: str) -> bool:
    """A browser sends the session cookie whichever site's script opens the socket."""
    try:
        same = urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False
    same = same and (origin.startswith("https:") or not settings.HTTPS)
    return same and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


_STANDING = ("role", "individual_id", "team_id", "captain")
_ACCOUNT = ("name", "password", "revocations")


@Prepared
def _standings(members: Argument) -> QuerySet[Member, Any]:
    account = (f"user__{name}" for name in _ACCOUNT)
    return Member.objects.filter(Among("pk", members)).values_list("pk", *_STANDING, *account)


@Prepared
def _sessions(keys: Argument) -> QuerySet[Session, Any]:
    return Session.objects.filter(Among("pk", keys)).values_list("pk", "expire_date")


def _standing(member: Member) -> list[object]:
    return [*attrgetter(*_STANDING)(member), *attrgetter(*_ACCOUNT)(member.user)]


def lapsed(tickets: Collection[Ticket]) -> list[Ticket]:
    """Those whose person has since signed out, been revoked, or changed role or team.

    A restore voids every ticket.
    """
    restored_at, now = restorations.latest(), timezone.now()
    standings = {pk: rest for pk, *rest in _standings({ticket.member.pk for ticket in tickets})}
    sessions = _sessions({ticket.session_key for ticket in tickets if ticket.session_key})
    keys = {None, *(key for key, expires_at in sessions if expires_at > now)}
    return [
        ticket
        for ticket in tickets
        if ticket.restored_at != restored_at
        or ticket.session_key not in keys
        or standings.get(ticket.member.pk) != _standing(ticket.member)
    ]
