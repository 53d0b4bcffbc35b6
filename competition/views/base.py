"""What pages share: who may open them, and refusals shown as pages."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from competition import permissions
from competition.models import Member, User
from competition.permissions import Access
from competition.refusals import Refused
from competition.services.judging import disputes
from competition.views import errors, menu

View = Callable[..., HttpResponse]


def public(view: View) -> View:
    """Calls `view(request, user or None, …)`."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, request.user if isinstance(request.user, User) else None, **route)
        except Refused as refusal:
            return errors.refused(request, refusal)

    return guarded


def signed_in(view: View) -> View:
    """Calls `view(request, user, …)`."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        if not isinstance(request.user, User):
            return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
        try:
            return view(request, request.user, **route)
        except Refused as refusal:
            return errors.refused(request, refusal)

    return guarded


def in_contest(view: View) -> View:
    """Calls `view(request, member, …)`."""

    @signed_in
    @wraps(view)
    def guarded(request: HttpRequest, user: User, contest: str, **route: Any) -> HttpResponse:
        return view(request, permissions.member_of(user, contest), **route)

    return guarded


def for_organizer(view: View) -> View:
    """Calls `view(request, member, …)`."""

    @in_contest
    @wraps(view)
    def guarded(request: HttpRequest, member: Member, **route: Any) -> HttpResponse:
        permissions.require_organizer(member)
        return view(request, member, **route)

    return guarded


def in_round(view: View) -> View:
    """Calls `view(request, access, …)`."""

    @in_contest
    @wraps(view)
    def guarded(request: HttpRequest, member: Member, round: str, **route: Any) -> HttpResponse:
        return view(request, permissions.pick(permissions.access_now(member), round), **route)

    return guarded


def contest_page(
    request: HttpRequest, member: Member, template: str, **context: Any
) -> HttpResponse:
    shared = {
        "member": member,
        "contest": member.contest,
        "manages_people": permissions.manages_people(member),
        "menu": menu.links(member, request),
        # Counted as the menu is drawn, and so not for a page that has none.
        "unread_disputes": partial(disputes.unread_count, member),
    }
    fault = context.get("fault")  # the refusal of a form that is shown again
    status = fault.status if isinstance(fault, Refused) else 200
    return render(request, template, shared | context, status=status)


def round_page(request: HttpRequest, access: Access, template: str, **context: Any) -> HttpResponse:
    shared = {"access": access, "round": access.round, "may": access.may, "status": access.status()}
    return contest_page(request, access.member, template, **shared, **context)
