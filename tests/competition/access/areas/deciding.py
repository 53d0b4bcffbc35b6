"""Decisions, corrections, rejudges and the audit log."""

from django.utils import timezone

from competition.models import Rejudge
from tests.competition.access.routes import API, C, P, R, in_states, read, write
from tests.support.packages import nonogram

D = C + "decisions/"
J = R + "rejudges/"
ONE = J + "<int:rejudge>/"
REASON = {"reason": "Heron-reason"}
CORRECTION = {"source": nonogram("#.", "##"), **REASON}
JUDGED = ("closed", "published")
SECRETS = {"Okapi-reason": {"staff"}}


def prepare(stage):
    """Rows that change no score."""
    if stage.state == "waiting":
        made = {"reason": "Okapi-reason", "at": timezone.now()}
        decision = stage.contest.decisions.create(kind="adjustment", **made)
        rejudge = stage.round.rejudges.create(state=Rejudge.State.APPLIED, **made)
        stage.values |= {"decision": decision.pk, "rejudge": rejudge.pk}


def penalty(stage):
    return {"kind": "penalty", "entrant": stage.herons.pk, "points": 5, **REASON}


ROUTES = [
    *(
        route
        for prefix in ("", API)
        for route in (
            read(prefix + D, "staff"),
            write(prefix + D, "staff", body=penalty),
            write(prefix + D + "<int:decision>/reverse/", "staff", body=REASON),
            read(prefix + C + "audit/", "staff"),
            read(prefix + P + "versions/", "staff"),
            write(prefix + P + "versions/", "run", body=CORRECTION),
            read(prefix + J, "staff"),
            read(prefix + ONE, "staff"),
        )
    ),
    read(C + "audit/", "staff", query={"as": "csv"}),
    write(J, "staff", body=REASON, answer=in_states(*JUDGED, then=302)),
    write(API + J, "staff", body=REASON, answer=in_states(*JUDGED)),
    write(ONE, "staff", body={"dispute": "1 stamp", **REASON}),
    write(ONE + "apply/", "staff"),
    write(ONE + "discard/", "staff"),
    write(API + ONE + "apply/", "staff", answer=in_states(*JUDGED)),
    write(API + ONE + "discard/", "staff", answer=409),
]
