"""The page of cancellations, faulty puzzles, penalties and disqualifications."""

from decimal import Decimal

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from competition.models import Decision, Member, Puzzle
from competition.refusals import Code, Refused
from competition.services.judging import decisions
from competition.views.base import contest_page, in_contest
from competition.views.forms import form_page


class Choice(forms.Form):
    kind = forms.ChoiceField(label=gettext_lazy("Kind"), choices=Decision.Kind)
    round = forms.CharField(label=gettext_lazy("Round"), required=False)
    # Its round's slug, a slash, and its own.
    puzzle = forms.CharField(label=gettext_lazy("Puzzle"), required=False)
    version = forms.IntegerField(label=gettext_lazy("Version"), required=False, min_value=1)
    entrant = forms.IntegerField(
        label=gettext_lazy("Entrant"), required=False, min_value=1, max_value=10**9
    )
    points = forms.DecimalField(label=gettext_lazy("Points"), required=False)
    reason = forms.CharField(label=gettext_lazy("Reason"), required=False)


def _take(member: Member, form: Choice) -> None:
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        raise Refused(Code.MALFORMED, f"{field.capitalize()}: {errors[0]}")
    chosen = form.cleaned_data
    kind = Decision.Kind(chosen["kind"])
    round, _, puzzle = (chosen["puzzle"] or chosen["round"]).partition("/")
    decisions.take(
        member,
        kind,
        chosen["reason"],
        version=chosen["version"],
        points=chosen["points"] or Decimal(0),
        **decisions.subject(member, round, puzzle, chosen["entrant"]),
    )


@form_page
@in_contest
def page(request: HttpRequest, member: Member) -> HttpResponse:
    taken, fault = decisions.listed(member), None
    if request.method == "POST":
        try:
            _take(member, Choice(request.POST))
        except Refused as refusal:
            fault = refusal
        else:
            messages.success(
                request, gettext("The decision is taken, and the standings follow it.")
            )
            return redirect("decisions", member.contest.slug)
    puzzles = Puzzle.objects.filter(round__contest=member.contest, round__practice=False)
    return contest_page(
        request,
        member,
        "decisions/decisions.html",
        decisions=taken,
        fault=fault,
        typed=request.POST or request.GET,
        rounds=member.contest.rounds.filter(practice=False),
        puzzles=puzzles.select_related("round").order_by("round__position", "position"),
        entrants=member.contest.entrants.order_by("-kind", "name"),
    )


@require_POST
@in_contest
def reverse(request: HttpRequest, member: Member, decision: int) -> HttpResponse:
    decisions.reverse(member, decision, request.POST.get("reason", ""))
    messages.success(request, gettext("The decision is reversed."))
    return redirect("decisions", member.contest.slug)
