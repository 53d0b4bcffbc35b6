"""Asking for fresh puzzles in place of those that come with Puzzlehall. `renewing` makes them.

A public puzzle stays in its slot until a fresh one takes it, so a round is always whole, and what
is still public can be read from the puzzles themselves.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from competition.models import Contest, Puzzle, Renewal, Round, User
from competition.permissions import State, state_of
from competition.services import audit, locks
from competition.services.building import exposure, failures, groups
from solvers.catalog import genre_named


@dataclass
class Survey:
    """The scored puzzles of a contest. Each public one is in one of the lists."""

    total: int
    coming: list[Puzzle] = field(default_factory=list)
    idle: list[Puzzle] = field(default_factory=list)  # could be generated, and are not asked for
    failed: list[tuple[Puzzle, str]] = field(default_factory=list)
    by_hand: list[tuple[Puzzle, str]] = field(default_factory=list)  # with why
    making: list[Puzzle] = field(default_factory=list)  # of those coming

    @property
    def public(self) -> int:
        return len(self.coming) + len(self.idle) + len(self.failed) + len(self.by_hand)

    @property
    def fresh(self) -> int:
        return self.total - self.public


def lots(round: Round) -> list[list[Puzzle]]:
    """What has to be made together: each linked group, and each other puzzle alone."""
    found: dict[object, list[Puzzle]] = defaultdict(list)
    for puzzle in round.puzzles.select_related("definition"):
        found[groups.key_of(puzzle) or puzzle.pk].append(puzzle)
    return list(found.values())


def obstacle(state: State, lot: list[Puzzle]) -> str:
    """Why no generator may replace these puzzles, if so."""
    if state is not State.WAITING:
        return gettext("Its round has begun.")
    if not all(exposure.is_shipped(puzzle.definition) for puzzle in lot):
        return gettext("It is linked to a puzzle of your own.")
    if any(genre_named(puzzle.definition.genre).casual for puzzle in lot):
        return gettext("Puzzles of observation have no generator.")
    return ""


def survey(contest: Contest) -> Survey:
    now, found = timezone.now(), Survey(0)
    asked = {row.puzzle_id: row for row in Renewal.objects.filter(puzzle__round__contest=contest)}
    for round in contest.rounds.filter(practice=False):
        state = state_of(round, now)
        for lot in lots(round):
            found.total += len(lot)
            why = obstacle(state, lot)
            for puzzle in (each for each in lot if exposure.is_shipped(each.definition)):
                if why:
                    found.by_hand.append((puzzle, why))
                elif (row := asked.get(puzzle.pk)) is None:
                    found.idle.append(puzzle)
                elif row.failure:
                    found.failed.append((puzzle, failures.in_words(row.failure)))
                else:
                    found.coming.append(puzzle)
                    if row.working_until and row.working_until > now:
                        found.making.append(puzzle)
    return found


@transaction.atomic
def order(contest: Contest, actor: User | None) -> None:
    """For every public puzzle that can be generated. Those that failed are tried afresh."""
    locks.contest(contest.pk)
    Renewal.objects.filter(puzzle__round__contest=contest).exclude(failure="").delete()
    if wanted := survey(contest).idle:
        Renewal.objects.bulk_create(Renewal(puzzle=puzzle) for puzzle in wanted)
        audit.record(contest.pk, actor, "puzzles.ordered", count=len(wanted), fresh=True)


@transaction.atomic
def withdraw(contest: Contest, actor: User | None) -> None:
    """The fresh puzzles stay, and a child that is at work is stopped."""
    if count := Renewal.objects.filter(puzzle__round__contest=contest, failure="").delete()[0]:
        audit.record(contest.pk, actor, "puzzles.unordered", count=count, fresh=True)
