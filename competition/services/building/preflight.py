"""What would spoil the day. Only rounds that are still to be played, or in play, are looked at."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils.translation import gettext, gettext_lazy, ngettext

from competition import permissions
from competition.models import Credential, EntrantKind, Member, Puzzle, Registration, Role, Round
from competition.permissions import Access, State
from competition.scoring.clock import Phase
from competition.services.building import exposure, formats
from competition.services.monitoring import workers
from competition.words import Text, counted

_NAMED = 5
_LISTED = 10  # more shipped puzzles than this make one finding
_DOUBTS = {
    "": gettext_lazy("It has not been verified yet."),
    "multiple": gettext_lazy("It has several solutions."),
    "none": gettext_lazy("It has no solution."),
    "unknown": gettext_lazy("It was not decided in time."),
}


@dataclass(frozen=True)
class Finding:
    text: str
    route: str = ""  # of the page on which to mend it
    arguments: tuple[str | int, ...] = ()  # after the contest's slug
    subject: str = ""


@dataclass(frozen=True)
class Check:
    passed: Text
    failed: Text
    findings: list[Finding]


@dataclass(frozen=True)
class _Day:
    member: Member
    rounds: list[Access]
    puzzles: list[Puzzle]

    @property
    def solvers(self) -> QuerySet[Member]:
        members = self.member.contest.members.filter(role=Role.SOLVER, user__erased=False)
        return members.order_by("user__name", "pk")


def _about(puzzle: Puzzle, text: str) -> Finding:
    subject = f"{puzzle.round.title}, {puzzle.numbered}"
    return Finding(text, "puzzle-setup", (puzzle.round.slug, puzzle.pk), subject)


def _names(members: QuerySet[Member]) -> str:
    names = list(members.values_list("user__name", flat=True))
    named, count = ", ".join(names[:_NAMED]), len(names) - _NAMED
    return (
        gettext("%(named)s and %(count)s more") % {"named": named, "count": count}
        if count > 0
        else named
    )


def _missing_puzzles(day: _Day) -> Iterator[Finding]:
    if not day.member.contest.rounds.exists():
        yield Finding(gettext("The contest has no round."), "contest-setup")
    filled = {puzzle.round_id for puzzle in day.puzzles}
    for round in (access.round for access in day.rounds):
        lineups = round.commissions.filter(failure="").values_list("lineup", flat=True)
        if coming := sum(len(lineup) or 1 for lineup in lineups):
            text = ngettext(
                "It awaits %(count)s generated puzzle.",
                "It awaits %(count)s generated puzzles.",
                coming,
            ) % {"count": coming}
        elif round.commissions.exists():
            text = gettext("A puzzle could not be generated.")
        elif round.pk not in filled and not round.paper:
            text = gettext("It has no puzzles.")
        else:
            continue
        yield Finding(text, "round-setup", (round.slug,), round.title)


def _unverified(day: _Day) -> Iterator[Finding]:
    for puzzle in day.puzzles:
        if puzzle.definition.link:
            continue  # its group is reported
        if puzzle.definition.marked_by_judge:
            yield _about(puzzle, gettext("It is unverified, and a judge must mark every answer."))
        elif not puzzle.definition.verified:
            yield _about(puzzle, gettext("It is unverified: only its stored answer counts."))
        elif doubt := _DOUBTS.get(puzzle.definition.proof):
            yield _about(puzzle, str(doubt))


def _in_each_round(
    check: Callable[[Round, list[Puzzle]], Iterator[str]], route: str
) -> Callable[[_Day], Iterator[Finding]]:
    def findings(day: _Day) -> Iterator[Finding]:
        for round in (access.round for access in day.rounds):
            own = [puzzle for puzzle in day.puzzles if puzzle.round_id == round.pk]
            yield from (Finding(t, route, (round.slug,), round.title) for t in check(round, own))

    return findings


def _public(day: _Day) -> Iterator[Finding]:
    scored = (puzzle for puzzle in day.puzzles if not puzzle.round.practice)
    public, shipped = list(exposure.of(day.member, scored)), gettext(exposure.SHIPPED)
    if (count := sum(why == shipped for _, why in public)) > _LISTED:
        public = [(puzzle, why) for puzzle, why in public if why != shipped]
        text = gettext("%(count)s puzzles come with Puzzlehall, so their answers are public.") % {
            "count": count
        }
        yield Finding(text, "fresh-puzzles")
    yield from itertools.starmap(_about, public)


def without_way_in(members: QuerySet[Member]) -> QuerySet[Member]:
    links = Credential.objects.filter(kind=Credential.Kind.LINK).values("user")
    no_password = Q(user__password="") | Q(user__password__startswith="!")
    return members.filter(no_password).exclude(user__in=links)


def _ways_in(day: _Day) -> Iterator[Finding]:
    contest = day.member.contest
    if not day.solvers.exists():
        yield Finding(gettext("No solver is entered."), "roster")
    shut_out = without_way_in(day.solvers)
    if any(not access.round.paper for access in day.rounds) and (names := _names(shut_out)):
        yield Finding(
            gettext("No sign-in link has been made for %(names)s.") % {"names": names}, "people"
        )
    if waiting := contest.applications.count():
        yield Finding(
            ngettext(
                "%(count)s registration to approve.", "%(count)s registrations to approve.", waiting
            )
            % {"count": waiting},
            "registration",
        )


def _teams(day: _Day) -> Iterator[Finding]:
    teams = day.member.contest.entrants.filter(kind=EntrantKind.TEAMS)
    for team in teams.exclude(members__role=Role.SOLVER):
        yield Finding(gettext("This team is empty."), "team", (team.pk,), team.name)
    needed = any(access.round.for_teams for access in day.rounds)
    if needed and (names := _names(day.solvers.filter(team=None))):
        yield Finding(
            gettext("Without a team, %(names)s cannot play the team rounds.") % {"names": names},
            "people",
        )


def _span(access: Access) -> tuple[datetime, datetime] | None:
    """When a round that has a start is still to be played."""
    round = access.round
    reading = round.clock.read(access.at)
    start = reading.changes_at if reading.phase is Phase.WAITING else access.at
    if round.practice or round.paper or start is None or not reading.left:
        return None
    return start, start + reading.left


def _overlaps(day: _Day) -> Iterator[Finding]:
    spans = [(access.round, span) for access in day.rounds if (span := _span(access))]
    for (one, first), (other, second) in itertools.combinations(spans, 2):
        shared = min(first[1], second[1]) - max(first[0], second[0])
        if (minutes := shared.total_seconds() / 60) > 0:
            text = gettext("It overlaps %(round)s by %(time)s.") % {
                "round": one.title,
                "time": counted(minutes, "minute"),
            }
            yield Finding(text, "round-settings", (other.slug,), other.title)


def _open_windows(day: _Day) -> Iterator[Finding]:
    if Registration.objects.filter(contest=day.member.contest, is_open=True).exists():
        for round in (access.round for access in day.rounds if access.round.window):
            text = gettext(
                "Anyone could register twice, and see its puzzles before their real start."
            )
            yield Finding(text, "registration", subject=round.title)


def _worker(day: _Day) -> Iterator[Finding]:
    losses = {
        workers.GRADING: gettext(
            "No board is graded until whoever runs the server starts a worker for %(queue)s."
        ),
        workers.SOLVING: gettext(
            "No puzzle is verified or generated until whoever runs the server "
            "starts a worker for %(queue)s."
        ),
    }
    for queue, loss in losses.items():
        if not workers.serve(queue):
            yield Finding(loss % {"queue": queue})


_CHECKS: list[tuple[Callable[[_Day], Iterator[Finding]], Text, Text]] = [
    (
        _missing_puzzles,
        gettext_lazy("Every round has its puzzles"),
        gettext_lazy("Puzzles are missing"),
    ),
    (
        _unverified,
        gettext_lazy("No puzzle is unverified or faulty"),
        gettext_lazy("Puzzles are unverified or faulty"),
    ),
    (
        _in_each_round(formats.of_groups, "linked-setup"),
        gettext_lazy("No group of linked puzzles is incomplete or faulty"),
        gettext_lazy("Linked puzzles are incomplete, unverified or faulty"),
    ),
    (
        _in_each_round(formats.of_stages, "stages-setup"),
        gettext_lazy("No stage lacks puzzles or seats"),
        gettext_lazy("Stages are incomplete"),
    ),
    (
        _in_each_round(formats.of_playoff, "playoff-setup"),
        gettext_lazy("No playoff lacks puzzles or players"),
        gettext_lazy("A playoff cannot be played"),
    ),
    (_public, gettext_lazy("No answer is known to be public"), gettext_lazy("Answers are public")),
    (_ways_in, gettext_lazy("Every solver has a way in"), gettext_lazy("People cannot take part")),
    (
        _teams,
        gettext_lazy("No team is empty, and no one lacks a team"),
        gettext_lazy("Teams are incomplete"),
    ),
    (_overlaps, gettext_lazy("No rounds overlap"), gettext_lazy("Rounds overlap")),
    (
        _open_windows,
        gettext_lazy("No window is open to new accounts"),
        gettext_lazy("Registration is open during a window"),
    ),
    (_worker, gettext_lazy("A worker is running"), gettext_lazy("No worker is running")),
]


def to_be_played(member: Member) -> list[Access]:
    coming = (State.WAITING, State.OPEN, State.PAUSED)
    return [access for access in permissions.access_now(member).values() if access.state in coming]


def checks(member: Member) -> list[Check]:
    permissions.require_organizer(member)
    rounds = to_be_played(member)
    puzzles = Puzzle.objects.filter(round__in=[access.round for access in rounds])
    puzzles = puzzles.select_related("round", "definition").order_by("round__position", "position")
    day = _Day(member, rounds, list(puzzles))
    return [Check(passed, failed, list(check(day))) for check, passed, failed in _CHECKS]
