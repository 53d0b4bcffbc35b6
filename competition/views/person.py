"""One person of a contest: added, changed, removed or erased by hand."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from competition.exchange import usernames
from competition.exchange.roster_cells import COLUMNS
from competition.models import Credential, Member, Role
from competition.permissions.accounts import holds_keys_of, require_keys_of
from competition.refusals import Code, Refused
from competition.services.enrolling import accounts, departures, people, teams
from competition.views.base import contest_page, for_organizer
from competition.views.forms import CellField, Form, form_page


class PersonForm(Form):
    name = CellField("name", label=gettext_lazy("Name"))
    username = CellField(
        lambda cell: cell and COLUMNS["username"](cell),
        label=gettext_lazy("Username"),
        required=False,
        help_text=gettext_lazy("Left blank, it is made from the name."),
    )
    role = forms.ChoiceField(label=gettext_lazy("Role"), choices=Role.choices, initial=Role.SOLVER)
    team = CellField(
        "team",
        label=gettext_lazy("Team"),
        required=False,
        widget=forms.TextInput({"list": "teams", "autocomplete": "off"}),
        help_text=gettext_lazy("For a solver or a coach. A new name makes a new team."),
    )
    more_teams = forms.CharField(
        label=gettext_lazy("A coach's other teams"),
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text=gettext_lazy("One a line."),
    )
    email = CellField("email", label=gettext_lazy("Email"), required=False, widget=forms.EmailInput)
    country = CellField("country", label=gettext_lazy("Country"), required=False)
    born = CellField(
        "born",
        label=gettext_lazy("Year of birth"),
        required=False,
        help_text=gettext_lazy("Only staff see it."),
    )
    categories = CellField(
        "categories",
        label=gettext_lazy("Categories"),
        required=False,
        max_length=1100,
        help_text=gettext_lazy("Your own, with commas between."),
    )
    official = forms.BooleanField(label=gettext_lazy("Official"), required=False, initial=True)
    captain = forms.BooleanField(label=gettext_lazy("Captain"), required=False)
    first_time = forms.BooleanField(
        label=gettext_lazy("Takes part for the first time"), required=False
    )

    def clean_more_teams(self) -> list[str]:
        lines = self.cleaned_data["more_teams"].splitlines()
        return [CellField("team").clean(line) for line in lines if line.strip()]

    def clean(self) -> None:
        role = self.cleaned_data.get("role")
        if self.cleaned_data.get("team") and role not in (Role.SOLVER, Role.COACH):
            self.add_error("team", gettext("Only a solver or a coach has a team."))
        if self.cleaned_data.get("more_teams") and role != Role.COACH:
            self.add_error("more_teams", gettext("Only a coach has several teams."))

    def said(self) -> tuple[dict[str, Any], list[str]]:
        """The facts, and the teams."""
        facts = {name: value for name, value in self.cleaned_data.items() if name != "username"}
        return facts, [name for name in (facts.pop("team"), *facts.pop("more_teams")) if name]


def _person(member: Member, number: int) -> Member:
    person = people.members_of(member.contest).filter(pk=number).first()
    if person is None:
        raise Refused(Code.MISSING, gettext("There is no such person in this contest."))
    return person


def _form_for(person: Member, data: Any = None) -> PersonForm:
    first, *more = [team.name for team in people.teams_of(person)] or [""]
    initial = vars(person) | {
        "name": person.user.name,
        "email": person.user.email,
        "team": first,
        "more_teams": "\n".join(more),
        "categories": ", ".join(person.categories),
    }
    form = PersonForm(data, initial=initial)
    fixed = ["username"]
    if person.user.is_self_owned or person.user.erased:
        fixed += ["name", "email"] + ["born"] * person.user.erased
    for name in fixed:
        del form.fields[name]
    return form


def _page(
    request: HttpRequest, member: Member, form: Form, person: Member | None, **shown: Any
) -> HttpResponse:
    if person:
        shown["holds_keys"] = holds_keys_of(member, person.user)
        shown["has_record"] = departures.has_record(person)
    names = teams.of(member.contest).values_list("name", flat=True)
    return contest_page(
        request, member, "people/person.html", form=form, person=person, teams=names, **shown
    )


@form_page
@for_organizer
def new(request: HttpRequest, member: Member) -> HttpResponse:
    form = PersonForm.of(request)
    if form.is_valid():
        name = form.cleaned_data["name"]
        username = form.cleaned_data["username"] or usernames.fresh(member.contest, name)
        with form.refusals():
            added = people.add(member.contest, people.Entry(username, *form.said()), member.user)
            messages.success(
                request, gettext("%(name)s is added. Now make their sign-in slip.") % {"name": name}
            )
            return redirect("person", member.contest.slug, added.pk)
    return _page(request, member, form, None)


@form_page
@for_organizer
def change(request: HttpRequest, member: Member, person: int) -> HttpResponse:
    chosen = _person(member, person)
    form = _form_for(chosen, request.POST if request.method == "POST" else None)
    if form.is_valid():
        entry = people.Entry(chosen.user.username, *form.said(), account=chosen.user)
        with form.refusals():
            people.amend(member.contest, entry, member.user)
            messages.success(request, gettext("The changes are saved."))
            return redirect("people", member.contest.slug)
    return _page(request, member, form, chosen)


@require_POST
@for_organizer
def token(request: HttpRequest, member: Member, person: int) -> HttpResponse:
    chosen = _person(member, person)
    require_keys_of(member, chosen.user)
    [secret] = accounts.issue([chosen.user], Credential.Kind.TOKEN, member.user)
    return _page(request, member, _form_for(chosen), chosen, token=secret)


@require_POST
@for_organizer
def leave(request: HttpRequest, member: Member, person: int, erase: bool) -> HttpResponse:
    chosen = _person(member, person)
    if chosen == member:
        raise Refused(Code.CONFLICT, gettext("You would lock yourself out. Ask another organizer."))
    (departures.erase if erase else departures.remove)(chosen, member.user)
    messages.success(
        request, gettext("The person is erased.") if erase else gettext("The person is removed.")
    )
    return redirect("people", member.contest.slug)
