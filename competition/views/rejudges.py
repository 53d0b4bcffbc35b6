"""Previewing a rejudge, and applying it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST

from competition.models import Rejudge
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.judging import backlog, bulk_answers, moves, rejudges
from competition.views.base import in_round, round_page
from competition.views.forms import form_page
from competition.views.queue import names_for


def _to_preview(access: Access, pk: int) -> HttpResponse:
    return redirect("rejudge-preview", access.member.contest.slug, access.round.slug, pk)


@form_page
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


def _answer(request: HttpRequest, access: Access, rejudge: Rejudge) -> None:
    seen = dict(ticked.partition(" ")[::2] for ticked in request.POST.getlist("dispute"))
    if not seen:
        raise Refused(Code.MALFORMED, gettext("Tick the disputes to answer."))
    if count := bulk_answers.answer(access, rejudge, seen, request.POST.get("reason", "")):
        said = ngettext("%(count)s dispute is answered.", "%(count)s disputes are answered.", count)
        messages.success(request, said % {"count": count})
    if count := len(seen) - count:
        said = ngettext(
            "%(count)s dispute has changed since you saw it, so it did not get this answer.",
            "%(count)s disputes have changed since you saw them, so they did not get this answer.",
            count,
        )
        messages.warning(request, said % {"count": count})


@form_page
@in_round
def preview(request: HttpRequest, access: Access, rejudge: int) -> HttpResponse:
    """Once it is applied, a judge posts one answer to the disputes that it has settled."""
    found = rejudges.find(access, rejudge)
    if request.method == "POST":
        try:
            _answer(request, access, found)
        except Refused as refusal:
            messages.error(request, refusal.reason)
        return _to_preview(access, rejudge)
    names = names_for(request, access.member)
    settled, count = bulk_answers.offered(access, found, names)
    return round_page(
        request,
        access,
        "decisions/preview.html",
        rejudge=found,
        stale=rejudges.is_stale(found),
        moves=moves.named(found, names),
        settled=settled,
        settled_count=count,
    )


@require_POST
@in_round
def step(request: HttpRequest, access: Access, rejudge: int, step: str) -> HttpResponse:
    access.require(May.JUDGE)
    try:
        rejudges.STEPS[step](access, rejudge)
    except Refused as refusal:
        messages.error(request, refusal.reason)
    return _to_preview(access, rejudge)
