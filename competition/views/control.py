"""The control room's forms. Each leads back to it."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from competition import permissions
from competition.models import Member
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.building import puzzles
from competition.services.running import announcements, extensions, outages, questions, rounds
from competition.views import zones
from competition.views.base import View, in_contest, in_round
from competition.views.filters import clock

TYPED = "control.typed"  # the session's key for a refused form, until the page shows it again
MAX_KEPT = 10_000

_FIELDS = ("starts_at", "zone", "minutes", "reason", "text", "audience", "wording")


def address(member: Member, round: str, **query: object) -> str:
    path = reverse("control-room", args=[member.contest.slug])
    return f"{path}?{urlencode({k: v for k, v in {'round': round, **query}.items() if v})}"


def _form(act: Callable[..., str | None]) -> View:
    """`act` gives what to say of its success. A form of a round is the organizer's."""

    @wraps(act)
    def view(request: HttpRequest, who: Access | Member, **route: Any) -> HttpResponse:
        query: dict[str, Any] = {name: request.GET.get(name) for name in ("q", "show", "page")}
        if isinstance(who, Access):
            who.require(May.RUN)
            member, round = who.member, who.round.slug
        else:
            permissions.require_staff(who)
            member, round = who, request.GET.get("round", "")
        try:
            if said := act(request, who, **route):
                messages.success(request, said)
        except Refused as refusal:
            messages.error(request, refusal.reason)
            typed = {name: request.POST.get(name, "")[:MAX_KEPT] for name in _FIELDS}
            request.session[TYPED] = {act.__name__: typed | route}
            query["entrant"] = route.get("entrant")
        return redirect(address(member, round, **query))

    return view


@require_POST
@in_round
@_form
def step(request: HttpRequest, access: Access, step: str) -> None:
    rounds.ACTIONS[step](access.round, access.member.user)


@require_POST
@in_round
@_form
def schedule(request: HttpRequest, access: Access) -> None:
    local, zone = (request.POST.get(name, "") for name in ("starts_at", "zone"))
    start = None if "remove" in request.POST else zones.moment(local, zone)
    rounds.schedule(access.round, start, access.member.user)


def _number(typed: str) -> float | None:
    try:
        field = forms.FloatField(required=False, min_value=0, max_value=10**9)
        number: float | None = field.clean(typed.replace(",", "."))
    except forms.ValidationError as error:
        raise Refused(
            Code.MALFORMED, gettext("Give the minutes as a number, like 5 or 2.5.")
        ) from error
    return number


@require_POST
@in_round
@_form
def extend(request: HttpRequest, access: Access, entrant: int | None = None) -> str:
    minutes, seen = (_number(request.POST.get(name, "")) for name in ("minutes", "seen"))
    extra = None if minutes is None else timedelta(seconds=round(minutes * 60))
    terms = (extra, request.POST.get("reason", ""), access.member.user, seen)
    if entrant is None:
        name, given = "everyone", extensions.extend_all(access.round, *terms)
    else:
        found = access.entrant(entrant)
        name, given = found.name, extensions.extend(access.round, found, *terms)
    return gettext("Gave %(name)s %(value)s more.") % {
        "name": name,
        "value": clock(given.total_seconds()),
    }


@require_POST
@in_round
@_form
def give_back(request: HttpRequest, access: Access, outage: int) -> None:
    outages.give_back(access.round, outage, access.member.user)


@require_POST
@in_round
@_form
def dismiss_outage(request: HttpRequest, access: Access, outage: int) -> None:
    outages.dismiss(access.round, outage, access.member.user)


@require_POST
@in_contest
@_form
def announce(request: HttpRequest, member: Member) -> str:
    slug = request.POST.get("audience")
    round = permissions.pick(permissions.access_now(member), slug).round if slug else None
    announcements.make(member, request.POST.get("text", ""), round)
    return (
        gettext("Announced to all who have begun %(round)s.") % {"round": round.title}
        if round
        else gettext("Announced to everyone.")
    )


@require_POST
@in_contest
@_form
def withdraw(request: HttpRequest, member: Member, announcement: int) -> str:
    announcements.withdraw(member, announcement)
    return gettext("The announcement is withdrawn.")


@require_POST
@in_contest
@_form
def answer(request: HttpRequest, member: Member, question: int) -> str:
    form, to_all = request.POST, "to_all" in request.POST
    answered = questions.answer(
        member, question, form.get("text", ""), to_all=to_all, wording=form.get("wording", "")
    )
    return (
        gettext("The answer is announced.")
        if to_all
        else gettext("Answered %(name)s alone.") % {"name": answered.author.name}
    )


@require_POST
@in_round
def note(request: HttpRequest, access: Access, puzzle: str) -> HttpResponse:
    noted = puzzles.set_note(access, puzzle, request.POST.get("note", ""))
    said = gettext(
        "The note of %(noted)s is saved. Solvers who have the round open see it on reloading."
    ) % {"noted": noted.title}
    messages.success(request, said)
    return redirect("solutions", access.member.contest.slug, access.round.slug)
