"""The versions of a corrected puzzle, and who saw which."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet

import solvers
from competition.models import Attempt, Board, Decision, Definition, Puzzle, Round, Sighting
from competition.models.prepared import Among, Argument, Prepared, insert
from competition.models.puzzles import PROVED_FAULTY
from competition.permissions import Access, May
from competition.scoring.clock import Phase
from competition.services import locks
from solvers.notation import validate
from solvers.notation.reading import readings


@dataclass(frozen=True)
class Version:
    number: int
    definition: Definition
    made_at: datetime | None  # none: the first
    reason: str
    declared_faulty: bool
    seen_by: list[Sighting]

    @property
    def faulty(self) -> bool:
        return self.declared_faulty or self.definition.proof in PROVED_FAULTY


def definitions(puzzle: Puzzle) -> dict[int, Definition]:
    """By version."""
    former = puzzle.former_versions.select_related("definition") if puzzle.version > 1 else ()
    return {row.number: row.definition for row in former} | {puzzle.version: puzzle.definition}


def fitting(puzzle: Puzzle, grid: solvers.Puzzle, marks: solvers.Marks) -> solvers.Marks:
    """A board without the marks that this version has no room for, as in a cell now given."""
    if puzzle.version == 1:
        return marks
    marks = allowed(grid, marks)
    others = [definition.load().givens for definition in definitions(puzzle).values()]
    changed = {place for givens in others for _, place, _ in givens ^ grid.givens}
    read = next(readings(grid, marks)).values()
    covered = changed.intersection(place for reading in read for place in reading.illegible)
    return solvers.Marks(mark for mark in marks if mark[1] not in covered)


def allowed(grid: solvers.Puzzle, marks: solvers.Marks) -> solvers.Marks:
    return solvers.Marks(mark for mark in marks if not fault_in([mark], grid))


def fault_in(marks: Sequence[Sequence[object]], grid: solvers.Puzzle) -> str | None:
    try:
        validate(grid, marks)
    except solvers.PuzzleError as error:
        return str(error)
    return None


def corrections(puzzle: Puzzle) -> list[dict[str, object]]:
    """What anyone who sees the puzzle is told of its changes."""
    former = puzzle.former_versions.all() if puzzle.version > 1 else ()
    return [{"version": row.number + 1, "reason": row.reason} for row in former]


def seen_on(board: Board, edited_at: datetime) -> dict[int, Definition]:
    """The versions that an entrant fetched, and the one that they last wrote on."""
    puzzle = board.puzzle
    if puzzle.version == 1:
        return definitions(puzzle)
    sightings = Sighting.objects.filter(attempt_id=board.attempt_id, puzzle=puzzle)
    written_on = 1 + puzzle.former_versions.filter(replaced_at__lte=edited_at).count()
    seen = {written_on, *sightings.values_list("version", flat=True)}
    if link := puzzle.definition.link:
        # The correction may have been of another member, which is then all that there was to see.
        linked = Sighting.objects.filter(attempt_id=board.attempt_id, puzzle__definition__link=link)
        seen.update(linked.filter(version__gt=min(seen)).values_list("version", flat=True))
    return {number: each for number, each in definitions(puzzle).items() if number in seen}


@Prepared
def _sightings(puzzles: Argument, entrants: Argument) -> QuerySet[Sighting, Any]:
    rows = Sighting.objects.filter(Among("puzzle", puzzles), Among("attempt__entrant", entrants))
    return rows.values_list("attempt__entrant_id", "puzzle_id", "version")


def note_all_seen(sent: Sequence[tuple[Access, Puzzle]]) -> None:
    """Record that entrants whose clocks run were sent puzzles, all of one round.

    The page fetches a round's puzzles together, so one write covers all that are uncorrected.
    """
    seen = {
        (access.entrant_id, puzzle.pk, puzzle.version)
        for access, puzzle in sent
        if access.entrant_id is not None and access.reading.phase is Phase.RUNNING
    }
    seen.difference_update(_sightings({pk for _, pk, _ in seen}, {who for who, _, _ in seen}))
    if not seen:
        return
    round, at = sent[0][0].round, sent[0][0].at
    with transaction.atomic():
        if any(version > 1 for _, _, version in seen):
            locks.rounds(Round.objects.filter(pk=round.pk))
        attempts = locks.attempt_ids({(round.pk, who) for who, _, _ in seen})
        new = {(attempts[round.pk, who], pk, version) for who, pk, version in seen}
        uncorrected = round.puzzles.filter(version=1).values_list("pk", flat=True)
        if sent[0][0].scope:  # the rest of the round is not sent yet
            uncorrected = uncorrected.none()
        rows = new | {(attempt_id, pk, 1) for attempt_id, _, _ in new for pk in uncorrected}
        fields = "attempt puzzle version at credited"
        insert(Sighting, fields, [(*row, at, False) for row in sorted(rows)], if_new=True)
        for corrected in sorted({pk for _, pk, version in new if version > 1}):
            # Their boards may be right in this version, and have been graded without it.
            whose = [attempt_id for attempt_id, pk, _ in new if pk == corrected]
            link = Definition.objects.filter(puzzles=corrected).exclude(link="").values("link")
            affected = Q(pk=corrected) | Q(definition__link__in=link)
            touched = round.puzzles.filter(affected, boards__attempt__in=whose)
            touched.update(edition=F("edition") + 1)


def credit_everyone(puzzle: Puzzle, at: datetime) -> None:
    """Have the latest version count for all who worked on the puzzle, as if they had seen it."""
    attempts = Attempt.objects.filter(boards__puzzle=puzzle, boards__is_copy=False)
    Sighting.objects.bulk_create(
        [
            Sighting(attempt=attempt, puzzle=puzzle, version=puzzle.version, at=at, credited=True)
            for attempt in attempts
        ],
        ignore_conflicts=True,
    )


def history(access: Access, puzzle: Puzzle) -> list[Version]:
    access.require(May.JUDGE)
    seen_by = defaultdict(list)
    sightings = puzzle.sightings.select_related("attempt__entrant")
    for sighting in sightings.order_by("attempt__entrant__name"):
        seen_by[sighting.version].append(sighting)
    made = {row.number + 1: row for row in puzzle.former_versions.all()}
    declared = puzzle.decisions.standing().filter(kind=Decision.Kind.FAULTY)
    faulty = set(declared.values_list("version", flat=True))
    return [
        Version(
            number,
            definition,
            made[number].replaced_at if number in made else None,
            made[number].reason if number in made else "",
            number in faulty,
            seen_by[number],
        )
        for number, definition in definitions(puzzle).items()
    ]
