"""The stages of a round: where each person is, what they see there, and where they may go."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

MAX_STAGES = 50
MAX_SEATS = 100
FLAGS = ("beside", "leave_early", "shows_solution", "looks_back")


@dataclass(frozen=True)
class Stage:
    slug: str
    title: str
    beside: bool = False  # it shares a level with the stage before, and each person chooses
    seats: int | None = None
    leave_early: bool = False
    shows_solution: bool = False
    looks_back: bool = False
    waits_for: str = ""

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value}


class Obstacle(Enum):
    UNFINISHED = auto()
    NO_WAY = auto()
    LAST_ONE = auto()
    FULL = auto()
    AWAITED = auto()


class Act(StrEnum):
    ENTER = "enter"
    UNSEAT = "unseat"  # an absent person's seat goes to a teammate
    HAND_IN = "hand_in"
    REOPEN = "reopen"


class Move(NamedTuple):
    at: datetime
    act: Act
    stage: str
    person: int | None  # none: the whole entrant


@dataclass
class Whereabouts:
    """Of one entrant's people, at one moment."""

    common: str  # where those are who have not moved by themselves
    own: dict[int, str] = field(default_factory=dict)
    unseated: set[int] = field(default_factory=set)
    handed_in: set[str] = field(default_factory=set)
    moves: int = 0
    # `common` and `own` as they were when each stage that shows its solution was handed in.
    at_hand_in: dict[str, tuple[str, dict[int, str]]] = field(default_factory=dict)

    def stayed(self, person: int, stage: str) -> bool:
        common, own = self.at_hand_in[stage]
        return own.get(person, common) == stage

    def last_of(self, person: int) -> str:
        return self.own.get(person, self.common)

    def of(self, person: int) -> str | None:
        return None if person in self.unseated else self.last_of(person)

    def among(self, people: Iterable[int], stage: str) -> list[int]:
        return [person for person in people if self.of(person) == stage]


@dataclass(frozen=True)
class Course:
    stages: Sequence[Stage]

    @classmethod
    def from_json(cls, stored: Iterable[Mapping[str, Any]]) -> "Course":
        return cls([Stage(**each) for each in stored])

    @cached_property
    def named(self) -> dict[str, Stage]:
        return {stage.slug: stage for stage in self.stages}

    @cached_property
    def levels(self) -> list[list[Stage]]:
        levels: list[list[Stage]] = []
        for stage in self.stages:
            if not (levels and stage.beside):
                levels.append([])
            levels[-1].append(stage)
        return levels

    @cached_property
    def level_of(self) -> dict[str, int]:
        return {stage.slug: n for n, level in enumerate(self.levels) for stage in level}

    @cached_property
    def together(self) -> bool:
        """Whether a team always moves as one."""
        return not any(s.beside or s.leave_early or s.seats for s in self.stages)

    def stage_of(self, named: str) -> str:
        """A puzzle that was given no stage is in the last, where it gives least away."""
        return named if named in self.named else self.stages[-1].slug

    def follow(self, moves: Iterable[Move], at: datetime) -> Whereabouts:
        now = Whereabouts(self.stages[0].slug)
        for move in moves:
            if move.at <= at and move.stage in self.named:
                self._take(now, move)
        return now

    def _take(self, now: Whereabouts, move: Move) -> None:
        now.moves += 1
        if move.act is Act.HAND_IN:
            now.handed_in.add(move.stage)
            if self.named[move.stage].shows_solution:
                now.at_hand_in[move.stage] = now.common, dict(now.own)
            if onward := self._sequel(move.stage, now.handed_in):
                now.common = onward if now.common == move.stage else now.common
                now.own = {p: onward if s == move.stage else s for p, s in now.own.items()}
        elif move.act is Act.REOPEN:
            now.handed_in.discard(move.stage)
        elif move.person is None:
            now.common, now.own, now.unseated = move.stage, {}, set()
        elif move.act is Act.UNSEAT:
            now.unseated.add(move.person)
        else:
            now.own[move.person] = move.stage
            now.unseated.discard(move.person)

    def _ahead(self, slug: str, handed_in: Collection[str]) -> list[Stage]:
        """The next level that still has puzzles."""
        later = self.levels[self.level_of[slug] + 1 :]
        return next((level for level in later if any(s.slug not in handed_in for s in level)), [])

    def _sequel(self, slug: str, handed_in: Collection[str]) -> str | None:
        """Where handing a stage in leads by itself, since there is nothing to choose or await."""
        ahead = self._ahead(slug, handed_in)
        if len(ahead) != 1 or len(self.levels[self.level_of[slug]]) > 1:
            return None
        return (
            None if ahead[0].seats or (ahead[0].waits_for and not self.together) else ahead[0].slug
        )

    def in_sight(self, now: Whereabouts, person: int) -> set[str]:
        """The stages whose puzzles and boards a person sees.

        One who left early gets only the solution, or the others could write to them on a board.
        """
        seen = {slug for slug in self.solved_in_sight(now) if now.stayed(person, slug)}
        if here := now.of(person):
            seen.add(here)
            if self.named[here].looks_back:
                seen |= {s for s in now.handed_in if self.level_of[s] < self.level_of[here]}
        return seen

    def left_behind(self, moves: Iterable[Move], person: int, at: datetime) -> dict[str, datetime]:
        """The stages that a person has seen and sees no longer, and when each went out of sight."""
        now, left = Whereabouts(self.stages[0].slug), dict[str, datetime]()
        seen = self.in_sight(now, person)
        for move in moves:
            if move.at <= at and move.stage in self.named:
                self._take(now, move)
                before, seen = seen, self.in_sight(now, person)
                left |= dict.fromkeys(before - seen, move.at)
        return {slug: moment for slug, moment in left.items() if slug not in seen}

    def solved_in_sight(self, now: Whereabouts) -> set[str]:
        return {slug for slug in now.handed_in if self.named[slug].shows_solution}

    def ways(self, now: Whereabouts, person: int) -> list[Stage]:
        """Where a person could go next, if no teammate were in the way."""
        here, last = now.of(person), now.last_of(person)
        if here and here not in now.handed_in and not self.named[here].leave_early:
            return []
        near = [*self.levels[self.level_of[last]], *self._ahead(last, now.handed_in)]
        return [stage for stage in near if stage.slug != here and stage.slug not in now.handed_in]

    def obstacle(
        self, now: Whereabouts, person: int, to: Stage, present: Collection[int]
    ) -> tuple[Obstacle, Stage] | None:
        """Why a person cannot go there, and where. Only those `present` can be in the way."""
        here, others = now.of(person), set(present) - {person}
        if to not in self.ways(now, person):
            if here and here not in now.handed_in and not self.named[here].leave_early:
                return Obstacle.UNFINISHED, self.named[here]
            return Obstacle.NO_WAY, to
        if here and here not in now.handed_in and not now.among(others, here):
            return Obstacle.LAST_ONE, self.named[here]
        if to.seats and len(now.among(others, to.slug)) >= to.seats:
            return Obstacle.FULL, to
        if to.waits_for and now.among(others, to.waits_for):
            return Obstacle.AWAITED, self.named[to.waits_for]
        return None

    def may_hand_in(
        self, now: Whereabouts, person: int, slug: str, present: Collection[int]
    ) -> bool:
        """One's own stage, or an earlier one that was left early or holds only absent people."""
        if now.of(person) == slug:
            return True
        behind = self.level_of[slug] < self.level_of[now.last_of(person)]
        begun = self.named[slug].leave_early or bool(now.among(now.own, slug))
        return behind and begun and not now.among(present, slug)


def faults(stages: Sequence[Stage]) -> Iterator[tuple[int, str, str]]:
    """What makes no course: the stage's index, its key, and the reason."""
    course = Course(stages)
    for index, stage in enumerate(stages):
        if stage.beside and index < 2:
            yield index, "beside", "everyone starts in the first stage, so none can be beside it"
        if stage.seats and not index:
            yield index, "seats", "everyone starts in the first stage, so it has seats for all"
        level = course.level_of[stage.slug]
        if stage.waits_for and course.level_of.get(stage.waits_for, level) >= level:
            yield index, "waits_for", f"{stage.waits_for[:50]!r} is not an earlier stage"
