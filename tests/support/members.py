"""A contest in the test database, its members, and the worker's part done in this process."""

from functools import cache

import solvers
from competition import permissions
from competition.models import Board
from competition.services.verdicts import grading
from tests.support.linked import prove_groups
from tests.support.people import client_of


def grade():
    grading.grade(list(Board.objects.pending().values_list("pk", flat=True)))


@cache
def _solved(source):
    return solvers.solve(solvers.load(source), None)


def prove(contest, **only):
    """The linked groups, and the other unproved definitions that pass the filter."""
    prove_groups(contest)
    for definition in contest.definitions.filter(proof="", **only):
        result = _solved(definition.source)
        definition.proof = result.status
        definition.solution = list(result.solutions[0]) if result.solutions else None
        definition.save()


class Members:
    """People are named by username, and have one browser each. Paths are the contest's."""

    def __init__(self, contest):
        self.contest, self._clients = contest, {}

    def member(self, who):
        return self.contest.members.select_related("contest", "user").get(user__username=who)

    def access(self, who, round="01"):
        return permissions.access_now(self.member(who))[round]

    def client(self, who):
        if who not in self._clients:
            self._clients[who] = client_of(self.member(who).user)
        return self._clients[who]

    def rest(self, who, path, body=None, status=200):
        """A GET, or with a body a POST."""
        client, url = self.client(who), f"/api/v1/contests/{self.contest.slug}/{path}"
        reply = client.get(url) if body is None else client.post(url, body, "application/json")
        assert reply.status_code == status, reply.text
        return reply.json()

    def page(self, who, path, form=None):
        """The same for a page. Redirects are followed."""
        client, url = self.client(who), f"/contests/{self.contest.slug}/{path}"
        return client.get(url, follow=True) if form is None else client.post(url, form, follow=True)
