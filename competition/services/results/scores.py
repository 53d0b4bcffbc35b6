"""Reading what is on record of some rounds, in a fixed number of queries, into score sheets."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from competition.models import (
    Claim,
    Decision,
    FormerVersion,
    PaperScore,
    Puzzle,
    Round,
    Ruling,
    Timetable,
    Try,
    Verdict,
)
from competition.models.puzzles import PROVED_FAULTY
from competition.scoring.marking import Outcome, Stake, Work, mark
from competition.scoring.points import NOTHING
from competition.scoring.races import Lane
from competition.scoring.sheet import RoundScore, Sheet
from competition.services.courtesy import Rows, give_way
from competition.services.playoffs import placings

Key = tuple[int, int]  # a round and an entrant
M = TypeVar("M", bound=Model)

_UNTOUCHED = Work()


def _no_work() -> defaultdict[int, Work]:
    return defaultdict(Work)


class Records:
    """With `entrant_ids`, those entrants' alone. A preview may change `work` before scoring."""

    def __init__(self, rounds: Sequence[Round], entrant_ids: Collection[int] | None = None) -> None:
        self._rounds, self._entrant_ids = rounds, entrant_ids
        self.stakes: dict[int, dict[int, tuple[str, Stake]]] = {}  # by round and puzzle
        self.work: defaultdict[Key, defaultdict[int, Work]] = defaultdict(_no_work)
        self._ruled_bonuses: dict[Key, Decimal | None] = {}
        self._adjustments: defaultdict[Key, Decimal] = defaultdict(Decimal)
        self._disqualified: set[Key] = set()
        self._on_paper: dict[Key, Decimal] = {}
        self.timetable = Timetable({}, {})
        if rounds:
            self.timetable = Timetable.load(rounds[0].contest_id, entrant_ids)
            self._read_decisions()
            self._read_work()
            self._read_rulings()

    def sheet(self, round: Round, entrant_id: int, *, checked_only: bool = False) -> Sheet:
        """With `checked_only`, only what instant checks have told the entrant counts."""
        round, key = self.timetable.rounds[round.slug], (round.pk, entrant_id)
        work: Mapping[int, Work] = self.work.get(key) or {}
        if checked_only:
            work = {pk: Work(tries=each.tries) for pk, each in work.items()}
        stakes = {} if round.paper else self.stakes[round.pk]
        lines = {
            slug: mark(stake, work.get(pk, _UNTOUCHED)) for pk, (slug, stake) in stakes.items()
        }
        finished_at = self.timetable.finished_at(round, entrant_id)
        left = None
        if finished_at:
            left = self.timetable.clock(round, entrant_id).left_at_finish(finished_at)
        return Sheet(
            lines,
            round.bonus_rule,
            left,
            self._ruled_bonuses.get(key),
            self._on_paper.get(key, NOTHING),
            self._adjustments.get(key, NOTHING),
            void=round.cancelled_at is not None or key in self._disqualified,
        )

    def scores(self, round: Round, *, checked_only: bool = False) -> dict[int, RoundScore]:
        """By entrant. Those with nothing on record are left out."""
        if round.playoff:
            worth = [stake.worth for _, stake in self.stakes[round.pk].values()]
            raced = {} if round.cancelled_at else self.placed(round)
            barred = {
                pk for pk in raced if round.tie_break and (round.pk, pk) in self._disqualified
            }
            return placings.scores(
                round, {k: v for k, v in raced.items() if k not in barred}, worth
            )
        keys = {*self.work, *self._on_paper, *self._adjustments, *self._ruled_bonuses}
        return {
            entrant_id: self.sheet(round, entrant_id, checked_only=checked_only).score
            for round_id, entrant_id in Rows(keys | self.timetable.finishes.keys())
            if round_id == round.pk
        }

    def placed(self, round: Round) -> dict[int, Lane]:
        """A playoff's players, in the order of their places."""
        round, stakes = self.timetable.rounds[round.slug], self.stakes[round.pk]
        works = {
            entrant_id: {
                stakes[pk][0]: each for pk, each in self.work[round.pk, entrant_id].items()
            }
            for entrant_id in self.timetable.race(round).entries
        }
        barred = {entrant_id for round_id, entrant_id in self._disqualified if round_id == round.pk}
        return placings.lanes(round, self.timetable, works, barred)

    def _rows(self, rows: QuerySet[M], owner: str, *fields: str) -> QuerySet[M, Any]:
        """Each row's round, entrant and fields. `owner` is the path to the first two."""
        rows = rows.filter(**{f"{owner}round__in": self._rounds})
        if self._entrant_ids is not None:
            rows = rows.filter(**{f"{owner}entrant__in": self._entrant_ids})
        return rows.values_list(f"{owner}round_id", f"{owner}entrant_id", *fields)

    def _read_decisions(self) -> None:
        faulty, cancelled = defaultdict(set), set()
        for decision in Decision.objects.standing().filter(round__in=self._rounds):
            key = (decision.round_id or 0, decision.entrant_id or 0)
            match decision.kind:
                case Decision.Kind.FAULTY:
                    faulty[decision.puzzle_id].add(decision.version or 1)
                case Decision.Kind.CANCEL_PUZZLE:
                    cancelled.add(decision.puzzle_id)
                case Decision.Kind.DISQUALIFICATION:
                    self._disqualified.add(key)
                case Decision.Kind.PENALTY | Decision.Kind.ADJUSTMENT:
                    self._adjustments[key] += decision.points
        former = FormerVersion.objects.filter(
            puzzle__round__in=self._rounds, definition__proof__in=PROVED_FAULTY
        )
        for pk, number in former.values_list("puzzle_id", "number"):
            faulty[pk].add(number)
        shares = {round.pk: round.feedback or () for round in self.timetable.rounds.values()}
        self.stakes = {round.pk: {} for round in self._rounds}
        puzzles = Puzzle.objects.filter(round__in=self._rounds)
        for round_id, pk, slug, worth, version, proof in puzzles.values_list(
            "round_id", "pk", "slug", "points", "version", "definition__proof"
        ):
            if proof in PROVED_FAULTY:
                faulty[pk].add(version)
            self.stakes[round_id][pk] = (
                slug,
                Stake(worth, faulty[pk], pk in cancelled, shares[round_id]),
            )

    def _read_work(self) -> None:
        owner, puzzle = "board__attempt__", "board__puzzle_id"
        verdicts = self._rows(Verdict.objects.current(), owner, puzzle, "parts", "distance")
        for round_id, entrant_id, pk, parts, distance in verdicts.iterator(500):
            give_way()
            self.work[round_id, entrant_id][pk] = Work(parts, distance)
        for round_id, entrant_id, pk, right in self._rows(
            Try.objects.all(), owner, puzzle, "correct"
        ):
            work = self.work[round_id, entrant_id][pk]
            work.tries = (*work.tries, right)
        claims = self._rows(Claim.objects.all(), "attempt__", "puzzle_id", "version")
        for round_id, entrant_id, pk, version in claims:
            self.work[round_id, entrant_id][pk].claimed_version = version
        for round_id, entrant_id, points in self._rows(PaperScore.objects.all(), "", "points"):
            self._on_paper[round_id, entrant_id] = points

    def _read_rulings(self) -> None:
        rulings = self._rows(
            Ruling.objects.with_lapse(), "attempt__", "puzzle_id", "lapsed", "outcome", "points"
        )
        on_paper = {round.pk for round in self._rounds if round.paper}
        ruled_scores: dict[Key, Decimal | None] = {}
        for round_id, entrant_id, pk, lapsed, outcome, points in rulings:
            holds = bool(outcome) and not lapsed
            if pk is None and round_id in on_paper:
                ruled_scores[round_id, entrant_id] = points if holds else None
            elif pk is None:
                self._ruled_bonuses[round_id, entrant_id] = points if holds else None
            else:
                work = self.work[round_id, entrant_id][pk]
                work.ruling, work.ruled_points = Outcome(outcome) if holds else None, points
        self._on_paper |= {key: ruled for key, ruled in ruled_scores.items() if ruled is not None}
