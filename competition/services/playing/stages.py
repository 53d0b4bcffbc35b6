"""Going through a round's stages: handing one in, moving on, and being moved by staff."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from competition.models import Attempt, Edit, Entrant, Member, Passage, Role, Round, User
from competition.models.stages import Journeys
from competition.permissions import Access, May
from competition.permissions.scopes import HIDDEN
from competition.refusals import Code, Refused
from competition.scoring.clock import END_OF_TIME
from competition.scoring.stages import Act, Obstacle, Stage, Whereabouts
from competition.services import audit, notices, texts
from competition.services.playing import attempts
from competition.services.playing.browsers import Browser
from competition.services.verdicts import grading

LATELY = timedelta(minutes=2)  # a person with no socket is present for so long after they act


@dataclass(frozen=True)
class Party:
    """An entrant's people in a round with stages. They are known by their accounts' ids."""

    names: dict[int, str]
    present: Collection[int]
    now: Whereabouts
    journeys: Journeys


def _party(round: Round, entrant_id: int, at: datetime) -> Party:
    whose = {"team" if round.for_teams else "individual": entrant_id}
    people = Member.objects.filter(role=Role.SOLVER, **whose).order_by("user__name", "pk")
    own = {"attempt__round": round, "attempt__entrant": entrant_id}
    edits = Edit.objects.filter(arrived_at__gt=at - LATELY).filter(
        board__attempt__round=round, board__attempt__entrant=entrant_id
    )
    names = dict(people.values_list("user_id", "user__name"))
    present = {
        *people.filter(presences__expires_at__gt=at).values_list("user_id", flat=True),
        *edits.values_list("author", flat=True).distinct(),
        *Passage.objects.filter(**own, at__gt=at - LATELY).values_list("by", flat=True),
    }
    journeys = Journeys.load(round, [entrant_id])
    now = round.course.follow(journeys.moves.get(entrant_id, ()), END_OF_TIME)
    return Party(names, present & names.keys(), now, journeys)


def _stage(round: Round, slug: object) -> Stage:
    if not round.stages or not isinstance(slug, str) or slug not in round.course.named:
        raise Refused(Code.MISSING, gettext("There is no such stage in this round."))
    return round.course.named[slug]


def overview(access: Access, entrant: Entrant) -> list[dict[str, Any]]:
    """Each stage with who is in it, and what the caller may do about it."""
    round, me = access.round, access.member.user_id
    if not round.stages:
        return []
    course, party = round.course, _party(round, entrant.pk, access.at)
    now, acting = party.now, May.EDIT in access.may and entrant.pk == access.entrant_id
    ways = course.ways(now, me) if acting else []

    def described(stage: Stage) -> dict[str, Any]:
        handed_in = stage.slug in now.handed_in
        return {
            "slug": stage.slug,
            "title": stage.title,
            "level": course.level_of[stage.slug] + 1,
            "seats": stage.seats,
            "shows_solution": stage.shows_solution,
            "handed_in": handed_in,
            "people": [
                {"person": pk, "name": party.names[pk], "present": pk in party.present}
                for pk in now.among(party.names, stage.slug)
            ],
            "next": stage in ways,
            "obstacle": _in_words(course.obstacle(now, me, stage, party.present))
            if stage in ways
            else None,
            "may_submit": acting
            and not handed_in
            and course.may_hand_in(now, me, stage.slug, party.present),
        }

    return list(map(described, course.stages))


def _record(
    attempt: Attempt, act: Act, stage: Stage, person: int | None, by: User, at: datetime
) -> datetime:
    """It is dated after whatever overtook it, so that every acknowledged edit counts."""
    edits = Edit.objects.filter(board__attempt=attempt, arrived_at__gte=at)
    last_edit = edits.aggregate(last=Max("arrived_at"))["last"]
    last_move = Passage.objects.filter(attempt=attempt).aggregate(last=Max("at"))["last"]
    at = max(at, last_move or at, last_edit + timedelta(microseconds=1) if last_edit else at)
    Passage.objects.create(
        attempt=attempt, act=act, stage=stage.slug, person_id=person, by=by, at=at
    )
    return at


def _free_a_seat(
    attempt: Attempt, party: Party, stage: Stage, person: int, by: User, at: datetime
) -> None:
    sitting = party.now.among(party.names.keys() - {person}, stage.slug)
    if stage.seats and len(sitting) >= stage.seats:
        absent = sorted(pk for pk in sitting if pk not in party.present)
        if not absent:
            raise Refused(Code.CONFLICT, gettext("%(stage)s is full.") % {"stage": stage.title})
        _record(attempt, Act.UNSEAT, stage, absent[0], by, at)


@transaction.atomic
def enter(access: Access, slug: str, arrived_at: datetime, browser: Browser | None = None) -> None:
    """One person moves on. Saying it again changes nothing."""
    attempt, access = attempts.lock_for_work(access, arrived_at, browser)
    round, user, stage = access.round, access.member.user, _stage(access.round, slug)
    party = _party(round, attempt.entrant_id, arrived_at)
    if party.now.of(user.pk) == slug:
        return
    if obstacle := _in_words(round.course.obstacle(party.now, user.pk, stage, party.present)):
        raise Refused(Code.CONFLICT, obstacle)
    _free_a_seat(attempt, party, stage, user.pk, user, arrived_at)
    _record(attempt, Act.ENTER, stage, user.pk, user, arrived_at)
    notices.clock_changed(round.contest_id)


@transaction.atomic
def hand_in(
    access: Access, slug: str, arrived_at: datetime, browser: Browser | None = None
) -> None:
    """Lock a stage's boards for good. With the last one, the entrant has finished.

    A teammate who says it again changes nothing.
    """
    round, user = access.round, access.member.user
    attempt = attempts.lock(round, access.entrant_id or access.own_entrant_id(May.EDIT))
    party = _party(round, attempt.entrant_id, arrived_at) if round.stages else None
    if party and slug in party.now.handed_in:
        return
    attempt, access = attempts.lock_for_work(access, arrived_at, browser)
    stage = _stage(round, slug)
    assert party is not None
    if not round.course.may_hand_in(party.now, user.pk, slug, party.present):
        raise Refused(
            Code.FORBIDDEN,
            gettext("Only those who are in %(stage)s can hand it in.") % {"stage": stage.title},
        )
    _record(attempt, Act.HAND_IN, stage, None, user, arrived_at)
    if party.now.handed_in | {slug} == round.course.named.keys():
        attempts.finish(access, arrived_at, browser)
    grading.queue_after_commit(attempt.pk)
    notices.clock_changed(round.contest_id)


def stage_of(access: Access, puzzle: str) -> str:
    """That of a puzzle which the caller has, or has handed in."""
    if access.scope is None or puzzle not in access.scope.locked:
        access.require(May.EDIT)
        if access.scope and puzzle not in access.scope.shown:
            raise Refused(Code.FORBIDDEN, HIDDEN)
    return access.round.course.stage_of(access.round.puzzles.get(slug=puzzle).stage)


@transaction.atomic
def move(
    access: Access,
    entrant_id: int,
    slug: object,
    person: int | None,
    reason: object,
    *,
    reopen: bool = False,
) -> None:
    """Staff put one person, or with None all, in any stage that has a seat.

    With `reopen`, they also take back its handing in.
    """
    access.require(May.JUDGE)
    entrant, stage = access.entrant(entrant_id), _stage(access.round, slug)
    attempt, at = attempts.lock(access.round, entrant.pk), timezone.now()
    round, by, reason = attempts.reread(access, at).round, access.member.user, texts.reason(reason)
    if round.published_at or round.cancelled_at or not round.clock.read(at).used:
        raise Refused(
            Code.CONFLICT, gettext("People can be moved from the start until publication.")
        )
    party = _party(round, entrant.pk, at)
    if person is not None and person not in party.names:
        raise Refused(
            Code.MISSING,
            gettext("That person does not solve for %(name)s.") % {"name": entrant.name},
        )
    if round.course.together:
        person = None
    if person is not None:
        _free_a_seat(attempt, party, stage, person, by, at)
    elif stage.seats and len(party.names) > stage.seats:
        raise Refused(
            Code.CONFLICT,
            gettext("%(stage)s has too few seats for them all.") % {"stage": stage.title},
        )
    if reopen := reopen and stage.slug in party.now.handed_in:
        if stage.shows_solution:
            raise Refused(
                Code.CONFLICT,
                gettext("They have been shown the solution of %(stage)s.") % {"stage": stage.title},
            )
        _record(attempt, Act.REOPEN, stage, None, by, at)
    _record(attempt, Act.ENTER, stage, person, by, at)
    details = {"entrant": entrant.name, "stage": stage.slug, "person": person, "reason": reason}
    action = "stage.reopened" if reopen else "stage.entered"
    audit.record(round.contest_id, by, action, round=round.slug, **details)
    notices.clock_changed(round.contest_id)


def positions(access: Access, entrants: Collection[Entrant]) -> list[dict[str, Any]]:
    """For staff: where each of the entrants' people are."""
    access.require(May.SEE_PROGRESS)
    round, course = access.round, access.round.course
    journeys = Journeys.load(round, [entrant.pk for entrant in entrants])
    kind = "team" if round.for_teams else "individual"
    solvers = Member.objects.filter(role=Role.SOLVER, **{f"{kind}__in": entrants})
    people = list(solvers.order_by("user__name").values_list(kind, "user_id", "user__name"))

    def row(entrant: Entrant) -> dict[str, Any]:
        now = course.follow(journeys.moves.get(entrant.pk, ()), access.at)
        return {
            "entrant": entrant,
            "handed_in": [stage for stage in course.stages if stage.slug in now.handed_in],
            "people": [
                {"person": pk, "name": name, "stage": course.named.get(now.of(pk) or "")}
                for whose, pk, name in people
                if whose == entrant.pk
            ],
        }

    return list(map(row, entrants))


_OBSTACLES = {
    Obstacle.UNFINISHED: gettext_lazy("Hand in %(stage)s first."),
    Obstacle.NO_WAY: gettext_lazy("You cannot go to %(stage)s from where you are."),
    Obstacle.LAST_ONE: gettext_lazy("You are the last one in %(stage)s, so hand it in first."),
    Obstacle.FULL: gettext_lazy("%(stage)s is full."),
    Obstacle.AWAITED: gettext_lazy("A teammate is still in %(stage)s."),
}


def _in_words(found: tuple[Obstacle, Stage] | None) -> str | None:
    return None if found is None else _OBSTACLES[found[0]] % {"stage": found[1].title}
