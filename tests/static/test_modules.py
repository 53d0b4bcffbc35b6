"""Runs the unit tests of the browser's modules, and weighs the solving page's script."""

import gzip
import re

import pytest
from django.conf import settings
from django.test import Client

from competition.views.scripts import catalog_urls, minified, modules_of
from tests.static.node import SCRIPTS, assert_units_pass


def test_the_modules_pass_their_unit_tests():
    assert_units_pass("*.test.js")


def test_the_first_load_and_the_desk_reach_every_file_of_their_folders():
    """So no import is overlooked, by the page's preloads or by the scales below."""
    folders = ("board", "desk", "sync", "team", "view")
    own = {f"js/{name}/{path.name}" for name in folders for path in (SCRIPTS / name).iterdir()}
    reached = modules_of("js/solve.js") | modules_of("js/desk/desk.js")
    assert own - reached == {"js/board/scene.js"}  # which holds only types


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES])
def test_the_solving_page_loads_under_80_kb_of_gzipped_script(language):
    """tests/browser/test_weight.py counts the same in a browser."""
    paths = modules_of("js/solve.js") | modules_of("js/desk/desk.js")
    urls = [settings.STATIC_URL + path for path in paths]
    urls += [] if language == "en" else [catalog_urls(plain=True)[language]]
    browser = Client(headers={"Accept-Encoding": "gzip"})
    replies = [browser.get(url, secure=True) for url in urls]
    assert all(r.status_code == 200 and "immutable" in r["Cache-Control"] for r in replies)
    assert sum(len(reply.content) for reply in replies) < 80_000


def test_a_script_is_sent_without_comments_and_keeps_its_strings():
    script = b'/**\n * A.\n */\nf("//  a", /** @type {C} */ (c), `/* ${b} */`); // D.\n'
    assert minified(script) == b'f("//  a",(c),`/* ${b} */`);'


def test_no_template_literal_is_inside_another_where_the_minifier_would_misread_it():
    for path in SCRIPTS.rglob("*.js"):
        assert re.findall(r"\$\{(?:[^{}]|\{[^{}]*\})*`", path.read_text("utf-8")) == [], path


@pytest.mark.parametrize("headers", [{}, {"Range": "bytes=0-9"}, {"Accept-Encoding": "gzip"}])
def test_a_script_is_sent_whole_with_its_true_length(headers):
    url, browser = f"{settings.STATIC_URL}js/solve.js", Client(headers=headers)
    reply = browser.get(url, secure=True)
    script = gzip.decompress(reply.content) if "Accept-Encoding" in headers else reply.content
    assert script == minified((SCRIPTS / "solve.js").read_bytes())
    assert reply["Vary"] == "Accept-Encoding"
    assert browser.head(url, secure=True)["Content-Length"] == str(len(reply.content))
