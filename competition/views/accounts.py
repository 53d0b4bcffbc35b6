"""Signing in and out, and choosing a password."""

from typing import Any

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from competition.models import Credential, User
from competition.refusals import Refused
from competition.services import accounts
from competition.views.base import signed_in


def _password_field(label: str, autocomplete: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, max_length=200, strip=False, widget=widget)


class SignInForm(forms.Form):
    username = forms.CharField(
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = _password_field("Password", "current-password")
    contest = forms.CharField(required=False)


class PasswordForm(forms.Form):
    password = _password_field("New password", "new-password")
    again = _password_field("New password again", "new-password")

    def clean(self) -> dict[str, Any]:
        password = self.cleaned_data.get("password")
        if password is not None:
            if password != self.cleaned_data.get("again"):
                raise forms.ValidationError("The two passwords differ.")
            validate_password(password)
        return self.cleaned_data


@require_http_methods(["GET", "HEAD", "POST"])
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request.POST if request.method == "POST" else None)
    matches: list[User] = []
    status = 200
    if form.is_valid():
        username, password, slug = map(form.cleaned_data.get, ("username", "password", "contest"))
        try:
            found = accounts.matching_password(
                str(username), str(password), request.META.get("REMOTE_ADDR", "")
            )
        except Refused as refusal:
            form.add_error(None, refusal.reason)
            status = refusal.status
        else:
            matches = [u for u in found if not slug or (u.contest and u.contest.slug == slug)]
            if len(matches) == 1:
                auth.login(request, matches[0])
                onward = request.GET.get("next", "")
                safe = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
                return redirect(onward if safe else "home")
            if not matches:
                form.add_error(None, "That username and password do not match.")
    return render(
        request, "accounts/sign_in.html", {"form": form, "matches": matches}, status=status
    )


@require_GET
def enter(request: HttpRequest, secret: str) -> HttpResponse:
    user = accounts.holder_of(secret, Credential.Kind.LINK)
    if user is None:
        reason = "It has expired, was revoked, or is cut short. Ask the organizer for a new one."
        context = {"title": "This sign-in link does not work", "reason": reason}
        return render(request, "error.html", context, status=404)
    auth.login(request, user)
    return redirect("home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("sign-in")


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    form = PasswordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        accounts.set_password(user, form.cleaned_data["password"])
        auth.update_session_auth_hash(request, user)
        messages.success(request, f"Your password is set. Your username is {user.username}.")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form})
