"""The page on which a round is divided into stages."""

import re
from dataclasses import asdict

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy

from competition.models import Round
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.scoring.stages import FLAGS, MAX_SEATS, Stage
from competition.services.building import staging
from competition.services.building.puzzles import MAX_PUZZLES
from competition.views.building.base import back, for_builder, setup_page
from competition.views.building.fields import SlugField, TextField, flag
from competition.views.forms import Form, form_page

BLANK_ROWS = 6


class SetsForm(Form):
    size = forms.IntegerField(
        label=gettext_lazy("Puzzles in a set"), min_value=1, max_value=MAX_PUZZLES
    )


class StageForm(Form):
    slug = SlugField(label=gettext_lazy("Short name"), required=False)
    title = TextField(label=gettext_lazy("Title"))
    puzzles = TextField(
        label=gettext_lazy("Puzzles"),
        max_length=51 * MAX_PUZZLES,
        help_text=gettext_lazy("Their numbers, such as 01 02 03. A stage with none is removed."),
    )
    beside = flag(gettext_lazy("An area beside the stage before: each person chooses among them"))
    leave_early = flag(gettext_lazy("People may move on before it is handed in"))
    shows_solution = flag(gettext_lazy("Handing it in shows the team its solutions"))
    looks_back = flag(gettext_lazy("From here, the earlier stages that are handed in can be seen"))
    seats = forms.IntegerField(
        label=gettext_lazy("Most people at once"), min_value=1, max_value=MAX_SEATS, required=False
    )
    waits_for = SlugField(
        label=gettext_lazy("Closed while a teammate is in"),
        required=False,
        help_text=gettext_lazy("The short name of an earlier stage."),
    )


def _rows(request: HttpRequest, round: Round) -> list[StageForm]:
    course, puzzles = round.course, list(round.puzzles.values_list("slug", "stage"))
    initials = [
        asdict(stage)
        | {"puzzles": " ".join(slug for slug, its in puzzles if course.stage_of(its) == stage.slug)}
        for stage in course.stages
    ]
    data = request.POST if request.method == "POST" and "divide" not in request.POST else None
    rows = enumerate(initials + [{}] * BLANK_ROWS)
    return [StageForm(data, prefix=str(n), initial=initial) for n, initial in rows]


def _read(rows: list[StageForm]) -> tuple[list[Stage], dict[str, str]]:
    course: list[Stage] = []
    of: dict[str, str] = {}
    for data in (row.cleaned_data for row in rows if row.cleaned_data["puzzles"]):
        slug = data["slug"] or str(len(course) + 1)
        settings = {name: data[name] for name in (*FLAGS, "seats", "waits_for")}
        course.append(Stage(slug, data["title"] or f"Stage {slug}", **settings))
        for puzzle in re.findall(r"[^\s,;]+", data["puzzles"]):
            if of.setdefault(puzzle, slug) != slug:
                raise Refused(
                    Code.MALFORMED,
                    gettext("Puzzle %(puzzle)s is in two stages.") % {"puzzle": puzzle[:50]},
                )
    return course, of


@form_page
@for_builder
def page(request: HttpRequest, access: Access) -> HttpResponse:
    sets = SetsForm(request.POST if "divide" in request.POST else None)
    form, rows = Form.of(request), _rows(request, access.round)
    if form.is_valid() and (sets.is_valid() or all(row.is_valid() for row in rows)):
        with form.refusals():
            if sets.is_bound:
                staging.into_sets(access, sets.cleaned_data["size"])
            else:
                staging.change(access, *_read(rows))
            messages.success(request, gettext("The stages are saved."))
            return back(access, "stages-setup")
    return setup_page(request, access, "stages", form=form, sets=sets, rows=rows)
