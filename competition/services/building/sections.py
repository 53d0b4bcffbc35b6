"""A round's sections. They are part of its instructions, which all may read before the start."""

import itertools
from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

import solvers
from competition.models import Definition, Puzzle, Round, Section
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import changes, contents, contests, programme, puzzles


def _example(round: Round, grid: solvers.Puzzle) -> Definition:
    if grid.genre.joint:
        raise Refused(
            Code.CONFLICT, gettext("A linked puzzle cannot be an example, since it needs others.")
        )
    scored = Puzzle.objects.filter(round__contest_id=round.contest_id, round__practice=False)
    if scored.filter(definition__source=solvers.dump(grid)).exists():
        raise Refused(
            Code.CONFLICT, gettext("This example is a scored puzzle, and would give it away.")
        )
    return contests.define(round.contest, grid)


def _new(round: Round) -> Section:
    slugs = set(round.sections.values_list("slug", flat=True))
    if len(slugs) >= puzzles.MAX_PUZZLES:
        raise Refused(
            Code.CONFLICT,
            gettext("A round may have %(max_puzzles)s sections at most.")
            % {"max_puzzles": puzzles.MAX_PUZZLES},
        )
    slug = next(slug for n in itertools.count(1) if (slug := f"section-{n}") not in slugs)
    return round.sections.create(slug=slug, position=puzzles.position_after(round.sections.all()))


@transaction.atomic
def save(access: Access, pk: int | None, details: Mapping[str, Any]) -> None:
    """With no key, a new section. An `example` among the details is a grid, or None for none."""
    round = programme.lock_round(access)
    section = _new(round) if pk is None else changes.find(list(round.sections.all()), pk)
    values = dict(details)
    if values.get("example"):
        values["example"] = _example(round, values["example"])
    if changed := changes.apply(section, values):
        if "example" in changed:
            changed["example"] = section.example.genre if section.example else "none"
        contests.tidy(round.contest)
        action = "section.added" if pk is None else "section.changed"
        programme.announce(access.member, action, round=round.slug, section=section.slug, **changed)


@transaction.atomic
def move(access: Access, pk: int, by: int) -> None:
    """The puzzles are then grouped by section, in the same order."""
    round = programme.lock_round(access)
    before = list(round.sections.all())
    section = changes.find(before, pk)
    after = changes.moved(before, section, by)
    if after == before:
        return
    changes.put_in_order(after)
    places, listed = {each.pk: each.position for each in after}, list(round.puzzles.all())
    contents.reorder(access, round, listed, sorted(listed, key=lambda p: places[p.section_id]))
    where = {"round": round.slug, "section": section.slug}
    programme.announce(access.member, "section.moved", **where, place=section.position + 1)


@transaction.atomic
def delete(access: Access, pk: int) -> None:
    round = programme.lock_round(access)
    section = changes.find(list(round.sections.all()), pk)
    if section.puzzles.exists():
        reason = gettext(
            "%(section)s still has puzzles. Move them to another section, or delete them."
        ) % {"section": section.title}
        raise Refused(Code.CONFLICT, reason)
    section.delete()
    contests.tidy(round.contest)
    programme.announce(access.member, "section.deleted", round=round.slug, section=section.slug)
