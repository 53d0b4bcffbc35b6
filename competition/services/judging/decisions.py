"""Cancellations, faulty puzzles, penalties, adjustments and disqualifications."""

from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.models import Decision, Entrant, Member, Puzzle, Round
from competition.permissions import State, state_of
from competition.refusals import Code, Refused
from competition.scoring.clock import Step
from competition.scoring.points import MAX_POINTS
from competition.services import audit, locks, notices, texts
from competition.services.playing import browsers
from competition.services.running import rounds

Kind = Decision.Kind


_WITH_POINTS = (Kind.PENALTY, Kind.ADJUSTMENT)
_OF_PUZZLES = (Kind.CANCEL_PUZZLE, Kind.FAULTY)
_OF_ENTRANTS = (*_WITH_POINTS, Kind.DISQUALIFICATION)


def listed(member: Member) -> QuerySet[Decision]:
    permissions.require_staff(member)
    decisions = member.contest.decisions.select_related("round", "puzzle", "entrant", "by")
    return decisions.order_by("-pk")


def subject(
    member: Member, round: str | None, puzzle: str | None, entrant: int | None
) -> dict[str, Any]:
    """The rows that slugs and an id name, as arguments of `take`."""
    permissions.require_staff(member)
    contest = member.contest
    asked: dict[str, tuple[object, QuerySet[Any]]] = {
        "round": (round, contest.rounds.filter(slug=round)),
        "puzzle": (
            puzzle,
            Puzzle.objects.filter(round__contest=contest, round__slug=round, slug=puzzle),
        ),
        "entrant": (entrant, contest.entrants.filter(pk=entrant or 0)),
    }
    found = {field: rows.first() for field, (name, rows) in asked.items() if name}
    for field, row in found.items():
        if row is None:
            raise Refused(
                Code.MISSING,
                gettext("There is no such %(field)s in this contest.") % {"field": field},
            )
    return found


def _require_right_to(member: Member, kind: str) -> None:
    permissions.require_staff(member)
    if kind == Kind.CANCEL_ROUND:
        permissions.require_organizer(member)


def _check_subject(decision: Decision) -> None:
    kind, round, puzzle, entrant = decision.kind, decision.round, decision.puzzle, decision.entrant
    named = {
        "round": (round, kind not in _OF_ENTRANTS or round is not None),
        "puzzle": (puzzle, kind in _OF_PUZZLES),
        "entrant": (entrant, kind in _OF_ENTRANTS),
        "points": (decision.points, kind in _WITH_POINTS),
    }
    for field, (given, needed) in named.items():
        if bool(given) != needed:
            said = (
                gettext("%(label)s: this needs the %(field)s.")
                if needed
                else gettext("%(label)s: this takes no %(field)s.")
            )
            raise Refused(Code.MALFORMED, said % {"label": Kind(kind).label, "field": field})
    # A team can be disqualified from an individual round, and then gets nothing from its members.
    other_kind = round and entrant and entrant.kind != round.entrants
    if round and other_kind and (round.for_teams or kind != Kind.DISQUALIFICATION):
        raise Refused(
            Code.MALFORMED,
            gettext("Round %(round)s is for %(entrants)s only.")
            % {"round": round.slug, "entrants": round.entrants},
        )
    if round and round.gives_places and kind in (*_OF_PUZZLES, *_WITH_POINTS):
        said = gettext("A playoff has no points. Replace a wrong puzzle, or rule on a board.")
        raise Refused(Code.CONFLICT, said)
    if puzzle and decision.version is not None and not 1 <= decision.version <= puzzle.version:
        raise Refused(
            Code.MALFORMED,
            gettext("The puzzle has no version %(version)s.") % {"version": decision.version},
        )


def _check_points(kind: Kind, points: Decimal) -> None:
    if not points.is_finite() or abs(points) > MAX_POINTS or points != round(points, 2):
        said = gettext("Points have up to two decimal places, and are at most %(max_points)s.") % {
            "max_points": format(MAX_POINTS, ",")
        }
        raise Refused(Code.MALFORMED, said)
    if kind is Kind.PENALTY and points < 0:
        raise Refused(
            Code.MALFORMED, gettext("Give a penalty as the number of points to take away.")
        )


@transaction.atomic
def take(
    member: Member,
    kind: Kind,
    reason: str,
    *,
    round: Round | None = None,
    puzzle: Puzzle | None = None,
    version: int | None = None,
    entrant: Entrant | None = None,
    points: Decimal = Decimal(0),
) -> Decision:
    """Without a round, it holds for the contest. Without a version, the latest is faulty."""
    _require_right_to(member, kind)
    _check_points(kind, points)
    decision = Decision(
        contest=member.contest,
        kind=kind,
        round=round,
        puzzle=puzzle,
        version=(version or puzzle.version) if puzzle and kind is Kind.FAULTY else None,
        entrant=entrant,
        points=-points if kind is Kind.PENALTY else points,
        reason=texts.reason(reason),
        by=member.user,
        at=timezone.now(),
    )
    _check_subject(decision)
    locks.contest(member.contest_id)
    same = member.contest.decisions.standing().filter(
        kind=kind, round=round, puzzle=puzzle, version=decision.version, entrant=entrant
    )
    if kind not in _WITH_POINTS and same.exists():
        raise Refused(Code.CONFLICT, gettext("That has already been decided."))
    if round and kind is Kind.CANCEL_ROUND:
        _cancel(round)
    decision.save()
    _announce(member, decision, "decision.taken", decision.reason)
    return decision


def _cancel(round: Round) -> None:
    """The clock is paused or its start removed, so that a reversal costs no one any time."""
    round, now = rounds.lock(round, "cancelled", *State)
    match state_of(round, now):
        case State.OPEN:
            rounds.add_step(round, Step.PAUSE, now)
        case State.WAITING:
            round.steps.all().delete()
    Round.objects.filter(pk=round.pk).update(cancelled_at=now)


@transaction.atomic
def reverse(member: Member, decision_id: int, reason: str) -> Decision:
    permissions.require_staff(member)
    decisions = member.contest.decisions.select_for_update(no_key=True)
    decision = decisions.filter(pk=decision_id).first()
    if decision is None:
        raise Refused(Code.MISSING, gettext("There is no such decision in this contest."))
    _require_right_to(member, decision.kind)
    if decision.reversed_at:
        raise Refused(Code.CONFLICT, gettext("That decision has already been reversed."))
    decision.reversed_at, decision.reversed_because = timezone.now(), texts.reason(reason)
    decision.save()
    if decision.kind == Kind.CANCEL_ROUND:
        Round.objects.filter(decisions=decision).update(cancelled_at=None)
    _announce(member, decision, "decision.reversed", decision.reversed_because)
    return decision


def _announce(member: Member, decision: Decision, action: str, reason: str) -> None:
    subject = {
        "round": decision.round and decision.round.slug,
        "puzzle": decision.puzzle and decision.puzzle.slug,
        "version": decision.version,
        "entrant": decision.entrant and decision.entrant.name,
        "points": decision.points and str(decision.points),
    }
    details = {key: value for key, value in subject.items() if value}
    audit.record(
        member.contest_id, member.user, action, kind=decision.kind, **details, reason=reason
    )
    if decision.kind == Kind.CANCEL_ROUND:
        notices.contest_changed(member.contest_id)
    elif decision.kind == Kind.CANCEL_PUZZLE:
        notices.news(member.contest_id, browsers.TOPIC)
