"""A round's sections, with their texts and examples."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy

import solvers
from competition.exchange import sources
from competition.exchange.manifest import MAX_TEXT
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import changes, sections
from competition.views.building.base import back, for_builder, press, setup_page
from competition.views.building.fields import (
    LongSelect,
    TextField,
    file_input,
    genre_choices,
    one_of,
)
from competition.views.forms import Form, form_page
from competition.views.uploads import takes_files

_MEGABYTES = 4
_WORDS = ("title", "text", "walkthrough")


def _genres() -> list[tuple[str, str]]:
    return [
        ("", gettext("As the link or file says")),
        ("drawing", gettext("A drawing")),
        *genre_choices(),
    ]


class SectionForm(Form):
    title = TextField(label=gettext_lazy("Title"), required=True)
    text = TextField(
        label=gettext_lazy("Rules in your own words"),
        rows=5,
        max_length=MAX_TEXT,
        help_text=gettext_lazy(
            "Optional. The full rules of the section's genres are then folded below them."
        ),
    )
    example = one_of(
        gettext_lazy("Worked example"),
        [
            ("keep", gettext_lazy("As it is")),
            ("none", gettext_lazy("None")),
            ("own", gettext_lazy("Another")),
        ],
        initial="keep",
    )
    link = forms.CharField(
        label=gettext_lazy("Link, or the text of a puzzle file"),
        required=False,
        widget=forms.Textarea({"rows": 2, "data-kilobytes": 400}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a file"), required=False, widget=file_input(_MEGABYTES)
    )
    genre = forms.ChoiceField(
        label=gettext_lazy("Genre"),
        choices=_genres,
        widget=LongSelect,
        required=False,
        help_text=gettext_lazy("With no link and no file, the genre's own example is taken."),
    )
    walkthrough = TextField(
        label=gettext_lazy("How to solve the example"), rows=4, max_length=MAX_TEXT
    )

    def details(self) -> tuple[dict[str, Any], list[str]]:
        """With what the example's reader remarked."""
        data = self.cleaned_data
        details = {name: data[name] for name in _WORDS}
        if data["example"] != "own":
            return details | ({"example": None} if data["example"] == "none" else {}), []
        source = data["file"].read() if data["file"] else data["link"]
        if not source and data["genre"] in solvers.genres():
            return details | {"example": solvers.genres()[data["genre"]].example}, []
        try:
            grid, remarks = sources.read(source, data["genre"], gettext("The file"))
        except solvers.PuzzleError as error:
            raise Refused(
                Code.MALFORMED, gettext("The example cannot be read. %(error)s") % {"error": error}
            ) from error
        return details | {"example": grid}, remarks


@form_page
@for_builder
def listed(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method == "POST":
        buttons = {
            "up": lambda pk: sections.move(access, pk, -1),
            "down": lambda pk: sections.move(access, pk, 1),
            "delete": lambda pk: sections.delete(access, pk),
        }
        press(request, buttons)
        return back(access, "sections")
    rows = access.round.sections.annotate(count=Count("puzzles")).order_by("position")
    return setup_page(request, access, "sections", sections=rows)


@takes_files(_MEGABYTES)
@form_page
@for_builder
def page(request: HttpRequest, access: Access, section: int | None = None) -> HttpResponse:
    found = None if section is None else changes.find(list(access.round.sections.all()), section)
    form = SectionForm.of(request, initial={name: getattr(found, name, "") for name in _WORDS})
    if form.is_valid():
        with form.refusals():
            details, remarks = form.details()
            sections.save(access, section, details)
            messages.success(request, gettext("%(title)s is saved.") % {"title": details["title"]})
            for remark in remarks:
                messages.warning(request, remark)
            return back(access, "sections")
    return setup_page(request, access, "section", form=form, section=found)
