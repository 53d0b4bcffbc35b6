"""The judge's queue, the way from item to item, and a round's signals."""

from dataclasses import asdict
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from competition import permissions
from competition.models import Entrant, Member, Puzzle, Round
from competition.permissions import Access
from competition.services.judging import backlog, docket, queue, signals
from competition.services.judging.names import Names
from competition.services.judging.queue import Filters, Item
from competition.views.base import contest_page, in_contest, in_round, round_page

_HIDING = "names_hidden"


def names_for(request: HttpRequest, member: Member) -> Names:
    """The choice lasts for the session, so that no link can show a name by surprise."""
    return Names(permissions.is_staff(member) and request.session.get(_HIDING, False))


def query_of(filters: Filters) -> str:
    return urlencode({name: value for name, value in asdict(filters).items() if value})


def case_url(member: Member, round: Round, entrant: Entrant, puzzle: Puzzle | None) -> str:
    route = [member.contest.slug, round.slug, entrant.pk]
    return reverse("board", args=[*route, puzzle.slug]) if puzzle else reverse("bonus", args=route)


def item_url(member: Member, item: Item | None, filters: Filters) -> str:
    """With no item, that of the queue."""
    if item is None:
        return f"{reverse('queue', args=[member.contest.slug])}?{query_of(filters)}"
    return f"{case_url(member, item.round, item.entrant, item.puzzle)}?{query_of(filters)}"


@require_safe
@in_contest
def page(request: HttpRequest, member: Member) -> HttpResponse:
    permissions.require_staff(member)
    filters, names = Filters.read(request.GET), names_for(request, member)
    items = queue.items(member, filters)
    backlogs = [(access, backlog.of(access)) for access in permissions.access_now(member).values()]
    shown = Paginator(items, queue.PAGE).get_page(request.GET.get("page"))
    return contest_page(
        request,
        member,
        "judging/queue.html",
        filters=filters,
        query=query_of(filters),
        names=names,
        page=shown,
        rows=[item.as_json(names) | {"url": item_url(member, item, filters)} for item in shown],
        first=item_url(member, queue.first_free(items), filters),
        published=[(access, left) for access, left in backlogs if left],
        rounds=member.contest.rounds.filter(practice=False),
        grounds=docket.Ground,
        statuses=queue.Status,
    )


@require_POST
@in_contest
def hide_names(request: HttpRequest, member: Member) -> HttpResponse:
    permissions.require_staff(member)
    request.session[_HIDING] = request.POST.get("names") == "hidden"
    back = request.POST.get("back", "")
    if back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None):
        return redirect(back)
    return redirect("queue", member.contest.slug)


@require_safe
@in_round
def signals_page(request: HttpRequest, access: Access) -> HttpResponse:
    names = names_for(request, access.member)
    found = signals.of_round(access, names)
    return round_page(request, access, "judging/signals.html", signals=found, names=names)
