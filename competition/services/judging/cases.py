"""What can be disputed and ruled on: one entrant's puzzle, or their bonus."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from hashlib import sha256

from django.db.models import Max, Q
from django.utils.translation import gettext

from competition.models import (
    Claim,
    Clearance,
    Dispute,
    DisputeMessage,
    Entrant,
    Puzzle,
    Round,
    Ruling,
)
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.judging.reviews import Booklet

Key = tuple[int, int, int | None]  # a round, an entrant and a puzzle


def subject(round: Round, puzzle: Puzzle | None) -> str:
    if puzzle is None:
        return gettext("Score") if round.paper else gettext("Bonus")
    return puzzle.numbered


@dataclass(frozen=True)
class Case:
    """With no puzzle it is the bonus or, in a paper round, the score."""

    access: Access
    entrant: Entrant
    puzzle: Puzzle | None

    @property
    def key(self) -> Key:
        return self.access.round.pk, self.entrant.pk, self.puzzle.pk if self.puzzle else None

    @property
    def subject(self) -> str:
        return subject(self.access.round, self.puzzle)

    @property
    def rows(self) -> Q:
        """Picks this case's rows from any table that has an attempt and a puzzle."""
        own = Q(attempt__round=self.access.round, attempt__entrant=self.entrant)
        return own & Q(puzzle=self.puzzle)

    @cached_property
    def booklet(self) -> Booklet:
        return Booklet(self.access, self.entrant)

    @property
    def points(self) -> Decimal:
        sheet = self.booklet.sheet
        if self.puzzle:
            return sheet.lines[self.puzzle.slug].points
        return sheet.on_paper if self.access.round.paper else sheet.score.bonus

    def claim(self) -> Claim | None:
        return Claim.objects.filter(self.rows).select_related("by").first()

    def open_dispute(self) -> Dispute | None:
        return Dispute.objects.filter(self.rows, status=Dispute.Status.OPEN).first()

    def stamp(self) -> str:
        """Changes with anything that a judge should have seen before ruling.

        Take it before reading what is shown, so that it is never newer than that.
        """
        disputes = Dispute.objects.filter(self.rows)
        said = DisputeMessage.objects.filter(dispute__in=disputes)
        tables = (Ruling.objects.filter(self.rows), Clearance.objects.filter(self.rows), said)
        latest = [rows.aggregate(last=Max("pk"))["last"] for rows in tables]
        claim, puzzle = self.claim(), self.puzzle
        line = puzzle and (puzzle.version, self.booklet.sheet.lines[puzzle.slug])
        seen = (latest, claim and claim.version, self.booklet.seq(puzzle), line, self.points)
        return sha256(repr(seen).encode()).hexdigest()[:16]


def find(access: Access, entrant_id: int, puzzle_slug: str | None) -> Case:
    entrant = access.entrant(entrant_id)
    access.require(May.CHECK)
    access.require(May.SEE_SOLUTIONS)
    if puzzle_slug is None and not (access.round.paper or access.round.bonus):
        raise Refused(Code.MISSING, gettext("This round has no bonus."))
    if puzzle_slug is not None and access.round.paper:
        raise Refused(Code.MISSING, gettext("A paper round has no boards."))
    return Case(access, entrant, None if puzzle_slug is None else access.puzzle(puzzle_slug))
