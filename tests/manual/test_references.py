"""What the manual points at is there, and what is public is in the manual."""

import re
from functools import cache
from itertools import chain

import pytest
from django.urls import get_resolver

import solvers
from tests.manual import genre_list
from tests.manual.pages import PAGES, anchors, links, spans
from tests.support.site import PROJECT

FOLDERS = ("benchmarks", "competition", "fixtures", "scripts", "solvers", "static", "templates")
SOURCE = (".py", ".js", ".html")
API = "docs/reference/api.md"


@cache
def paths():
    found = chain(*((PROJECT / top).rglob("*") for top in (*FOLDERS, "tests", "docs", ".ci")))
    return [path for path in found if "__pycache__" not in path.parts]


@cache
def code():
    files = [p for p in paths() if p.suffix in SOURCE or p.parent.name == "scripts"]
    return "\n".join(p.read_text("utf-8") for p in [*files, PROJECT / "docker-compose.yml"])


def target(page, link):
    path, _, anchor = link.partition("#")
    file = ((PROJECT / page).parent / path).resolve() if path else PROJECT / page
    return file.relative_to(PROJECT).as_posix(), anchor


def targets(page):
    return [target(page, link) for link in links(page) if not link.startswith("https://")]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_to_headings_that_stand_once(page):
    assert len(set(anchors(page))) == len(anchors(page))
    assert [
        (file, anchor)
        for file, anchor in targets(page)
        if not (PROJECT / file).is_file() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in targets("README.md")} == {"README.md"}


def test_pages_that_the_code_names_exist():
    assert set(re.findall(r"docs/[\w/-]+\.md", code())) - set(PAGES) == set()


def test_files_that_the_manual_names_exist():
    """A file may be named by the end of its path."""
    tops = tuple(f"{top}/" for top in (*FOLDERS, "tests", "docs", "services", "exchange"))
    words = {span.split()[0] for span in spans() if not re.search(r"[<*]", span)}
    named = {word for word in words if word.startswith(tops) or word.endswith(SOURCE)}
    there = [path.as_posix() for path in (*paths(), *PROJECT.iterdir())]
    assert len(named) > 50
    assert {n for n in named if not any(p.endswith(f"/{n.rstrip('/')}") for p in there)} == set()


def test_the_manual_and_the_code_have_the_same_variables():
    def variables(text):
        return set(re.findall(r"\bPUZZLEHALL_[A-Z_]+", text))

    manual = "\n".join((PROJECT / page).read_text("utf-8") for page in PAGES)
    assert variables(manual) == variables(code())


def documented_routes():
    """Each as a method and a path. One like `close/` replaces the end of the route before it."""
    text = (PROJECT / API).read_text("utf-8")
    cells = re.findall(r"^\| (`(?:GET|POST).*?) \| ", text, re.M)
    short = {
        "X": ["E/puzzles/{}", "E/bonus"],
        "E": ["R/entrants/{}"],
        "P": ["R/puzzles/{}"],
        "R": ["C/rounds/{}"],
        "C": ["contests/{}"],
    }

    def spelled(path):
        letter, _, rest = path.partition("/")
        if letter not in short:
            return [re.sub(r"{\w+}", "{}", path)]
        return [each for start in short[letter] for each in spelled(f"{start}/{rest}")]

    for cell in cells:
        methods, path = [], ""
        for span in re.findall(r"`(.*?)`", cell):
            method, end = re.match(r"(GET|POST|DELETE)? ?([^?]*)", span).groups()
            if method:
                methods = [*([] if path else methods), method]
            if end:
                path = end if end[0] in short else re.sub(r"[^/]+/?$", end, path)
                yield from ((each, route) for each in methods for route in spelled(path))


def test_the_manual_and_the_api_have_the_same_routes():
    (api,) = (url for url in get_resolver().url_patterns if str(url.pattern) == "api/v1/")
    offered = {
        (method.upper(), re.sub(r"<.*?>", "{}", str(url.pattern)))
        for url in api.url_patterns
        for method in ("get", "post", "put", "patch", "delete")
        if hasattr(url.callback.cls, method)
    }
    # The text tells of these, and the tables do not.
    offered = {(m, path) for m, path in offered if not re.search(r"^schema/|/cop(y|ies)/", path)}
    assert {(m, re.sub(r"\.(csv|xlsx)$", ".{}", p)) for m, p in documented_routes()} == offered


def test_the_list_of_genres_is_what_scripts_genres_writes():
    assert genre_list.PAGE.read_text("utf-8") == genre_list.text(), "Run scripts/genres."


def test_the_readme_counts_the_genres():
    assert f"[{len(solvers.genres())} genres]" in (PROJECT / "README.md").read_text("utf-8")


def test_every_option_of_a_genre_is_explained():
    options = {option for genre in solvers.genres().values() for option in genre.options}
    assert options - set(spans("docs/reference/formats.md")) == set()
