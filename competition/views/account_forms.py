"""What the pages about accounts and people share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Self
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods

from competition import permissions
from competition.exchange.roster_cells import COLUMNS
from competition.models import Member, User
from competition.refusals import Code, Refused
from competition.views import errors
from competition.views.base import View, in_contest
from competition.words import Text

form_page = require_http_methods(["GET", "HEAD", "POST"])


def public(view: View) -> View:
    """Calls `view(request, user or None, …)`."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, request.user if isinstance(request.user, User) else None, **route)
        except Refused as refusal:
            return errors.refused(request, refusal)

    return guarded


def for_organizer(view: View) -> View:
    """Calls `view(request, member, …)`."""

    @in_contest
    @wraps(view)
    def guarded(request: HttpRequest, member: Member, **route: Any) -> HttpResponse:
        permissions.require_organizer(member)
        return view(request, member, **route)

    return guarded


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def numbers(request: HttpRequest, name: str) -> list[int]:
    """The ids that a form's ticked boxes send."""
    return [
        int(n) for n in request.POST.getlist(name) if n.isascii() and n.isdigit() and len(n) < 19
    ]


def is_local(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.") or host.endswith(".localhost")


def link_for_others(request: HttpRequest, route: str, *arguments: str) -> str:
    """An organizer at the server's own screen uses an address that works nowhere else."""
    own = request.build_absolute_uri("/").rstrip("/")
    origin = settings.SITE_URL or (is_local(own) and settings.LISTENING_AT) or own
    return str(origin) + reverse(route, args=arguments)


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


def username_input() -> forms.TextInput:
    return forms.TextInput({"autocomplete": "username", "autocapitalize": "none"})


def password_field(label: Text, autocomplete: str, hint: Text = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, max_length=200, strip=False, widget=widget, help_text=hint)


class PasswordForm(Form):
    password = password_field(
        gettext_lazy("New password"), "new-password", gettext_lazy("Eight characters or more.")
    )
    again = password_field(gettext_lazy("New password again"), "new-password")

    def clean(self) -> dict[str, Any]:
        password = self.cleaned_data.get("password")
        if password is not None:
            if password != self.cleaned_data.get("again"):
                raise forms.ValidationError(gettext("The two passwords differ."))
            validate_password(password)
        return self.cleaned_data


class DetailsForm(Form):
    name = CellField(
        "name", label=gettext_lazy("Your name"), widget=forms.TextInput({"autocomplete": "name"})
    )
    email = CellField(
        "email",
        label=gettext_lazy("Email address"),
        required=False,
        widget=forms.EmailInput,
        help_text=gettext_lazy("Optional. It serves only to reset a forgotten password."),
    )


class NewAccountForm(DetailsForm, PasswordForm):
    username = CellField("username", label=gettext_lazy("Username"), widget=username_input())
    field_order = ["name", "username", "password", "again", "email"]

    def account(self) -> User:
        """Not yet saved."""
        user = User(**{name: self.cleaned_data[name] for name in ("username", "name", "email")})
        user.set_password(self.cleaned_data["password"])
        return user
