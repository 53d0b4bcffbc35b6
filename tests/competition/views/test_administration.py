import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from competition.models import AuditEntry, Invitation, User
from competition.services.enrolling import administration
from tests.support.people import PASSWORD, PASSWORDS, client_of, own_account, whose


@pytest.fixture
def root(db):
    return own_account("root", administrator=True, may_create_contests=True)


def accept(link, username):
    return Client().post(link, {"name": "Someone", "username": username, **PASSWORDS})


def rights(username):
    return User.objects.values_list("may_create_contests", "administrator").get(username=username)


def printed(*command):
    out = io.StringIO()
    call_command(*command, stdout=out)
    return out.getvalue().strip()


def test_of_the_links_of_several_starts_one_makes_an_administrator_once(db):
    first, second = (f"/invitation/{administration.invite_first()}/" for _ in range(2))
    assert Client().get(first).status_code == 200
    assert accept(first, "root").status_code == 302
    assert rights("root") == (True, True)
    assert [accept(link, "late").status_code for link in (first, second)] == [404, 404]
    assert administration.invite_first() is None


def test_an_invitation_survives_a_taken_username_and_gives_only_what_it_says(root):
    link = client_of(root).post("/administration/", {"note": "A teacher"}).context["link"]
    assert "is taken" in accept(link, "Root").text
    accept(link, "teacher")
    assert rights("teacher") == (True, False)
    assert accept(link, "again").status_code == 404


def test_an_invitation_expires_or_is_withdrawn(root):
    client = client_of(root)
    links = [client.post("/administration/", {"note": n}).context["link"] for n in "ab"]
    client.post("/administration/withdraw/", {"invitation": Invitation.objects.get(note="a").pk})
    assert [Client().get(link).status_code for link in links] == [404, 200]
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert Client().get(links[1]).status_code == 404


def test_an_administrator_allows_and_disallows_but_enters_no_contest(root, install):
    client, contest = client_of(root), install()
    own_account("teacher")

    def give(username, given):
        return client.post("/administration/rights/", {"username": username, "rights": given})

    for given, held in [("administrator", (True, True)), ("creator", (True, False))]:
        give("teacher", given)
        assert rights("teacher") == held
    give("teacher", "none")
    assert rights("teacher") == (False, False)
    assert AuditEntry.objects.filter(actor=root, action="rights.set").count() == 3
    assert "lock yourself out" in give("root", "none").text
    assert "Invite them instead" in give("organizer", "creator").text
    assert client.get(f"/contests/{contest.slug}/").status_code == 404


def test_an_operator_lets_a_locked_out_administrator_back_in(root):
    link, client = printed("reset_password", "Root"), Client()
    client.post(link, {"password": "otters at dusk", "again": "otters at dusk"})
    assert whose(client) == root
    assert not whose(client).check_password(PASSWORD)
    own = client_of(own_account("second"))
    own.post(printed("administrator"))
    assert rights("second") == (True, True)
