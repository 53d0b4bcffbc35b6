"""A round as a solver will meet it, on boards whose marks are never stored."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

import solvers
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.playing import briefings, versions
from competition.services.storing.submissions import read_json, read_marks
from competition.services.verdicts import grading
from competition.views.building.base import for_builder, puzzle_of, setup_page
from solvers.drawing import scene_of


@require_safe
@for_builder
def page(request: HttpRequest, access: Access, item: int | None = None) -> HttpResponse:
    listed = access.puzzles()
    if item is None:
        shown = briefings.of_round(access.round)
    else:
        puzzle = puzzle_of(access, item)
        grid = puzzle.definition.load()
        shown = {"puzzle": puzzle, "rules": grid.rules_text, "scene": scene_of(grid)}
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
