"""Who may see and do what, for pages, REST and sockets alike. docs/access.md is its table."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from competition.models import Entrant, Member, Puzzle, Role, Round, Timetable, User
from competition.refusals import Code, Refused
from competition.scoring.clock import Phase, Reading


class State(StrEnum):
    WAITING = "waiting"
    OPEN = "open"
    PAUSED = "paused"
    CLOSED = "closed"
    PUBLISHED = "published"


class May(StrEnum):
    RUN = "run"
    SEE_PROGRESS = "see_progress"
    SEE_PUZZLES = "see_puzzles"
    SEE_OWN_BOARD = "see_own_board"
    SEE_COACHED_BOARDS = "see_coached_boards"
    SEE_ANY_BOARD = "see_any_board"
    EDIT = "edit"
    TALK = "talk"
    CHECK = "check"
    SEE_SOLUTIONS = "see_solutions"
    SEE_STANDINGS = "see_standings"
    USE_COPY = "use_copy"


_STATES = {
    Phase.WAITING: State.WAITING,
    Phase.RUNNING: State.OPEN,
    Phase.PAUSED: State.PAUSED,
    Phase.STOPPED: State.CLOSED,
}
_RESULTS = frozenset({May.SEE_PUZZLES, May.SEE_SOLUTIONS, May.SEE_STANDINGS})
_JUDGING = _RESULTS | {May.SEE_PROGRESS, May.SEE_ANY_BOARD, May.CHECK}
_STAFF: dict[str, frozenset[May]] = {Role.JUDGE: _JUDGING, Role.ORGANIZER: _JUDGING | {May.RUN}}
_REASONS = {
    May.RUN: "Only an organizer can run a round.",
    May.SEE_PUZZLES: "The puzzles are hidden from you at the moment.",
    May.SEE_OWN_BOARD: "You have no board to see at the moment.",
    May.TALK: "Talking to teammates is closed at the moment.",
    May.CHECK: "Boards can be checked once the results are published.",
    May.SEE_SOLUTIONS: "Solutions are shown once the results are published.",
    May.USE_COPY: "The unscored copy is not open to you at the moment.",
}
_STANDSTILLS = {
    Phase.WAITING: (Code.WAITING, "The round has not started."),
    Phase.PAUSED: (Code.PAUSED, "The round is paused."),
    Phase.STOPPED: (Code.LATE, "Your clock has stopped."),
}


@dataclass(frozen=True)
class Access:
    """What one person may do in one round at one moment."""

    member: Member
    round: Round
    at: datetime
    state: State
    entrant_id: int | None  # whom they solve for
    reading: Reading  # of that entrant's clock, or else of the round's
    finished: bool
    may: frozenset[May]

    def require(self, right: May) -> None:
        if right in self.may:
            return
        if right is not May.EDIT:
            raise Refused(Code.FORBIDDEN, _REASONS.get(right, "That is not open to you."))
        if self.entrant_id is None or self.round.paper:
            raise Refused(Code.FORBIDDEN, "You have no board in this round.")
        if self.reading.phase is Phase.RUNNING:
            raise Refused(Code.PAUSED, "Team practice is closed during an individual round.")
        raise Refused(*_STANDSTILLS[self.reading.phase])

    def own_entrant_id(self, right: May) -> int:
        """The entrant on whose behalf this person uses a solver's right."""
        self.require(right)
        assert self.entrant_id is not None
        return self.entrant_id

    def puzzles(self) -> QuerySet[Puzzle]:
        """The puzzles that this person may see."""
        puzzles = self.round.puzzles.select_related("definition", "section")
        return puzzles if May.SEE_PUZZLES in self.may else puzzles.none()

    def puzzle(self, slug: str) -> Puzzle:
        self.require(May.SEE_PUZZLES)
        puzzle = self.puzzles().filter(slug=slug).first()
        if puzzle is None:
            raise Refused(Code.MISSING, "There is no such puzzle in this round.")
        return puzzle

    def entrants(self) -> QuerySet[Entrant]:
        """The entrants whose boards this person may see."""
        entrants = Entrant.objects.filter(
            contest_id=self.round.contest_id, kind=self.round.entrants
        )
        if May.SEE_ANY_BOARD in self.may:
            return entrants
        if May.SEE_COACHED_BOARDS in self.may:
            coached = Q(coaches=self.member) | Q(person__team__coaches=self.member)
            return entrants.filter(coached).distinct()
        if May.SEE_OWN_BOARD in self.may:
            return entrants.filter(pk=self.own_entrant_id(May.SEE_OWN_BOARD))
        return entrants.none()

    def entrant(self, pk: int | None, *, copy: bool = False) -> Entrant:
        """An entrant whose boards this person may see: by default, their own.

        Unscored copies are the entrant's alone.
        """
        if copy:
            self.require(May.USE_COPY)
        if pk is None:
            pk = self.own_entrant_id(May.SEE_OWN_BOARD)
        entrant = self.entrants().filter(pk=pk).first()
        if entrant is None:
            raise Refused(Code.FORBIDDEN, "You may not see that entrant's boards at the moment.")
        return entrant

    def status(self) -> dict[str, Any]:
        """What a client is told of the round."""
        left, change = self.reading.left, self.reading.changes_at
        start = change if self.state is State.WAITING else None
        return {
            "slug": self.round.slug,
            "state": self.state,
            "seconds_left": None if left is None else round(left.total_seconds(), 3),
            "starts_in": start and round((start - self.at).total_seconds(), 3),
            "finished": self.finished,
            "may": sorted(self.may),
        }


def state_of(round: Round, at: datetime) -> State:
    if round.published_at is not None and round.published_at <= at:
        return State.PUBLISHED
    return _STATES[round.clock.read(at).phase]


def access_at(member: Member, timetable: Timetable, at: datetime) -> dict[str, Access]:
    """A person's access to each round of their contest, by the round's slug."""
    readings = {
        slug: timetable.clock(round, member.entrant_id_in(round)).read(at)
        for slug, round in timetable.rounds.items()
    }
    alone = any(
        readings[slug].phase in (Phase.RUNNING, Phase.PAUSED)
        for slug, round in timetable.rounds.items()
        if not round.for_teams and not round.practice
    )
    found = {}
    for slug, round in timetable.rounds.items():
        state, entrant_id = state_of(round, at), member.entrant_id_in(round)
        if member.role in _STAFF:
            may = _STAFF[member.role]
        elif entrant_id is not None and not round.paper:
            may = _entrant_rights(round, state, readings[slug].phase, alone=alone)
        elif state is not State.PUBLISHED:
            may = frozenset()
        elif member.role == Role.COACH:
            may = _RESULTS | {May.SEE_COACHED_BOARDS, May.CHECK}
        else:
            may = _RESULTS
        finished = timetable.finished_at(round, entrant_id) is not None
        found[slug] = Access(member, round, at, state, entrant_id, readings[slug], finished, may)
    return found


def _entrant_rights(round: Round, state: State, phase: Phase, *, alone: bool) -> frozenset[May]:
    may: set[May] = set()
    if state not in (State.WAITING, State.PAUSED):
        may |= {May.SEE_PUZZLES, May.SEE_OWN_BOARD}
        if round.practice:
            may.add(May.CHECK)
    if phase is Phase.RUNNING:
        may.add(May.EDIT)
    if state is State.PUBLISHED:
        may |= {*_RESULTS, May.CHECK, May.USE_COPY}
    if round.for_teams and state is not State.PAUSED:
        may.add(May.TALK)
    if round.for_teams and alone:
        # While a person solves alone, any unscored place shared with the team would be a chat.
        may -= {May.TALK, May.USE_COPY}
        if round.practice:
            may -= {May.EDIT, May.SEE_OWN_BOARD, May.CHECK}
    return frozenset(may)


def member_of(user: User, contest_slug: str) -> Member:
    """To anyone outside it, a contest does not exist."""
    members = Member.objects.select_related("contest", "user")
    member = members.filter(user=user, contest__slug=contest_slug).first()
    if member is None:
        raise Refused(Code.MISSING, "You are in no contest of that name.")
    return member


def access_now(member: Member) -> dict[str, Access]:
    timetable = Timetable.load(member.contest_id, member.entrant_ids)
    return access_at(member, timetable, timezone.now())


def pick(accesses: dict[str, Access], round_slug: str) -> Access:
    if round_slug not in accesses:
        raise Refused(Code.MISSING, "There is no such round in this contest.")
    return accesses[round_slug]


def access_to(user: User, contest_slug: str, round_slug: str) -> Access:
    return pick(access_now(member_of(user, contest_slug)), round_slug)


def rounds_in_standings(member: Member) -> list[Round]:
    """The scored rounds whose scores this person may see."""
    return [
        access.round
        for access in access_now(member).values()
        if May.SEE_STANDINGS in access.may and not access.round.practice
    ]


def is_staff(member: Member) -> bool:
    return member.role in _STAFF


def manages_people(member: Member) -> bool:
    return member.role == Role.ORGANIZER


def accounts_managed_by(member: Member) -> QuerySet[User]:
    """Those that the contest's roster made. No organizer can get into any other."""
    if not manages_people(member):
        raise Refused(Code.FORBIDDEN, "Only an organizer can manage people.")
    return User.objects.filter(contest_id=member.contest_id)
