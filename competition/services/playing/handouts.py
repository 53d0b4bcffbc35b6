"""What a solver's page reads of a round: its puzzles, and the entrant's own attempt.

A hall asks for these in the same second, so each function serves many people at once.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet

import solvers
from competition.models import Attempt, Claim, Decision, Handover, Puzzle, Round, Try
from competition.models.prepared import Among, Argument, Prepared
from competition.models.puzzles import INCOMPLETE
from competition.permissions import Access, May
from competition.scoring.points import as_number
from competition.services.playing import tries, versions
from competition.services.playing.browsers import Browser
from solvers.drawing import scene_of
from solvers.joints import joint_named

scene = lru_cache(maxsize=64)(scene_of)


def listed(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "slug": puzzle.slug,
        "title": puzzle.title,
        "points": as_number(puzzle.points),
        "genre": puzzle.definition.genre,
        "section": puzzle.section.slug,
        "section_title": puzzle.section.title,
        "cells": puzzle.definition.cells,
        "version": puzzle.version,
        "note": puzzle.note,
    }


def described(access: Access, puzzle: Puzzle) -> dict[str, Any]:
    """All that is told of a puzzle beside its `scene`."""
    grid = puzzle.definition.load()
    return {
        **listed(puzzle),
        "genre_name": grid.genre.name,
        "rules": grid.rules_text,
        "verified": grid.genre.verified,
        # A setter's name is a hint to their habits.
        "setter": puzzle.setter if May.SEE_SOLUTIONS in access.may else "",
        "corrections": versions.corrections(puzzle),
        "joint": _joint(access, puzzle),
    }


def _joint(access: Access, puzzle: Puzzle) -> dict[str, Any] | None:
    """It tells only of those members that this person may see now."""
    # The rule has nothing sound to say of puzzles that do not fit together.
    if not puzzle.definition.link or puzzle.definition.proof == INCOMPLETE:
        return None
    seen = access.puzzles().filter(definition__joint=puzzle.definition.joint, group=puzzle.group)
    rule = joint_named(puzzle.definition.joint)
    grids = tuple((each.slug, each.definition.load()) for each in seen)
    return {
        "rule": rule.name,
        "title": rule.title,
        "puzzles": [slug for slug, _ in grids],
        "aid": _aid(rule.name, grids),
    }


@lru_cache(maxsize=64)
def _aid(joint: str, grids: tuple[tuple[str, solvers.Puzzle], ...]) -> dict[str, Any]:
    return joint_named(joint).aid(dict(grids))


def checks(tally: tries.Tally) -> dict[str, Any]:
    return {
        "correct": tally.solved,
        "wrong_tries": tally.wrong_tries,
        "value": as_number(tally.value),
        "value_if_wrong": as_number(tally.value_if_wrong),
    }


@Prepared
def _attempts(rounds: Argument, entrants: Argument) -> QuerySet[Attempt, Any]:
    rows = Attempt.objects.filter(Among("round", rounds), Among("entrant", entrants))
    return rows.values_list("entrant_id", "pk", "browser")


@Prepared
def _claims(attempts: Argument) -> QuerySet[Claim, Any]:
    rows = Claim.objects.filter(Among("attempt", attempts))
    return rows.values_list("attempt_id", "puzzle__slug", "version", "by__name")


@Prepared
def _handovers(attempts: Argument) -> QuerySet[Handover, Any]:
    return Handover.objects.filter(Among("attempt", attempts)).values_list("attempt_id", "browser")


@Prepared
def _cancelled(rounds: Argument) -> QuerySet[Decision, Any]:
    rows = Decision.objects.standing().filter(Among("round", rounds))
    return rows.filter(kind=Decision.Kind.CANCEL_PUZZLE).values_list("puzzle_id")


def attempts(
    round: Round, puzzles: Sequence[Puzzle], askers: Sequence[tuple[Access, Browser]]
) -> list[dict[str, Any]]:
    """Each one's claims and checks, the cancelled puzzles, and which browser has the round."""
    entrant_ids = {access.entrant_id or 0 for access, _ in askers}
    found = {entrant_id: rest for entrant_id, *rest in _attempts([round.pk], entrant_ids)}
    ids = [pk for pk, _ in found.values()]
    claims, results = defaultdict[int, dict[str, Any]](dict), defaultdict(list)
    for pk, slug, version, by in _claims(ids):
        claims[pk][slug] = {"version": version, "by": by or ""}
    former = set(_handovers(ids))
    cancelled = {pk for (pk,) in _cancelled([round.pk])}
    checked = [p for p in puzzles if round.gives_feedback and not p.definition.marked_by_judge]
    if checked:
        made = Try.objects.filter(board__attempt__in=ids)
        for pk, puzzle_id, right in made.values_list("board__attempt", "board__puzzle", "correct"):
            results[pk, puzzle_id].append(right)

    def attempt(access: Access, browser: Browser) -> dict[str, Any]:
        pk, holder = found.get(access.entrant_id, (0, ""))
        elsewhere = "displaced" if (pk, browser.key) in former else "new"
        sees = May.SEE_PUZZLES in access.may
        seen = checked if sees else []
        return {
            "browser": {"": "free", browser.key: "here"}.get(holder, elsewhere),
            "claims": {slug: claim for slug, claim in claims[pk].items() if access.has(slug)},
            "checks": {p.slug: checks(tries.tally(p, results[pk, p.pk])) for p in seen},
            "cancelled": [p.slug for p in puzzles if sees and p.pk in cancelled],
        }

    return [attempt(*asker) for asker in askers]
