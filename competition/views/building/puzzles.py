"""One puzzle's page, with what is proved of it, and the page that edits all of a round's."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe

import solvers
from competition.exchange import pictures
from competition.models import Definition, Puzzle
from competition.permissions import Access, State
from competition.services.building import contents, groups, programme, puzzles
from competition.services.texts import MAX_REASON
from competition.views import filters
from competition.views.building.base import back, for_builder, puzzle_of, setup_page
from competition.views.building.fields import NumberField, SlugField, TextField, points_field
from competition.views.building.making import AnswerForm
from competition.views.forms import Form, form_page
from solvers.clues.keys import DRAWN_KEY
from solvers.drawing import svg_of
from solvers.notation import difference


class DetailsForm(Form):
    title = TextField(label=gettext_lazy("Title"))
    points = points_field()
    slug = SlugField(
        label=gettext_lazy("Number"),
        help_text=gettext_lazy("Plain numbers follow the order by themselves."),
    )
    section: Any = forms.ModelChoiceField(None, empty_label=None)
    group = SlugField(
        label=gettext_lazy("Group"),
        required=False,
        help_text=gettext_lazy("Only to keep several groups with one joint rule apart."),
    )
    note = TextField(
        label=gettext_lazy("Note"),
        rows=3,
        max_length=puzzles.MAX_NOTE,
        help_text=gettext_lazy("Shown with the puzzle's rules."),
    )
    setter = TextField(
        label=gettext_lazy("Setter"),
        help_text=gettext_lazy("Shown once the results are published."),
    )

    def __init__(self, *arguments: Any, puzzle: Puzzle) -> None:
        initial = {name: getattr(puzzle, name) for name in self.base_fields}
        super().__init__(*arguments)
        self.initial = initial
        choice: Any = self.fields["section"]
        choice.queryset, choice.label_from_instance = puzzle.round.sections, lambda s: s.title
        begun = programme.has_begun(puzzle.round)
        # A page from before the start still sends them, and is told if it changes one.
        self.fields["slug"].disabled = begun and "slug" not in self.data
        fixed = begun and not puzzle.round.practice
        self.fields["points"].disabled = fixed and "points" not in self.data
        self.fields["group"].disabled = fixed and "group" not in self.data
        if not puzzle.definition.joint:
            del self.fields["group"]


class KeyForm(AnswerForm):
    reason = TextField(
        max_length=MAX_REASON, label=gettext_lazy("Reason, if you change the rules or the key")
    )


def _key_form(request: HttpRequest, access: Access, definition: Definition) -> KeyForm | None:
    if definition.genre != "picture":
        return None
    rules, key = pictures.words_of(definition.load())
    marking = "judge" if definition.marked_by_judge else "key"
    form = KeyForm.of(request, initial={"rules": rules, "key": key, "marking": marking})
    if access.state is State.WAITING:
        del form.fields["reason"]
    return form


def two_solutions(definition: Definition) -> dict[str, Any]:
    if definition.solution is None or definition.second_solution is None:
        return {}
    grid = definition.load()
    both = [solvers.Marks(definition.solution), solvers.Marks(definition.second_solution)]
    places = difference(grid, *both)
    if definition.link and not places:  # the group's solutions differ in other puzzles
        return {}
    # The engine escapes all text.
    drawn: list[SafeString] = [mark_safe(svg_of(grid, marks, flagged=places)) for marks in both]
    return {"solutions": drawn, "differing": places}


@form_page
@for_builder
def page(request: HttpRequest, access: Access, item: int) -> HttpResponse:
    puzzle = puzzle_of(access, item)
    definition = puzzle.definition
    form, key = DetailsForm.of(request, puzzle=puzzle), _key_form(request, access, definition)
    if form.is_valid() and (key is None or key.is_valid()):
        with form.refusals(), transaction.atomic():
            if key and {"rules", "key", "marking"} & set(key.changed_data):
                grid = key.grid(pictures.image_of(definition.load()), gettext("The picture"))
                reason = key.cleaned_data.get("reason", "")
                puzzles.replace(access, puzzle.slug, grid, reason=reason, for_everyone=True)
            contents.change(access, item, form.cleaned_data)
            messages.success(request, gettext("The puzzle is saved."))
            return back(access)
    shown = {"form": form, "key": key, "longer": contents.longer_try(definition)}
    return setup_page(
        request,
        access,
        "puzzle",
        puzzle=puzzle,
        group=groups.around(puzzle),
        has_drawn_answer=bool(definition.load().clues(DRAWN_KEY.key)),
        **shown,
        **two_solutions(definition),
    )


@require_safe
@for_builder
def thumbnail(request: HttpRequest, access: Access, item: int) -> HttpResponse:
    drawn = filters.unsolved(puzzle_of(access, item).definition)
    return HttpResponse(drawn, content_type="image/svg+xml")


class RowForm(Form):
    place = NumberField(label=gettext_lazy("Place"), min_value=0, max_value=10_000)
    title = TextField(label=gettext_lazy("Title"))
    points = points_field()


@form_page
@for_builder
def arrange(request: HttpRequest, access: Access) -> HttpResponse:
    form, rows = Form.of(request), {}
    for place, puzzle in enumerate(access.puzzles(), 1):
        initial = {"place": place, "title": puzzle.title, "points": puzzle.points}
        # One that arrived after the page was drawn is left as it is.
        if not form.is_bound or f"{puzzle.pk}-place" in request.POST:
            rows[puzzle] = RowForm.of(request, prefix=str(puzzle.pk), initial=initial)
    if form.is_valid() and all(row.is_valid() for row in rows.values()):
        with form.refusals():
            # A puzzle that is given another's place takes it, whichever way it moves.
            def rank(puzzle: Puzzle) -> tuple[Any, Any]:
                place = rows[puzzle].cleaned_data["place"]
                return place, place - rows[puzzle].initial["place"]

            details = {
                puzzle.pk: {name: rows[puzzle].cleaned_data[name] for name in ("title", "points")}
                for puzzle in sorted(rows, key=rank)
            }
            contents.arrange(access, details)
            messages.success(request, gettext("The puzzles are saved."))
            return back(access)
    return setup_page(request, access, "arrange", form=form, rows=rows.items())
