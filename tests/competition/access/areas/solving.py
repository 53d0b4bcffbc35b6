"""Puzzles, boards and results."""

import uuid

from competition.permissions import access_now
from competition.services.playing import chat
from tests.competition.access import leaks
from tests.competition.access.routes import API, C, E, P, R, read, write

SECRETS = leaks.SECRETS


def prepare(stage):
    """The Otters solve two puzzles, and both entrants leave notes and talk."""
    spare = stage.get("organizer", "rounds/01/puzzles/01/")["drawing"]["spare"][0][0]
    heron = "teammate2" if stage.kind == "teams" else "teammate1"  # whose board the routes ask for
    for username, bird in [("rival", "otter"), (heron, "heron")]:
        if stage.state == "waiting" and stage.kind == "teams":
            chat.say(access_now(stage.member(username))["01"], uuid.uuid4(), f"{bird}-talk")
        if stage.state == "open":
            stage.edit(username, "01", [["scratch", spare, f"{bird}-note"]])
        if stage.state == "published":
            body = {"id": str(uuid.uuid4()), "set": [["scratch", spare, f"{bird}-note"]]}
            stage.post(username, "rounds/01/puzzles/01/copy/edits/", body)
    if stage.state == "open":
        for puzzle, marks in leaks.SOLUTIONS.items():
            stage.edit("rival", puzzle, marks)


def an_edit(stage):
    return {"id": str(uuid.uuid4()), "set": []}


def stopped(stage):
    """A solver is told that their clock stands, and others that they have no board."""
    return 409 if stage.visitor == "teammate1" else 403


ROUTES = [
    read(C, "member"),
    read(C + "standings/", "member"),
    read(R, "member"),
    read(R + "instructions/", "member"),
    read(R + "solutions/", "see_solutions"),
    read(R + "results/", "see_solutions"),
    read(E, "board", "check", "see_solutions"),
    read(E + "puzzles/<name:puzzle>/", "board", "check", "see_solutions"),
    read(API + C, "member"),
    read(API + C + "standings/", "member"),
    read(API + R, "member"),
    read(API + R + "chat/", "talk"),
    read(API + P, "see_puzzles"),
    read(API + P + "solution/", "see_solutions"),
    read(API + R + "boards/", "board"),
    read(API + P + "board/", "board"),
    read(API + P + "board/history/", "board"),
    read(API + P + "board/reading/", "board"),
    read(API + P + "board/verdict/", "board", "check"),
    read(API + R + "copies/", "board", "use_copy"),
    read(API + P + "copy/", "board", "use_copy"),
    read(API + P + "copy/history/", "board", "use_copy"),
    read(API + P + "copy/reading/", "board", "use_copy"),
    read(API + P + "copy/verdict/", "board", "use_copy", "check"),
    read(API + R + "attempt/", "see_own_board"),
    write(API + R + "start/", "start"),
    write(API + R + "browser/", "edit", refusal=stopped),
    write(API + P + "claim/", "edit", refusal=stopped),
    write(API + P + "claim/", "edit", method="DELETE", refusal=stopped),
    write(API + P + "submit/", "edit", answer=409, refusal=stopped),
    write(API + R + "finish/", "edit", refusal=stopped),
    write(API + P + "board/edits/", "edit", body=an_edit, refusal=stopped),
    write(API + P + "copy/edits/", "use_copy", body=an_edit),
]
