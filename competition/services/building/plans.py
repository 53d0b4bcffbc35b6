"""A contest as a package describes it, checked and not yet stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

import solvers
from competition.models import (
    EntrantKind,
    Showing,
)
from competition.services.building import groups
from solvers.catalog import genre_named

LONGEST_SLUG = 50


@dataclass(frozen=True)
class SectionPlan:
    slug: str
    title: str
    text: str
    example: solvers.Puzzle | None
    walkthrough: str


@dataclass(frozen=True)
class PuzzlePlan:
    slug: str
    title: str
    points: Decimal
    section: str
    puzzle: solvers.Puzzle
    note: str
    setter: str
    stage: str = ""
    group: str = ""


@dataclass(frozen=True)
class RoundPlan:
    slug: str
    title: str
    instructions: str
    entrants: EntrantKind
    allowance: timedelta | None
    starts_at: datetime | None
    require_filled: bool
    practice: bool
    paper: bool
    bonus: dict[str, Any] | None
    sections: list[SectionPlan]
    puzzles: list[PuzzlePlan]
    window: timedelta | None = None
    tie_break: bool = False
    feedback: list[int] | None = None
    dispute_window: timedelta | None = None
    stages: list[dict[str, Any]] | None = None
    playoff: dict[str, Any] | None = None

    def groups(self) -> dict[groups.Key, dict[str, solvers.Puzzle]]:
        found: dict[groups.Key, dict[str, solvers.Puzzle]] = {}
        for each in self.puzzles:
            if joint := each.puzzle.genre.joint:
                found.setdefault(groups.Key(joint, each.group), {})[each.slug] = each.puzzle
        return found


@dataclass(frozen=True)
class ContestPlan:
    slug: str
    title: str
    tie_breaks: str | dict[str, Any] | None
    rounds: list[RoundPlan]
    best_rounds: int | None = None
    year: int | None = None
    standings: Showing = Showing.PUBLISHED

    def grids(self) -> Iterator[solvers.Puzzle]:
        """Those that are proved alone. Examples come first: waiting solvers need them soonest."""
        for round in self.rounds:
            yield from (section.example for section in round.sections if section.example)
        for round in self.rounds:
            yield from (each.puzzle for each in round.puzzles if not each.puzzle.genre.joint)


def section_of(genre: solvers.Genre) -> SectionPlan:
    """An organizer's own hybrid or variant has no example: its first genre's would mislead."""
    if genre.variant:
        return SectionPlan(genre.full_slug[:LONGEST_SLUG], genre.name, "", None, "")
    plain = genre_named(genre.slug)
    return SectionPlan(plain.slug, plain.name, "", plain.example if plain.verified else None, "")
