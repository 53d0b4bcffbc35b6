"""Solutions, and an entrant's boards with their points."""

from decimal import Decimal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from competition.permissions import Access, May
from competition.services.judging import disputes, evidence
from competition.services.judging.reviews import Booklet, Review
from competition.views.base import in_round, round_page


@require_safe
@in_round
def solutions(request: HttpRequest, access: Access) -> HttpResponse:
    access.require(May.SEE_SOLUTIONS)
    return round_page(request, access, "rounds/solutions.html", puzzles=access.puzzles())


@require_safe
@in_round
def results(request: HttpRequest, access: Access) -> HttpResponse:
    """Leads to the boards that this person may see."""
    access.require(May.SEE_SOLUTIONS)
    entrants, slugs = list(access.entrants()), (access.member.contest.slug, access.round.slug)
    if not entrants:
        return redirect("solutions", *slugs)
    if len(entrants) == 1:
        return redirect("entrant", *slugs, entrants[0].pk)
    return round_page(request, access, "rounds/entrants.html", entrants=entrants)


def _interest(review: Review) -> tuple[bool, bool]:
    """Boards that lost points come first, and those that were never begun last."""
    line = review.line
    return line.basis == "untouched", line.solved or line.basis == "cancelled"


@require_safe
@in_round
def entrant(request: HttpRequest, access: Access, entrant: int) -> HttpResponse:
    found = access.entrant(entrant)
    booklet = Booklet(access, found)
    reviewed = [] if access.round.paper else list(map(booklet.review, access.puzzles()))
    if not booklet.under_way:
        reviewed.sort(key=_interest)
    return round_page(
        request,
        access,
        "rounds/entrant.html",
        entrant=found,
        reviews=reviewed,
        under_way=booklet.under_way,
        sheet=booklet.sheet,
        bonus=evidence.bonus(booklet.sheet),
        possible=sum((review.puzzle.points for review in reviewed), Decimal(0)),
        may_dispute=disputes.may_open(access, found),
        disputes=disputes.seen_by(access.member).filter(
            attempt__round=access.round, attempt__entrant=found
        ),
    )
