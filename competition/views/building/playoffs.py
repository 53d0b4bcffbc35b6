"""The page on which a round is made a playoff."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy

from competition.models import Round
from competition.permissions import Access
from competition.scoring.playoffs import MAX_PLAYERS, MAX_RANK, MAX_SECONDS, Rules
from competition.services.building import staging
from competition.views.building.base import back, for_builder, setup_page
from competition.views.building.fields import SlugField, one_of
from competition.views.forms import Form, form_page


class PlayoffForm(Form):
    kind = one_of(
        gettext_lazy("This round is"),
        [
            ("none", gettext_lazy("No playoff")),
            (
                "seeded",
                gettext_lazy("A playoff among official players, by their ranks, with a draft"),
            ),
            (
                "tie",
                gettext_lazy(
                    "A tie-break among those who are tied for a seed or a category's podium"
                ),
            ),
        ],
    )
    first = forms.IntegerField(label=gettext_lazy("From rank"), min_value=1, max_value=MAX_RANK)
    last = forms.IntegerField(label=gettext_lazy("To rank"), min_value=1, max_value=MAX_RANK)
    winner_of = SlugField(
        label=gettext_lazy("With the winner of"),
        required=False,
        help_text=gettext_lazy(
            "Optional. The short name of the earlier playoff for the next ranks."
        ),
    )
    finishers = forms.IntegerField(
        label=gettext_lazy("It ends when so many have finished"), min_value=1, max_value=MAX_PLAYERS
    )
    check_seconds = forms.IntegerField(
        label=gettext_lazy("Seconds that a check takes"), min_value=0, max_value=MAX_SECONDS
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("kind") == "seeded" and data.get("last", MAX_RANK) < data.get("first", 0):
            self.add_error("last", gettext("Give the better rank first."))
        return data

    def rules(self, before: Rules) -> Rules | None:
        data = self.cleaned_data
        rules = replace(before, seeds=(), winner_of="", check_seconds=data["check_seconds"])
        if data["kind"] != "seeded":
            return rules if data["kind"] == "tie" else None
        seeds = range(data["first"], data["last"] + 1)
        return replace(
            rules, seeds=list(seeds), winner_of=data["winner_of"], finishers=data["finishers"]
        )


def _initial(round: Round) -> dict[str, Any]:
    rules = round.playoff_rules
    kind = "seeded" if rules.seeds else "tie" if round.playoff else "none"
    seeds = rules.seeds or (1, 4)
    return rules.as_json() | {"kind": kind, "first": seeds[0], "last": seeds[-1]}


@form_page
@for_builder
def page(request: HttpRequest, access: Access) -> HttpResponse:
    form = PlayoffForm.of(request, initial=_initial(access.round))
    if form.is_valid():
        with form.refusals():
            staging.make_playoff(access, form.rules(access.round.playoff_rules))
            messages.success(request, gettext("The settings are saved."))
            return back(access, "playoff-setup")
    return setup_page(request, access, "playoff", form=form)
