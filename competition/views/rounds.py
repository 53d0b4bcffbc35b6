"""A round's own address: the board for a solver, the control room for staff, else the rules."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from competition.permissions import Access, May
from competition.services.playing import attempts, briefings
from competition.views import control
from competition.views.base import in_round, round_page
from competition.views.scripts import modules_of


def _urls(modules: frozenset[str]) -> list[str]:
    return [settings.STATIC_URL + path for path in sorted(modules)]


def _solve(request: HttpRequest, access: Access) -> HttpResponse:
    member, round = access.member, access.round
    copy = "copy" in request.GET
    if copy:
        access.require(May.USE_COPY)
    slugs = [member.contest.slug, round.slug]
    # Another site may later run at this address, and must not be sent this one's outbox.
    identity = f"{member.pk}:{round.pk}:{copy}"
    modules = modules_of("js/solve.js")
    course = "js/course/stages.js" if round.stages else round.playoff and "js/course/race.js"
    later = modules_of("js/desk/desk.js") | (modules_of(course) if course else frozenset())
    config = {
        "api": f"/api/v1{reverse('round', args=slugs)}",
        "contestApi": f"/api/v1{reverse('contest', args=slugs[:1])}",
        "deskModules": _urls(later - modules),
        "course": course and settings.STATIC_URL + course,
        "apart": round.for_teams and not round.course.together,
        "socket": f"/ws{reverse('contest', args=slugs[:1])}",
        "contest": member.contest.slug,
        "round": round.slug,
        "person": member.user_id,
        "name": member.user.name,
        "team": round.for_teams,
        "playoff": round.playoff is not None,
        "copy": copy,
        "practice": round.practice,
        "setup": round.setup,
        "requireFilled": round.require_filled,
        "running": May.EDIT in access.may,
        "terms": attempts.terms(round),
        "storageKey": salted_hmac("puzzlehall.storage", identity).hexdigest()[:16],
    }
    return round_page(
        request,
        access,
        "solve.html",
        config=config,
        entrant=member.team if round.for_teams else member.individual,
        contest_url=reverse("contest", args=slugs[:1]),
        results_url=reverse("results", args=slugs),
        modules=_urls(modules),
        **briefings.of_round(round),
    )


@require_safe
@ensure_csrf_cookie
@in_round
def round(request: HttpRequest, access: Access) -> HttpResponse:
    if May.SEE_PROGRESS in access.may:
        return redirect(control.address(access.member, access.round.slug))
    if access.entrant_id is not None and not access.round.paper:
        return _solve(request, access)
    onward = "results" if May.SEE_SOLUTIONS in access.may else "instructions"
    onward = "playoff" if access.round.playoff else onward
    return redirect(onward, access.member.contest.slug, access.round.slug)


@require_safe
@in_round
def instructions(request: HttpRequest, access: Access) -> HttpResponse:
    return round_page(
        request, access, "rounds/instructions_page.html", **briefings.of_round(access.round)
    )
