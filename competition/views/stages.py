"""Where everyone is in a round with stages, for staff; and a solution that a stage shows."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.playing import stages
from competition.views import filters
from competition.views.base import in_round, round_page
from competition.views.forms import form_page

A_PAGE = 50


def _move(request: HttpRequest, access: Access) -> None:
    """`who` is an entrant's id, with a person's after a dash."""
    form = request.POST
    entrant, _, person = form.get("who", "").partition("-")
    if not all(n.isascii() and n.isdigit() and len(n) < 10 for n in (entrant, person or "0")):
        raise Refused(Code.MALFORMED, gettext("Choose who is to be moved."))
    where = (int(entrant), form.get("stage"), int(person) if person else None)
    stages.move(access, *where, form.get("reason", ""), reopen="reopen" in form)


@form_page
@in_round
def page(request: HttpRequest, access: Access) -> HttpResponse:
    access.require(May.SEE_PROGRESS)
    if not access.round.stages:
        raise Refused(Code.MISSING, gettext("This round has no stages."))
    if request.method == "POST":
        try:
            _move(request, access)
            messages.success(request, gettext("They are moved."))
        except Refused as refusal:
            messages.error(request, refusal.reason)
        return redirect(request.get_full_path())
    shown = Paginator(access.entrants(), A_PAGE).get_page(request.GET.get("page"))
    rows = stages.positions(access, list(shown))
    return round_page(request, access, "rounds/stages.html", rows=rows, page=shown)


@require_safe
@in_round
def solution(request: HttpRequest, access: Access, puzzle: str) -> HttpResponse:
    drawn = filters.solved(access.solved_puzzle(puzzle).definition)
    return HttpResponse(drawn, content_type="image/svg+xml")
