import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from competition.mail import server_settings
from competition.models import Credential
from competition.services.enrolling import accounts, resets
from tests.support.people import PASSWORD, client_of, own_account, whose

NEW = {"password": "otters at dusk", "again": "otters at dusk"}


@pytest.fixture
def owner(db, settings):
    settings.EMAIL_HOST, settings.SITE_URL = "localhost", "https://hall.test"
    return own_account(email="owner@example.org")


def ask(email, **options):
    reply = Client().post("/reset/", {"email": email}, **options)
    resets._postman.submit(int).result()
    return reply


def test_a_mailed_link_ignores_the_host_header_works_once_and_ends_other_ways_in(
    owner, settings, mailoutbox
):
    settings.ALLOWED_HOSTS = ["*"]
    elsewhere, [token] = client_of(owner), accounts.issue([owner], Credential.Kind.TOKEN)
    ask("OWNER@example.org", headers={"Host": "elsewhere.test"})
    [message] = mailoutbox
    [path] = re.findall(r"https://hall\.test(/reset/\w+/)", message.body)
    assert (message.to, "elsewhere" in message.body) == (["owner@example.org"], False)
    assert Client().get(path.replace("reset", "enter")).status_code == 404
    client = Client()
    assert (client.get(path).status_code, whose(client)) == (200, None)
    client.post(path, NEW)
    assert (whose(client), whose(elsewhere)) == (owner, None)
    assert accounts.holder_of(token, Credential.Kind.TOKEN) is None
    assert Client().post(path, NEW).status_code == 404


def test_known_and_unknown_addresses_get_the_same_replies(owner, mailoutbox):
    def replies(email):
        found = [ask(email) for _ in range(4)]
        return [(r.status_code, re.sub(r'value="[^"]*"', "", r.text)) for r in found]

    known = replies("owner@example.org")
    assert known == replies("absent@example.org")
    assert ([status for status, _ in known], len(mailoutbox)) == ([200, 200, 200, 429], 3)


def test_email_does_not_undo_a_revocation(owner, install, mailoutbox):
    user = install(roster="username,email\nsolver,solver@example.org\n").accounts.get()
    accounts.set_password(user, PASSWORD)
    ask("solver@example.org")
    accounts.revoke(user, owner)
    ask("solver@example.org")
    [message] = mailoutbox
    assert Client().get(re.search(r"/reset/\w+/", message.body)[0]).status_code == 404


def test_with_no_public_address_nothing_is_mailed(owner, settings, mailoutbox):
    settings.SITE_URL = ""
    assert ("Email me" in ask("owner@example.org").text, mailoutbox) == (False, [])


def test_an_open_browser_is_not_enough_to_take_an_account(owner):
    client, details = client_of(owner), {"details-name": "New", "details-email": "x@example.org"}
    client.post("/account/", NEW | {"present": "a guess"})
    client.post("/account/details/", details | {"details-present": "a guess"})
    client.post("/account/delete/", {"leaving-present": "a guess"})
    assert (whose(client).check_password(PASSWORD), whose(client).email) == (True, owner.email)
    client.post("/account/details/", details | {"details-present": PASSWORD})
    client.post("/account/", NEW | {"present": PASSWORD})
    assert (whose(client).check_password(PASSWORD), whose(client).name) == (False, "New")


def test_a_mail_server_is_named_by_its_address():
    found = server_settings("smtp://me%40hall.test:p%2Fw@mail.test")
    assert list(found.values()) == ["mail.test", 587, "me@hall.test", "p/w", True, False]
    for bad in ("mail.test:25", "http://mail.test:25", "smtp://mail.test:port"):
        with pytest.raises(ImproperlyConfigured, match="PUZZLEHALL_SMTP_URL"):
            server_settings(bad)
