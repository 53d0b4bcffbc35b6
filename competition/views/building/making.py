"""Puzzles that come from no file or link: generated ones, and pictures."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy

import solvers
from competition.exchange import pictures
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import commissions, puzzles
from competition.views.building.base import back, for_builder, setup_page
from competition.views.building.fields import (
    LongSelect,
    TextField,
    file_input,
    genre_choices,
    one_of,
    points_field,
)
from competition.views.forms import Form, form_page
from competition.views.uploads import takes_files
from solvers.generation.generator import recipe_of

PICTURE_MEGABYTES = pictures.MAX_BYTES // 10**6


def _sizes() -> dict[str, dict[str, Any]]:
    """Of each genre that has a generator."""
    sizes = {}
    for slug, genre in solvers.genres().items():
        try:
            recipe = recipe_of(genre)
        except solvers.PuzzleError:
            continue
        sizes[slug] = {"usual": recipe.size, "sizes": list(recipe.sizes), "square": recipe.square}
    return sizes


def _generated_genres() -> list[tuple[str, str]]:
    sizes = _sizes()
    return [("", gettext("Choose one")), *(pair for pair in genre_choices() if pair[0] in sizes)]


class GenerateForm(Form):
    genre = forms.ChoiceField(
        label=gettext_lazy("Genre"), choices=_generated_genres, widget=LongSelect
    )
    rows = forms.IntegerField(
        label=gettext_lazy("Rows"), min_value=1, max_value=512, required=False
    )
    columns = forms.IntegerField(
        label=gettext_lazy("Columns"), min_value=1, max_value=512, required=False
    )
    difficulty = one_of(
        gettext_lazy("Difficulty"),
        [
            ("easy", gettext_lazy("Easy")),
            ("medium", gettext_lazy("Medium")),
            ("hard", gettext_lazy("Hard")),
        ],
        initial="medium",
    )
    count = forms.IntegerField(
        label=gettext_lazy("How many"), min_value=1, max_value=commissions.MOST_AT_ONCE, initial=1
    )
    points = points_field(label=gettext_lazy("Points for each"), initial=puzzles.DEFAULT_POINTS)


@form_page
@for_builder
def generate(request: HttpRequest, access: Access) -> HttpResponse:
    form = GenerateForm.of(request)
    if form.is_valid():
        with form.refusals():
            data = form.cleaned_data
            rows, columns = data.pop("rows"), data.pop("columns")
            size = (rows or columns, columns or rows) if rows or columns else None
            commissions.order(access, size=size, **data)
            return back(access)
    return setup_page(request, access, "generate", form=form, sizes=_sizes())


class AnswerForm(Form):
    rules = TextField(
        label=gettext_lazy("Rules"),
        rows=3,
        max_length=10_000,
        help_text=gettext_lazy("Solvers see these with the picture."),
    )
    marking = one_of(
        gettext_lazy("Answers are marked"),
        [("key", gettext_lazy("Against my key")), ("judge", gettext_lazy("By a judge"))],
        initial="key",
    )
    key = TextField(
        label=gettext_lazy("Answer key"),
        rows=3,
        max_length=10_000,
        help_text=gettext_lazy(
            "A line for each field that solvers fill in, such as “Row 3: 1 4 2”. Put | between "
            "spellings that all count. For a judge, give only labels, as “Row 3:”, or none."
        ),
    )

    def grid(self, image: bytes, name: str) -> solvers.Puzzle:
        data = self.cleaned_data
        try:
            grid = pictures.picture_puzzle(image, name, rules=data["rules"], key=data["key"])
        except solvers.PuzzleError as error:
            raise Refused(Code.MALFORMED, str(error)) from error
        if bool(solvers.solve(grid).solutions) != (data["marking"] == "key"):
            reason = gettext(
                "Type the answer key, or have a judge mark it and leave the answers out."
            )
            raise Refused(Code.MALFORMED, reason)
        return grid


class PictureForm(AnswerForm):
    picture = forms.FileField(
        label=gettext_lazy("Picture"),
        widget=file_input(PICTURE_MEGABYTES, accept="image/*"),
        help_text=format_lazy(
            gettext_lazy("PNG, JPEG, GIF, WebP or BMP, of up to {picture_megabytes} MB."),
            picture_megabytes=PICTURE_MEGABYTES,
        ),
    )
    title = TextField(label=gettext_lazy("Title"))
    points = points_field(initial=puzzles.DEFAULT_POINTS)
    field_order = ["picture", "title", "points"]


@takes_files(PICTURE_MEGABYTES)
@form_page
@for_builder
def picture(request: HttpRequest, access: Access) -> HttpResponse:
    form = PictureForm.of(request)
    if form.is_valid():
        with form.refusals():
            data = form.cleaned_data
            grid = form.grid(data["picture"].read(), data["picture"].name)
            added = puzzles.add(access, grid, title=data["title"], points=data["points"])
            messages.success(request, gettext("%(added)s is added.") % {"added": added.title})
            return back(access)
    return setup_page(request, access, "picture", form=form)
