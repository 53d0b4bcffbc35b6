"""The one screen of a case: its evidence, a judge's ruling and an entrant's dispute."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_safe

from competition import words
from competition.permissions import Access, May
from competition.refusals import Refused
from competition.services.judging import cases, disputes, evidence, queue, rulings
from competition.services.judging.cases import Case
from competition.services.judging.queue import Filters
from competition.views.base import in_round, round_page
from competition.views.forms import form_page
from competition.views.queue import case_url, item_url, names_for, query_of


def _filters(request: HttpRequest, access: Access) -> Filters | None:
    """Those of the queue, for a judge who came from it."""
    came = "status" in request.GET and May.JUDGE in access.may
    return Filters.read(request.GET) if came else None


def _show(request: HttpRequest, case: Case, fault: Refused | None = None) -> HttpResponse:
    access, member = case.access, case.access.member
    names, filters = names_for(request, member), _filters(request, access)
    found, review = evidence.of(case, names)
    return round_page(
        request,
        access,
        "judging/case.html",
        entrant=case.entrant,
        case=found,
        review=review,
        rules=review and review.definition.load().rules_text,
        names=names,
        here=case_url(member, access.round, case.entrant, case.puzzle),
        query=filters and query_of(filters),
        disputed=case.open_dispute(),
        may_dispute=disputes.may_open(access, case.entrant),
        typed=request.POST,
        fault=fault,
    )


def _rule(request: HttpRequest, case: Case) -> HttpResponse:
    member, form, filters = case.access.member, request.POST, _filters(request, case.access)
    action = rulings.FAULTY if "faulty" in form else form.get("action")
    done = rulings.act(case, action, form.get("reason", ""), form.get("seen"), form.get("points"))
    name = names_for(request, member).entrant(case.entrant)
    said = f"{name}, {case.subject}: {words.action(done).lower()}."
    if filters is None:
        messages.success(request, said)
        return redirect(request.path)
    items = queue.items(member, filters)
    left = sum(item.waiting for item in items)
    rest = ngettext("%(count)s item left.", "%(count)s items left.", left) % {"count": left}
    messages.success(request, f"{said} {rest}")
    return redirect(item_url(member, queue.beside(items, case), filters))


@form_page
@in_round
def page(
    request: HttpRequest, access: Access, entrant: int, puzzle: str | None = None
) -> HttpResponse:
    """A judge posts a ruling to it, and anyone else a dispute."""
    case = cases.find(access, entrant, puzzle)
    if request.method != "POST":
        return _show(request, case)
    try:
        if May.JUDGE in access.may:
            return _rule(request, case)
        dispute = disputes.open_on(case, request.POST.get("text", ""))
    except Refused as refusal:
        return _show(request, cases.find(access, entrant, puzzle), refusal)
    messages.success(
        request, gettext("The dispute is with the judges. Their answer will be shown here.")
    )
    return redirect("dispute", access.member.contest.slug, dispute.pk)


@require_safe
@in_round
def onward(
    request: HttpRequest, access: Access, entrant: int, puzzle: str | None = None
) -> HttpResponse:
    """Leads to the queue's next item, or with `back` to the one before."""
    access.require(May.JUDGE)
    case, filters = cases.find(access, entrant, puzzle), Filters.read(request.GET)
    item = queue.beside(queue.items(access.member, filters), case, back="back" in request.GET)
    return redirect(item_url(access.member, item, filters))
