"""The page from which staff run and watch a round."""

from datetime import UTC, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services import progress, puzzles, rounds
from competition.views.base import in_round, round_page


@cache
def _zones() -> list[str]:
    named = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(named)]


def page(request: HttpRequest, access: Access) -> HttpResponse:
    return round_page(
        request, access, "rounds/control.html", progress=progress.of_round(access), zones=_zones()
    )


def _back(access: Access) -> HttpResponse:
    return redirect("round", access.member.contest.slug, access.round.slug)


@require_POST
@in_round
def step(request: HttpRequest, access: Access, step: str) -> HttpResponse:
    access.require(May.RUN)
    try:
        rounds.ACTIONS[step](access.round, access.member.user)
    except Refused as refusal:
        messages.error(request, refusal.reason)
    return _back(access)


def _start_from(form: Any) -> datetime | None:
    """The field refuses an hour that a change of clocks skips or repeats."""
    if "remove" in form:
        return None
    if form.get("zone") not in _zones():
        raise Refused(Code.MALFORMED, "Choose the time zone of the start.")
    try:
        with timezone.override(ZoneInfo(form["zone"])):
            start: datetime = forms.DateTimeField().clean(form.get("starts_at", ""))
        return start.astimezone(UTC)
    except (forms.ValidationError, OverflowError) as error:
        changing = getattr(error, "code", "") == "ambiguous_timezone"
        reason = "Clocks change at that hour; give the start in UTC." if changing else None
        raise Refused(Code.MALFORMED, reason or "Give the date and time of the start.") from error


@require_POST
@in_round
def schedule(request: HttpRequest, access: Access) -> HttpResponse:
    access.require(May.RUN)
    try:
        rounds.schedule(access.round, _start_from(request.POST), access.member.user)
    except Refused as refusal:
        messages.error(request, refusal.reason)
    return _back(access)


@require_POST
@in_round
def note(request: HttpRequest, access: Access, puzzle: str) -> HttpResponse:
    noted = puzzles.set_note(access, puzzle, request.POST.get("note", ""))
    said = (
        f"The note of {noted.title} is saved. Solvers who have the round open see it on reloading."
    )
    messages.success(request, said)
    return redirect("solutions", access.member.contest.slug, access.round.slug)
