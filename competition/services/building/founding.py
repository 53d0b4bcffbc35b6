"""Making a contest in the pages, changing its settings, and deleting it."""

import itertools
from typing import Any, TypeVar

from django.db import IntegrityError, transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext

from competition import permissions
from competition.models import ClockStep, Contest, Definition, Member, Role, Round, User
from competition.permissions import State
from competition.refusals import Code, Refused
from competition.scoring.clock import Step
from competition.services import audit, notices, texts
from competition.services.building import changes, contests, plans, programme, renewals
from competition.services.building.presets import Preset
from competition.words import in_english

RANKING = ("tie_breaks", "best_rounds", "year")

_Row = TypeVar("_Row", bound=Model)


def require_creator(user: User) -> None:
    if not (user.may_create_contests and user.is_self_owned):
        reason = gettext("An administrator of the site decides who may create contests. Ask one.")
        raise Refused(Code.FORBIDDEN, reason)


def free_slug(title: str) -> str:
    stem = slugify(title)[:44].strip("-_") or "contest"
    taken = set(Contest.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slugs = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
    return next(slug for slug in slugs if slug not in taken)


def _found(user: User, slug: str, title: str, **settings: Any) -> Member:
    require_creator(user)
    try:
        with transaction.atomic():
            contest = Contest.objects.create(slug=slug or free_slug(title), title=title, **settings)
    except IntegrityError:
        raise Refused(
            Code.CONFLICT,
            gettext("The address %(slug)s is taken. Choose another.") % {"slug": slug},
        ) from None
    return contest.members.create(user=user, role=Role.ORGANIZER)


@transaction.atomic
def from_preset(user: User, slug: str, title: str, preset: Preset) -> Contest:
    """With no slug, one is made from the title."""
    member = _found(user, slug, title, **preset.contest)
    audit.record(member.contest_id, user, "contest.created", preset=in_english(preset.label))
    programme.add_round(member, preset)
    return member.contest


@transaction.atomic
def from_plan(user: User, plan: plans.ContestPlan) -> Contest:
    """The worker proves its puzzles afterwards."""
    _found(user, plan.slug, plan.title)
    return contests.install(plan, {}, replace=True, actor=user)


@transaction.atomic
def from_championship(user: User, plan: plans.ContestPlan, proofs: contests.Proofs) -> Contest:
    """The worker then replaces its puzzles, which are public."""
    _found(user, plan.slug, plan.title)
    contest = contests.install(plan, proofs, replace=True, actor=user)
    renewals.order(contest, user)
    return contest


def _own_fields(row: Model, *without: str) -> dict[str, Any]:
    """What a copy takes: no links to other rows, and no moments."""
    return {
        field.name: getattr(row, field.name)
        for field in row._meta.concrete_fields
        if not (field.primary_key or field.is_relation or field.name in without)
        and field.get_internal_type() != "DateTimeField"
    }


def _twin(row: _Row, **given: Any) -> _Row:
    twin = type(row)(**_own_fields(row) | given)
    twin.save()
    return twin


@transaction.atomic
def from_copy(source: Member, slug: str, title: str, *, with_puzzles: bool) -> Contest:
    """Its settings and rounds as they stand. No people, no starts and no results."""
    permissions.require_organizer(source)
    settings = _own_fields(source.contest, "slug", "title", "year")
    contest = _found(source.user, slug, title, **settings).contest
    grids: dict[int, Definition] = {}

    def grid(definition: Definition) -> Definition:
        if definition.pk not in grids:
            grids[definition.pk] = _twin(definition, contest=contest)
        return grids[definition.pk]

    for old in source.contest.rounds.all():
        round: Round = _twin(old, contest=contest)
        if round.practice and with_puzzles:
            ClockStep.objects.create(round=round, step=Step.START, at=timezone.now())
        sections = {
            section.pk: _twin(
                section, round=round, example=section.example and grid(section.example)
            )
            for section in old.sections.select_related("example")
            if with_puzzles or section.text or section.walkthrough
        }
        for puzzle in old.puzzles.select_related("definition") if with_puzzles else ():
            place = {"round": round, "section": sections[puzzle.section_id]}
            _twin(puzzle, **place, definition=grid(puzzle.definition), version=1, edition=1)
    audit.record(contest.pk, source.user, "contest.created", copy_of=source.contest.slug)
    return contest


def has_begun(contest: Contest) -> bool:
    return any(programme.has_begun(round) for round in contest.rounds.filter(practice=False))


@transaction.atomic
def change(member: Member, settings: dict[str, Any], reason: str = "") -> None:
    """Once a scored round has begun, whatever can move a rank needs a reason."""
    contest = programme.lock_contest(member)
    changed = changes.apply(contest, settings)
    details: dict[str, Any] = dict(changed)
    if changed.keys() & RANKING and has_begun(contest):
        if not reason:
            raise Refused(
                Code.MALFORMED, gettext("A round has begun, so ranks may move. Give a reason.")
            )
        details["reason"] = texts.reason(reason)
    if changed:
        audit.record(contest.pk, member.user, "contest.changed", **details)
        notices.contest_changed(contest.pk)


@transaction.atomic
def delete(member: Member) -> None:
    """With its boards, and the accounts that its roster made. The site's log keeps the fact."""
    contest = programme.lock_contest(member)
    for access in permissions.access_now(member).values():
        if access.state in (State.OPEN, State.PAUSED) and not access.round.practice:
            raise Refused(
                Code.CONFLICT,
                gettext("%(round)s is under way. Close it first.") % {"round": access.round.title},
            )
    audit.record(None, member.user, "contest.deleted", slug=contest.slug)
    notices.contest_changed(contest.pk)
    contests.remove(contest.slug)
