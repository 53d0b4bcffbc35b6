"""A contest in the test database, its visitors, and one request by one of them."""

import re
import uuid
from contextlib import contextmanager
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.db import transaction
from django.test import Client

from competition.models import Decision
from competition.services.judging import decisions
from tests.competition.access import leaks
from tests.competition.access.routes import API, areas
from tests.competition.access.table import COURSE, ROLES, documented
from tests.support.members import grade, prove


class Stage:
    """What an area's `prepare` and the options of its routes are given.

    `herons` and `otters` are entrants of the round's `kind`. The visitor "teammate1" solves for the
    first, and "coach" coaches them; "rival" solves for the second. `visitor` is who is asking.
    """

    def __init__(self, contest, outsider, kind):
        self.contest, self.kind, self.state, self.visitor = contest, kind, None, None
        self.values = {"contest": contest.slug, "round": "01", "puzzle": "01"}
        self.herons, self.otters = (self._entrant_of(name) for name in ("teammate1", "rival"))
        self._client, self._cookies, self._rights = Client(), {}, {}
        for name, role in ROLES.items():
            staff = ["staff"] if name in ("organizer", "judge") else []
            self.admit(name, self.member(name).user, "member", role.lower(), *staff)
        self.admit("outsider", outsider)
        self._cookies["stranger"], self._rights["stranger"] = "", {"anyone"}
        prove(contest)

    @property
    def round(self):
        return self.contest.rounds.get(slug="01")

    @property
    def visitors(self):
        return list(self._rights)

    def member(self, username):
        return self.contest.members.get(user__username=username)

    def admit(self, name, user, *rights):
        """Adds a visitor, who holds those rights in every state."""
        self._sign_in(name, user)
        self._rights[name] = {"anyone", "signed_in", *rights}

    def rights(self, name):
        in_round = documented(name, self.state, self.kind) if name in ROLES else set()
        return self._rights[name] | in_round

    def get(self, username, path):
        """The JSON at a path of REST such as "rounds/01/"."""
        return self._rest("get", username, path)

    def post(self, username, path, body=None):
        """A change that lasts, by REST, at a path such as "rounds/01/open/". Gives the JSON."""
        return self._rest("post", username, path, body or {}, "application/json")

    def edit(self, username, puzzle, marks):
        body = {"id": str(uuid.uuid4()), "set": marks}
        self.post(username, f"rounds/01/puzzles/{puzzle}/board/edits/", body)
        grade()

    def enter(self, state):
        if step := COURSE[state]:
            reply = self.post("organizer", f"rounds/01/{step}/", {"reason": "A test."})
            assert reply["state"] == state
        self.state = state
        # The boards come first, since other areas build on them.
        for _, area in sorted(areas().items(), key=lambda item: item[0] != "solving"):
            if hasattr(area, "prepare"):
                area.prepare(self)

    @contextmanager
    def cancelled(self):
        """A detour that is rolled back, and for which no area prepares."""
        before, organizer = self.state, self.member("organizer")
        with transaction.atomic():
            decisions.take(organizer, Decision.Kind.CANCEL_ROUND, "A test.", round=self.round)
            self.state = self.get("organizer", "rounds/01/")["state"]
            assert self.state == "cancelled"
            yield
            transaction.set_rollback(True)
        self.state = before

    def option(self, value):
        return value(self) if callable(value) else value

    def ask(self, name, route, entrant=None):
        """The status, and the text of the reply and of where it leads. Nothing is changed."""
        self.visitor = name
        with transaction.atomic():
            path, body = self._path(route, entrant), self.option(route.body)
            send = getattr(self._as(name), route.method.lower())
            follow = name != "stranger" or "anyone" in route.needs
            files = any(hasattr(value, "read") for value in (body or {}).values())
            if route.method != "GET" and route.pattern.startswith(API) and not files:
                reply = send(path, body or {}, "application/json", follow=follow)
            else:
                reply = send(path, body, follow=follow)
            content = b"".join(reply) if reply.streaming else reply.content
            transaction.set_rollback(True)
        redirects = getattr(reply, "redirect_chain", None) if route.method != "GET" else None
        status = redirects[0][1] if redirects else reply.status_code
        return status, f"{reply.get('Content-Disposition', '')}\n{leaks.readable(content)}"

    def _rest(self, method, username, path, *body):
        if username not in self._cookies:
            self._sign_in(username, self.member(username).user)
        send = getattr(self._as(username), method)
        reply = send(f"/{API}contests/{self.contest.slug}/{path}", *body)
        assert reply.status_code in (200, 201), reply.text
        return reply.json()

    def _path(self, route, entrant):
        values = {"entrant": self.herons.pk} | self.values | (self.option(route.values) or {})
        query = dict(self.option(route.query) or {})
        if entrant:
            (values if ":entrant>" in route.pattern else query)["entrant"] = entrant.pk
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda match: str(values[match[1]]), route.pattern)
        return f"/{path}?{urlencode(query, doseq=True)}"

    def _entrant_of(self, username):
        member = self.member(username)
        return member.team if self.kind == "teams" else member.individual

    def _sign_in(self, name, user):
        self._client.cookies = SimpleCookie()
        self._client.force_login(user)
        self._cookies[name] = self._client.cookies.output(attrs=[], header="", sep=";")

    def _as(self, name):
        self._client.cookies = SimpleCookie(self._cookies[name])
        return self._client
