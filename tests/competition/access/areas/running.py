"""Running a round."""

from django.utils import timezone

from competition.models import Outage
from competition.services.running import questions
from tests.competition.access.routes import API, C, E, P, R, in_states, read, write

STEPS = {
    "open": ["waiting"],
    "pause": ["open"],
    "resume": ["paused"],
    "close": ["open", "paused"],
    "publish": ["closed"],
    "finalize": ["published"],
}

UNPUBLISHED = ("open", "paused", "closed")
TIME = {"minutes": "1", "seconds": 60, "reason": "A test."}
SETTLING = ("give-back", "dismiss")
WITHDRAW = C + "announcements/<int:announcement>/withdraw/"
ANSWER = C + "questions/<int:question>/answer/"

SECRETS = {"otter-question": {"staff"}, "otter-answer": {"staff"}}


def prepare(stage):
    if stage.state == "waiting":
        made = stage.post("judge", "announcements/", {"text": "Welcome."})
        stage.values["announcement"] = made["id"]
        asker = stage.member("spare")
        asked = questions.ask(asker, "otter-question")
        questions.answer(stage.member("judge"), asked.pk, "otter-answer")
        stage.values["question"] = asked.pk
        before = dict.fromkeys(("began_at", "ended_at"), timezone.now())  # so nothing was lost
        stage.values["outage"] = Outage.objects.create(cause="site", **before).pk


ROUTES = [
    read(C + "control/", "staff"),
    read(API + C + "control/", "staff"),
    read(API + R + "progress/", "see_progress"),
    write(R + "extend/", "run", body=TIME),
    write(E + "extend/", "run", body=TIME),
    write(API + R + "extend/", "run", body=TIME, answer=in_states(*UNPUBLISHED)),
    write(API + E + "extend/", "run", body=TIME, answer=in_states("waiting", *UNPUBLISHED)),
    *(write(f"{R}outages/<int:outage>/{act}/", "run") for act in SETTLING),
    *(write(f"{API}{R}outages/<int:outage>/{act}/", "run", answer=409) for act in SETTLING),
    read(API + C + "announcements/", "member"),
    read(API + C + "questions/", "member"),
    write(
        API + C + "questions/",
        "member",
        body={"text": "Why?"},
        answer=lambda stage: 403 if "staff" in stage.rights(stage.visitor) else 200,
    ),
    *(
        write(prefix + pattern, "staff", body={"text": "So."})
        for prefix in ("", API)
        for pattern in (C + "announcements/", WITHDRAW, ANSWER)
    ),
    *(write(f"{R}{step}/", "run") for step in STEPS),
    *(write(f"{API}{R}{step}/", "run", answer=in_states(*STEPS[step])) for step in STEPS),
    write(R + "schedule/", "run", body={"remove": "1"}),
    write(API + R + "schedule/", "run", body={"starts_at": None}, answer=in_states("waiting")),
    write(P + "note/", "run", body={"note": "Zebra-note"}),
]
