"""The disputes that a rejudge has settled, and answering them together."""

from collections.abc import Mapping
from typing import Any

from competition.models import Dispute, Rejudge
from competition.permissions import Access, May, State
from competition.refusals import Code, Refused
from competition.scoring.points import as_number
from competition.services import texts
from competition.services.judging import disputes, rulings
from competition.services.judging.cases import Case
from competition.services.judging.names import Names

AT_ONCE = 100


def _raised(access: Access, rejudge: Rejudge) -> list[tuple[Dispute, Case]]:
    """The open disputes of the verdicts and bonuses that it gave more points."""
    access.require(May.JUDGE)
    if rejudge.state != Rejudge.State.APPLIED or access.state is not State.PUBLISHED:
        return []
    verdicts, bonuses = (rejudge.moves.get(kind, ()) for kind in ("verdicts", "bonuses"))
    raised = {
        *(
            (m["entrant"], m["puzzle"])
            for m in verdicts
            if m["after"]["points"] > m["before"]["points"]
        ),
        *((m["entrant"], None) for m in bonuses if m["after"] > m["before"]),
    }
    waiting = disputes.seen_by(access.member).filter(
        attempt__round=access.round, status=Dispute.Status.OPEN
    )
    cases = ((each, Case(access, each.attempt.entrant, each.puzzle)) for each in waiting)
    return [
        (dispute, case)
        for dispute, case in cases
        if (case.entrant.pk, case.puzzle and case.puzzle.slug) in raised
    ]


def offered(access: Access, rejudge: Rejudge, names: Names) -> tuple[list[dict[str, Any]], int]:
    """The first of them, each with its exchange, and how many there are.

    One that was opened on the raised score asks for something else, and is left to the queue.
    """
    settled = [pair for pair in _raised(access, rejudge) if pair[1].points > pair[0].points]
    shown = [
        {"seen": case.stamp(), "now": as_number(case.points)} | disputes.read(access, each, names)
        for each, case in settled[:AT_ONCE]
    ]
    return shown, len(settled)


def answer(access: Access, rejudge: Rejudge, seen: Mapping[str, str], reason: object) -> int:
    """Let the new scores stand, and count them. `seen` has each case's stamp, by dispute.

    Each is a step of its own, so one that has changed meanwhile holds up no other.
    """
    found, why, answered = _raised(access, rejudge), texts.reason(reason), 0
    for dispute, case in found:
        if stamp := seen.get(str(dispute.pk)):
            try:
                rulings.let_stand(case, why, stamp)
                answered += 1
            except Refused as refusal:
                if refusal.code is not Code.CONFLICT:
                    raise
    return answered
