"""A round as a solver will meet it, on boards whose marks are never stored."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

import solvers
from competition.models import Puzzle
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.playing import briefings, handouts, versions
from competition.services.storing.submissions import read_json, read_marks
from competition.services.verdicts import grading
from competition.views.building.base import for_builder, puzzle_of, setup_page
from solvers.drawing import scene_of


def _playable(access: Access, puzzle: Puzzle) -> dict[str, Any]:
    route = [access.member.contest.slug, access.round.slug, puzzle.pk]
    return {
        **handouts.described(access, puzzle),
        **scene_of(puzzle.definition.load()),
        "check_url": reverse("preview-check", args=route),
    }


@require_safe
@for_builder
def page(request: HttpRequest, access: Access, item: int | None = None) -> HttpResponse:
    listed = access.puzzles()
    if item is None:
        shown = briefings.of_round(access.round)
    else:
        puzzle = puzzle_of(access, item)
        joint = handouts.described(access, puzzle)["joint"]
        members = joint["puzzles"] if joint else [puzzle.slug]
        playable = [_playable(access, each) for each in listed if each.slug in members]
        shown = {"puzzle": puzzle, "members": members, "playable": playable}
    return setup_page(request, access, "preview", puzzles=listed, **shown)


@csrf_exempt  # it changes nothing, and no other site can read its reply
@require_POST
@for_builder
def check(request: HttpRequest, access: Access, item: int) -> HttpResponse:
    puzzle, content = puzzle_of(access, item), read_json(request.body)
    marks = read_marks(content.get("marks") if isinstance(content, dict) else None, "marks")
    if fault := versions.fault_in(marks, puzzle.definition.load()):
        raise Refused(Code.MALFORMED, fault)
    return JsonResponse(grading.as_json(grading.check(puzzle, solvers.Marks(marks))))
