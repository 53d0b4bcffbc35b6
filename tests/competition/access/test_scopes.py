"""Nothing of a later set, another area or an undrafted pool reaches a player."""

import base64
import gzip
import re
import uuid

from competition.services.running import questions
from tests.competition.access import leaks
from tests.competition.access.routes import C, areas
from tests.support.event import Event
from tests.support.playoffs import Finals
from tests.support.sampling import FULL
from tests.support.stages import (
    FOUR,
    PLAYERS,
    PRELIMINARY,
    RIGHT,
    carrying,
    marathon,
    playoff,
    reunion,
    title,
)

READS = {r.pattern for area in areas().values() for r in area.ROUTES if r.method == "GET"}


def given_to(event, who, round, puzzles):
    """All that pages and routes give to a person, who tries them all with each puzzle."""
    member, client, texts = event.member(who), event.client(who), []
    entrant = member.entrant_id_in(event.contest.rounds.get(slug=round))
    values = {"contest": event.contest.slug, "round": round, "entrant": entrant, "suffix": "csv"}
    for pattern in sorted(p for p in READS if C in p and (FULL or "instructions.pdf" not in p)):
        for puzzle in puzzles if ":puzzle>" in pattern else [None]:
            named = values | {"puzzle": puzzle}
            path = re.sub(r"<\w+:(\w+)>", lambda m, named=named: str(named.get(m[1], 1)), pattern)
            reply = client.get(f"/{path}", follow=True)
            assert reply.status_code < 500, path
            texts.append(leaks.readable(b"".join(reply) if reply.streaming else reply.content))
            if puzzle and reply.status_code == 200:
                texts.append(title(puzzle))  # even a bare board or solution is too much
    return "\n".join(texts)


def reaching(event, who, round, puzzles):
    text = given_to(event, who, round, puzzles)
    return {puzzle for puzzle in puzzles if title(puzzle) in text}


def fetched_by(socket, round, puzzles):
    """All that a socket has heard, once it has fetched everything and tried to edit each puzzle."""
    for what in ("puzzles", "boards", "attempt"):
        socket.send("fetch", round=round, id=what, what=what)
        socket.expect("fetched", "refused", id=what)
    for puzzle in puzzles:
        socket.send("fetch", round=round, id="one", what="puzzle", puzzle=puzzle)
        socket.expect("fetched", "refused", id="one")
        # A refusal for being off the grid would tell its size.
        refusal = socket.expect("refused", id=socket.edit(round, puzzle, [["colour", "r9c9", 1]]))
        socket.heard.append({"off the grid": title(puzzle) * (refusal["code"] == "malformed")})
    packed = (frame.pop("gzip") for frame in socket.heard if "gzip" in frame)
    unpacked = [gzip.decompress(base64.b64decode(each)).decode() for each in packed]
    return str([socket.heard, unpacked])


def test_no_page_or_route_gives_another_set(install):
    event = Event(install(marathon(3, 1)))
    event.rest("organizer", "rounds/D/open/", {})
    for who, stage in [("teammate1", 1), ("rival", 1), ("rival", 2)]:
        event.rest(who, f"rounds/D/stages/{stage}/submit/", {})
    asked = questions.ask(event.member("rival"), "Is it so?", event.access("rival", "D"), "03")
    questions.answer(event.member("judge"), asked.pk, "It is.", to_all=True)
    assert title("03") in str(event.rest("rival", "announcements/"))
    event.rest("teammate1", "questions/", {"text": "?", "round": "D", "puzzle": "03"}, 403)
    assert reaching(event, "teammate1", "D", ["01", "02", "03"]) == {"02"}
    event.rest("organizer", "rounds/D/close/", {})
    assert reaching(event, "teammate1", "D", ["02", "03"]) == {"02"}


def test_no_page_or_route_gives_another_area(install):
    event = Event(install(reunion(), roster=FOUR))
    event.rest("organizer", "rounds/C/open/", {})
    event.rest("teammate1", "rounds/C/stages/T1/submit/", {})
    for who, area in [("teammate1", "W"), ("teammate2", "S")]:
        event.rest(who, f"rounds/C/stages/{area}/enter/", {})
    assert event.rest("teammate2", "rounds/C/puzzles/S1/claim/", {})["claims"]
    assert event.rest("teammate1", "rounds/C/attempt/")["claims"] == {}
    assert reaching(event, "teammate1", "C", ["W1", "S1", "T2"]) == {"W1"}


def test_no_page_or_route_gives_the_group_or_the_tracings_of_another_stage(install):
    event = Event(install(carrying(), roster=FOUR))
    event.rest("organizer", "rounds/C/open/", {})

    def trace(who, puzzle, label):
        event.edit(who, puzzle, [["tracing", f"sheet-{len(label)}", f"{label} #"]], round="C")

    trace("teammate3", "T1", "traced-before")
    for who, area in [("teammate1", "A"), ("teammate2", "B")]:
        event.rest(who, f"rounds/C/stages/{area}/enter/", {})
    trace("teammate3", "T1", "traced-afterwards")
    trace("teammate2", "B1", "traced-elsewhere")
    event.rest("teammate3", "rounds/C/stages/T1/submit/", {})
    event.rest("teammate2", "rounds/C/stages/B/submit/", {})
    text = given_to(event, "teammate1", "C", ["T1", "A1", "B1", "T2"])
    told = ["traced-before", "A1a", title("A1"), title("T1")]  # of T1, its solution
    hidden = ["traced-afterwards", "traced-elsewhere", "B1a", title("B1"), title("T2")]
    assert [each for each in told if each not in text] == []
    assert [text[max(0, text.find(each) - 80) :][:160] for each in hidden if each in text] == []
    joint = event.rest("teammate1", "rounds/C/puzzles/A1/")["joint"]
    assert (joint["puzzles"], list(joint["aid"])) == (["A1"], ["A1"])


def test_a_socket_hears_nothing_of_a_later_set_an_undrafted_pool_or_a_stage_left(new_contest):
    race = playoff("X", seeds=[1, 2, 3, 4])
    contest = new_contest(PRELIMINARY, race, marathon(2, 1), carrying(), roster=FOUR)
    organizer, player, mate = map(contest.client, ("organizer", "teammate1", "teammate2"))
    sheet = b"username,01\nteammate1,10\nteammate2,9\nteammate3,8\nteammate4,7\n"
    assert organizer.request("POST", "scores/import/", files={"file": ("s.csv", sheet)}).is_success

    def reached(round, puzzles):
        text = fetched_by(socket, round, puzzles)
        return [puzzle for puzzle in puzzles if title(puzzle) in text], text

    with player.socket() as socket:
        organizer.post("rounds/D/open/")
        contest.client("rival").post("rounds/D/stages/1/submit/")
        assert contest.client("rival").edit("D", "02", RIGHT).is_success
        assert reached("D", ["01", "02"])[0] == ["01"]
        organizer.post("rounds/D/close/")

        organizer.post("rounds/C/open/")
        assert mate.edit("C", "T1", []).is_success
        player.post("rounds/C/stages/A/enter/")
        while (socket.expect("round", slug="C")["scope"] or {}).get("stage") != "A":
            pass
        socket.heard.clear()
        with mate.socket() as mouth:
            mouth.expect("ack", id=mouth.edit("C", "T1", [["tracing", "sheet-1", "Zebra #"]]))
            mouth.send("chat", round="C", id=str(uuid.uuid4()), text="Zebra")
            mouth.expect("chat")
        mate.post("rounds/C/stages/T1/submit/")
        titles, text = reached("C", ["T1", "A1", "B1", "T2"])
        assert (titles, "A1a" in text, "B1a" in text, "Zebra" in text) == (
            ["A1"],
            True,
            False,
            False,
        )
        organizer.post("rounds/C/close/")

        pool = ["X1", "X2", "X5"]
        organizer.post("rounds/X/playoff/seed/")
        assert reached("X", pool)[0] == []
        for n in range(1, 5):
            organizer.post(
                "rounds/X/playoff/draft/", {"pick": f"X{n}", "slot": n, "discard": f"X{n + 4}"}
            )
        assert reached("X", pool)[0] == []
        organizer.post("rounds/X/open/")
        while (socket.expect("round", slug="X")["scope"] or {}).get("doing") != "solving":
            pass
        assert reached("X", pool)[0] == ["X1"]


def test_a_socket_hears_only_its_own_area(new_contest):
    contest = new_contest(reunion(), roster=FOUR)
    contest.client("organizer").post("rounds/C/open/")
    speaker, beside, away = (contest.client(f"teammate{n}") for n in (1, 2, 3))
    with speaker.socket() as mouth, beside.socket() as near, away.socket() as far:
        speaker.post("rounds/C/stages/T1/submit/")
        for client, socket, area in [(speaker, mouth, "W"), (beside, near, "W"), (away, far, "S")]:
            client.post(f"rounds/C/stages/{area}/enter/")
            while socket.expect("round")["scope"]["stage"] != area:
                pass
        mouth.expect("ack", id=mouth.edit("C", "W1", RIGHT))
        mouth.send("cursor", round="C", puzzle="W1", place="r1c1")
        mouth.send("ping", round="C", puzzle="W1", place="r1c1")
        mouth.send("chat", round="C", id=str(uuid.uuid4()), text="W1 is done")
        while not {"edit", "cursor", "ping", "chat"} <= {frame["type"] for frame in near.heard}:
            near.expect("edit", "cursor", "ping", "chat")
        assert far.expect("refused", id=far.edit("C", "W1", RIGHT))["code"] == "forbidden"
        for what in ("puzzles", "boards", "attempt", "puzzle"):
            for socket in (near, far):
                socket.send("fetch", round="C", id=what, what=what, puzzle="W1")
            near.expect("fetched", id=what)
            far.expect("refused" if what == "puzzle" else "fetched", id=what)
        near.expect("heartbeat", boards={"C": {"W1": 1}})
        far.expect("heartbeat")
        assert "S1" in str(far.heard)
        assert "W1" not in str(far.heard)


def test_no_page_or_route_gives_a_player_the_pool_or_the_next_puzzle(
    install, inline_edits, monkeypatch
):
    event = Finals(
        install(PRELIMINARY, playoff("X", seeds=[7, 8, 9, 10]), roster=PLAYERS), monkeypatch
    )
    event.post("organizer", "playoff/seed/")
    assert reaching(event, "p7", "X", ["X1"]) == set()
    event.begin("X")
    event.at(1).hand_in("p7")
    assert reaching(event, "p7", "X", ["X1", "X2", "X5"]) == {"X1"}
    assert reaching(event, "p10", "X", ["X1"]) == set()
    assert reaching(event, "p1", "X", ["X1", "X2"]) == {"X1"}  # a spectator, by the race alone
