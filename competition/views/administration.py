"""The administrator's page, and the invitations that it makes."""

from functools import wraps
from typing import Any

from django import forms
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from competition.models import AuditEntry, User
from competition.permissions.accounts import require_administrator
from competition.services.enrolling import administration
from competition.views.account_forms import NewAccountForm
from competition.views.addresses import link_for_others
from competition.views.base import View, public, signed_in
from competition.views.forms import CellField, Form, form_page, numbers

_RECENT = 20
_RIGHTS = {
    "creator": gettext_lazy("%(name)s may create contests."),
    "administrator": gettext_lazy("%(name)s is an administrator."),
    "none": gettext_lazy("%(name)s may no longer create contests."),
}


class InvitationForm(Form):
    note = CellField(
        "name",
        label=gettext_lazy("Whom it is for"),
        help_text=gettext_lazy("A note for you; they choose a name."),
    )
    administrator = forms.BooleanField(
        label=gettext_lazy("Make them an administrator too"), required=False
    )


class RightsForm(Form):
    username = CellField("username", label=gettext_lazy("Their username"))
    rights = forms.ChoiceField(choices=_RIGHTS.items(), initial="creator", widget=forms.HiddenInput)


def for_administrator(view: View) -> View:
    @signed_in
    @wraps(view)
    def guarded(request: HttpRequest, user: User) -> HttpResponse:
        require_administrator(user)
        return view(request, user)

    return guarded


def _page(request: HttpRequest, **shown: Any) -> HttpResponse:
    log = AuditEntry.objects.filter(contest=None).select_related("actor").order_by("-pk")
    context = {
        "creators": User.objects.filter(may_create_contests=True).order_by("name"),
        "invitations": administration.invitations(),
        "days": administration.INVITATION_LIFETIME.days,
        "inviting": InvitationForm(),
        "allowing": RightsForm(),
        "log": log[:_RECENT],
    }
    return render(request, "accounts/administration.html", context | shown)


@form_page
@for_administrator
def site(request: HttpRequest, user: User) -> HttpResponse:
    form = InvitationForm.of(request)
    if not form.is_valid():
        return _page(request, inviting=form)
    secret = administration.invite(**form.cleaned_data, actor=user)
    link = link_for_others(request, "invitation", secret)
    return _page(request, link=link, invited=form.cleaned_data["note"])


@require_POST
@for_administrator
def rights(request: HttpRequest, user: User) -> HttpResponse:
    form = RightsForm.of(request)
    if form.is_valid():
        username, given = form.cleaned_data["username"], form.cleaned_data["rights"]
        with form.refusals():
            person = administration.set_rights(
                username, creates=given != "none", administers=given == "administrator", actor=user
            )
            messages.success(request, _RIGHTS[given] % {"name": person.name})
            return redirect("administration")
    # Whichever button failed, what is left on the page is the form that allows someone.
    form.data = {"username": request.POST.get("username"), "rights": "creator"}
    return _page(request, allowing=form)


@require_POST
@for_administrator
def withdraw(request: HttpRequest, user: User) -> HttpResponse:
    for number in numbers(request, "invitation"):
        administration.withdraw(number, user)
    messages.success(request, gettext("The invitation no longer works."))
    return redirect("administration")


@form_page
@public
def invitation(request: HttpRequest, user: User | None, secret: str) -> HttpResponse:
    found = administration.invitation_of(secret)
    own = user if user and user.is_self_owned else None
    form = Form.of(request) if own else NewAccountForm.of(request)
    if form.is_valid():
        with form.refusals():
            holder = form.account() if isinstance(form, NewAccountForm) else own
            assert holder is not None
            administration.accept(secret, holder)
            auth.login(request, holder)
            messages.success(
                request,
                gettext("Welcome. You sign in as %(username)s.") % {"username": holder.username},
            )
            return redirect("home")
    context = {"form": form, "invitation": found, "own": own}
    return render(request, "accounts/invitation.html", context)
