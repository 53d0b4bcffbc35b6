"""The forms of an account: its username, details and password."""

from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext, gettext_lazy

from competition.models import User
from competition.views.forms import CellField, Form
from competition.words import Text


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
