"""Runs the unit tests of the browser's modules, and weighs the solving page's script."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest
from django.conf import settings
from django.test import Client

from competition.views.scripts import catalog_urls, modules_of, without_comments

HERE = Path(__file__).parent
SCRIPTS = HERE.parents[1] / "static" / "js"


def node() -> str:
    """The system's Node, or else the one that Playwright's package brings."""
    bundled = Path(playwright.__file__).parent / "driver"
    found = shutil.which("node") or shutil.which("node", path=bundled)
    assert found, f"there is no Node on the path or in {bundled}"
    return found


def test_the_modules_pass_their_unit_tests():
    files = sorted(HERE.glob("*.test.js"))
    done = subprocess.run([node(), "--test", *files], capture_output=True, encoding="utf-8")
    assert files
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_first_load_and_the_desk_reach_every_file_of_their_folders():
    """So no import is overlooked, by the page's preloads or by the scales below."""
    folders = ("board", "desk", "sync", "team", "view")
    own = {f"js/{name}/{path.name}" for name in folders for path in (SCRIPTS / name).iterdir()}
    reached = modules_of("js/solve.js") | modules_of("js/desk/desk.js")
    assert own - reached == {"js/board/scene.js"}  # which holds only types


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES])
def test_the_solving_page_first_loads_under_80_kb_of_gzipped_script(language):
    urls = [settings.STATIC_URL + path for path in modules_of("js/solve.js")]
    urls += [] if language == "en" else [catalog_urls()[language]]
    browser = Client(headers={"Accept-Encoding": "gzip"})
    replies = [browser.get(url, secure=True) for url in urls]
    assert all(r.status_code == 200 and "immutable" in r["Cache-Control"] for r in replies)
    assert sum(len(reply.content) for reply in replies) < 80_000


def test_a_script_is_sent_without_comments_and_keeps_its_line_numbers():
    script = b'/**\n * A.\n */\n  // B.\nf("//", /** @type {C} */ (c)); // D.\n/** E. */ g();\n'
    kept = b'f("//", /** @type {C} */ (c)); // D.\n/** E. */ g();\n'
    assert without_comments(script) == b"\n" * 4 + kept


def test_no_string_spans_lines_where_a_part_of_it_could_pass_for_a_comment():
    for path in SCRIPTS.rglob("*.js"):
        lines = without_comments(path.read_bytes()).splitlines()
        assert [line for line in lines if line.count(b"`") % 2] == [], path


@pytest.mark.parametrize("headers", [{}, {"Range": "bytes=0-9"}])
def test_a_script_is_sent_whole_with_its_true_length(headers):
    url, browser = f"{settings.STATIC_URL}js/solve.js", Client(headers=headers)
    sent = without_comments((SCRIPTS / "solve.js").read_bytes())
    assert browser.get(url, secure=True).content == sent
    assert browser.head(url, secure=True)["Content-Length"] == str(len(sent))
