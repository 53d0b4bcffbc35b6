"""The page on which fresh puzzles are generated in place of public ones."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from competition.models import Member
from competition.services.building import renewals
from competition.services.monitoring import workers
from competition.views.base import contest_page, for_organizer
from competition.views.building.base import press
from competition.views.forms import form_page


@form_page
@for_organizer
def page(request: HttpRequest, member: Member) -> HttpResponse:
    contest = member.contest
    if request.method == "POST":
        buttons = {
            "generate": lambda _: renewals.order(contest, member.user),
            "stop": lambda _: renewals.withdraw(contest, member.user),
        }
        press(request, buttons)
        return redirect("fresh-puzzles", contest.slug)
    survey = renewals.survey(contest)
    no_worker = survey.coming and not workers.serve(workers.SOLVING)
    return contest_page(request, member, "building/fresh.html", survey=survey, no_worker=no_worker)
