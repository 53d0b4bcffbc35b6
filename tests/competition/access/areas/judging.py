"""The queue, evidence, rulings, disputes and signals."""

from competition.models import Dispute
from competition.permissions import access_now
from competition.services.judging import cases
from tests.competition.access.routes import API, C, E, R, in_states, read, write

BOARD, BONUS, D = E + "puzzles/<name:puzzle>/", E + "bonus/", C + "disputes/<int:dispute>/"
EVIDENCE = ("board", "check", "see_solutions")
STOPPED = ("closed", "published")

SECRETS = {"otter-plea": {"judge"}}


def prepare(stage):
    """The Otters have a dispute that is over: an open one would keep the round from ending."""
    stage.values.setdefault("dispute", 1)
    if stage.state == "published":
        path = f"rounds/01/entrants/{stage.otters.pk}/puzzles/01/disputes/"
        stage.values["dispute"] = pk = stage.post("rival", path, {"text": "otter-plea"})["id"]
        stage.post("rival", f"disputes/{pk}/withdraw/")


def the_otters(stage):
    return {"entrant": stage.otters.pk}


def a_ruling(stage):
    access = access_now(stage.member("judge"))["01"]
    return {"action": "stand", "seen": cases.find(access, stage.otters.pk, "01").stamp()}


def once_disputed(status):
    return lambda stage: status if Dispute.objects.exists() else 404


def with_bonus(status):
    return lambda stage: status if stage.round.bonus else 404


def followed(pattern, make=read, then=200, **options):
    """To anyone who may not follow it, a dispute does not exist."""
    return make(pattern, "judge", answer=once_disputed(then), refusal=404, **options)


WORDS = {"text": "Please look."}

ROUTES = [
    *(read(api + C + "queue/", "judge") for api in ("", API)),
    *(read(api + R + "signals/", "judge") for api in ("", API)),
    *(read(api + C + "disputes/", "member") for api in ("", API)),
    write(C + "queue/names/", "judge", body={"names": "shown"}),
    read(API + C + "disputes/unread/", "member"),
    read(API + BOARD, *EVIDENCE),
    read(API + BOARD + "replay/", *EVIDENCE),
    *(read(api + BONUS, *EVIDENCE, answer=with_bonus(200)) for api in ("", API)),
    read(BOARD + "next/", "judge"),
    read(BONUS + "next/", "judge", answer=with_bonus(200)),
    write(API + BOARD + "look/", "judge"),
    write(API + BONUS + "look/", "judge", answer=with_bonus(200)),
    write(
        API + BOARD + "rulings/",
        "judge",
        values=the_otters,
        body=a_ruling,
        answer=in_states(*STOPPED),
    ),
    write(API + BONUS + "rulings/", "judge", answer=with_bonus(400)),
    write(BOARD, "judge", values=the_otters, body=a_ruling, answer=in_states(*STOPPED, then=302)),
    write(API + BOARD + "disputes/", "board", "dispute", body=WORDS),
    write(API + BONUS + "disputes/", "board", "dispute", body=WORDS, answer=with_bonus(200)),
    followed(D),
    followed(API + D),
    followed(D, write, 409, body=WORDS),
    followed(API + D + "messages/", write, 409, body=WORDS),
    followed(API + D + "withdraw/", write, 403),
]
