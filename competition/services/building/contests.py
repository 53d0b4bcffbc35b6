"""Making a contest from a plan that has already been checked."""

from collections.abc import Mapping

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

import solvers
from competition.models import (
    ClockStep,
    Contest,
    Definition,
    Puzzle,
    Round,
    Section,
    User,
)
from competition.models.contests import this_year
from competition.permissions import State, state_of
from competition.refusals import Code, Refused
from competition.scoring.clock import Step
from competition.services import audit, locks, notices
from competition.services.building import groups
from competition.services.building.plans import ContestPlan, RoundPlan
from competition.services.building.proofs import Proof
from solvers.catalog import example_path

# By grid; a linked puzzle's is by the slugs of its round and itself.
Proofs = Mapping[solvers.Puzzle | tuple[str, str], Proof]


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
