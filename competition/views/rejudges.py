"""Previewing a rejudge, and applying it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from competition.permissions import Access, May
from competition.refusals import Refused
from competition.services.judging import backlog, moves, rejudges
from competition.views.base import in_round, round_page


def _to_preview(access: Access, pk: int) -> HttpResponse:
    return redirect("rejudge-preview", access.member.contest.slug, access.round.slug, pk)


@require_http_methods(["GET", "HEAD", "POST"])
@in_round
def page(request: HttpRequest, access: Access) -> HttpResponse:
    earlier, fault = rejudges.listed(access), None
    if request.method == "POST":
        slug = request.POST.get("puzzle")
        try:
            puzzle = access.puzzle(slug) if slug else None
            return _to_preview(
                access, rejudges.begin(access, puzzle, request.POST.get("reason", "")).pk
            )
        except Refused as refusal:
            fault = refusal
    return round_page(
        request,
        access,
        "decisions/rejudges.html",
        rejudges=earlier,
        backlog=backlog.of(access),
        puzzles=access.puzzles(),
        fault=fault,
        typed=request.POST or request.GET,
    )


@require_safe
@in_round
def preview(request: HttpRequest, access: Access, rejudge: int) -> HttpResponse:
    found = rejudges.find(access, rejudge)
    context = {"rejudge": found, "stale": rejudges.is_stale(found), "moves": moves.named(found)}
    return round_page(request, access, "decisions/preview.html", **context)


@require_POST
@in_round
def step(request: HttpRequest, access: Access, rejudge: int, step: str) -> HttpResponse:
    access.require(May.JUDGE)
    try:
        rejudges.STEPS[step](access, rejudge)
    except Refused as refusal:
        messages.error(request, refusal.reason)
    return _to_preview(access, rejudge)
