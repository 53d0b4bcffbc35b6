"""The disputes that a person follows."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from competition.models import Member
from competition.refusals import Refused
from competition.services.judging import disputes, queue
from competition.services.judging.cases import Case
from competition.views.base import contest_page, in_contest
from competition.views.forms import form_page
from competition.views.queue import case_url, names_for


@require_safe
@in_contest
def listed(request: HttpRequest, member: Member) -> HttpResponse:
    found = disputes.listed(member, names_for(request, member))
    shown = Paginator(found, queue.PAGE).get_page(request.GET.get("page"))
    return contest_page(request, member, "judging/disputes.html", page=shown)


@form_page
@in_contest
def page(request: HttpRequest, member: Member, dispute: int) -> HttpResponse:
    access, found = disputes.find(member, dispute)
    fault = None
    if request.method == "POST":
        try:
            if "withdraw" in request.POST:
                disputes.withdraw(access, found)
            else:
                disputes.write(access, found, request.POST.get("text", ""))
            return redirect(request.get_full_path())
        except Refused as refusal:
            fault = refusal
    case = Case(access, found.attempt.entrant, found.puzzle)
    return contest_page(
        request,
        member,
        "judging/dispute.html",
        dispute=disputes.read(access, found, names_for(request, member)),
        points=case.points,
        evidence=case_url(member, access.round, case.entrant, case.puzzle),
        query=request.GET.urlencode(),
        may=access.may,
        typed=request.POST,
        fault=fault,
    )
