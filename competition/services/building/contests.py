"""Making a contest from a plan that has already been checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

import solvers
from competition.models import (
    ClockStep,
    Contest,
    Definition,
    EntrantKind,
    Puzzle,
    Round,
    Section,
    Showing,
    User,
)
from competition.models.contests import this_year
from competition.permissions import State, state_of
from competition.refusals import Code, Refused
from competition.scoring.clock import Step
from competition.services import audit, locks, notices
from competition.services.building import groups
from competition.services.building.proofs import Proof
from solvers.catalog import example_path, genre_named

LONGEST_SLUG = 50

# By grid; a linked puzzle's is by the slugs of its round and itself.
Proofs = Mapping[solvers.Puzzle | tuple[str, str], Proof]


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


def require_room_for(slug: str, *, replace: bool) -> None:
    contest = Contest.objects.filter(slug=slug).first()
    if contest is None:
        return
    if not replace:
        raise Refused(
            Code.CONFLICT,
            gettext("The contest %(slug)s exists. Choose another slug, or give --replace.")
            % {"slug": slug},
        )
    now = timezone.now()
    for round in contest.rounds.filter(practice=False):
        if state_of(round, now) is not State.WAITING or round.paper_scores.exists():
            raise Refused(
                Code.CONFLICT,
                gettext("The contest %(slug)s cannot be replaced: round %(round)s has begun.")
                % {"slug": slug, "round": round.slug},
            )


@transaction.atomic
def install(
    plan: ContestPlan,
    proofs: Proofs,
    *,
    replace: bool = False,
    actor: User | None = None,
) -> Contest:
    """A puzzle with no proof is left to the worker. Replacing keeps the contest's people."""
    list(Contest.objects.filter(slug=plan.slug).select_for_update(no_key=True))
    list(Round.objects.filter(contest__slug=plan.slug).order_by("pk").select_for_update())
    require_room_for(plan.slug, replace=replace)
    settings = {
        "title": plan.title,
        "tie_breaks": plan.tie_breaks,
        "best_rounds": plan.best_rounds,
        "year": plan.year or this_year(),
        "standings": plan.standings,
    }
    contest, _ = Contest.objects.update_or_create(slug=plan.slug, defaults=settings)
    contest.rounds.all().delete()
    contest.definitions.all().delete()
    definitions = {
        grid: define(contest, grid, proofs.get(grid)) for grid in dict.fromkeys(plan.grids())
    }
    for position, round in enumerate(plan.rounds):
        _add_round(contest, position, round, definitions, _define_linked(contest, round, proofs))
    audit.record(contest.pk, actor, "contest.imported")
    notices.contest_changed(contest.pk)
    return contest


@transaction.atomic
def remove(slug: str) -> None:
    """Delete a contest with its accounts and boards."""
    locks.rounds(Round.objects.filter(contest__slug=slug))
    Contest.objects.filter(slug=slug).delete()


def section_of(genre: solvers.Genre) -> SectionPlan:
    """An organizer's own hybrid or variant has no example: its first genre's would mislead."""
    if genre.variant:
        return SectionPlan(genre.full_slug[:LONGEST_SLUG], genre.name, "", None, "")
    plain = genre_named(genre.slug)
    return SectionPlan(plain.slug, plain.name, "", plain.example if plain.verified else None, "")


def define(contest: Contest, grid: solvers.Puzzle, proof: Proof | None = None) -> Definition:
    solution = proof.solution if proof else None
    alone = grid.genre.verified and not grid.genre.joint
    if proof is None and alone and grid == grid.genre.example:
        # Its file has the solution, which instructions can show before the worker gets to it.
        solution = list(solvers.load_marks(example_path(grid.genre)))
    return contest.definitions.create(
        source=solvers.dump(grid),
        genre=grid.genre.slug,
        joint=grid.genre.joint,
        cells=len(grid.grid.cells),
        proof=proof.status if proof else "",
        solution=solution,
        second_solution=proof.second_solution if proof else None,
    )


def _define_linked(contest: Contest, round: RoundPlan, proofs: Proofs) -> dict[str, Definition]:
    """By slug."""
    linked: dict[str, Definition] = {}
    for grids in round.groups().values():
        linked |= groups.define(contest.pk, grids)
    for slug, definition in linked.items():
        if proof := proofs.get((round.slug, slug)):
            definition.proof, definition.solution = proof.status, proof.solution
            definition.second_solution = proof.second_solution
            definition.save()
    return linked


def tidy(contest: Contest) -> None:
    """After its puzzles change: no example gives a scored one away, and no grid is left over."""
    sections = Section.objects.filter(round__contest=contest).exclude(example=None)
    scored = Puzzle.objects.filter(round__contest=contest, round__practice=False)
    sections.filter(example__source__in=scored.values("definition__source")).update(example=None)
    unused = contest.definitions.filter(puzzles=None, former_versions=None)
    unused.exclude(pk__in=sections.values("example")).delete()


def _add_round(
    contest: Contest,
    position: int,
    plan: RoundPlan,
    definitions: Mapping[solvers.Puzzle, Definition],
    linked: Mapping[str, Definition],
) -> None:
    round = contest.rounds.create(
        position=position,
        slug=plan.slug,
        title=plan.title,
        instructions=plan.instructions,
        entrants=plan.entrants,
        allowance=plan.allowance,
        require_filled=plan.require_filled,
        practice=plan.practice,
        paper=plan.paper,
        bonus=plan.bonus,
        window=plan.window,
        tie_break=plan.tie_break,
        feedback=plan.feedback,
        dispute_window=plan.dispute_window,
        stages=plan.stages,
        playoff=plan.playoff,
    )
    if starts_at := plan.starts_at or (timezone.now() if plan.practice else None):
        ClockStep.objects.create(round=round, step=Step.START, at=starts_at)
    sections = {
        section.slug: Section.objects.create(
            round=round,
            position=number,
            slug=section.slug,
            title=section.title,
            text=section.text,
            example=definitions[section.example] if section.example else None,
            walkthrough=section.walkthrough,
        )
        for number, section in enumerate(plan.sections)
    }
    Puzzle.objects.bulk_create(
        Puzzle(
            round=round,
            section=sections[puzzle.section],
            position=number,
            slug=puzzle.slug,
            title=puzzle.title,
            note=puzzle.note,
            setter=puzzle.setter,
            stage=puzzle.stage,
            group=puzzle.group,
            points=puzzle.points,
            definition=linked.get(puzzle.slug) or definitions[puzzle.puzzle],
        )
        for number, puzzle in enumerate(plan.puzzles)
    )
