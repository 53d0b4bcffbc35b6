import re

import pytest

import solvers
from solvers.catalog import example_path

pytestmark = pytest.mark.django_db


def listed(client, query=""):
    return set(re.findall(r'href="/genres/([\w-]+)/"', client.get("/genres/", {"q": query}).text))


def check(client, slug, body):
    return client.post(f"/genres/{slug}/check/", body, content_type="application/json")


def test_anyone_can_list_the_genres_and_search_their_names_and_rules(client):
    assert listed(client) == set(solvers.genres())
    assert listed(client, "STAR battle") == {"star-battle"}
    assert "minesweeper" in listed(client, "mines touch")
    assert listed(client, "<script>") == set()
    assert "<script>" not in client.get("/genres/", {"q": '"><script>'}).text
    assert client.get("/genres/chess/").status_code == 404


def test_each_genres_page_has_its_example_and_checks_it(client):
    for slug, genre in solvers.genres().items():
        assert f"/genres/{slug}/check/" in client.get(f"/genres/{slug}/").text
        solution = list(solvers.load_marks(example_path(genre)))
        assert check(client, slug, {"marks": solution}).json() == {
            "correct": True,
            "violations": [],
        }
        assert check(client, slug, {"marks": []}).json()["violations"]


def test_the_gallery_checks_no_puzzle_but_its_own(client):
    other = 'format = 1\ngenre = "minesweeper"\nrows = 1\ncolumns = 2\ncells = "1 ."'
    marks = [["symbol", "r1c2", "mine"]]
    assert solvers.check(solvers.load(other), solvers.Marks(marks)).correct
    body = {"marks": marks, "puzzle": other, "source": other}
    assert check(client, "minesweeper", body).json()["correct"] is False
    for body in ("[", [], {"marks": [["symbol", "r99c1", "mine"]]}, {"marks": 1}):
        assert check(client, "minesweeper", body).status_code == 400
