"""The grid of paper rounds' scores, and the import of a score file."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from competition import permissions
from competition.exchange import downloads, score_files, sheets
from competition.models import Member, Round
from competition.refusals import Code, Refused
from competition.services.results import paper_scores, standings
from competition.services.results.paper_scores import Cell
from competition.views.base import contest_page, in_contest
from competition.views.forms import form_page
from competition.views.uploads import takes_files

MAX_CELLS = 5000  # a larger grid is shown one round at a time
MEGABYTES = sheets.MAX_BYTES // 1024**2


@takes_files(MEGABYTES)
@form_page
@in_contest
def grid(request: HttpRequest, member: Member) -> HttpResponse:
    permissions.require_staff(member)
    if request.method != "POST":
        return _page(request, member)
    file = request.FILES.get("file")
    try:
        if file is None:
            raise Refused(Code.MALFORMED, gettext("Choose a file."))
        name = file.name or "the file"
        done = score_files.import_scores(member.contest, file.read(), name, actor=member.user)
    except Refused as refusal:
        return _page(request, member, refusal)
    messages.success(request, done.summary)
    for warning in done.warnings:
        messages.warning(request, str(warning))
    return redirect(request.get_full_path())


def _page(request: HttpRequest, member: Member, fault: Refused | None = None) -> HttpResponse:
    every = paper_scores.rounds_of(member.contest)
    kinds = list(dict.fromkeys(round.entrants for round in every))
    asked = [round for round in every if round.slug == request.GET.get("round")]
    of = asked[0].entrants if asked else request.GET.get("of") or next(iter(kinds), None)
    kind = standings.kind_of(member.contest, of)
    entrants = score_files.keys_of(member.contest, kind)
    rounds: list[Round] = [round for round in every if round.entrants == kind]
    fits = len(entrants) * len(rounds) <= MAX_CELLS
    shown = asked or (rounds if fits else rounds[:1])
    scores = paper_scores.stored(shown)
    rows = [
        (pk, name, called, [(r, paper_scores.number(scores.get(Cell(r.slug, pk)))) for r in shown])
        for pk, called, name in entrants
    ]
    return contest_page(
        request,
        member,
        "contests/scores.html",
        kinds=kinds,
        kind=kind,
        rounds=rounds,
        shown=shown,
        fits=fits,
        rows=rows,
        fault=fault,
        megabytes=MEGABYTES,
    )


@require_safe
@in_contest
def sheet(request: HttpRequest, member: Member, suffix: str) -> HttpResponse:
    permissions.require_staff(member)
    contest = member.contest
    kind = standings.kind_of(contest, request.GET.get("of"))
    name = f"{contest.slug} scores of {kind}"
    return downloads.table(*score_files.table(contest, kind), name, suffix)
