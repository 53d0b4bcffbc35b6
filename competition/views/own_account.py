"""A person's own account: password, details, API tokens and leaving."""

from typing import Any

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from competition.models import Credential, User
from competition.refusals import Code, Refused
from competition.services.enrolling import accounts, departures
from competition.views.account_forms import DetailsForm, PasswordForm, password_field
from competition.views.addresses import address_of
from competition.views.base import signed_in
from competition.views.forms import Form, form_page


class ConfirmedForm(Form):
    present = password_field(gettext_lazy("Present password"), "current-password")

    def confirm(self, request: HttpRequest, user: User) -> None:
        accounts.confirm_password(user, self.cleaned_data["present"], address_of(request))


class OwnPasswordForm(PasswordForm, ConfirmedForm):
    pass


class OwnDetailsForm(ConfirmedForm, DetailsForm):
    pass


def _password_form(user: User) -> type[PasswordForm]:
    """On a roster, the organizer's link is how one who has forgotten a password gets in."""
    return OwnPasswordForm if user.is_self_owned else PasswordForm


def _page(request: HttpRequest, user: User, **shown: Any) -> HttpResponse:
    context = {
        "form": _password_form(user)(),
        "details": OwnDetailsForm(prefix="details", initial=vars(user)),
        "leaving": ConfirmedForm(prefix="leaving"),
        "tokens": user.credentials.filter(kind=Credential.Kind.TOKEN).count(),
        "applications": user.applications.select_related("contest"),
    }
    status = max(getattr(value, "status", 200) for value in [None, *shown.values()])
    return render(request, "accounts/account.html", context | shown, status=status)


def _require_own(user: User) -> None:
    if not user.is_self_owned:
        raise Refused(Code.FORBIDDEN, gettext("Your account is on a roster. Ask the organizer."))


@form_page
@signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    form = _password_form(user).of(request)
    if form.is_valid():
        with form.refusals():
            if isinstance(form, ConfirmedForm):
                form.confirm(request, user)
            accounts.set_password(user, form.cleaned_data["password"])
            auth.update_session_auth_hash(request, user)
            messages.success(
                request,
                gettext("Your password is set. Your username is %(username)s.")
                % {"username": user.username},
            )
            return redirect("account")
    return _page(request, user, form=form)


@require_POST
@signed_in
def details(request: HttpRequest, user: User) -> HttpResponse:
    _require_own(user)
    form = OwnDetailsForm.of(request, prefix="details")
    if form.is_valid():
        with form.refusals():
            form.confirm(request, user)
            accounts.describe(user, form.cleaned_data["name"], form.cleaned_data["email"])
            messages.success(request, gettext("Your details are saved."))
            return redirect("account")
    return _page(request, user, details=form)


@require_POST
@signed_in
def tokens(request: HttpRequest, user: User) -> HttpResponse:
    if "revoke" not in request.POST:
        return _page(request, user, token=accounts.own_token(user))
    accounts.revoke_tokens(user)
    auth.update_session_auth_hash(request, user)
    messages.success(request, gettext("Your tokens no longer work."))
    return redirect("account")


@require_POST
@signed_in
def delete(request: HttpRequest, user: User) -> HttpResponse:
    _require_own(user)
    form = ConfirmedForm.of(request, prefix="leaving")
    if form.is_valid():
        with form.refusals():
            form.confirm(request, user)
            departures.delete_account(user)
            auth.logout(request)
            messages.success(request, gettext("Your account is deleted."))
            return redirect("sign-in")
    return _page(request, user, leaving=form)
