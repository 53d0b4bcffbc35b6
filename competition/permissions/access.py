"""The rights that a person can have in a round, and what each of them opens."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_lazy

from competition.models import (
    Entrant,
    Member,
    Puzzle,
    Role,
    Round,
)
from competition.permissions import scopes
from competition.permissions.roles import represented_by
from competition.permissions.scopes import Scope
from competition.refusals import Code, Refused
from competition.scoring.clock import ZERO, Phase, Reading
from competition.scoring.playoffs import Spectators


class State(StrEnum):
    WAITING = "waiting"
    OPEN = "open"
    PAUSED = "paused"
    CLOSED = "closed"
    PUBLISHED = "published"
    FINAL = "final"
    CANCELLED = "cancelled"


UNDER_WAY = (State.OPEN, State.PAUSED, State.CLOSED)  # begun, and not yet published


class May(StrEnum):
    RUN = "run"
    JUDGE = "judge"
    SEE_PROGRESS = "see_progress"
    SEE_PUZZLES = "see_puzzles"
    SEE_OWN_BOARD = "see_own_board"
    SEE_COACHED_BOARDS = "see_coached_boards"
    SEE_ANY_BOARD = "see_any_board"
    START = "start"
    EDIT = "edit"
    TALK = "talk"
    CHECK = "check"
    SEE_SOLUTIONS = "see_solutions"
    SEE_STANDINGS = "see_standings"
    USE_COPY = "use_copy"
    DISPUTE = "dispute"


_REASONS = {
    May.RUN: gettext_lazy("Only an organizer can run a round."),
    May.JUDGE: gettext_lazy("Only a judge or an organizer can do that."),
    May.START: gettext_lazy("You cannot start this round now."),
    May.DISPUTE: gettext_lazy(
        "Disputes are taken after publication, and within the dispute window."
    ),
    May.SEE_PUZZLES: gettext_lazy("The puzzles are hidden from you at the moment."),
    May.SEE_OWN_BOARD: gettext_lazy("You have no board to see at the moment."),
    May.TALK: gettext_lazy("Talking to teammates is closed at the moment."),
    May.CHECK: gettext_lazy("Boards can be checked once the results are published."),
    May.SEE_SOLUTIONS: gettext_lazy("Solutions are shown once the results are published."),
    May.USE_COPY: gettext_lazy("The unscored copy is not open to you at the moment."),
}
_STANDSTILLS = {
    Phase.WAITING: (Code.WAITING, gettext_lazy("The round has not started.")),
    Phase.PAUSED: (Code.PAUSED, gettext_lazy("The round is paused.")),
    Phase.STOPPED: (Code.LATE, gettext_lazy("Your clock has stopped.")),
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
    alone: bool = False  # whether an individual round is under way for them
    scope: Scope | None = None  # none: their rights hold for the whole round

    @property
    def published(self) -> bool:
        """Whether the results are out, as provisional or final ones."""
        return is_past(self.round.published_at, self.at)

    @property
    def begun(self) -> bool:
        """Whether this person has been let see the puzzles, though a pause may hide them now."""
        if May.SEE_PUZZLES in self.may:
            return True
        return (
            self.state is State.PAUSED and self.entrant_id is not None and bool(self.reading.used)
        )

    @property
    def window_closes_at(self) -> datetime | None:
        """While a window is open."""
        shared = self.round.clock.read(self.at)
        return shared.changes_at if self.round.window and shared.phase is Phase.RUNNING else None

    @property
    def disputes_close_at(self) -> datetime | None:
        return end_of_disputes(self.round)

    @property
    def watches_after(self) -> timedelta | None:
        """How late this person is shown a playoff's race, if at all."""
        rules = self.round.playoff_rules
        if May.SEE_ANY_BOARD in self.may or self.published:
            return ZERO
        admitted = rules.spectators == Spectators.EVERYONE or (
            rules.spectators == Spectators.OBSERVERS and self.member.role == Role.OBSERVER
        )
        playing = self.entrant_id is not None
        return timedelta(seconds=rules.delay_seconds) if admitted and not playing else None

    def require(self, right: May) -> None:
        if right in self.may:
            return
        if right is not May.EDIT:
            raise Refused(Code.FORBIDDEN, _REASONS.get(right, gettext("That is not open to you.")))
        if self.entrant_id is None or self.round.paper:
            raise Refused(Code.FORBIDDEN, gettext("You have no board in this round."))
        if self.state is State.CANCELLED:
            raise Refused(Code.LATE, gettext("The round is cancelled."))
        if self.reading.phase is Phase.RUNNING:
            raise Refused(
                Code.PAUSED, gettext("Team practice is closed during an individual round.")
            )
        raise Refused(*_STANDSTILLS[self.reading.phase])

    def own_entrant_id(self, right: May) -> int:
        """The entrant on whose behalf this person uses a solver's right."""
        self.require(right)
        assert self.entrant_id is not None
        return self.entrant_id

    def puzzles(self) -> QuerySet[Puzzle]:
        """The puzzles that this person may see."""
        puzzles = self.round.puzzles.select_related("definition", "section")
        if May.SEE_PUZZLES not in self.may:
            return puzzles.none()
        return puzzles.filter(slug__in=self.scope.shown) if self.scope else puzzles

    def has(self, slug: str) -> bool:
        """Whether a puzzle is in this person's part of the round."""
        return self.scope is None or slug in self.scope.shown

    def puzzle(self, slug: str) -> Puzzle:
        self.require(May.SEE_PUZZLES)
        if not self.has(slug):
            raise Refused(Code.FORBIDDEN, scopes.HIDDEN)
        puzzle = self.puzzles().filter(slug=slug).first()
        if puzzle is None:
            raise Refused(Code.MISSING, gettext("There is no such puzzle in this round."))
        return puzzle

    def open_puzzle(self, slug: str) -> Puzzle:
        """One that this person can still work on."""
        if self.scope:
            self.scope.require_open(slug)
        return self.puzzle(slug)

    def solved_puzzle(self, slug: str) -> Puzzle:
        """One whose solution this person may see."""
        if self.scope and slug in self.scope.solutions:
            self.require(May.SEE_PUZZLES)
            return self.round.puzzles.select_related("definition").get(slug=slug)
        self.require(May.SEE_SOLUTIONS)
        return self.puzzle(slug)

    @property
    def room(self) -> str:
        """Which of their teammates hear them: those in the same room, or with "" all."""
        return self.scope.room if self.scope else ""

    def entrants(self) -> QuerySet[Entrant]:
        """The entrants whose boards this person may see."""
        entrants = Entrant.objects.filter(
            contest_id=self.round.contest_id, kind=self.round.entrants
        )
        if self.round.playoff:
            entrants = entrants.filter(seeds__round=self.round)
        if May.SEE_ANY_BOARD in self.may:
            return entrants
        if May.SEE_COACHED_BOARDS in self.may:
            return entrants.filter(represented_by(self.member)).distinct()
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
            raise Refused(
                Code.FORBIDDEN, gettext("You may not see that entrant's boards at the moment.")
            )
        return entrant

    def speaks_for(self, entrant_id: int) -> bool:
        """Whether this person writes in an entrant's disputes. A coach who is no captain reads."""
        if May.JUDGE in self.may or not (entrant_id == self.entrant_id or self.member.captain):
            return False
        return self.entrants().filter(pk=entrant_id).exists()

    def status(self) -> dict[str, Any]:
        """What a client is told of the round."""
        left, shared = self.reading.left, self.round.clock.read(self.at)
        start = shared.changes_at if shared.phase is Phase.WAITING else None
        return {
            "slug": self.round.slug,
            "state": self.state,
            "seconds_left": None if left is None else round(left.total_seconds(), 3),
            "seconds_used": round(self.reading.used.total_seconds(), 3),
            "starts_in": start and round((start - self.at).total_seconds(), 3),
            "window": self._window(shared) if May.START in self.may else None,
            "finished": self.finished,
            "setup": self.round.setup,
            "may": sorted(self.may),
            "scope": self.scope and self.scope.as_json(),
        }

    def _window(self, shared: Reading) -> dict[str, Any]:
        """Until when one may start, and the time that starting now would give."""
        rest = shared.left or ZERO
        allowance = self.round.allowance or rest
        extra = (self.reading.left or allowance) - allowance
        seconds = (min(allowance, rest) + extra).total_seconds()
        return {"closes_at": (self.at + rest).isoformat(), "seconds": round(seconds, 3)}


def is_past(moment: datetime | None, at: datetime) -> bool:
    return moment is not None and moment <= at


def end_of_disputes(round: Round) -> datetime | None:
    if round.published_at and round.dispute_window:
        return round.published_at + round.dispute_window
    return None
