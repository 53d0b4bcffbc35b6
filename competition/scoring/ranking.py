"""From each entrant's scores to the rows of the standings."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class RoundScore:
    points: Decimal = Decimal(0)
    bonus: Decimal = Decimal(0)


@dataclass(frozen=True)
class Score:
    entrant_id: int
    name: str
    rounds: Mapping[str, RoundScore]

    @property
    def total(self) -> Decimal:
        return sum((score.points + score.bonus for score in self.rounds.values()), Decimal(0))


@dataclass(frozen=True)
class Row:
    rank: int
    tied: bool
    score: Score


def rank(scores: Iterable[Score]) -> list[Row]:
    """Equal totals share a rank, and the ranks after them are skipped: 1, 2, 2, 4."""
    ordered = sorted(
        scores, key=lambda score: (-score.total, score.name.casefold(), score.entrant_id)
    )
    sharing = Counter(score.total for score in ordered)
    ranks: dict[Decimal, int] = {}
    return [
        Row(ranks.setdefault(score.total, position), sharing[score.total] > 1, score)
        for position, score in enumerate(ordered, 1)
    ]
