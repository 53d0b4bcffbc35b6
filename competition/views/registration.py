"""Registering for a contest, and the organizer's terms for it."""

from django import forms
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from competition.models import EntrantKind, Member, Registration, Role, User
from competition.permissions.accounts import contest_to_join
from competition.refusals import Refused
from competition.services.enrolling import registration, teams
from competition.views.account_forms import NewAccountForm
from competition.views.addresses import address_of, is_local, link_for_others
from competition.views.base import contest_page, for_organizer, public
from competition.views.forms import CellField, Form, form_page, numbers
from competition.views.people import qr_code

_WAITING_SHOWN = 200


class TermsForm(Form):
    is_open = forms.BooleanField(
        label=gettext_lazy("Anyone with the address may register"), required=False
    )
    needs_approval = forms.BooleanField(
        label=gettext_lazy("An organizer approves each person"), required=False
    )
    may_start_teams = forms.BooleanField(
        label=gettext_lazy("People may start teams"), required=False
    )
    max_team_size = forms.IntegerField(
        label=gettext_lazy("Most people in a team"),
        min_value=1,
        max_value=1000,
        required=False,
        help_text=gettext_lazy("Blank for no limit. It does not bind an organizer."),
    )


class TeamWishForm(Form):
    code = forms.CharField(
        label=gettext_lazy("Team code"),
        max_length=30,
        required=False,
        widget=forms.TextInput({"autocapitalize": "characters", "autocomplete": "off"}),
        help_text=gettext_lazy("To join a team. A teammate or the organizer has it."),
    )
    new_team = CellField("team", label=gettext_lazy("Or start a team called"), required=False)

    def suit(self, terms: Registration) -> None:
        """Ask only what the contest has a use for."""
        for_teams = terms.contest.rounds.filter(entrants=EntrantKind.TEAMS).exists()
        if not terms.may_start_teams:
            del self.fields["new_team"]
            if not for_teams and not teams.of(terms.contest).exists():
                del self.fields["code"]

    def wish(self) -> registration.TeamWish:
        said = self.cleaned_data
        return registration.TeamWish(said.get("code", ""), said.get("new_team", ""))


class EntryForm(TeamWishForm):
    country = CellField(
        "country",
        label=gettext_lazy("Country"),
        required=False,
        help_text=gettext_lazy("Optional."),
    )
    born = CellField(
        "born",
        label=gettext_lazy("Year of birth"),
        required=False,
        help_text=gettext_lazy("Optional, for age categories. Only staff see it."),
    )


class NewcomerForm(EntryForm, NewAccountForm):
    pass


@form_page
@for_organizer
def terms(request: HttpRequest, member: Member) -> HttpResponse:
    contest, present = member.contest, registration.terms_of(member.contest)
    form = TermsForm.of(request, initial=vars(present))
    if form.is_valid():
        registration.set_terms(contest, member.user, **form.cleaned_data)
        opened = form.cleaned_data["is_open"]
        messages.success(
            request,
            gettext("Registration is open.") if opened else gettext("Registration is closed."),
        )
        return redirect("registration", contest.slug)
    link = link_for_others(request, "join", contest.slug)
    waiting = contest.applications.select_related("user", "team").order_by("pk")
    return contest_page(
        request,
        member,
        "people/registration.html",
        form=form,
        terms=present,
        link=link,
        local=is_local(link),
        qr=qr_code(link),
        waiting=waiting[:_WAITING_SHOWN],
    )


@require_POST
@for_organizer
def decide(request: HttpRequest, member: Member) -> HttpResponse:
    verb = "decline" if "decline" in request.POST else "approve"
    chosen = numbers(request, verb) or numbers(request, "shown") * (verb == "approve")
    try:
        count = registration.decide(member.contest, chosen, member.user, approve=verb == "approve")
        approved, declined = gettext("Approved: %(count)s."), gettext("Declined: %(count)s.")
        said = approved if verb == "approve" else declined
        messages.success(request, said % {"count": count})
    except Refused as refusal:
        messages.error(request, refusal.reason)
    return redirect("registration", member.contest.slug)


@form_page
@public
def join(request: HttpRequest, user: User | None, contest: str) -> HttpResponse:
    chosen = contest_to_join(user, contest)
    present = registration.terms_of(chosen)
    member = chosen.members.filter(user=user).first() if user else None
    own = user if user and user.is_self_owned else None
    kind = TeamWishForm if member else EntryForm if own else NewcomerForm
    form = kind.of(request, initial={"code": request.GET.get("code", "")})
    form.suit(present)
    if form.is_valid():
        with form.refusals():
            registration.count_try(address_of(request))
            if member:
                registration.join_team(member, form.wish())
            else:
                who = form.account() if isinstance(form, NewcomerForm) else own
                assert who is not None
                facts = {name: form.cleaned_data[name] for name in ("country", "born")}
                registration.register(chosen, who, form.wish(), **facts)
                auth.login(request, who)
            return redirect("join", chosen.slug)
    context = {
        "form": form,
        "title": chosen.title,
        "slug": chosen.slug,
        "terms": present,
        "own": own,
        "entered": member,
        "seeks_team": member and member.role == Role.SOLVER and not member.team and form.fields,
        "waiting": own and chosen.applications.filter(user=own).exists(),
        "link": link_for_others(request, "join", chosen.slug),
    }
    return render(request, "people/join.html", context, status=form.status)
