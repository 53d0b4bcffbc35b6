"""A puzzle's versions, who saw which, and correcting it."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext

import solvers
from competition.exchange import sources
from competition.models import Puzzle
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.building import groups, puzzles
from competition.services.playing import versions
from competition.views.base import in_round, round_page
from competition.views.forms import form_page
from competition.views.uploads import takes_files


def _fellows(puzzle: Puzzle) -> list[Puzzle]:
    group = groups.around(puzzle)
    return [each for each in group.puzzles if each != puzzle] if group else []


def _fellows_files(
    request: HttpRequest, puzzle: Puzzle
) -> Iterator[tuple[str, solvers.Puzzle, list[str]]]:
    """What came for the puzzles that must change with this one."""
    for fellow in _fellows(puzzle):
        if upload := request.FILES.get(f"file-{fellow.slug}"):
            try:
                read = sources.correction(
                    upload.read(), upload.name or "", fellow.definition.load()
                )
            except Refused as refusal:
                raise Refused(refusal.code, f"{fellow.numbered}: {refusal.reason}") from refusal
            yield fellow.slug, *read


def _correct(request: HttpRequest, access: Access, puzzle: Puzzle) -> None:
    upload, current = request.FILES.get("file"), puzzle.definition.load()
    source = upload.read() if upload else request.POST.get("source", "")
    grid, remarks = sources.correction(source, upload.name or "" if upload else "", current)
    if grid == current:
        raise Refused(Code.MALFORMED, gettext("That is the puzzle as it already stands."))
    reason, for_everyone = request.POST.get("reason", ""), "for_everyone" in request.POST
    grids = {puzzle.slug: grid}
    for slug, its_grid, its_remarks in _fellows_files(request, puzzle):
        grids[slug] = its_grid
        remarks += its_remarks
    puzzles.replace_together(access, grids, reason=reason, for_everyone=for_everyone)
    said = [ngettext("The puzzle is corrected.", "The puzzles are corrected.", len(grids))]
    if access.published:
        said.append(gettext("Published verdicts move only when you rejudge the round."))
    messages.success(request, " ".join([*said, *remarks]))


@takes_files(2)
@form_page
@in_round
def page(request: HttpRequest, access: Access, puzzle: str) -> HttpResponse:
    access.require(May.RUN if request.method == "POST" else May.JUDGE)
    found, fault = access.puzzle(puzzle), None
    if request.method == "POST":
        try:
            _correct(request, access, found)
        except Refused as refusal:
            fault = refusal
        else:
            return redirect("versions", access.member.contest.slug, access.round.slug, puzzle)
    return round_page(
        request,
        access,
        "decisions/versions.html",
        puzzle=found,
        versions=versions.history(access, found)[::-1],
        fellows=_fellows(found),
        fault=fault,
        typed=request.POST,
    )
