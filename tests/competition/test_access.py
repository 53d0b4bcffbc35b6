"""Every route and frame, as every role in every state, against the table in docs/access.md."""

import re
import uuid
from contextlib import ExitStack, closing

import pytest
from django.urls import URLResolver, get_resolver

import solvers
from tests.support.client import Visitor
from tests.support.packages import ROSTER, STAIRS, nonogram, round_of, shading, write_package
from tests.support.site import PROJECT, eventually

ROLES = {
    "organizer": "Organizer",
    "judge": "Judge",
    "teammate1": "Solver",
    "coach": "Coach",
    "observer": "Observer",
}
SECRET = ("#" * 36 + ".",)

C = "contests/<name:contest>/"
R = C + "rounds/<name:round>/"
P = R + "puzzles/<name:puzzle>/"
E = R + "entrants/<int:entrant>/"
API = "api/v1/"
STEPS = {
    "open": ["waiting"],
    "pause": ["open"],
    "resume": ["paused"],
    "close": ["open", "paused"],
    "publish": ["closed"],
}

# The rights that each route needs. "member" and "organizer" are roles; "board" is the right to
# the board that is asked for, which is tried as one's own, as the Herons' and as the Otters'.
PUBLIC = {"healthz", "sign-in/", "enter/<str:secret>/", "sign-out/", API + "schema/"}
PUBLIC |= {"genres/", "genres/<name:genre>/", "genres/<name:genre>/check/"}
PERSONAL = {"", "account/"}
READS = {
    C: ["member"],
    C + "standings/": ["member"],
    C + "people/": ["organizer"],
    R: ["member"],
    R + "instructions/": ["member"],
    R + "solutions/": ["see_solutions"],
    R + "results/": ["see_solutions"],
    E: ["board", "check", "see_solutions"],
    E + "puzzles/<name:puzzle>/": ["board", "check", "see_solutions"],
    API + C: ["member"],
    API + C + "standings/": ["member"],
    API + R: ["member"],
    API + R + "chat/": ["talk"],
    API + P: ["see_puzzles"],
    API + P + "solution/": ["see_solutions"],
    API + R + "boards/": ["board"],
    API + P + "board/": ["board"],
    API + P + "board/history/": ["board"],
    API + P + "board/reading/": ["board"],
    API + P + "copy/reading/": ["board", "use_copy"],
    API + P + "board/verdict/": ["board", "check"],
    API + R + "copies/": ["board", "use_copy"],
    API + P + "copy/": ["board", "use_copy"],
    API + P + "copy/history/": ["board", "use_copy"],
    API + P + "copy/verdict/": ["board", "use_copy", "check"],
}
WRITES = {
    C + "people/links/": "organizer",
    C + "people/revoke/": "organizer",
    **{f"{prefix}{R}{step}/": "run" for step in [*STEPS, "schedule"] for prefix in ("", API)},
    P + "note/": "run",
    API + R + "finish/": "edit",
    API + P + "board/edits/": "edit",
    API + P + "copy/edits/": "use_copy",
}


def documented(role, state):
    lines = (PROJECT / "docs/access.md").read_text("utf-8").splitlines()
    rows = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]
    column = next(row for row in rows if row[0] == "Right").index(role)
    table = [row for row, line in zip(rows, lines, strict=True) if line.startswith("| `")]
    return {row[0] for row in table if {"always", state} & set(row[column].split(", "))}


def test_the_matrix_has_every_route():
    def routes(patterns, prefix=""):
        for pattern in patterns:
            if isinstance(pattern, URLResolver):
                yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
            else:
                yield prefix + str(pattern.pattern)

    assert set(routes(get_resolver().url_patterns)) == {*PUBLIC, *PERSONAL, *READS, *WRITES}


class Walk:
    """One round, taken through its states with everyone trying everything at each."""

    def __init__(self, contest, outsider, kind, stack):
        self.contest, self.kind, self.state = contest, kind, "waiting"
        self.organizer = contest.client("organizer")
        rows = self.organizer.get(f"standings/?of={kind}")["rows"]
        ids = {row["name"]: row["id"] for row in rows}
        self.herons = ids["Herons" if kind == "teams" else "Teammate 1"]
        self.otters = ids["Otters" if kind == "teams" else "Rival"]
        links = {name: contest.link(name) for name in ROLES}
        links |= {"outsider": outsider.link("organizer"), "stranger": None}
        self.visitors = {
            name: stack.enter_context(closing(Visitor(contest.site.url, link)))
            for name, link in links.items()
        }
        self.sockets = {
            name: stack.enter_context(contest.client(name).socket())
            for name in [*ROLES, "teammate2", "rival"]
        }
        grid = solvers.load(nonogram(*SECRET))
        blank, solved = solvers.render(grid), solvers.render(grid, solvers.Marks(shading(*SECRET)))
        self.solved_picture = next(line for line in solved.splitlines() if line not in blank)
        self.caught = set()

    def rights(self, name):
        if name not in ROLES:
            return set()
        rights = documented(ROLES[name], self.state) | {"member", name}
        return rights - {"talk"} if self.kind == "individuals" else rights

    def may_see(self, rights, entrant):
        if entrant is None:
            return "see_own_board" in rights
        ours = entrant == self.herons and rights & {"see_own_board", "see_coached_boards"}
        return "see_any_board" in rights or bool(ours)

    def path(self, route, entrant=None):
        values = {"contest": self.contest.slug, "round": "01", "puzzle": "01", "entrant": entrant}
        path = "/" + re.sub(r"<\w+:(\w+)>", lambda match: str(values[match[1]]), route)
        return f"{path}?entrant={entrant}" if entrant and "entrant>" not in route else path

    def refusal(self, name, route):
        if name == "stranger":
            return 401 if route.startswith(API) else 302
        return 404 if name == "outsider" else 403

    def search(self, text, rights, where):
        """Fails if the text holds a secret that the rights do not give."""
        boards = {"see_any_board", "see_own_board", "see_coached_boards"}
        secrets = {
            "Zebrafish": {"see_puzzles"},
            "Zebra-note": {"see_puzzles"},
            "Zebra-setter": {"see_solutions"},
            "r1c37": {"see_puzzles"},
            ">36<": {"see_puzzles"},
            '"r1c36",1': {"see_solutions"},
            self.solved_picture: {"see_solutions"},
            "otter-note": {"see_any_board"},
            "heron-note": boards,
            "heron-talk": {"talk"},
            "otter-talk": set(),
            "777.25": {"see_standings"},  # the Otters' total, which is no puzzle's value
        }
        for secret, needs in secrets.items():
            if secret in text or secret in text.replace(" ", ""):
                assert rights & needs, f"{secret[:20]} leaks at {where}"
                self.caught.add(secret)
        return set(secrets)

    def read_everything(self, name):
        visitor, rights = self.visitors[name], self.rights(name)
        for route, needs in READS.items():
            entrants = [None]
            if "board" in needs:
                entrants = [self.herons, self.otters] + [None] * route.startswith(API)
            for entrant in entrants:
                where = (name, self.state, route, entrant)
                reply = visitor.get(self.path(route, entrant), follow_redirects=name in ROLES)
                held = rights | {"board"} if self.may_see(rights, entrant) else rights
                expected = 200 if held.issuperset(needs) else self.refusal(name, route)
                assert reply.status_code == expected, where
                self.search(reply.text, rights, where)
        for route in PERSONAL | {API + "schema/", "healthz", "sign-in/", "genres/"}:
            reply = visitor.get("/" + route, follow_redirects=True)
            assert reply.status_code == 200
            self.search(reply.text, set(), (name, self.state, route))

    def write_everything(self, name):
        visitor, rights = self.visitors[name], self.rights(name)
        for route, right in WRITES.items():
            step, where = route.split("/")[-2], (name, self.state, route)
            if right in rights and (step == "finish" or self.state in STEPS.get(step, ())):
                continue  # these move the round on, which the walk does in its own time
            if route.startswith(API):
                body = {"id": str(uuid.uuid4()), "set": [], "starts_at": None}
                headers = {"X-CSRFToken": visitor.cookies["csrftoken"]}
                reply = visitor.post(self.path(route), json=body, headers=headers)
            else:
                reply = visitor.submit(
                    self.path(route), username="spare", remove="1", note="Zebra-note"
                )
            if right not in rights:
                stopped = right == "edit" and name == "teammate1"
                expected = 409 if stopped else self.refusal(name, route)
            elif not route.startswith(API):
                expected = 200 if step == "links" else 302
            else:
                movable = step == "edits" or (step, self.state) == ("schedule", "waiting")
                expected = 200 if movable else 409
            assert reply.status_code == expected, where
            self.search(reply.text, rights, where)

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
            rights, socket = self.rights(name), self.sockets[name]
            expected = {type for right in rights for type in frames.get(right, ())}
            assert self.send_everything(name, "heron-note", "heron-talk") == expected, name
            socket.send("sync")
            assert set(socket.expect("round")["may"]) == rights - {"member", name}, name
            others = [frame for frame in socket.heard if frame.get("by") == "Teammate 2"]
            shared = expected if self.kind == "teams" else set()
            assert {"copy" if f.get("copy") else f["type"] for f in others} == shared, name
            self.search(str(socket.heard).replace("'", '"'), rights, (name, self.state, "socket"))

    def try_everything(self):
        self.try_the_socket()
        for name in self.visitors:
            self.read_everything(name)
            self.write_everything(name)
        assert self.organizer.get("rounds/01/")["state"] == self.state

    def step(self, step, state):
        assert self.organizer.post(f"rounds/01/{step}/")["state"] == state
        self.state = state


@pytest.mark.parametrize("kind", ["teams", "individuals"])
def test_every_role_gets_what_the_table_says_and_no_more(kind, site, new_contest, tmp_path):
    puzzles = [(nonogram(*SECRET), 700), (nonogram(*STAIRS), 77.25), (nonogram("#"), 1)]
    round = round_of(entrants=kind, puzzles=puzzles)
    round["puzzles"][0] |= {"title": "Zebrafish", "setter": "Zebra-setter"}
    roster = ROSTER + "spare,Spare,,observer\n"
    contest = site.add_contest(write_package(tmp_path, round), roster)
    with ExitStack() as stack:
        walk = Walk(contest, new_contest(), kind, stack)
        walk.try_everything()
        walk.step("open", "open")
        contest.client("rival").edit("01", "01", shading(*SECRET))
        contest.client("rival").edit("01", "02", shading(*STAIRS))
        assert max(walk.organizer.totals(kind).values()) == 777.25
        walk.try_everything()
        for step, state in [("pause", "paused"), ("close", "closed"), ("publish", "published")]:
            walk.step(step, state)
            walk.try_everything()
    # Each secret was found where it belongs, so the search can find it.
    unshown = {"otter-talk"} if kind == "teams" else {"otter-talk", "heron-talk"}
    assert walk.search("", set(), None) - walk.caught == unshown


def test_nothing_that_others_get_changes_with_a_rivals_score(new_contest):
    contest = new_contest()
    organizer = contest.client("organizer")
    organizer.post("rounds/01/open/")
    visitors = [
        Visitor(contest.site.url, contest.link(n)) for n in ("teammate1", "coach", "observer")
    ]
    values = {"contest": contest.slug, "round": "01", "puzzle": "01"}
    paths = [
        "/" + re.sub(r"<\w+:(\w+)>", lambda match: values[match[1]], route)
        for route in READS
        if "entrant" not in route
    ]

    def everything():
        texts = [v.get(path, follow_redirects=True).text for v in visitors for path in paths]
        changing = r'[A-Za-z0-9]{64}|"seconds_left":[\d.]+|<time.*?</time>'  # CSRF, and the clock
        return [re.sub(changing, "", text) for text in texts]

    before = everything()
    contest.client("rival").edit("01", "01", shading(*STAIRS))
    assert everything() == before
    assert organizer.totals()["Otters"] == 10
    assert everything() == before


def test_a_malformed_edit_tells_nothing_of_a_hidden_puzzle(new_contest):
    solver = new_contest().client("teammate1")
    on_the_grid, off_it = (solver.edit("01", "01", [["shade", p, 1]]) for p in ("r3c3", "r4c4"))
    assert on_the_grid.status_code == off_it.status_code == 409
    assert on_the_grid.text == off_it.text
