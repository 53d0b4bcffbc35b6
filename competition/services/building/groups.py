"""Linked puzzles: which of a round's puzzles are a group, and keeping their proof in step.

Definitions that are proved together share a `link`. Any change to a group gives all of its
members new definitions, so a link always stands for one set of grids.
"""

import uuid
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import F
from django.db.models.functions import Coalesce
from django.utils.translation import gettext

import solvers
from competition.models import Definition, Puzzle, Round
from competition.models.puzzles import INCOMPLETE
from solvers.joints import joint_named, joint_of
from solvers.joints.rule import Joint, Linked

TIME_LIMIT = 120  # for a group's first proof


class Key(NamedTuple):
    """What the members of a group have in common."""

    joint: str
    name: str

    @property
    def title(self) -> str:
        title = joint_named(self.joint).title
        return f"{title} ({self.name})" if self.name else title


@dataclass(frozen=True)
class Group:
    key: Key
    puzzles: list[Puzzle]

    @property
    def rule(self) -> Joint:
        return joint_named(self.key.joint)

    @property
    def grids(self) -> Linked:
        return {puzzle.slug: puzzle.definition.load() for puzzle in self.puzzles}

    @cached_property
    def lack(self) -> str:
        return lack_of(self.grids)

    def parting_in(self, round: Round) -> str:
        if not round.stages:
            return ""
        stages = {puzzle.slug: round.course.stage_of(puzzle.stage) for puzzle in self.puzzles}
        return parting_of(self.key.joint, stages)

    @property
    def definition(self) -> Definition:
        """Any member's tells what is proved of the group."""
        return self.puzzles[0].definition


def lack_of(grids: Linked) -> str:
    """Why these puzzles do not make up a group, or nothing if they do."""
    try:
        joint_of(grids)
    except solvers.PuzzleError as error:
        return error.cause
    return ""


def parting_of(joint: str, stages: Mapping[str, str]) -> str:
    """Why a group's members cannot have these stages, by slug, or nothing if they can."""
    first, rule = next(iter(stages), ""), joint_named(joint)
    apart = [slug for slug, stage in stages.items() if stage != stages[first]]
    if not apart or not rule.one_stage:
        return ""
    return gettext(
        "The puzzles of %(rule)s must share a stage, but %(apart)s is not with %(first)s."
    ) % {"rule": rule.title, "apart": apart[0], "first": first}


def key_of(puzzle: Puzzle) -> Key | None:
    joint = puzzle.definition.joint
    return Key(joint, puzzle.group) if joint else None


def among(puzzles: Iterable[Puzzle]) -> list[Group]:
    """Of one round's puzzles."""
    groups: dict[Key, Group] = {}
    for puzzle in puzzles:
        if key := key_of(puzzle):
            groups.setdefault(key, Group(key, [])).puzzles.append(puzzle)
    return list(groups.values())


def of(round: Round) -> list[Group]:
    return among(round.puzzles.exclude(definition__joint="").select_related("definition"))


def around(puzzle: Puzzle) -> Group | None:
    key = key_of(puzzle)
    return next((group for group in of(puzzle.round) if group.key == key), None) if key else None


def linked_with(definition: Definition) -> dict[str, Definition]:
    """Those that are proved together, by their puzzles' slugs. They may be former versions."""
    rows = Definition.objects.filter(contest_id=definition.contest_id, link=definition.link)
    named = rows.annotate(
        slug=Coalesce("puzzles__slug", "former_versions__puzzle__slug"),
        position=Coalesce("puzzles__position", "former_versions__puzzle__position"),
    )
    return {row.slug: row for row in named.filter(slug__isnull=False).order_by("position")}


def define(contest_id: int, grids: Linked) -> Mapping[str, Definition]:
    """New definitions for a whole group, which the worker will prove unless it lacks something."""
    link, proof = uuid.uuid4().hex, INCOMPLETE if lack_of(grids) else ""
    return {
        slug: Definition.objects.create(
            contest_id=contest_id,
            source=solvers.dump(grid),
            genre=grid.genre.slug,
            joint=grid.genre.joint,
            cells=len(grid.grid.cells),
            link=link,
            proof=proof,
            proof_seconds=TIME_LIMIT,
        )
        for slug, grid in grids.items()
    }


def relink(round: Round, changed: Collection[Key | None]) -> None:
    """Have the groups that gained, lost or changed a member proved again. Then tidy the contest."""
    for group in of(round) if any(changed) else ():
        if group.key in changed:
            _redefine(round, group.puzzles, define(round.contest_id, group.grids))


def _redefine(round: Round, puzzles: Sequence[Puzzle], new: Mapping[str, Definition]) -> None:
    # What is published moves only through a rejudge.
    edition = F("edition") + (0 if round.published_at else 1)
    for puzzle in puzzles:
        round.puzzles.filter(pk=puzzle.pk).update(definition=new[puzzle.slug], edition=edition)
