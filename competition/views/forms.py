"""What pages with a form share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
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
            raise forms.ValidationError(gettext("This %(fault)s.") % {"fault": error}) from None
