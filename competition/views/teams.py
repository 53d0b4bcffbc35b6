"""The organizer's pages of teams and of categories."""

from django import forms
from django.contrib import messages
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, gettext_lazy

from competition.exchange import roster_cells
from competition.models import Entrant, Member
from competition.refusals import Code, Refused
from competition.services.enrolling import registration, teams
from competition.views.addresses import link_for_others
from competition.views.base import contest_page, for_organizer
from competition.views.forms import CellField, Form, form_page, numbers


class NewTeamForm(Form):
    name = CellField("team", label=gettext_lazy("A new team's name"))


class TeamForm(Form):
    name = CellField("team", label=gettext_lazy("Name"))
    official = forms.NullBooleanField(
        label=gettext_lazy("Official"),
        widget=forms.Select(
            choices=[
                (None, gettext_lazy("If all its members are")),
                (True, gettext_lazy("Yes")),
                (False, gettext_lazy("No")),
            ]
        ),
    )


class CategoryForm(Form):
    category = forms.CharField(label=gettext_lazy("Category"))
    to = CellField(roster_cells.category, label=gettext_lazy("To"), required=False)


def _teams(member: Member) -> QuerySet[Entrant]:
    named = Member.objects.select_related("user").order_by("user__name")
    return teams.of(member.contest).prefetch_related(
        Prefetch("members", named), Prefetch("coaches", named)
    )


@form_page
@for_organizer
def all_teams(request: HttpRequest, member: Member) -> HttpResponse:
    contest, form = member.contest, NewTeamForm.of(request)
    if "codes" in request.POST:
        teams.give_codes(contest, member.user)
        return redirect("teams", contest.slug)
    if form.is_valid():
        with form.refusals():
            made = teams.create(contest, form.cleaned_data["name"], member.user)
            return redirect("team", contest.slug, made.pk)
    return contest_page(
        request,
        member,
        "people/teams.html",
        form=form,
        teams=_teams(member),
        terms=registration.terms_of(contest),
        codeless=teams.of(contest).filter(code="").exists(),
        teamless=contest.members.filter(role="solver", team=None).count(),
    )


def _step(request: HttpRequest, member: Member, team: Entrant) -> bool:
    """Takes the step of a button other than Save, if one was pressed."""
    contest, actor = member.contest, member.user
    if "code" in request.POST:
        teams.renew_code(team, actor)
    elif "add" in request.POST:
        chosen = contest.members.filter(pk__in=numbers(request, "add"))
        teams.move(contest, list(chosen), team.name, actor)
    elif "drop" in request.POST:
        teams.move(contest, list(team.members.filter(pk__in=numbers(request, "drop"))), "", actor)
    elif "remove" in request.POST:
        teams.remove(team, actor)
    else:
        return False
    return True


@form_page
@for_organizer
def one_team(request: HttpRequest, member: Member, team: int) -> HttpResponse:
    contest, chosen = member.contest, _teams(member).filter(pk=team).first()
    if chosen is None:
        raise Refused(Code.MISSING, gettext("There is no such team in this contest."))
    if _step(request, member, chosen):
        if teams.of(contest).filter(pk=team).exists():
            return redirect("team", contest.slug, team)
        messages.success(request, gettext("The team %(name)s is gone.") % {"name": chosen.name})
        return redirect("teams", contest.slug)
    form = TeamForm.of(request, initial=vars(chosen))
    if form.is_valid():
        with form.refusals():
            teams.change(chosen, **form.cleaned_data, actor=member.user)
            messages.success(request, gettext("The team is saved."))
            return redirect("teams", contest.slug)
    others = contest.members.filter(role="solver").exclude(team=chosen)
    return contest_page(
        request,
        member,
        "people/team.html",
        form=form,
        team=chosen,
        others=others.select_related("user", "team").order_by("team__name", "user__name"),
        terms=registration.terms_of(contest),
        link=link_for_others(request, "join", contest.slug),
    )


@form_page
@for_organizer
def categories(request: HttpRequest, member: Member) -> HttpResponse:
    form = CategoryForm.of(request)
    if form.is_valid():
        name = form.cleaned_data["category"]
        to = "" if "remove" in request.POST else form.cleaned_data["to"] or name
        with form.refusals():
            teams.rename_category(member.contest, name, to, member.user)
            messages.success(
                request,
                gettext("The category is renamed.") if to else gettext("The category is gone."),
            )
            return redirect("categories", member.contest.slug)
    found = teams.categories_of(member.contest)
    return contest_page(request, member, "people/categories.html", form=form, found=found.items())
