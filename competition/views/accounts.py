"""Signing in and out, and a forgotten password."""

from django import forms
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_GET, require_POST

from competition.models import Credential, User
from competition.services.enrolling import accounts, resets
from competition.views.account_forms import PasswordForm, password_field, username_input
from competition.views.addresses import address_of
from competition.views.base import public
from competition.views.forms import Form, form_page

_OWN = "*"  # among the contests that a username could mean, the account that is in none


class SignInForm(Form):
    username = forms.CharField(
        label=gettext_lazy("Username"), max_length=150, widget=username_input()
    )
    password = password_field(gettext_lazy("Password"), "current-password")
    contest = forms.CharField(label=gettext_lazy("Contest"), required=False)


class EmailForm(Form):
    email = forms.EmailField(label=gettext_lazy("Email address"), max_length=200)


@form_page
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm.of(request)
    matches: list[User] = []
    if form.is_valid():
        username, password, slug = (form.cleaned_data[name] for name in form.fields)
        with form.refusals():
            found = accounts.matching_password(username, password, address_of(request))
            matches = [u for u in found if slug in ("", u.contest.slug if u.contest else _OWN)]
            if len(matches) == 1:
                auth.login(request, matches[0])
                onward = request.GET.get("next", "")
                safe = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
                return redirect(onward if safe else "home")
            if not matches:
                form.add_error(None, gettext("That username and password do not match."))
    context = {"form": form, "matches": matches, "own": _OWN}
    return render(request, "accounts/sign_in.html", context, status=form.status)


@require_GET
def enter(request: HttpRequest, secret: str) -> HttpResponse:
    secret = secret.replace(" ", "")  # a slip sets it in fours
    user = accounts.holder_of(secret, Credential.Kind.LINK)
    if user is None:
        reason = gettext(
            "It has expired, was revoked, or is cut short. Ask the organizer for a new one."
        )
        context = {"title": gettext("This sign-in link does not work"), "reason": reason}
        return render(request, "error.html", context, status=404)
    auth.login(request, user)
    request.session[accounts.BY_LINK] = accounts.digest(secret)
    return redirect("home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("sign-in")


@form_page
def forgotten(request: HttpRequest) -> HttpResponse:
    form, asked = EmailForm.of(request), False
    if resets.by_email() and form.is_valid():
        with form.refusals():
            resets.ask(form.cleaned_data["email"], address_of(request))
            asked = True
    context = {"form": form, "asked": asked, "by_email": resets.by_email()}
    return render(request, "accounts/forgotten.html", context, status=form.status)


@form_page
@public
def reset(request: HttpRequest, user: User | None, secret: str) -> HttpResponse:
    """Opening the link uses nothing up, since mail filters open links too."""
    holder, form = resets.holder_of(secret), PasswordForm.of(request)
    if form.is_valid():
        auth.login(request, resets.finish(secret, form.cleaned_data["password"]))
        messages.success(request, gettext("Your password is set."))
        return redirect("home")
    return render(request, "accounts/reset.html", {"form": form, "holder": holder})
