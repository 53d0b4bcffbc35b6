"""The standings, their charts, the projector's view and score sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from competition import permissions
from competition.models import EntrantKind, Member
from competition.permissions import Access
from competition.refusals import Refused
from competition.scoring.ranking import Row
from competition.scoring.sheet import RoundScore
from competition.services import courtesy
from competition.services.results import (
    score_sheets,
    showing,
    standings,
    standings_filters,
    statistics,
)
from competition.services.results.standings import OFFICIAL, Profile, Standings
from competition.views import charts
from competition.views.base import contest_page, in_contest, in_round, round_page

ROWS_A_PAGE = 100
ROWS_ON_A_PROJECTOR = 10


@dataclass(frozen=True)
class Shown:
    row: Row
    profile: Profile
    own: bool
    official_rank: tuple[int, bool] | None
    categories: list[tuple[str, tuple[int, bool] | None]]
    cells: list[tuple[RoundScore, bool]]  # each round's score, and whether it counts


def _shown(seen: Standings, rows: Sequence[Row], member: Member) -> Iterator[Shown]:
    for row in rows:
        pk, score = row.score.entrant_id, row.score
        profile = seen.profiles[pk]
        yield Shown(
            row,
            profile,
            pk in member.entrant_ids,
            seen.ranks.get(OFFICIAL, {}).get(pk),
            [(name, seen.ranks.get(name, {}).get(pk)) for name in profile.categories],
            [(score.rounds[round.slug], round.slug in score.counted) for round in seen.rounds],
        )


def _kinds(member: Member) -> list[str]:
    rounds = member.contest.rounds.filter(practice=False, entrants=EntrantKind.INDIVIDUALS)
    teams = member.contest.entrants.filter(kind=EntrantKind.TEAMS)
    return EntrantKind.values if rounds.exists() and teams.exists() else []


def _leaders(seen: Standings, member: Member) -> list[Row]:
    """The first rows, and the viewer's own."""
    own = [row for row in seen.rows[charts.LINES :] if row.score.entrant_id in member.entrant_ids]
    return seen.rows[: charts.LINES - len(own)] + own


def _by_round(seen: Standings, member: Member) -> charts.Chart | None:
    slugs = [round.slug for round in seen.rounds if not round.tie_break]
    if len(slugs) < 2:
        return None
    lines = []
    for score in (row.score for row in _leaders(seen, member)):
        gains = (float(score.rounds[slug].total) * (slug in score.counted) for slug in slugs)
        lines.append((score.name, list(enumerate(accumulate(gains, initial=0.0)))))
    return charts.lay_out(lines, list(enumerate(slugs, 1)))


@require_safe
@in_contest
def page(request: HttpRequest, member: Member) -> HttpResponse:
    whole = standings.seen_by(member, request.GET.get("of"))
    seen = standings_filters.narrowed(whole, request.GET.dict())
    wanted = request.GET.get("name", "").strip().casefold()
    rows = [row for row in seen.rows if wanted in row.score.name.casefold()]
    own = next((n for n, r in enumerate(rows) if r.score.entrant_id in member.entrant_ids), None)
    shown = Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page"))
    categories = standings_filters.categories(whole)
    return contest_page(
        request,
        member,
        "standings/standings.html",
        standings=seen,
        all_rounds=whole.rounds,
        kinds=_kinds(member),
        page=shown,
        rows=courtesy.Rows(_shown(seen, list(shown), member)),
        own_page=None if own is None else own // ROWS_A_PAGE + 1,
        categories=categories,
        countries=standings_filters.countries(whole),
        has_unofficial=OFFICIAL in categories,
        followed=set(permissions.followed_by(member).values_list("pk", flat=True)),
        chart=_by_round(seen, member),
        staff=permissions.is_staff(member),
        frozen_at=showing.frozen_at(member.contest),
    )


@require_POST
@in_contest
def step(request: HttpRequest, member: Member, step: str) -> HttpResponse:
    permissions.require_organizer(member)
    try:
        if step in showing.STEPS:
            showing.STEPS[step](member)
        else:
            showing.choose(member, request.POST.get("showing"))
    except Refused as refusal:
        messages.error(request, refusal.reason)
    return redirect("standings", member.contest.slug)


@require_safe
@in_contest
def projector(request: HttpRequest, member: Member) -> HttpResponse:
    """Whoever is signed in, it shows only what a solver whose clock runs may see."""
    seen = standings.for_the_hall(member.contest, request.GET.get("of"))
    seen = standings_filters.narrowed(seen, request.GET.dict())
    accesses = [a for a in permissions.onlooker_at(member.contest) if not a.round.practice]
    running = [a for a in accesses if a.state in ("open", "paused")]
    coming = [a for a in accesses if a.state == "waiting" and not a.round.paper]
    return contest_page(
        request,
        member,
        "standings/projector.html",
        standings=seen,
        rows=seen.rows[:ROWS_ON_A_PROJECTOR] if seen.rounds else [],
        clocks=[(access, access.status()) for access in running or coming[:1]],
    )


@require_safe
@in_contest
def score_sheet(request: HttpRequest, member: Member, entrant: int) -> HttpResponse:
    sheet = score_sheets.of(member, entrant)
    return contest_page(request, member, "standings/score_sheet.html", sheet=sheet)


def _over_time(access: Access, figures: statistics.Statistics) -> charts.Chart:
    whole = standings.seen_by(access.member, access.round.entrants)
    rows = _leaders(standings_filters.narrowed(whole, {"round": access.round.slug}), access.member)
    courses = [(row.score.name, figures.courses.get(row.score.entrant_id, ())) for row in rows]
    last = max((at / 60 for _, course in courses for at, _ in course), default=0)
    minutes = charts.round_steps(0, max(last, access.round.minutes or 0))
    lines = []
    for name, course in courses:
        points = [(0.0, 0.0)]
        for at, total in course:
            points += [(at / 60, points[-1][1]), (at / 60, float(total))]
        lines.append((name, [*points, (minutes[-1], points[-1][1])]))
    return charts.lay_out(lines, [(minute, f"{minute:g}") for minute in minutes])


@require_safe
@in_round
def round_charts(request: HttpRequest, access: Access) -> HttpResponse:
    figures = statistics.of(access)
    scored = not access.round.practice
    titles = {puzzle.slug: puzzle for puzzle in access.puzzles()}
    return round_page(
        request,
        access,
        "standings/charts.html",
        figures=figures,
        puzzles=[(each, titles.get(each.slug)) for each in figures.puzzles],
        longest=max((each.seconds[-1] for each in figures.puzzles if each.seconds), default=0) or 1,
        chart=_over_time(access, figures) if figures.entrants and scored else None,
    )
