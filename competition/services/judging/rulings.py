"""What a judge does with a case. Each step names the view of the case that it was taken on."""

from dataclasses import replace
from decimal import Decimal, InvalidOperation

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from competition.models import Attempt, Decision, Ruling, Timetable
from competition.permissions import May, State
from competition.refusals import Code, Refused
from competition.scoring.clock import Phase
from competition.scoring.marking import Outcome
from competition.scoring.points import MAX_POINTS, as_number
from competition.services import audit, locks, texts
from competition.services.judging import decisions, disputes, docket
from competition.services.judging.cases import Case
from competition.services.playing import attempts
from competition.services.running import rounds
from competition.words import word

STAND, LIFT, FAULTY = "stand", "lift", "faulty"
ACTIONS = (*map(str, Outcome), STAND, LIFT, FAULTY)

_SAID = {
    Outcome.RIGHT: "Ruled right",
    Outcome.WRONG: "Ruled wrong",
    Outcome.MINOR: "Ruled a minor mistake",
    Outcome.MAJOR: "Ruled a major mistake",
}


def in_words(ruling: Ruling) -> str:
    if not ruling.outcome:
        return "Lifted the ruling"
    if ruling.points is not None:
        return f"Ruled {as_number(ruling.points)} points"
    return _SAID[Outcome(ruling.outcome)]


def obstacle(case: Case) -> str:
    """Why no one can rule on the case at the moment, if so."""
    round, now = case.access.round, timezone.now()
    if round.practice:
        return gettext("A practice round is not scored.")
    if case.access.state in (State.FINAL, State.CANCELLED):
        return gettext("A round that is %(state)s takes no rulings.") % {
            "state": word(case.access.state, "round")
        }
    if round.paper:
        return (
            "" if case.access.published else gettext("Until publication, correct the score itself.")
        )
    timetable = Timetable.load(round.contest_id, [case.entrant.pk])
    clock = timetable.clock(timetable.rounds[round.slug], case.entrant.pk)
    if clock.read(now).phase is Phase.STOPPED:
        return ""
    return gettext("This entrant can still solve. Rule once their clock has stopped.")


def _lock(case: Case, seen: object) -> tuple[Case, Attempt]:
    """The case as it is now, if that is how the judge saw it."""
    round, now = rounds.lock(case.access.round, "judged", *State)
    attempt = attempts.lock(round, case.entrant.pk)
    access = attempts.reread(case.access, now)
    case = replace(case, access=access, puzzle=case.puzzle and access.puzzle(case.puzzle.slug))
    if reason := obstacle(case):
        raise Refused(Code.CONFLICT, reason)
    if seen != case.stamp():
        raise Refused(
            Code.CONFLICT,
            gettext("This has changed since you opened it, so nothing was done. Look at it again."),
        )
    return case, attempt


def _audit(case: Case, action: str, **details: object) -> None:
    round, puzzle = case.access.round, case.puzzle
    about = {"round": round.slug, "entrant": case.entrant.name, "puzzle": puzzle and puzzle.slug}
    given = {key: value for key, value in (about | details).items() if value}
    audit.record(round.contest_id, case.access.member.user, action, **given)


def _points(case: Case, typed: object) -> Decimal:
    most = case.puzzle.points if case.puzzle else Decimal(MAX_POINTS)
    try:
        points = Decimal(str(typed))
    except InvalidOperation:
        points = Decimal("NaN")
    if not (points.is_finite() and 0 <= points <= most and points == round(points, 2)):
        said = gettext("Give the points: from 0 to %(most)s, with up to two decimal places.") % {
            "most": format(as_number(most), ",")
        }
        raise Refused(Code.MALFORMED, said)
    return abs(round(points, 2))


def _record(case: Case, attempt: Attempt, outcome: str, points: Decimal | None, why: str) -> str:
    ruling = attempt.rulings.create(
        puzzle=case.puzzle,
        seq=case.booklet.seq(case.puzzle),
        outcome=outcome,
        points=points,
        reason=why,
        by=case.access.member.user,
        at=timezone.now(),
    )
    disputes.answer(case, in_words(ruling), why)
    given = None if points is None else str(as_number(points))
    action = "ruling.made" if outcome else "ruling.lifted"
    _audit(case, action, outcome=str(outcome), points=given, reason=why)
    return in_words(ruling)


@transaction.atomic
def rule(case: Case, outcome: Outcome, reason: object, seen: object, points: object = None) -> str:
    """This answers the case's dispute. Like the other steps, it says what was done."""
    case.access.require(May.JUDGE)
    if case.puzzle is None and outcome is not Outcome.POINTS:
        raise Refused(
            Code.MALFORMED,
            gettext("A %(value)s is ruled in points.") % {"value": case.subject.lower()},
        )
    given = _points(case, points) if outcome is Outcome.POINTS else None
    why = texts.reason(reason)
    return _record(*_lock(case, seen), outcome, given, why)


@transaction.atomic
def lift(case: Case, reason: object, seen: object) -> str:
    """The verdict counts again, and the case is back in the queue if it has grounds to be."""
    case.access.require(May.JUDGE)
    why = texts.reason(reason)
    case, attempt = _lock(case, seen)
    if case.booklet.ruling(case.puzzle) is None:
        raise Refused(Code.CONFLICT, gettext("There is no ruling to lift."))
    attempt.clearances.filter(puzzle=case.puzzle).delete()
    return _record(case, attempt, "", None, why)


@transaction.atomic
def let_stand(case: Case, reason: object, seen: object) -> str:
    """No score changes, so only an entrant who has disputed it is owed a reason."""
    case.access.require(May.JUDGE)
    why, said = texts.plain(reason, gettext("A reason"), texts.MAX_REASON), "Let it stand"
    case, attempt = _lock(case, seen)
    if case.open_dispute():
        disputes.answer(case, said, texts.reason(why))
    attempt.clearances.create(
        puzzle=case.puzzle,
        seq=case.booklet.seq(case.puzzle),
        grounds=docket.grounds_of(case),
        reason=why,
        by=case.access.member.user,
        at=timezone.now(),
    )
    _audit(case, "score.confirmed", reason=why)
    return said


@transaction.atomic
def declare_faulty(case: Case, reason: object, seen: object) -> str:
    """Upholds every claim on the version that this one was made on."""
    case.access.require(May.JUDGE)
    member, why, said = case.access.member, texts.reason(reason), "Declared the puzzle faulty"
    # Decisions lock the contest before any round.
    locks.contest(member.contest_id)
    case, _ = _lock(case, seen)
    if (claim := case.claim()) is None:
        raise Refused(Code.CONFLICT, gettext("This entrant has not claimed WRONG PUZZLE here."))
    round, kind = case.access.round, Decision.Kind.FAULTY
    decisions.take(member, kind, why, round=round, puzzle=case.puzzle, version=claim.version)
    if case.open_dispute():
        disputes.answer(case, said, why)
    return said


def act(case: Case, action: object, reason: object, seen: object, points: object = None) -> str:
    """Takes the step that a form or a request names."""
    case.access.require(May.JUDGE)
    if not isinstance(action, str) or action not in ACTIONS:
        raise Refused(
            Code.MALFORMED,
            gettext("Choose what to do: %(actions)s.") % {"actions": ", ".join(ACTIONS)},
        )
    if step := {STAND: let_stand, LIFT: lift, FAULTY: declare_faulty}.get(action):
        return step(case, reason, seen)
    return rule(case, Outcome(action), reason, seen, points)
