"""Which rights a person has in each round, from their role and the clocks."""

from collections.abc import Hashable, Mapping
from datetime import datetime
from typing import TypeVar

from django.utils import timezone
from django.utils.translation import gettext

from competition.models import (
    Contest,
    Member,
    Role,
    Round,
    Showing,
    Timetable,
)
from competition.permissions import scopes
from competition.permissions.access import Access, May, State, end_of_disputes, is_past
from competition.permissions.roles import is_staff
from competition.refusals import Code, Refused
from competition.scoring.clock import Phase, Reading

T = TypeVar("T")
_STATES = {
    Phase.WAITING: State.WAITING,
    Phase.RUNNING: State.OPEN,
    Phase.PAUSED: State.PAUSED,
    Phase.STOPPED: State.CLOSED,
}
_RESULTS = frozenset({May.SEE_PUZZLES, May.SEE_SOLUTIONS, May.SEE_STANDINGS})
_JUDGING = _RESULTS | {May.JUDGE, May.SEE_PROGRESS, May.SEE_ANY_BOARD, May.CHECK}
_STAFF: dict[str, frozenset[May]] = {Role.JUDGE: _JUDGING, Role.ORGANIZER: _JUDGING | {May.RUN}}


def access_now(member: Member) -> dict[str, Access]:
    timetable = Timetable.load(member.contest_id, member.entrant_ids)
    return access_at(member, timetable, timezone.now())


def access_at(member: Member, timetable: Timetable, at: datetime) -> dict[str, Access]:
    """A person's access to each round of their contest, by the round's slug."""
    alone = _solves_alone(member, timetable, at)
    rounds = timetable.rounds.items()
    return {slug: _access(member, round, timetable, at, alone) for slug, round in rounds}


def access_in(round_slug: str, member: Member, timetable: Timetable, at: datetime) -> Access:
    round = pick(timetable.rounds, round_slug)
    return _access(member, round, timetable, at, _solves_alone(member, timetable, at))


def onlooker_at(contest: Contest) -> list[Access]:
    """The access to each round of someone who only watches."""
    return list(access_now(Member(contest=contest, role=Role.OBSERVER)).values())


def pick(by_round: Mapping[str, T], round_slug: str) -> T:
    if round_slug not in by_round:
        raise Refused(Code.MISSING, gettext("There is no such round in this contest."))
    return by_round[round_slug]


def state_of(round: Round, at: datetime, timetable: Timetable | None = None) -> State:
    """The state of the round as a whole, which is what staff see."""
    timetable = timetable or Timetable.load(round.contest_id, ())
    return _state(round, timetable.phase(timetable.rounds[round.slug], at), at)


def likeness(member: Member, timetable: Timetable) -> Hashable:
    """All of a member that `access_at` goes by: people with the same have the same rights."""
    entrants = (member.individual_id, member.team_id)
    clocks = (pk if pk is None or pk in timetable.own_clocks else 0 for pk in entrants)
    person = None if timetable.under_way.isdisjoint(entrants) else member.pk
    return member.role, member.captain, person, *clocks


def in_standings(access: Access) -> bool:
    """Whether this person's standings have the round, unless they are frozen without it."""
    showing = access.member.contest.standings
    if access.round.practice:
        return False
    if is_staff(access.member):
        return True
    if showing == Showing.HIDDEN:
        return False
    if showing == Showing.PUBLISHED or access.round.playoff or May.SEE_STANDINGS in access.may:
        return May.SEE_STANDINGS in access.may
    if access.round.paper or access.round.gives_feedback:
        return True
    begun = access.state not in (State.WAITING, State.CANCELLED)
    return begun and (access.entrant_id is None or access.reading.phase is Phase.STOPPED)


def _state(round: Round, phase: Phase, at: datetime) -> State:
    if is_past(round.cancelled_at, at):
        return State.CANCELLED
    if is_past(round.finalized_at, at):
        return State.FINAL
    return State.PUBLISHED if is_past(round.published_at, at) else _STATES[phase]


def _parts_teams(round: Round) -> bool:
    return round.stages is not None and not round.course.together


def _solves_alone(
    member: Member, timetable: Timetable, at: datetime, but: Round | None = None
) -> bool:
    """Or in a round whose stages keep teammates apart."""
    return any(
        timetable.clock(round, member.entrant_id_in(round)).read(at).phase
        in (Phase.RUNNING, Phase.PAUSED)
        for round in timetable.rounds.values()
        if (not round.for_teams or _parts_teams(round))
        and not (round.practice or round.cancelled_at or round is but)
    )


def _access(
    member: Member, round: Round, timetable: Timetable, at: datetime, alone: bool
) -> Access:
    entrant_id = member.entrant_id_in(round)
    if round.playoff and entrant_id and entrant_id not in timetable.race(round).offsets:
        entrant_id = None
    reading = timetable.clock(round, entrant_id).read(at)
    finished = timetable.finished_at(round, entrant_id) is not None
    if entrant_id is None:
        state = state_of(round, at, timetable)
    else:
        state = _state(round, (round.clock.read(at) if finished else reading).phase, at)
    scope = None
    if round.stages and entrant_id and state is not State.WAITING and not round.published_at:
        scope = scopes.in_stages(round, timetable, entrant_id, member.user_id, at)
        alone = alone and _solves_alone(member, timetable, at, but=round)
    elif round.playoff and entrant_id and state is not State.WAITING and not round.published_at:
        scope = scopes.in_race(round, timetable, entrant_id, at)
    if member.role in _STAFF:
        may = _STAFF[member.role]
    else:
        may = _rights_to_results(member, round, state, at, entered=entrant_id is not None)
        if entrant_id is not None and not round.paper:
            may = _entrant_rights(round, state, reading, at, may, alone=alone)
    return Access(member, round, at, state, entrant_id, reading, finished, may, alone, scope)


def _rights_to_results(
    member: Member, round: Round, state: State, at: datetime, *, entered: bool
) -> frozenset[May]:
    if not is_past(round.published_at, at):
        return frozenset()
    may = set(_RESULTS)
    captain = member.captain and member.role in (Role.SOLVER, Role.COACH)
    if captain or member.role == Role.COACH:
        may |= {May.SEE_COACHED_BOARDS, May.CHECK}
    if entered:
        may |= {May.SEE_OWN_BOARD, May.CHECK}
    taking = state is State.PUBLISHED and not is_past(end_of_disputes(round), at)
    if taking and (entered or captain) and not round.practice:
        may.add(May.DISPUTE)
    return frozenset(may)


def _entrant_rights(
    round: Round,
    state: State,
    reading: Reading,
    at: datetime,
    results: frozenset[May],
    *,
    alone: bool,
) -> frozenset[May]:
    may = set(results)
    if results:
        may.add(May.USE_COPY)
    # One who let the window pass may yet be given time, and so has seen nothing.
    if state is State.OPEN or (state is State.CLOSED and (reading.used or not round.window)):
        may |= {May.SEE_PUZZLES, May.SEE_OWN_BOARD}
        if round.practice:
            may.add(May.CHECK)
    if state is State.OPEN and reading.phase is Phase.RUNNING:
        may.add(May.EDIT)
    if state is State.WAITING and round.clock.read(at).phase is Phase.RUNNING:
        may.add(May.START)
    if round.for_teams and state not in (State.PAUSED, State.CANCELLED):
        may.add(May.TALK)
    if round.for_teams and alone:
        # While a person solves alone, any unscored place shared with the team would be a chat.
        may -= {May.TALK, May.USE_COPY}
        if round.practice:
            may -= {May.EDIT, May.SEE_OWN_BOARD, May.CHECK}
    return frozenset(may)
