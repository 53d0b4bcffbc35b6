"""Why a case calls for a judge, and whether it still does, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Q, QuerySet, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy

from competition.models import (
    Claim,
    Clearance,
    Dispute,
    Puzzle,
    Round,
    Verdict,
)
from competition.scoring.bonus import MINOR_UNITS, Mistake
from competition.scoring.clock import Phase
from competition.scoring.marking import Basis
from competition.scoring.sheet import Sheet
from competition.services.judging.cases import Case, Key
from competition.services.results.scores import Records

# One wrong unit is plainly minor, and five are plainly major.
NEAR_THE_LINE = (MINOR_UNITS, MINOR_UNITS + 2)

_UNSETTLED = (Basis.VERDICT, Basis.FAILED_CLAIM)


class Ground(TextChoices):
    """Why a case is in the queue."""

    DISPUTE = "dispute", gettext_lazy("Dispute")
    CLAIM = "claim", gettext_lazy("WRONG PUZZLE")
    BORDERLINE = "borderline", gettext_lazy("Borderline mistake")
    NOTATION = "notation", gettext_lazy("Another notation")
    COLOURS = "colours", gettext_lazy("Colours")
    TRIAL = "trial", gettext_lazy("Open trial")
    UNMARKED = "unmarked", gettext_lazy("To be marked")


class Docket:
    """The grounds of each case in some rounds, and what judges have done about them."""

    def __init__(self, rounds: Sequence[Round], entrant_id: int | None = None) -> None:
        self._rounds, self._entrant_id = rounds, entrant_id
        self._now = timezone.now()
        self.grounds: defaultdict[Key, set[Ground]] = defaultdict(set)
        self._seqs: dict[Key, int] = {}
        self._in_dispute: set[Key] = set()
        self._sheets: dict[tuple[int, int], Sheet] = {}
        puzzles = Puzzle.objects.filter(round__in=rounds).select_related("definition")
        self.puzzles = {puzzle.pk: puzzle for puzzle in puzzles.defer("definition__source")}
        self._read_verdicts()
        for key, _ in self._rows(Claim.objects.all()):
            self.grounds[key].add(Ground.CLAIM)
        for key, (status,) in self._rows(Dispute.objects.all(), "status"):
            self.grounds[key].add(Ground.DISPUTE)
            if status == Dispute.Status.OPEN:
                self._in_dispute.add(key)
        self._cleared = dict(self._rows(Clearance.objects.all(), "seq", "grounds"))
        self._records = Records(rounds, {entrant_id for _, entrant_id, _ in self.grounds})
        self._by_id = {round.pk: round for round in self._records.timetable.rounds.values()}
        self._narrow()

    def _rows(
        self, rows: QuerySet[Any], *fields: str, via: str = ""
    ) -> list[tuple[Key, tuple[Any, ...]]]:
        rows = rows.filter(**{f"{via}attempt__round__in": self._rounds})
        if self._entrant_id is not None:
            rows = rows.filter(**{f"{via}attempt__entrant": self._entrant_id})
        key = (f"{via}attempt__round_id", f"{via}attempt__entrant_id", f"{via}puzzle_id")
        return [(row[:3], row[3:]) for row in rows.values_list(*key, *fields)]

    def _read_verdicts(self) -> None:
        definitions = {pk: puzzle.definition for pk, puzzle in self.puzzles.items()}
        by_judge = {pk for pk, each in definitions.items() if each.marked_by_judge}
        unsolved = {pk for pk, each in definitions.items() if each.solution is None}
        doubtful = Q(distance__range=NEAR_THE_LINE) | Q(distance=None, board__puzzle__in=unsolved)
        wanted = (
            ~Q(rescue="")
            | Q(board__puzzle__in=by_judge)
            | (doubtful & Q(board__attempt__finished_at__isnull=False))
        )
        verdicts = Verdict.objects.current().filter(wanted).exclude(board__graded_marks=[])
        for key, (seq, rescue, distance) in self._rows(
            verdicts, "seq", "rescue", "distance", via="board__"
        ):
            self._seqs[key] = seq
            if rescue:
                self.grounds[key].add(Ground(rescue))
            if key[2] in by_judge:
                self.grounds[key].add(Ground.UNMARKED)
            elif (
                key[2] in unsolved
                if distance is None
                else NEAR_THE_LINE[0] <= distance <= NEAR_THE_LINE[1]
            ):
                self.grounds[key].add(Ground.BORDERLINE)

    def _sheet(self, key: Key) -> Sheet:
        round_id, entrant_id, _ = key
        if (round_id, entrant_id) not in self._sheets:
            sheet = self._records.sheet(self._by_id[round_id], entrant_id)
            self._sheets[round_id, entrant_id] = sheet
        return self._sheets[round_id, entrant_id]

    def _basis(self, key: Key) -> Basis | None:
        return None if key[2] is None else self._sheet(key).lines[self.puzzles[key[2]].slug].basis

    def _narrow(self) -> None:
        """Leaves out those who can still solve, and mistakes whose size decides nothing."""
        doubts: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        for key, grounds in self.grounds.items():
            if Ground.BORDERLINE in grounds and self._basis(key) is Basis.VERDICT and key[2]:
                doubts[key[:2]].add(self.puzzles[key[2]].slug)
        for key, grounds in list(self.grounds.items()):
            round = self._by_id[key[0]]
            if Ground.BORDERLINE in grounds and key[2]:
                slug = self.puzzles[key[2]].slug
                if not _decides_bonus(self._sheet(key), slug, doubts[key[:2]]):
                    grounds.remove(Ground.BORDERLINE)
            reading = self._records.timetable.clock(round, key[1]).read(self._now)
            if not grounds or not (round.paper or reading.phase is Phase.STOPPED):
                del self.grounds[key]

    def grounds_of(self, key: Key) -> list[Ground]:
        return [ground for ground in Ground if ground in self.grounds.get(key, ())]

    def waiting(self, key: Key) -> bool:
        round = self._by_id[key[0]]
        if round.finalized_at or round.cancelled_at:
            return False
        if key in self._in_dispute:
            return True
        if self._sheet(key).void or self._basis(key) not in _UNSETTLED:
            return False
        seq, cleared = self._cleared.get(key, (None, ()))
        same_board = self._seqs.get(key, seq) == seq
        return bool(self.grounds[key] - {Ground.DISPUTE, *(cleared if same_board else ())})


def _decides_bonus(sheet: Sheet, slug: str, doubtful: Collection[str]) -> bool:
    """Whether a bonus hangs on this mistake, if the other doubtful ones go the entrant's way."""
    bonus, line = sheet.bonus, sheet.lines[slug]
    if not bonus or not bonus.intervals or sheet.ruled_bonus is not None:
        return False
    if line.solved and line.basis is not Basis.RULING:
        return False
    others = [
        Mistake.MINOR if other in doubtful else each.mistake
        for other, each in sheet.lines.items()
        if each.mistake and other != slug
    ]
    return bonus.rule.percent_for([*others, Mistake.MINOR]) > 0


def grounds_of(case: Case) -> list[Ground]:
    return Docket([case.access.round], case.entrant.pk).grounds_of(case.key)
