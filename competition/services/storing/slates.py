"""The boards that one batch of edits writes on, read once under their locks and saved together."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.utils.translation import gettext

from competition.models import Board, Edit, LateEdit, Triple, Try
from competition.models.prepared import Among, AmongPairs, Argument, Prepared, insert, pair, update
from competition.refusals import Code, Refused
from competition.services.storing.submissions import Ack, Submission
from solvers.notation.validation import trial_owner

MAX_EDITS = 100_000
MAX_MARKS_WRITTEN = 1_000_000
MAX_LATE_EDITS = 200

BoardKey = tuple[int, int, bool]  # attempt, puzzle, whether it is the copy


@dataclass
class Slate:
    pk: int | None = None  # none until the board has a row
    seq: int = 0
    written: int = 0
    solved: bool = False
    acks: dict[UUID, Ack] = field(default_factory=dict)
    accepted: list[tuple[Submission, int, list[Triple], Ack]] = field(default_factory=list)
    late: list[tuple[Submission, int]] = field(default_factory=list)  # each with its author

    def accept(self, edit: Submission, author_id: int, outdated: set[int]) -> list[Triple]:
        """Gives the marks that are not skipped. The answer is then among `acks`."""
        if self.seq >= MAX_EDITS or self.written + len(edit.marks) > MAX_MARKS_WRITTEN:
            most: dict[str, object] = {"edits": f"{MAX_EDITS:,}", "marks": f"{MAX_MARKS_WRITTEN:,}"}
            raise Refused(
                Code.CONFLICT,
                gettext(
                    "This board is full: it takes %(edits)s edits, with %(marks)s marks in all."
                ),
                most,
            )
        marks, skipped = edit.marks, []
        if (taken := self._changed_by_others(edit.base, author_id)) or outdated:
            # A trial is one person's own: it neither gives way to a teammate nor stands in theirs.
            left = [
                index in outdated or (place in taken and not trial_owner(layer))
                for index, (layer, place, _) in enumerate(marks)
            ]
            skipped = list(dict.fromkeys(place for _, place, _ in compress(marks, left)))
            marks = [mark for mark, out in zip(marks, left, strict=True) if not out]
        self.seq += 1
        self.written += len(marks)
        self.acks[edit.key] = Ack(self.seq, skipped)
        self.accepted.append((edit, author_id, marks, self.acks[edit.key]))
        return marks

    @cached_property
    def _stored_changes(self) -> dict[tuple[int, int], set[str]]:
        return {}  # by base and author: a returning outbox asks the same for each of its edits

    def _changed_by_others(self, base: int | None, author_id: int) -> set[str]:
        if base is None or base >= self.seq:
            return set()
        if (base, author_id) not in self._stored_changes:
            stored = Edit.objects.filter(board_id=self.pk or 0, seq__gt=base)
            others = stored.exclude(author_id=author_id).values_list("marks", flat=True)
            self._stored_changes[base, author_id] = _places(list(others))
        unsaved = [m for _, by, m, ack in self.accepted if ack.seq > base and by != author_id]
        return self._stored_changes[base, author_id] | _places(unsaved)


def _places(edits: list[list[Triple]]) -> set[str]:
    return {place for marks in edits for layer, place, _ in marks if not trial_owner(layer)}


@Prepared
def _boards(pairs: Argument) -> QuerySet[Board, Any]:
    solved = Exists(Try.objects.filter(board=OuterRef("pk"), correct=True))
    rows = Board.objects.filter(AmongPairs("attempt", "puzzle", pairs))
    return rows.values_list("attempt_id", "puzzle_id", "is_copy", "pk", "seq", "written", solved)


@Prepared
def _resent(keys: Argument) -> QuerySet[Edit, Any]:
    return Edit.objects.filter(Among("key", keys)).values_list("board_id", "key", "seq", "skipped")


def _rows(keys: Collection[BoardKey]) -> dict[BoardKey, Any]:
    rows = _boards({pair(attempt, puzzle) for attempt, puzzle, _ in keys})
    return {(row[0], row[1], row[2]): row[3:] for row in rows}


def load(keys: Collection[BoardKey], edit_keys: Collection[UUID]) -> dict[BoardKey, Slate]:
    """Each knows the answers that it has already given to any of `edit_keys`."""
    rows = _rows(keys)
    slates = {key: Slate(*rows.get(key, ())) for key in keys}
    by_pk = {slate.pk: slate for slate in slates.values()}
    for pk, key, seq, skipped in _resent(edit_keys):
        if pk in by_pk:
            by_pk[pk].acks[key] = Ack(seq, skipped)
    return slates


def save(slates: dict[BoardKey, Slate]) -> None:
    if new := [key for key, s in slates.items() if s.pk is None and (s.accepted or s.late)]:
        fields = "attempt puzzle is_copy seq written graded_seq graded_edition graded_marks"
        insert(Board, fields, [(*key, 0, 0, 0, 0, []) for key in new])
        rows = _rows(new)
        for key in new:
            slates[key].pk = rows[key][0]
    edits = [
        (slate.pk, edit.key, author_id, edit.arrived_at, marks, ack.seq, ack.skipped)
        for slate in slates.values()
        for edit, author_id, marks, ack in slate.accepted
    ]
    insert(Edit, "board key author arrived_at marks seq skipped", edits)
    update(Board, "seq written", [(s.pk, s.seq, s.written) for s in slates.values() if s.accepted])
    if late := {slate.pk: slate.late for slate in slates.values() if slate.late}:
        kept = dict(
            LateEdit.objects.filter(board__in=late)
            .order_by()
            .values_list("board")
            .annotate(Count("pk"))
        )
        evidence = [
            (pk, edit.key, author_id, edit.arrived_at, edit.marks)
            for pk, refused in late.items()
            for edit, author_id in refused[: max(0, MAX_LATE_EDITS - kept.get(pk, 0))]
        ]
        insert(LateEdit, "board key author arrived_at marks", evidence, if_new=True)
