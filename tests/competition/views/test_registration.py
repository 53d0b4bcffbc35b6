import dataclasses
import re

import pytest
from django.test import Client

from competition.models import Credential, User
from competition.services.enrolling import registration
from tests.support.people import PASSWORDS, Organizer, client_of, own_account, whose


@pytest.fixture
def organizer(install):
    organizer = Organizer(install())
    organizer.post("registration/", is_open="on", may_start_teams="on", max_team_size=2)
    return organizer


def register(organizer, username, **fields):
    client = Client()
    form = {"name": username.capitalize(), "username": username, **PASSWORDS, **fields}
    return client, client.post(organizer.base + "join/", form, follow=True)


def test_teammates_join_by_code_until_the_team_is_full(organizer):
    _, page = register(organizer, "one", new_team="Voles", born="2012")
    founder = organizer.member("one")
    assert (founder.role, founder.captain, founder.born) == ("solver", True, 2012)
    assert founder.team.code in page.text
    register(organizer, "two", code=founder.team.code.lower().replace("-", " "))
    assert organizer.member("two").team == founder.team
    for fields, cause in [
        ({"code": founder.team.code}, "Voles is full"),
        ({"code": "-"}, "No team has that code"),
        ({"new_team": "herons"}, "already"),
    ]:
        _, page = register(organizer, "three", **fields)
        assert (cause in page.text, 'value="Three"' in page.text) == (True, True)
    assert not User.objects.filter(username="three")


def test_a_solver_finds_a_team_later_but_cannot_change_it(organizer):
    client, _ = register(organizer, "one")
    client.post(organizer.base + "join/", {"new_team": "Voles"})
    client.post(organizer.base + "join/", {"new_team": "Shrews"})
    assert organizer.member("one").team.name == "Voles"


def test_until_approval_a_person_is_outside_the_contest_and_holds_a_place(organizer):
    organizer.post("registration/", is_open="on", needs_approval="on", max_team_size=2)
    organizer.post("teams/", codes="")
    code = organizer.member("rival").team.code
    client, page = register(organizer, "one", code=code)
    assert ("yet to approve" in page.text, client.get(organizer.base).status_code) == (True, 404)
    assert "is full" in register(organizer, "two", code=code)[1].text
    declined, _ = register(organizer, "two")
    first, second = organizer.contest.applications.order_by("pk")
    organizer.post("registration/decide/", decline=second.pk, shown=[first.pk, second.pk])
    organizer.post("registration/decide/", shown=[first.pk, second.pk])
    assert [c.get(organizer.base).status_code for c in (client, declined)] == [200, 404]
    assert organizer.member("one").team.name == "Otters"


def test_with_registration_closed_the_contest_does_not_exist(organizer):
    organizer.post("registration/")
    closed, absent = register(organizer, "one")[1], Client().post("/contests/absent/join/")
    token = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')  # each page has its own
    assert (closed.status_code, token.sub("", closed.text)) == (404, token.sub("", absent.text))


def test_one_account_joins_many_contests_and_its_username_is_its_own(organizer, install):
    client, _ = register(organizer, "one")
    other = Organizer(install())
    other.post("registration/", is_open="on")
    assert "is taken" in register(other, "ONE")[1].text
    assert "is taken in this contest" in register(other, "judge")[1].text
    client.post(other.base + "join/")
    assert whose(client).memberships.count() == 2


def test_no_organizer_gets_into_an_account_that_is_its_owners(organizer):
    owner = own_account(email="owner@example.org")
    client = client_of(owner)
    client.post(organizer.base + "join/")
    person = f"people/{organizer.member('owner').pk}/"
    for path in ("people/links/", "people/revoke/", person + "token/"):
        assert organizer.post(path, username="owner").status_code == 403
    organizer.post("people/links/")
    organizer.post("people/", do="slips", ticked=[organizer.member("owner").pk])
    organizer.post(person, role="observer", name="Changed", email="organizer@example.org")
    organizer.load("username,name,email\nowner,Changed,organizer@example.org\n")
    owner.refresh_from_db()
    assert (owner.name, owner.email, whose(client)) == ("Owner", "owner@example.org", owner)
    assert organizer.member("owner").role == "observer"
    assert not Credential.objects.filter(user=owner)
    assert "owner@example.org" not in organizer.get("people/roster.csv").text


def test_a_roster_does_not_promote_a_stranger_who_took_a_judges_username(organizer):
    register(organizer, "judge2")
    page = organizer.press(organizer.preview("username,role\njudge2,judge\n"), "import")
    assert "account of their own" in page.text
    assert organizer.member("judge2").role == "solver"


def test_tries_from_one_network_are_limited(organizer, monkeypatch):
    monkeypatch.setattr(registration, "_TRIES", dataclasses.replace(registration._TRIES, most=2))
    statuses = [register(organizer, "one", code="wrong")[1].status_code for _ in range(3)]
    assert statuses == [200, 200, 429]
