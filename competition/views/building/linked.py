"""A round's groups of linked puzzles, with what each lacks or what is proved of it."""

import re
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from competition.models import SLUG, Puzzle
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import commissions, contents, groups
from competition.services.monitoring import workers
from competition.views import filters
from competition.views.building.base import back, for_builder, press, setup_page
from competition.views.building.fields import TextField, points_field
from competition.views.building.puzzles import two_solutions
from competition.views.forms import Form, form_page
from solvers.joints import NAMES, joint_named
from solvers.joints.lineups import LINEUPS, Entry


@dataclass(frozen=True)
class _Member:
    puzzle: Puzzle
    pictures: list[SafeString]  # two where the group's two solutions differ in it


def _member(puzzle: Puzzle) -> _Member:
    two = two_solutions(puzzle.definition)
    return _Member(puzzle, two["solutions"] if two else [filters.solved(puzzle.definition)])


@form_page
@for_builder
def page(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method == "POST":
        buttons = {
            "longer": lambda pk: contents.verify_longer(access, pk),
            "stop": lambda _: commissions.withdraw(access, failed=False),
            "dismiss": lambda _: commissions.withdraw(access, failed=True),
        }
        press(request, buttons)
        return back(access, "linked-setup")
    found, ordered = groups.of(access.round), list(access.round.commissions.exclude(joint=""))
    coming = [each for each in ordered if not each.failure]
    working = bool(coming) or any(not group.definition.proof for group in found)
    return setup_page(
        request,
        access,
        "linked",
        groups=[
            (group, list(map(_member, group.puzzles)), contents.longer_try(group.definition))
            for group in found
        ],
        coming=coming,
        failures=[each for each in ordered if each.failure],
        working=working,
        no_worker=working and not workers.serve(workers.SOLVING),
        rules=list(map(joint_named, NAMES)),
    )


class LineupForm(Form):
    lineup = TextField(
        label=gettext_lazy("Its puzzles"),
        rows=10,
        max_length=10_000,
        required=True,
        help_text=gettext_lazy(
            "One on each line: a genre as a puzzle file names it, the points, and any stage."
        ),
    )

    def clean_lineup(self) -> list[Entry]:
        entries = []
        for number, line in enumerate(self.cleaned_data["lineup"].splitlines(), 1):
            if words := line.split():
                try:
                    entries.append(_entry(*words))
                except forms.ValidationError as error:
                    raise forms.ValidationError(
                        gettext("Line %(number)s: %(messages)s")
                        % {"number": number, "messages": error.messages[0]}
                    ) from None
        return entries


def _entry(genre: str, points: str = "", stage: str = "", *rest: str) -> Entry:
    if rest or not points or (stage and not re.fullmatch(SLUG, stage)):
        raise forms.ValidationError(
            gettext("Give a genre, points and any stage, such as “masyu 50”.")
        )
    return genre.lower(), float(points_field().clean(points)), stage


@form_page
@for_builder
def generate(request: HttpRequest, access: Access) -> HttpResponse:
    joint = request.GET.get("joint", NAMES[0])
    if joint not in NAMES:
        raise Refused(Code.MISSING, gettext("There is no such joint rule."))
    usual = (f"{genre} {points:g} {stage}".strip() for genre, points, stage in LINEUPS[joint])
    form = LineupForm.of(request, initial={"lineup": "\n".join(usual)})
    if form.is_valid():
        with form.refusals():
            commissions.order_group(access, joint, form.cleaned_data["lineup"])
            return back(access, "linked-setup")
    shown: dict[str, Any] = {"form": form, "rule": joint_named(joint)}
    return setup_page(request, access, "generate_linked", **shown)
