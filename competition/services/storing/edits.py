"""Storing a batch of edits in one transaction: deadline, sequence number, insert."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

import solvers
from competition import permissions
from competition.models import Attempt, Definition, Member, Puzzle, Round, Timetable, Triple
from competition.models.prepared import Among, Argument, Prepared
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services import locks, notices, restorations
from competition.services.playing.browsers import Custody
from competition.services.playing.versions import definitions, fault_in
from competition.services.storing import slates
from competition.services.storing.submissions import Ack, Submission
from solvers.notation.validation import trial_owner

_MEMBER = ("id", "contest_id", "user_id", "role", "individual_id", "team_id", "captain")


class _Sheet(NamedTuple):
    """What an edit needs of its puzzle."""

    pk: int
    version: int
    round: Round  # knows only its id and its kind of entrants
    grid: solvers.Puzzle


class _Target(NamedTuple):
    """Where a submission is aimed, which no clock affects."""

    member: Member
    name: str
    puzzle: _Sheet
    attempt: locks.Key


@transaction.atomic
def store(submissions: Sequence[Submission]) -> list[Ack | Refused]:
    """Give each submission its answer, in order. One that is refused does not hold up the rest."""
    targets = _find_targets(submissions)
    batch = _Batch(
        [(s, t) for s, t in zip(submissions, targets, strict=True) if isinstance(t, _Target)]
    )
    answers: list[Ack | Refused] = []
    for submission, target in zip(submissions, targets, strict=True):
        try:
            answers.append(batch.add(submission, target) if isinstance(target, _Target) else target)
        except Refused as refusal:
            answers.append(refusal)
    batch.save()
    return answers


@Prepared
def _members(ids: Argument) -> QuerySet[Member, Any]:
    return Member.objects.filter(Among("pk", ids)).values_list("user__name", *_MEMBER)


@Prepared
def _puzzles(contests: Argument, rounds: Argument, slugs: Argument) -> QuerySet[Puzzle, Any]:
    rows = Puzzle.objects.order_by().filter(
        Among("round__contest", contests), Among("round__slug", rounds), Among("slug", slugs)
    )
    names = ("round__contest_id", "round__slug", "slug")
    return rows.values_list(
        *names, "pk", "version", "round_id", "round__entrants", "definition__source"
    )


@lru_cache(maxsize=20_000)
def _member(*row: object) -> Member:
    return Member.from_db(None, _MEMBER, row)


@lru_cache(maxsize=512)
def _sheet(pk: int, version: int, round_id: int, entrants: str, source: str) -> _Sheet:
    round = Round(pk=round_id, entrants=entrants)
    return _Sheet(pk, version, round, Definition(source=source).load())


def _find_targets(submissions: Sequence[Submission]) -> list[_Target | Refused]:
    members = {
        row[0]: (_member(*row), name) for name, *row in _members({s.member_id for s in submissions})
    }
    contests = {member.contest_id for member, _ in members.values()}
    rows = _puzzles(contests, {s.round for s in submissions}, {s.puzzle for s in submissions})
    puzzles = {row[:3]: _sheet(*row[3:]) for row in rows}
    restored_at = restorations.latest()

    def find(submission: Submission) -> _Target | Refused:
        if submission.socket and submission.restored_at != restored_at:
            return restorations.refusal()
        if submission.member_id not in members:
            return Refused(Code.FORBIDDEN, gettext("You are no longer in this contest."))
        member, name = members[submission.member_id]
        puzzle = puzzles.get((member.contest_id, submission.round, submission.puzzle))
        if puzzle is None:
            return Refused(Code.MISSING, gettext("There is no such puzzle in this contest."))
        entrant_id = member.entrant_id_in(puzzle.round)
        if entrant_id is None:
            return Refused(Code.FORBIDDEN, gettext("You have no board in this round."))
        return _Target(member, name, puzzle, (puzzle.round.pk, entrant_id))

    return [find(submission) for submission in submissions]


class _Batch:
    """The rows that a batch touches, read under its locks, and the edits that it accepts."""

    def __init__(self, aimed: list[tuple[Submission, _Target]]) -> None:
        locks.hold_clocks({target.puzzle.round.pk for _, target in aimed})
        self.attempts = locks.attempts({target.attempt for _, target in aimed})
        entrant_ids = {pk for _, target in aimed for pk in target.member.entrant_ids}
        self.timetables = {
            contest_id: Timetable.load(contest_id, entrant_ids)
            for contest_id in {target.member.contest_id for _, target in aimed}
        }
        self.custody = Custody((self._attempt(t), s.browser) for s, t in aimed if not s.is_copy)
        self.slates = slates.load({self._key(*each) for each in aimed}, {s.key for s, _ in aimed})
        self.notices: list[notices.Notice] = []

    def add(self, submission: Submission, target: _Target) -> Ack:
        slate, author_id = self.slates[self._key(submission, target)], target.member.user_id
        if ack := slate.acks.get(submission.key):
            return ack

        timetable, at = self.timetables[target.member.contest_id], submission.arrived_at
        access = permissions.access_in(submission.round, target.member, timetable, at)
        try:
            access.require(May.USE_COPY if submission.is_copy else May.EDIT)
        except Refused as refusal:
            if refusal.code is Code.LATE and not fault_in(submission.marks, target.puzzle.grid):
                slate.late.append((submission, author_id))
            raise
        if access.scope:
            access.scope.require_open(submission.puzzle)
        # Only now, since "that place is off the grid" would give away a hidden puzzle's size.
        outdated = _outdated(submission.marks, target.puzzle)
        layers = {layer for layer, _, _ in submission.marks}
        if set(map(trial_owner, layers)) - {None, author_id}:
            raise Refused(
                Code.FORBIDDEN, gettext("A trial can be changed only by the person who made it.")
            )
        if slate.solved:
            raise Refused(Code.CONFLICT, gettext("This puzzle is solved, and its board is locked."))
        if not submission.is_copy:
            self.custody.admit(access, self._attempt(target), submission.browser)
        marks = slate.accept(submission, author_id, outdated)
        self._announce(submission, access, target.name, slate.seq, marks)
        return slate.acks[submission.key]

    def save(self) -> None:
        slates.save(self.slates)
        self.custody.save()
        notices.after_commit(self.notices)

    def _attempt(self, target: _Target) -> Attempt:
        return self.attempts[target.attempt]

    def _key(self, submission: Submission, target: _Target) -> slates.BoardKey:
        return self._attempt(target).pk, target.puzzle.pk, submission.is_copy

    def _announce(
        self, submission: Submission, access: Access, name: str, seq: int, marks: list[Triple]
    ) -> None:
        frame = {
            "type": "edit",
            "round": submission.round,
            "puzzle": submission.puzzle,
            "seq": seq,
            "by": name,
            "person": access.member.user_id,
            "id": str(submission.key),
            "set": marks,
            **({"copy": True} if submission.is_copy else {}),
        }
        right = May.USE_COPY if submission.is_copy else May.SEE_OWN_BOARD
        self.notices.append(notices.frame(access, right, frame, submission.socket))


def _outdated(marks: list[Triple], puzzle: _Sheet) -> set[int]:
    """The indices of marks that a correction left no room for. One that never fitted is refused.

    Clearing such a mark is allowed, or a trial that holds one could never end.
    """
    if not (fault := fault_in(marks, puzzle.grid)):
        return set()
    if puzzle.version == 1:
        raise Refused(Code.MALFORMED, fault)
    grids = [each.load() for each in definitions(Puzzle.objects.get(pk=puzzle.pk)).values()]
    unfit = {index: mark for index, mark in enumerate(marks) if fault_in([mark], puzzle.grid)}
    if any(all(fault_in([mark], each) for each in grids) for mark in unfit.values()):
        raise Refused(Code.MALFORMED, fault)
    return {index for index, (_, _, value) in unfit.items() if value is not None}
