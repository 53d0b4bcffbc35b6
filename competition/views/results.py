"""Solutions, and boards beside them."""

from decimal import Decimal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from competition.permissions import Access, May
from competition.services import reviews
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


@require_safe
@in_round
def entrant(request: HttpRequest, access: Access, entrant: int) -> HttpResponse:
    found = access.entrant(entrant)
    reviewed = reviews.of_boards(access, found, list(access.puzzles()))
    return round_page(
        request,
        access,
        "rounds/entrant.html",
        entrant=found,
        reviews=reviewed,
        points=sum((review.points for review in reviewed), Decimal(0)),
        possible=sum((review.puzzle.points for review in reviewed), Decimal(0)),
    )


@require_safe
@in_round
def board(request: HttpRequest, access: Access, entrant: int, puzzle: str) -> HttpResponse:
    found = access.entrant(entrant)
    [review] = reviews.of_boards(access, found, [access.puzzle(puzzle)])
    late = reviews.late_edits(found, review.puzzle)
    return round_page(request, access, "rounds/board.html", entrant=found, review=review, late=late)
