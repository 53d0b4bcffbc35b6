"""The page from which staff run and watch the whole day. Its forms go to `control`."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from competition import permissions
from competition.models import Member, Timetable
from competition.permissions import Access, May, State
from competition.scoring.clock import Step
from competition.services.judging import backlog
from competition.services.running import announcements, extensions, overview, progress, questions
from competition.views import control, zones
from competition.views.base import contest_page, in_contest, round_page

WAITING_SHOWN, ANSWERED_SHOWN = 30, 10


def _extra_time(access: Access, chosen: str) -> dict[str, Any]:
    """What the form needs to know of the entrant whom it is for, or else of the round."""
    round = access.round
    if not (chosen.isascii() and chosen.isdigit() and len(chosen) < 10):
        return {"given": extensions.given(round.clock, Step.PROLONG)}
    entrant = access.entrant(int(chosen))
    timetable = Timetable.load(round.contest_id, [entrant.pk])
    clock, finished_at = (
        timetable.clock(round, entrant.pk),
        timetable.finished_at(round, entrant.pk),
    )
    unused = clock.left_at_finish(finished_at) if finished_at else None
    return {
        "entrant": entrant,
        "given": extensions.given(clock, Step.EXTEND),
        "unused": unused and unused.total_seconds(),
    }


@require_safe
@in_contest
def page(request: HttpRequest, member: Member) -> HttpResponse:
    day, query = overview.of(member), request.GET
    if not query.get("round") and day.current:
        # The round is in the address, so that the page never turns to another by itself.
        return redirect(control.address(member, day.current.round.slug))
    accesses = {slug: each.access for slug, each in day.rounds.items()}
    context = {
        "day": day,
        "rounds": [(each, each.access.status()) for each in day.rounds.values()],
        "waiting": questions.waiting(member)[:WAITING_SHOWN],
        "answered": questions.answered(member).select_related("announcement")[:ANSWERED_SHOWN],
        "announcements": announcements.seen_by(member, accesses.values()),
        "typed": request.session.pop(control.TYPED, {}),
    }
    if not accesses:
        return contest_page(request, member, "control/room.html", **context)
    access = permissions.pick(accesses, query["round"])
    words, show = query.get("q", ""), query.get("show", "")
    return round_page(
        request,
        access,
        "control/room.html",
        **context,
        chosen=day.rounds[access.round.slug],
        progress=progress.of_round(access, words, show, query.get("page", "1")),
        # Where a puzzle could be named to someone who has not seen it, the safe choice comes first.
        to_round=not access.round.paper and (access.round.window or access.state != State.WAITING),
        backlog=backlog.of(access),
        words=words,
        show=show,
        shows=progress.Show.choices,
        zones=zones.names,
        extra=May.RUN in access.may and _extra_time(access, query.get("entrant", "")),
    )
