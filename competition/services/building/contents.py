"""A round's puzzles: their details, their order, deleting them and verifying them again."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

import solvers
from competition.models import Definition, Puzzle, Round, Section
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import changes, contests, groups, plans, programme, proofs

LONGER_SECONDS = (60, 300)
LONGER_LINKED_SECONDS = (600, 1800)


def _require_open(round: Round, fixed: str) -> None:
    """Nothing rests on the puzzles of a practice round."""
    if not round.practice:
        programme.require_not_begun(round, fixed)


def _change(access: Access, round: Round, puzzle: Puzzle, details: Mapping[str, Any]) -> None:
    differing = changes.differing(puzzle, details)
    if "points" in differing:
        _require_open(round, gettext("%(round)s has begun, so its points are fixed."))
    if slug := differing.get("slug"):
        programme.require_not_begun(
            round, gettext("%(round)s has begun, so its puzzles keep their numbers.")
        )
        if round.puzzles.filter(slug=slug).exists():
            raise Refused(
                Code.CONFLICT,
                gettext("Another puzzle of this round has the number %(slug)s.") % {"slug": slug},
            )
    if "title" in differing and not differing["title"]:
        differing["title"] = f"Puzzle {slug or puzzle.slug}"
    if "group" in differing:
        _require_open(round, gettext("%(round)s has begun, so its groups are fixed."))
    was = groups.key_of(puzzle)
    if changed := changes.apply(puzzle, differing):
        if "group" in changed:
            groups.relink(round, {was, groups.key_of(puzzle)})
        where = {"round": round.slug, "puzzle": puzzle.slug}
        programme.announce(access.member, "puzzle.changed", **where, **changed)


@transaction.atomic
def change(access: Access, pk: int, details: Mapping[str, Any]) -> None:
    round = programme.lock_round(access)
    puzzle = changes.find(list(round.puzzles.all()), pk)
    section = puzzle.section
    _change(access, round, puzzle, details)
    _drop_if_unneeded(round, section, puzzle)


@transaction.atomic
def arrange(access: Access, details: Mapping[int, Mapping[str, Any]]) -> None:
    """Change many puzzles, by their keys, and put them in the order in which they are given."""
    round = programme.lock_round(access)
    before = list(round.puzzles.all())
    given = [changes.find(before, pk) for pk in details]
    for puzzle in given:
        _change(access, round, puzzle, details[puzzle.pk])
    reorder(access, round, before, given + [p for p in before if p.pk not in details])


@transaction.atomic
def move(access: Access, pk: int, by: int) -> None:
    round = programme.lock_round(access)
    before = list(round.puzzles.all())
    reorder(access, round, before, changes.moved(before, changes.find(before, pk), by))


def reorder(access: Access, round: Round, before: list[Puzzle], after: list[Puzzle]) -> None:
    if after != before:
        _require_open(round, gettext("%(round)s has begun, so its puzzles keep their order."))
        was = [puzzle.slug for puzzle in after]
        _number(round, before, after)
        programme.announce(access.member, "puzzles.reordered", round=round.slug, order=was)


def _number(round: Round, before: Sequence[Puzzle], after: Sequence[Puzzle]) -> None:
    """Plain numbers follow the order, until a solver's browser may know them."""
    changes.put_in_order(after)
    plain = all(puzzle.slug == f"{n:02}" for n, puzzle in enumerate(before, 1))
    if not plain or programme.has_begun(round):
        return
    wrong = [(f"{n:02}", puzzle) for n, puzzle in enumerate(after, 1) if puzzle.slug != f"{n:02}"]
    for slug, puzzle in wrong:  # out of each other's way first
        round.puzzles.filter(pk=puzzle.pk).update(slug=f"-{slug}")
    for slug, puzzle in wrong:
        title = f"Puzzle {slug}" if puzzle.title == f"Puzzle {puzzle.slug}" else puzzle.title
        changes.apply(puzzle, {"slug": slug, "title": title})


@transaction.atomic
def delete(access: Access, pk: int) -> None:
    round = programme.lock_round(access)
    before = list(round.puzzles.all())
    puzzle = changes.find(before, pk)
    if not round.practice and programme.has_begun(round):
        reason = gettext(
            "%(round)s has begun, so its puzzles stay. Cancel one under Decisions."
        ) % {"round": round.title}
        raise Refused(Code.CONFLICT, reason)
    round.puzzles.filter(pk=pk).delete()
    groups.relink(round, {groups.key_of(puzzle)})
    _number(round, before, [other for other in before if other != puzzle])
    _drop_if_unneeded(round, puzzle.section, puzzle)
    where = {"round": round.slug, "puzzle": puzzle.slug, "title": puzzle.title}
    programme.announce(access.member, "puzzle.deleted", **where)


def _drop_if_unneeded(round: Round, section: Section, puzzle: Puzzle) -> None:
    """A section that came with a genre goes with its last puzzle, unless someone wrote in it."""
    came = section.slug == plans.section_of(puzzle.definition.load().genre).slug
    if came and not (section.text or section.walkthrough or section.puzzles.exists()):
        section.delete()
    contests.tidy(round.contest)


def longer_try(definition: Definition) -> int | None:
    """The seconds that another try would get, if one could tell more."""
    if not definition.verified or definition.proof != solvers.Status.UNKNOWN:
        return None
    tries = LONGER_LINKED_SECONDS if definition.link else LONGER_SECONDS
    return next((s for s in tries if s > definition.proof_seconds), None)


@transaction.atomic
def verify_longer(access: Access, pk: int) -> None:
    round = programme.lock_round(access)
    puzzle = changes.find(list(round.puzzles.all()), pk)
    seconds = longer_try(puzzle.definition)
    if seconds is None:
        raise Refused(
            Code.CONFLICT,
            gettext("%(puzzle)s cannot be given a longer try.") % {"puzzle": puzzle.title},
        )
    if round.finalized_at:
        raise Refused(
            Code.CONFLICT, gettext("The round is final, and a proof could move its scores.")
        )
    proofs.with_its_group(puzzle.definition).update(
        proof="", proof_seconds=seconds, added_at=timezone.now()
    )
    where = {"round": round.slug, "puzzle": puzzle.slug}
    programme.announce(access.member, "puzzle.reverified", **where, seconds=seconds)
