"""Every entrant's score in each round, rebuilt once after a change however many people look."""

import threading
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import astuple, dataclass
from decimal import Decimal
from typing import Any

from competition.models import Contest, Decision, Round
from competition.scoring.sheet import RoundScore
from competition.services import revisions
from competition.services.results.scores import Records

ROUNDS_KEPT = 200

Scores = Mapping[int, RoundScore]  # by entrant

_kept: dict[tuple[int, bool], tuple[Hashable, Scores]] = {}
_building = threading.Lock()


@dataclass(frozen=True)
class Tally:
    """All that standings need beside the people."""

    rounds: Mapping[str, Scores]
    adjustments: Mapping[int, Decimal]  # that belong to no round, by entrant
    disqualified: Collection[tuple[str, int]]  # a round's slug, or "" for the contest, and who

    def as_json(self) -> dict[str, Any]:
        def row(score: RoundScore) -> list[object]:
            return [str(value) if isinstance(value, Decimal) else value for value in astuple(score)]

        return {
            "rounds": {
                slug: [[pk, *row(score)] for pk, score in scores.items()]
                for slug, scores in self.rounds.items()
            },
            "adjustments": [[pk, str(points)] for pk, points in self.adjustments.items()],
            "disqualified": sorted(self.disqualified),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Tally":
        rounds = {
            slug: {pk: RoundScore(Decimal(a), Decimal(b), *rest) for pk, a, b, *rest in rows}
            for slug, rows in stored["rounds"].items()
        }
        adjustments = {pk: Decimal(points) for pk, points in stored["adjustments"]}
        return cls(rounds, adjustments, {(slug, pk) for slug, pk in stored["disqualified"]})


def of(contest: Contest, rounds: Sequence[Round], checked_only: Collection[str] = ()) -> Tally:
    """In the rounds named by `checked_only`, only what instant checks have shown counts."""
    tokens = revisions.tokens(contest.pk)
    keys = {round.slug: (round.pk, round.slug in checked_only) for round in rounds}
    stamps = {slug: (tokens.get(""), tokens.get(slug)) for slug in keys}
    with _building:
        kept = {slug: _kept.get(key, (None, {})) for slug, key in keys.items()}
        stale = [round for round in rounds if kept[round.slug][0] != stamps[round.slug]]
        records = Records(stale)
        if len(_kept) > ROUNDS_KEPT:
            _kept.clear()
        for round in stale:
            scores = records.scores(round, checked_only=round.slug in checked_only)
            kept[round.slug] = _kept[keys[round.slug]] = stamps[round.slug], scores
    return with_decisions(contest, {slug: scores for slug, (_, scores) in kept.items()})


def with_decisions(contest: Contest, rounds: Mapping[str, Scores]) -> Tally:
    adjustments: dict[int, Decimal] = {}
    disqualified = set()
    decisions = Decision.objects.standing().filter(contest=contest, entrant__isnull=False)
    for kind, slug, pk, points in decisions.values_list("kind", "round__slug", "entrant", "points"):
        if kind == Decision.Kind.DISQUALIFICATION:
            disqualified.add((slug or "", pk))
        elif slug is None:
            adjustments[pk] = adjustments.get(pk, Decimal(0)) + points
    return Tally(rounds, adjustments, disqualified)
