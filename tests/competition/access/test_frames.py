"""Every frame, as every role in every state, against the table in docs/reference/people.md."""

import uuid
from contextlib import ExitStack

import pytest

from tests.competition.access import leaks
from tests.competition.access.table import COURSE, ROLES, documented
from tests.support.site import eventually


class Walk:
    """Everyone's socket on one round."""

    def __init__(self, contest, kind, stack):
        self.kind, self.state, self.organizer = kind, None, contest.client("organizer")
        self.sockets = {
            name: stack.enter_context(contest.client(name).socket())
            for name in [*ROLES, "teammate2", "rival"]
        }

    def send_everything(self, name, note, talk):
        """Gives the types of frame that were taken."""
        socket, taken = self.sockets[name], set()
        place = {"round": "01", "puzzle": "01", "place": "r1c1"}
        for type, fields in {
            "cursor": place,
            "ping": place,
            "chat": {"round": "01", "text": talk},
            "edit": {**place, "set": [["scratch", self.spare, note]]},
            "copy": {**place, "set": [["scratch", self.spare, note]], "copy": True},
        }.items():
            key = str(uuid.uuid4())
            socket.send("edit" if type == "copy" else type, id=key, **fields)
            if type in ("cursor", "ping"):
                self.drain(name)
            else:
                socket.expect("ack", "chat", "refused", id=key)
            if not any(f["type"] == "refused" and f["id"] == key for f in socket.heard):
                taken.add(type)
        return taken

    def drain(self, name):
        key = str(uuid.uuid4())
        self.sockets[name].send("no such type", id=key)
        self.sockets[name].expect("refused", id=key)

    def try_the_socket(self):
        self.spare = self.organizer.get("rounds/01/puzzles/01/")["drawing"]["spare"][0][0]
        for name, socket in self.sockets.items():

            def told(name=name, socket=socket):
                socket.send("sync")
                self.drain(name)
                return [f for f in socket.heard if f["type"] == "round"][-1]["state"] == self.state

            eventually(told)
            socket.heard.clear()
        self.send_everything("rival", "otter-note", "otter-talk")
        self.send_everything("teammate2", "heron-note", "heron-talk")
        frames = {"talk": {"cursor", "ping", "chat"}, "edit": {"edit"}, "use_copy": {"copy"}}
        for name in ROLES:
            rights, socket = documented(name, self.state, self.kind), self.sockets[name]
            expected = {type for right in rights for type in frames.get(right, ())}
            assert self.send_everything(name, "heron-note", "heron-talk") == expected, name
            socket.send("sync")
            assert set(socket.expect("round")["may"]) == rights, name
            others = [frame for frame in socket.heard if frame.get("by") == "Teammate 2"]
            shared = expected if self.kind == "teams" else set()
            assert {"copy" if f.get("copy") else f["type"] for f in others} == shared, name
            text = str(socket.heard).replace("'", '"')
            leaks.search(text, leaks.SECRETS, rights, (name, self.state))


@pytest.mark.parametrize("kind", ["teams", "individuals"])
def test_every_role_sends_and_hears_what_the_table_says_and_no_more(kind, new_contest):
    contest = new_contest(leaks.secret_round(kind))
    with ExitStack() as stack:
        walk = Walk(contest, kind, stack)
        for state, step in COURSE.items():
            walk.state = state
            if step:
                reply = walk.organizer.post(f"rounds/01/{step}/", {"reason": "A test."})
                assert reply["state"] == walk.state
            if walk.state == "open":
                for puzzle, marks in leaks.SOLUTIONS.items():
                    contest.client("rival").edit("01", puzzle, marks)
                assert max(walk.organizer.totals(kind).values()) == 777.25
            walk.try_the_socket()
