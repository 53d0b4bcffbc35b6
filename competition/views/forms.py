"""What pages with a form share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods

from competition.exchange.roster_cells import COLUMNS
from competition.refusals import Code, Refused

form_page = require_http_methods(["GET", "HEAD", "POST"])


def numbers(request: HttpRequest, name: str) -> list[int]:
    """The ids that a form's ticked boxes send."""
    return [
        int(n) for n in request.POST.getlist(name) if n.isascii() and n.isdigit() and len(n) < 19
    ]


class Form(forms.Form):
    status = 200

    @classmethod
    def of(cls, request: HttpRequest, **options: Any) -> Self:
        if request.method == "POST":
            return cls(request.POST, request.FILES, **options)
        return cls(**options)

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """A service's refusal is shown on the form, which keeps what was typed."""
        try:
            yield
        except Refused as refusal:
            self.add_error(None, refusal.reason)
            if refusal.code is Code.RATE:
                self.status = refusal.status


# What a roster's readers can say of a field that a solver fills in, listed for the catalogs.
_CELL_FAULTS = (
    gettext_lazy("This is over the limit of 150 characters."),
    gettext_lazy("This holds a control character."),
    gettext_lazy("This is missing."),
    gettext_lazy("This is not an email address."),
    gettext_lazy("This must be a year of birth with four digits, or a date that has one."),
)


class CellField(forms.CharField):
    """Takes what a roster's column takes, so that whatever is typed can be exported again."""

    def __init__(self, column: str | Callable[[str], object], **options: Any) -> None:
        options.setdefault("max_length", 200)
        super().__init__(**options)
        self.read = COLUMNS[column] if isinstance(column, str) else column

    def clean(self, value: Any) -> Any:
        try:
            return self.read(" ".join(super().clean(value).split()))
        except ValueError as error:
            said = f"This {error}."
            raise forms.ValidationError(gettext(said)) from None
