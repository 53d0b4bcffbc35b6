"""Fields that take what a package takes, so that whatever is built can be exported again."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

import solvers
from competition.exchange.scoring_keys import MAX_MINUTES
from competition.models import SLUG
from competition.scoring.points import MAX_POINTS
from competition.words import Text

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class TextField(forms.CharField):
    """One line, unless it is given `rows`."""

    def __init__(self, *, rows: int = 0, **options: Any) -> None:
        self.one_line = not rows
        if rows:
            options["widget"] = forms.Textarea({"rows": rows})
        options.setdefault("max_length", 200)
        options.setdefault("required", False)
        super().__init__(**options)

    def to_python(self, value: Any) -> str:
        text = re.sub(r"\r\n?", "\n", super().to_python(value) or "")
        if _UNPRINTABLE.search(text):
            raise forms.ValidationError(gettext("This holds a control character. Retype it."))
        return re.sub(r"[\n\t]+", " ", text) if self.one_line else text


class SlugField(forms.CharField):
    default_validators = [
        RegexValidator(
            rf"\A{SLUG}\Z",
            gettext_lazy(
                "Use up to 50 of A-Z, a-z, 0-9, '.', '_' and '-', starting with a letter or digit."
            ),
        )
    ]


class NumberField(forms.DecimalField):
    def prepare_value(self, value: Any) -> Any:
        return f"{value.normalize():f}" if isinstance(value, Decimal) else value


def points_field(**options: Any) -> NumberField:
    return NumberField(min_value=0, max_value=MAX_POINTS, decimal_places=2, **options)


def length_field(**options: Any) -> NumberField:
    return NumberField(min_value=Decimal("0.001"), max_value=MAX_MINUTES, required=False, **options)


class PercentagesField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=200, **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        words = re.findall(r"[^\s,;%]+", super().clean(self.prepare_value(value)))
        if not all(word.isascii() and word.isdigit() and int(word) <= 100 for word in words):
            raise forms.ValidationError(
                gettext("Give whole percentages from 0 to 100, like 80, 40.")
            )
        return [int(word) for word in words]


def flag(label: Text, help_text: Text = "", *, initial: bool = False) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False, initial=initial)


def one_of(label: Text, choices: Iterable[tuple[str, Text]], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect, **options)


def genre_choices() -> list[tuple[str, str]]:
    return sorted(((g.slug, g.name) for g in solvers.genres().values()), key=lambda pair: pair[1])


class LongSelect(forms.Select):
    """Django draws each option from a template, which is slow for every zone or every genre."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        choices: Any = self.choices
        rows = ((key, " selected" if key == value else "", label) for key, label in choices)
        options = format_html_join("", '<option value="{}"{}>{}</option>', rows)
        attributes = flatatt(self.build_attrs(self.attrs, attrs))
        return format_html('<select name="{}"{}>{}</select>', name, attributes, options)


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


def file_input(megabytes: int, *, many: bool = False, accept: str = "") -> forms.FileInput:
    """The page's script refuses what is too large before it is sent, and so keeps the form."""
    attributes = {"data-megabytes": megabytes} | ({"accept": accept} if accept else {})
    return FilesInput(attributes) if many else forms.FileInput(attributes)
