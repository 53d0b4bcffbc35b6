import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from competition.models import Credential
from competition.services.enrolling import accounts
from tests.support.people import PASSWORD, own_account, whose


def account(contest, username="teammate1"):
    return contest.accounts.get(username=username)


def link(user):
    return f"/enter/{accounts.issue([user], Credential.Kind.LINK)[0]}/"


def signed_in(user):
    client = Client()
    client.get(link(user))
    return client


def sign_in(password=PASSWORD, address="10.0.0.1", path="/sign-in/", **fields):
    client = Client(REMOTE_ADDR=address)
    return client, client.post(path, {"username": " TeamMate1", "password": password, **fields})


@pytest.fixture
def contest(install):
    contest = install()
    accounts.set_password(account(contest), PASSWORD)
    return contest


def test_a_link_may_be_typed_with_the_gaps_that_its_slip_shows(contest, client):
    path = link(account(contest))
    assert client.get(f"{path[:11]} {path[11:15]} {path[15:]}").url == "/"


def test_a_link_signs_in_until_it_expires_and_is_no_token(contest, client):
    path = link(account(contest))
    assert client.get(path, follow=True).redirect_chain[-1][0] == f"/contests/{contest.slug}/"
    as_token = {"Authorization": f"Token {path.split('/')[2]}"}
    assert Client().get(f"/api/v1/contests/{contest.slug}/", headers=as_token).status_code == 401
    Credential.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert Client().get(path).status_code == 404


def test_a_person_sets_a_password_and_signs_in_with_it(contest):
    rival = account(contest, "rival")
    client, elsewhere = signed_in(rival), signed_in(rival)
    for password, again, cause in [("short", "short", "too short"), (PASSWORD, "other", "differ")]:
        assert cause in client.post("/account/", {"password": password, "again": again}).text
    client.post("/account/", {"password": PASSWORD, "again": PASSWORD})
    assert (whose(client), whose(elsewhere)) == (rival, None)
    assert whose(sign_in(username="rival")[0]) == rival
    client.post("/sign-out/")
    assert whose(client) is None


def test_wrong_passwords_block_neither_the_link_nor_anyone_else(contest):
    user = account(contest)
    for _ in range(10):
        assert "do not match" in sign_in("guess")[1].text
    assert sign_in()[1].status_code == 429
    assert whose(signed_in(user)) == whose(sign_in(address="10.0.0.2")[0]) == user
    assert sign_in(username="rival")[1].status_code == 200


def test_two_contests_can_each_have_a_username(contest, install):
    twin = account(install())
    accounts.set_password(twin, "another password")
    assert whose(sign_in("another password")[0]) == twin
    accounts.set_password(twin, PASSWORD)
    client, reply = sign_in()
    assert (whose(client), "several contests" in reply.text) == (None, True)
    assert whose(sign_in(contest=contest.slug)[0]) == account(contest)
    owner = own_account("teammate1")
    assert whose(sign_in(contest="*")[0]) == owner


@pytest.mark.parametrize(
    ("asked", "led"),
    [("/account/", "/account/"), ("//elsewhere.test/", "/"), ("http://elsewhere.test", "/")],
)
def test_signing_in_leads_on_within_the_site_only(contest, asked, led):
    assert sign_in(path=f"/sign-in/?next={asked}")[1].url == led


def test_revoking_ends_every_way_in_until_a_new_link_is_made(contest):
    user, organizer = account(contest), signed_in(account(contest, "organizer"))
    session, path = signed_in(user), link(user)
    token = {"Authorization": f"Token {accounts.issue([user], Credential.Kind.TOKEN)[0]}"}
    api, people = f"/api/v1/contests/{contest.slug}/", f"/contests/{contest.slug}/people/"
    assert Client().get(api, headers=token).status_code == 200

    organizer.post(people + "revoke/", {"username": "teammate1"})
    assert whose(session) is whose(sign_in()[0]) is None
    assert Client().get(path).status_code == 404
    assert Client().get(api, headers=token).status_code == 401

    page = organizer.post(people + "links/", {"username": "teammate1"}).text
    [fresh] = re.findall(r"/enter/\w+/", page)
    session.get(fresh)
    assert whose(session) == user


def test_an_organizer_gets_no_link_to_an_account_of_another_contest(contest, install):
    install(roster="username\nstranger\n")
    organizer = signed_in(account(contest, "organizer"))
    reply = organizer.post(f"/contests/{contest.slug}/people/links/", {"username": "stranger"})
    assert reply.status_code == 404
