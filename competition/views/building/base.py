"""What the set-up pages share."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from competition.models import Puzzle
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.building import changes, programme, puzzles
from competition.views.base import View, in_round, round_page
from competition.views.forms import numbers


def for_builder(view: View) -> View:
    """Calls `view(request, access, …)` for an organizer."""

    @in_round
    @wraps(view)
    def guarded(request: HttpRequest, access: Access, **route: Any) -> HttpResponse:
        access.require(May.RUN)
        return view(request, access, **route)

    return guarded


def setup_page(request: HttpRequest, access: Access, name: str, **context: Any) -> HttpResponse:
    begun = programme.has_begun(access.round)
    shared = {
        "begun": begun,
        "fixed": begun and not access.round.practice,
        "takes_puzzles": access.state in puzzles.states_for_adding(access.round),
    }
    return round_page(request, access, f"building/{name}.html", **shared, **context)


def back(access: Access, route: str = "round-setup", *more: int) -> HttpResponse:
    return redirect(route, access.member.contest.slug, access.round.slug, *more)


def press(request: HttpRequest, buttons: Mapping[str, Callable[[int], object]]) -> None:
    """Do what a list's button asks. Its value is its row's key; a refusal becomes a message."""
    for name, action in buttons.items():
        for pk in numbers(request, name)[:1]:
            try:
                action(pk)
            except Refused as refusal:
                messages.error(request, refusal.reason)
            return
    raise Refused(Code.MALFORMED, gettext("The form does not say what to do."))


def puzzle_of(access: Access, pk: int) -> Puzzle:
    """By its key, since its number may change under a page that is still open."""
    return changes.find(list(access.puzzles().filter(pk=pk)), pk)
