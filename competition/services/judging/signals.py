"""Signs of unfair play, for a judge to weigh. None of them changes a score."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery, TextChoices, TextField, Window
from django.db.models.functions import Cast, Length, RowNumber
from django.utils.translation import gettext, gettext_lazy

import solvers
from competition.models import Board, Edit, Entrant, Handover, Puzzle, Round, Timetable, Verdict
from competition.permissions import Access, May
from competition.scoring.bonus import MINOR_UNITS
from competition.scoring.clock import Step
from competition.services.judging.cases import Case
from competition.services.judging.names import Names
from competition.services.playing import versions
from solvers.notation.reading import answer_of
from solvers.notation.validation import SCRATCH, TICK

LEAST_MARKS = 12  # a smaller answer can be seen at a glance
PASTED_SHARE = 0.9
SECONDS_A_MARK = 0.25
QUICKER_THAN_MEDIAN = 10
LEAST_SOLVERS = 5
TURNING_TIME = timedelta(seconds=5)
SHARED_ERRORS = 3
BURST_EDITS = 10
BURST_TIME = timedelta(milliseconds=100)  # a drag makes at most six edits in that time

_SHORTEST_MARK = len('["edge","r1c1",1]')


class Kind(TextChoices):
    PASTED = "pasted", gettext_lazy("Pasted whole")
    QUICK = "quick", gettext_lazy("Very quick")
    SAME = "same", gettext_lazy("Same wrong answer")
    OFFLINE = "offline", gettext_lazy("Offline across a pause")
    HANDOVER = "handover", gettext_lazy("Handover")


@dataclass(frozen=True)
class Signal:
    kind: Kind
    entrant_id: int
    puzzle_id: int | None
    text: str
    others: Sequence[int] = ()  # entrants


def of_round(access: Access, names: Names) -> list[dict[str, Any]]:
    """In a fixed number of queries, and one for each pause and each corrected puzzle."""
    access.require(May.JUDGE)
    round = access.round
    puzzles = {puzzle.pk: puzzle for puzzle in round.puzzles.select_related("definition")}
    boards = Board.objects.filter(attempt__round=round, is_copy=False)
    found = [
        *_pasted(boards),
        *_quick(round, puzzles),
        *_same(puzzles, Verdict.objects.current()),
        *_offline(round, boards),
        *_handovers(Handover.objects.filter(attempt__round=round)),
    ]
    return [] if round.practice else _told(found, puzzles, names)


def of_case(case: Case, names: Names) -> list[dict[str, Any]]:
    """Those of its board, and those of the attempt as a whole."""
    case.access.require(May.JUDGE)
    round, entrant, puzzle = case.access.round, case.entrant, case.puzzle
    own = {"attempt__round": round, "attempt__entrant": entrant}
    boards = Board.objects.filter(**own, is_copy=False)
    found = [*_offline(round, boards), *_handovers(Handover.objects.filter(**own))]
    puzzles = {puzzle.pk: puzzle} if puzzle else {}
    if puzzle:
        board = boards.filter(puzzle=puzzle)
        verdict = Verdict.objects.current().filter(board__in=board)
        found += _pasted(board)
        found += _quick(round, puzzles) if verdict.filter(distance=0) else _same(puzzles, verdict)
    found = [signal for signal in found if signal.entrant_id == entrant.pk]
    return [] if round.practice else _told(found, puzzles, names)


def _told(found: list[Signal], puzzles: dict[int, Puzzle], names: Names) -> list[dict[str, Any]]:
    entrants = Entrant.objects.in_bulk({pk for s in found for pk in (s.entrant_id, *s.others)})
    return [
        {
            "kind": signal.kind,
            "label": str(signal.kind.label),
            "entrant": signal.entrant_id,
            "name": names.entrant(entrants[signal.entrant_id]),
            "puzzle": puzzles[signal.puzzle_id].slug if signal.puzzle_id else None,
            "text": signal.text,
            "others": [names.entrant(entrants[pk]) for pk in signal.others],
        }
        for signal in sorted(found, key=lambda signal: signal.entrant_id)
    ]


def _written(marks: Iterable[Sequence[Any]]) -> set[tuple[Any, ...]]:
    """Without clearings, the zeros that say "not here", and what is written beside the grid."""
    return {tuple(mark) for mark in marks if mark[2] and mark[0] not in (SCRATCH, TICK)}


def _pasted(boards: QuerySet[Board]) -> Iterator[Signal]:
    """Accepting a trial, undoing and restoring write on places that were marked before."""
    near = Verdict.objects.current().filter(board__in=boards, distance__lte=MINOR_UNITS)
    large = Edit.objects.alias(size=Length(Cast("marks", TextField()))).filter(
        board__in=near.values("board"), size__gte=LEAST_MARKS * _SHORTEST_MARK
    )
    fields = ("board", "board__attempt__entrant", "board__puzzle", "seq", "marks")
    suspects = {}
    for pk, entrant_id, puzzle_id, seq, marks, ended in (
        large.order_by("-seq").values_list(*fields, "board__graded_marks").iterator()
    ):
        edit, answer = _written(marks), _written(ended)
        if len(edit & answer) >= max(LEAST_MARKS, PASTED_SHARE * max(len(edit), len(answer))):
            suspects[pk] = (entrant_id, puzzle_id, seq, edit & answer)
    touched: defaultdict[int, set[str]] = defaultdict(set)
    for pk, seq, marks in Edit.objects.filter(board__in=suspects).values_list(
        "board", "seq", "marks"
    ):
        if seq < suspects[pk][2]:
            touched[pk].update(place for _, place, _ in marks)
    for pk, (entrant_id, puzzle_id, seq, kept) in suspects.items():
        if sum(place not in touched[pk] for _, place, _ in kept) >= PASTED_SHARE * len(kept):
            text = gettext(
                "Edit %(seq)s wrote %(count)s marks of the answer at once, on untouched places."
            ) % {"seq": seq, "count": len(kept)}
            yield Signal(Kind.PASTED, entrant_id, puzzle_id, text)


def _quick(round: Round, puzzles: dict[int, Puzzle]) -> Iterator[Signal]:
    """A solve is timed from when the entrant left their previous board, so thinking counts.

    Work that was delivered together, after a disconnection, is timed from before all of it.
    """
    timetable = Timetable.load(round.contest_id)
    first = Edit.objects.filter(board=OuterRef("board"), seq=1).values("arrived_at")
    rows = (
        Verdict.objects.current()
        .filter(board__attempt__round=round, edited_at__isnull=False)
        .annotate(began=Subquery(first))
        .order_by("board__attempt__entrant")
        .values_list("board__attempt__entrant", "board__puzzle", "parts", "began", "edited_at")
    )
    times: defaultdict[int, dict[int, float]] = defaultdict(dict)
    for entrant_id, group in groupby(rows, key=lambda row: row[0]):
        clock, worked = timetable.clock(round, entrant_id), list(group)
        ends: list[datetime] = [row[4] for row in worked if row[4]]
        for _, puzzle_id, parts, began, ended in worked:
            if puzzle_id in puzzles and all(parts) and ended:
                left = max((end for end in ends if end <= began - TURNING_TIME), default=None)
                before = clock.read(left).used if left else timedelta(0)
                times[puzzle_id][entrant_id] = (clock.read(ended).used - before).total_seconds()
    for puzzle_id, taken in times.items():
        size = len(_written(puzzles[puzzle_id].definition.solution or ()))
        usual = median(taken.values()) if len(taken) >= LEAST_SOLVERS else 0
        for entrant_id, seconds in taken.items() if size >= LEAST_MARKS else ():
            if seconds < size * SECONDS_A_MARK:
                text = gettext("An answer of %(size)s marks took %(seconds)s s.") % {
                    "size": size,
                    "seconds": f"{seconds:.0f}",
                }
            elif seconds * QUICKER_THAN_MEDIAN < usual:
                text = gettext("It took %(seconds)s s, where the median is %(usual)s s.") % {
                    "seconds": f"{seconds:.0f}",
                    "usual": f"{usual:.0f}",
                }
            else:
                continue
            yield Signal(Kind.QUICK, entrant_id, puzzle_id, text)


def _same(puzzles: dict[int, Puzzle], verdicts: QuerySet[Verdict]) -> Iterator[Signal]:
    """Only what was written wrongly counts: honest solvers get stuck at the same place."""
    distances = verdicts.filter(board__puzzle__in=puzzles).values("distance")
    wrong = Verdict.objects.current().filter(
        board__puzzle__in=puzzles, distance__gte=SHARED_ERRORS, distance__in=distances
    )
    fields = ("board__puzzle", "version", "distance")
    rows = wrong.order_by(*fields).values_list(
        *fields, "board__attempt__entrant", "board__graded_marks"
    )
    definitions = {pk: versions.definitions(puzzle) for pk, puzzle in puzzles.items()}
    for (puzzle_id, version, _), group in groupby(rows, key=lambda row: row[:3]):
        definition, boards = definitions[puzzle_id][version], list(group)
        if len(boards) < 2 or not definition.verified or definition.solution is None:
            continue
        grid = definition.load()
        expected = _values(grid, definition.solution) | _values(grid, ())
        by_answer = defaultdict(list)
        for *_, entrant_id, marks in boards:
            by_answer[_values(grid, marks)].append(entrant_id)
        for answer, sharers in by_answer.items():
            if len(sharers) > 1 and (errors := len(answer - expected)) >= SHARED_ERRORS:
                text = gettext(
                    "%(count)s entrants have this answer, with its %(errors)s wrong marks."
                ) % {"count": len(sharers), "errors": errors}
                for pk in sharers:
                    others = [other for other in sharers[:11] if other != pk][:10]
                    yield Signal(Kind.SAME, pk, puzzle_id, text, others)


def _values(grid: solvers.Puzzle, marks: Iterable[Sequence[Any]]) -> frozenset[tuple[Any, ...]]:
    """An answer, whatever its notation."""
    answer = answer_of(grid, solvers.Marks(marks))
    return frozenset(
        (layer, *entry) for layer, values in answer.items() for entry in values.items()
    )


def _offline(round: Round, boards: QuerySet[Board]) -> Iterator[Signal]:
    """A page that did not hear of a pause lets its solver go on, and later delivers it all."""
    for resumed in (tick.at for tick in round.clock.ticks if tick.step is Step.RESUME):
        order = Window(RowNumber(), partition_by=F("author"), order_by="arrived_at")
        firsts = (
            Edit.objects.filter(board__in=boards, arrived_at__gte=resumed)
            .annotate(number=order)
            .filter(number__in=(1, BURST_EDITS))
            .values_list("author", "number", "arrived_at", "board__attempt__entrant")
        )
        rows = sorted(row for row in firsts if row[0])
        for (author, _, began, entrant_id), (same, _, ended, _) in pairwise(rows):
            if author == same and ended - began <= BURST_TIME:
                later = (began - resumed).total_seconds()
                text = gettext(
                    "A solver's first %(burst_edits)s or more edits after the pause "
                    "that ended at %(resumed)s UTC arrived together, %(later)s s "
                    "after it."
                ) % {
                    "burst_edits": BURST_EDITS,
                    "resumed": f"{resumed:%H:%M:%S}",
                    "later": f"{later:.0f}",
                }
                yield Signal(Kind.OFFLINE, entrant_id, None, text)


def _handovers(handovers: QuerySet[Handover]) -> Iterator[Signal]:
    rows = handovers.order_by("attempt", "at", "pk").values_list("attempt__entrant", "at", "agent")
    for (entrant_id, _, before), (same, at, agent) in pairwise(rows):
        if entrant_id == same:
            text = gettext(
                "At %(at)s UTC another browser took over: “%(agent)s”, from “%(before)s”."
            ) % {"at": f"{at:%H:%M:%S}", "agent": agent, "before": before}
            yield Signal(Kind.HANDOVER, entrant_id, None, text)
