"""The environment, proxies, headers and logs."""

import json
import logging
import sys

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from competition import environment, folders, logs
from competition.serving import proxy
from tests.support.people import Organizer


@pytest.mark.parametrize(
    ("variables", "read", "message"),
    [
        ({"DATABASE_URL": "postgres://u:hunter2@db/x"}, environment.servers, "both"),
        ({"DATABASE_URL": "mysql://u:hunter2@db/x"}, environment.servers, "DATABASE_URL must"),
        ({"REDIS_URL": "redis://:hunter2/a@r:6379"}, environment.servers, "REDIS_URL must"),
        ({"PUZZLEHALL_URL": "hall.test"}, environment.site_url, "like https://"),
        ({"PUZZLEHALL_URL": "https://hall.test/hall"}, environment.site_url, "no path"),
        ({"PUZZLEHALL_PROXIES": "yes"}, lambda: environment.proxies(0), "a number"),
        ({"PUZZLEHALL_SECRET_KEY": "hunter2"}, environment.secret_key, "at least 50"),
    ],
)
def test_a_mistaken_variable_is_named_and_not_quoted(monkeypatch, variables, read, message):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=message) as refusal:
        read()
    assert "hunter2" not in str(refusal.value)


def test_the_url_becomes_an_origin_and_a_database_keeps_its_options(monkeypatch):
    monkeypatch.setenv("PUZZLEHALL_URL", "HTTPS://Hall.Test:443/ ")
    assert environment.site_url() == "https://hall.test"
    options = environment.postgres("postgres://u:p@db/x?sslmode=require")["OPTIONS"]
    assert (options["sslmode"], options["pool"]["max_size"]) == ("require", 16)


def test_machines_with_folders_of_their_own_share_a_key_that_is_set(monkeypatch, tmp_path):
    monkeypatch.setenv("PUZZLEHALL_SECRET_KEY", key := "0123456789" * 5)
    assert [folders.secret_key(tmp_path / name) for name in "ab"] == [key, key]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "client"),
    [
        (0, ["203.0.113.7"], "10.0.0.2"),
        (1, ["203.0.113.7"], "203.0.113.7"),
        (1, ["198.51.100.1, 203.0.113.7"], "203.0.113.7"),
        (1, ["198.51.100.1", "2001:DB8::1"], "2001:db8::1"),
        (2, ["198.51.100.1, 203.0.113.7, 10.0.0.3"], "203.0.113.7"),
        (2, ["203.0.113.7"], "10.0.0.2"),
        (1, ["unknown"], "10.0.0.2"),
        (1, [], "10.0.0.2"),
    ],
)
def test_a_client_cannot_choose_its_own_address(proxies, forwarded, client):
    headers = [(b"x-forwarded-for", line.encode()) for line in forwarded]
    headers.append((b"x-forwarded-proto", b"https"))
    scope = {"type": "http", "scheme": "http", "client": ("10.0.0.2", 9), "headers": headers}
    proxy.see_through(scope, proxies)
    assert (scope["client"][0], scope["scheme"]) == (client, "https" if proxies else "http")


def test_pages_allow_no_inline_script_no_other_host_and_no_frame(db, client):
    for path in ("/sign-in/", "/nowhere/", "/api/v1/contests/x/"):
        headers = client.get(path).headers
        policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
        assert set(" ".join(policy.values()).split()) == {"'self'", "'none'", "data:"}
        assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
        assert headers["Referrer-Policy"] == "same-origin"


def test_nul_in_what_is_looked_up_is_the_senders_mistake(install, client):
    assert Organizer(install()).get("people/?q=a%00").status_code == 400
    reply = client.get("/account/", headers={"Cookie": r'sessionid="abcdefgh\000"'})
    assert reply.status_code == (400 if settings.PRODUCTION else 302)


@pytest.mark.parametrize("form", [logs.Plain, logs.Structured])
def test_no_secret_gets_into_a_log_even_by_a_traceback(form, monkeypatch):
    monkeypatch.setenv("PUZZLEHALL_SMTP_URL", "smtp://mailer:grey%20heron@mail.test")
    token, link = "0123456789abcdef" * 2, "/enter/0123 mist yped/"
    said = f"{link} Token {token} redis://:a@b@r:6379 grey heron {settings.SECRET_KEY}"
    try:
        raise ValueError(said)
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "%s", (said,), sys.exc_info())
    line = form().format(record)
    clean = "/enter/[hidden]/ Token [hidden] redis://[hidden]@r:6379 [hidden] [hidden]"
    assert line.count(clean) == 2
    if form is logs.Structured:
        assert json.loads(line)["level"] == "ERROR"
