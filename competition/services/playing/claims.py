"""WRONG PUZZLE: a solver's word that a puzzle has no solution, or several."""

from datetime import datetime

from django.db import transaction
from django.db.models import Max, Q
from django.utils.translation import gettext

from competition.models import Attempt, Puzzle
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.playing import attempts
from competition.services.playing.browsers import Browser


@transaction.atomic
def make(
    access: Access,
    slug: str,
    arrived_at: datetime,
    browser: Browser | None = None,
    version: int | None = None,
) -> None:
    """`version` is the one on the claimer's screen. A claim that already stands is left alone."""
    attempt, access = attempts.lock_for_work(access, arrived_at, browser)
    if access.round.playoff:
        raise Refused(
            Code.CONFLICT, gettext("In a playoff, tell the judges with a question instead.")
        )
    puzzle = access.open_puzzle(slug)
    if attempt.claims.filter(puzzle=puzzle).exists():
        return
    version = _version_in_sight(attempt, puzzle, arrived_at, version)
    attempt.claims.create(puzzle=puzzle, version=version, by=access.member.user, at=arrived_at)
    _changed(access, attempt, puzzle)


def _changed(access: Access, attempt: Attempt, puzzle: Puzzle) -> None:
    """What judges found before a reopening was about another case. The audit log keeps it."""
    attempt.rulings.filter(puzzle=puzzle).delete()
    attempt.clearances.filter(puzzle=puzzle).delete()
    attempts.work_changed(access, attempt)


def _version_in_sight(attempt: Attempt, puzzle: Puzzle, at: datetime, named: int | None) -> int:
    current = puzzle.version - puzzle.former_versions.filter(replaced_at__gt=at).count()
    link = puzzle.definition.link  # a correction of one member is one of all
    alike = Q(puzzle__definition__link=link) if link else Q(puzzle=puzzle)
    sent = attempt.sightings.filter(alike, at__lte=at, credited=False)
    latest_sent: int = min(current, sent.aggregate(latest=Max("version"))["latest"] or current)
    if named is None:
        return latest_sent
    if named > current:
        raise Refused(
            Code.MALFORMED, gettext("This puzzle has no version %(named)s.") % {"named": named}
        )
    # Or else every correction would be an offer of full points for claiming the version before.
    if named < latest_sent:
        raise Refused(
            Code.CONFLICT, gettext("This puzzle has been corrected. Look at it again first.")
        )
    return named


@transaction.atomic
def withdraw(
    access: Access, slug: str, arrived_at: datetime, browser: Browser | None = None
) -> None:
    attempt, access = attempts.lock_for_work(access, arrived_at, browser)
    puzzle = access.open_puzzle(slug)
    deleted, _ = attempt.claims.filter(puzzle=puzzle, at__lte=arrived_at).delete()
    if deleted:
        _changed(access, attempt, puzzle)
