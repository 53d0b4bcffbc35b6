"""Adding and changing the puzzles of a round."""

import itertools
from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils.translation import gettext

import solvers
from competition.models import Puzzle, Round, Section
from competition.permissions import Access, May, State, state_of
from competition.refusals import Code, Refused
from competition.services import audit, notices, texts
from competition.services.building import contests, groups, plans
from competition.services.playing import versions
from competition.services.running import rounds

MAX_NOTE = 2000
MAX_PUZZLES = 200  # in a round
MAX_VERSIONS = 20
DEFAULT_POINTS = Decimal(10)
LINKED_REASON = "A puzzle that is linked to this one was corrected. This one's clues are the same."

Addition = tuple[solvers.Puzzle, dict[str, Any]]  # with its points, and any title, note or setter


@transaction.atomic
def set_note(access: Access, slug: str, note: str) -> Puzzle:
    """The note is shown with the puzzle's rules, and so only to those who may see the puzzle."""
    access.require(May.RUN)
    puzzle, note = access.puzzle(slug), texts.plain(note, gettext("A note"), MAX_NOTE)
    puzzle.note = note
    puzzle.save(update_fields=["note"])
    details = {"round": access.round.slug, "puzzle": slug, "note": note}
    audit.record(access.round.contest_id, access.member.user, "puzzle.noted", **details)
    notices.contest_changed(access.round.contest_id)
    return puzzle


def add(
    access: Access, grid: solvers.Puzzle, *, title: str = "", points: Decimal = DEFAULT_POINTS
) -> Puzzle:
    return add_many(access, [(grid, {"title": title, "points": points})])[0]


@transaction.atomic
def add_many(access: Access, grids: Sequence[Addition]) -> list[Puzzle]:
    """Put puzzles at the end of a round that has not begun. The worker will try to prove them."""
    access.require(May.RUN)
    round, _ = rounds.lock(access.round, "given another puzzle", *states_for_adding(access.round))
    taken = set(round.puzzles.values_list("slug", flat=True))
    if len(taken) + len(grids) > MAX_PUZZLES:
        raise Refused(
            Code.CONFLICT,
            gettext("A round may have %(max_puzzles)s puzzles at most.")
            % {"max_puzzles": MAX_PUZZLES},
        )
    slugs = (f"{n:02}" for n in itertools.count(len(taken) + 1) if f"{n:02}" not in taken)
    sections: dict[solvers.Genre, Section] = {}
    added = []
    for position, (grid, details) in enumerate(grids, position_after(round.puzzles.all())):
        _require_unlinked_in_playoff(round, grid)
        if grid.genre not in sections:
            sections[grid.genre] = _section_for(round, grid)
        puzzle = Puzzle(round=round, position=position, slug=next(slugs), **details)
        puzzle.title = puzzle.title or f"Puzzle {puzzle.slug}"
        puzzle.section = sections[grid.genre]
        puzzle.definition = contests.define(round.contest, grid)
        added.append(puzzle)
    Puzzle.objects.bulk_create(added)
    groups.relink(round, set(map(groups.key_of, added)))
    contests.tidy(round.contest)
    outdate_pages(round)
    where = {"round": round.slug, "puzzle": ", ".join(puzzle.slug for puzzle in added)}
    audit.record(round.contest_id, access.member.user, "puzzle.added", **where)
    notices.contest_changed(round.contest_id)
    return added


def _require_unlinked_in_playoff(round: Round, grid: solvers.Puzzle) -> None:
    if round.playoff and grid.genre.joint:
        raise Refused(Code.CONFLICT, gettext("A playoff cannot have linked puzzles."))


def outdate_pages(round: Round) -> None:
    """Have those who wait for the round load its instructions and settings again."""
    Round.objects.filter(pk=round.pk).update(setup=F("setup") + 1)


def states_for_adding(round: Round) -> tuple[State, ...]:
    return (State.WAITING, State.OPEN) if round.practice else (State.WAITING,)


def position_after(rows: QuerySet[Any]) -> int:
    last: int | None = rows.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


def _section_for(round: Round, grid: solvers.Puzzle) -> Section:
    """That of its genre. The example is shown with its solution, so it is never the puzzle."""
    plan = plans.section_of(grid.genre)
    example = plan.example if plan.example != grid else None
    section = round.sections.filter(slug=plan.slug).first()
    if section is None:
        return round.sections.create(
            position=position_after(round.sections.all()),
            slug=plan.slug,
            title=plan.title,
            example=contests.define(round.contest, example) if example else None,
        )
    if section.example and section.example.load() == grid:
        section.example = None
        section.save(update_fields=["example"])
    return section


def replace(
    access: Access, slug: str, grid: solvers.Puzzle, *, reason: str = "", for_everyone: bool = False
) -> Puzzle:
    return replace_together(access, {slug: grid}, reason=reason, for_everyone=for_everyone)[0]


@transaction.atomic
def replace_together(
    access: Access, grids: Mapping[str, solvers.Puzzle], *, reason: str, for_everyone: bool
) -> list[Puzzle]:
    """Once the round has begun, this is a correction: it makes a version, and needs a reason.

    With `for_everyone` it also counts for those who can no longer see it. Published verdicts
    stay as they are until a rejudge. Those linked to a corrected puzzle get a version too, since
    their solutions may change.
    """
    access.require(May.RUN)
    round, now = rounds.lock(access.round, "changed", *State)
    named = list(map(access.puzzle, grids))
    changed = {
        each: grids[each.slug] for each in named if grids[each.slug] != each.definition.load()
    }
    if not changed:
        return named
    for grid in changed.values():
        _require_unlinked_in_playoff(round, grid)
    keys = set(map(groups.key_of, changed))
    if state_of(round, now) is State.WAITING:
        outdate_pages(round)
        for puzzle, grid in changed.items():
            if grid.genre.full_slug != puzzle.definition.load().genre.full_slug:
                puzzle.section = _section_for(round, grid)
    else:
        fellows = _fellows_of_corrected(round, changed)
        for puzzle in changed:
            _make_version(puzzle, texts.reason(reason), now, for_everyone=for_everyone)
        for fellow in fellows:  # whose solvers may not be meant to know of those puzzles yet
            _make_version(fellow, LINKED_REASON, now, for_everyone=for_everyone)
    for puzzle, grid in changed.items():
        puzzle.definition = contests.define(round.contest, grid)
        puzzle.group = puzzle.group if grid.genre.joint else ""
        puzzle.save(update_fields=["section", "definition", "group"])
    groups.relink(round, keys.union(map(groups.key_of, changed)))
    contests.tidy(round.contest)
    for puzzle in changed:
        puzzle.refresh_from_db()
        if round.published_at is None:
            round.puzzles.filter(pk=puzzle.pk).update(edition=F("edition") + 1)
        details = {"puzzle": puzzle.slug, "version": puzzle.version, "reason": reason}
        audit.record(
            round.contest_id, access.member.user, "puzzle.replaced", round=round.slug, **details
        )
    notices.contest_changed(round.contest_id)
    return named


def _fellows_of_corrected(round: Round, changed: Mapping[Puzzle, solvers.Puzzle]) -> list[Puzzle]:
    """The other members of their groups, which a correction must leave whole."""
    for puzzle, grid in changed.items():
        if grid.genre.joint != (joint := puzzle.definition.joint):
            reason = (
                gettext('The round has begun, so the corrected puzzle needs `joint = "%(joint)s"`.')
                % {"joint": joint}
                if joint
                else gettext("The round has begun, so the corrected puzzle cannot have a `joint`.")
            )
            raise Refused(Code.CONFLICT, reason)
    fellows = []
    for group in groups.of(round):
        new = {each.slug: changed[each] for each in group.puzzles if each in changed}
        if not new:
            continue
        if not group.lack and (lack := groups.lack_of({**group.grids, **new})):
            raise Refused(
                Code.CONFLICT,
                gettext(
                    "It would no longer fit the puzzles linked to it. %(lack)s If several must "
                    "change together, give all their files at once: in the control room, choose "
                    "Correct a puzzle, and then any of them."
                )
                % {"lack": lack},
            )
        fellows += [each for each in group.puzzles if each not in changed]
    return fellows


def _make_version(puzzle: Puzzle, reason: str, now: datetime, *, for_everyone: bool) -> None:
    if puzzle.version >= MAX_VERSIONS:
        raise Refused(
            Code.CONFLICT,
            gettext("A puzzle may have %(max_versions)s versions at most.")
            % {"max_versions": MAX_VERSIONS},
        )
    puzzle.former_versions.create(
        number=puzzle.version, definition=puzzle.definition, replaced_at=now, reason=reason
    )
    puzzle.version += 1
    puzzle.save(update_fields=["version"])
    if for_everyone:
        versions.credit_everyone(puzzle, now)
