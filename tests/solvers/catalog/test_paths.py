"""The traps of each genre of paths, on boards small enough to read."""

from dataclasses import replace
from random import Random

import pytest

import solvers
from solvers.candidates import Candidates
from solvers.generation.sampling import searching
from solvers.rules.paths import EqualEnds, PathsBetweenClues
from solvers.solving import answers, search_answers
from tests.solvers.catalog.drawn import broken_in, file, status
from tests.solvers.catalog.routes import through
from tests.solvers.catalog.tiny import scattered


def test_a_double_bridge_is_double_all_the_way():
    assert broken_in("hashi", "2 . 2", through("11 12 13", count=2)) == set()
    assert broken_in("hashi", "2 . 1", through("11 12", count=2) + through("12 13")) == {"straight"}


def test_bridges_neither_turn_nor_cross():
    assert broken_in("hashi", "1 . / . 1", through("11 12 22")) == {"straight"}
    picture = "2 2 . / 2 . 1 / . 1 ."
    assert broken_in("hashi", picture, through("32 22 12 11 21 22 23")) == {"crossing"}
    assert status("hashi", picture) == "none"


def test_bridges_make_one_network():
    assert broken_in("hashi", "2 2 / 2 2", through("11 12", "21 22", count=2)) == {"connected"}
    assert status("hashi", "2 2 / 2 2") == "unique"


def test_numberlink_may_leave_cells_empty_and_run_beside_itself():
    assert broken_in("numberlink", "1 1 . / . . .", through("11 21 22 12")) == set()
    assert status("numberlink", "1 1 . / . . .") == "multiple"


def test_numberlink_allows_no_spare_loop_and_no_line_through_a_number():
    assert broken_in("numberlink", "1 . . / 1 . .", through("11 21", "12 13 23 22 12")) == {
        "no-loop"
    }
    assert broken_in("numberlink", "1 1 1", through("11 12 13")) == {"paths"}
    assert broken_in("numberlink", "1 . 2", through("11 12 13")) == {"equal-ends"}


def test_searching_taut_paths_gives_the_status_that_searching_all_paths_does():
    random, statuses = Random(1), set()
    for seed in range(24):
        puzzle = solvers.generate("numberlink", seed, 5, "easy") if seed % 2 else None
        rows = solvers.dump(puzzle).split("'''")[1].strip().splitlines() if puzzle else []
        pictures = [scattered(random, 4, 5, "112233")]
        if rows:  # a unique puzzle with room to spare along one side
            spare = random.choice([0, len(rows)])
            pictures = ["/".join([*rows[:spare], ". . . . .", *rows[spare:]]), "/".join(rows)]
        for picture in pictures:
            puzzle = solvers.load(file("numberlink", picture))
            plain = replace(puzzle.genre, rules=(PathsBetweenClues("number"), EqualEnds()))
            expected = solvers.solve(replace(puzzle, genre=plain)).status
            assert solvers.solve(puzzle).status == expected, picture
            statuses.add(expected)
    assert statuses == {"none", "unique", "multiple"}


def test_a_number_without_a_partner_is_refused_without_a_search():
    rows = [["."] * 12 for _ in range(12)]
    rows[2][2], rows[9][9], rows[2][9], rows[9][2] = "1123"
    puzzle = solvers.load(file("numberlink", "/".join(map(" ".join, rows))))
    plain = replace(puzzle.genre, rules=(PathsBetweenClues("number"), EqualEnds()))
    with searching(replace(puzzle, genre=plain)) as search:
        assert (search.find(), search.engine.conflicts) == (None, 0)
    assert status("numberlink", "1 ? / 2 ?") == "unique"


@pytest.mark.parametrize(
    ("slug", "clues"),
    [("hashi", ["1122??", "22333??", "22", "11"]), ("shirokuro-link", ["wwwbbb"])],
)
def test_deduction_about_spans_loses_no_solution_that_the_search_finds(slug, clues):
    random, counts = Random(1), set()
    for _ in range(80):
        puzzle = solvers.load(file(slug, scattered(random, 3, 3, random.choice(clues))))
        found, expected = (
            sorted(tuple(answer["lines"].values()) for answer in search)
            for search in (answers(puzzle), search_answers(puzzle, Candidates.of(puzzle)))
        )
        assert found == expected, solvers.dump(puzzle)
        counts.add(min(len(found), 2))
    assert counts == {0, 1, 2}


def test_a_shirokuro_link_is_straight_and_joins_unlike_circles():
    assert broken_in("shirokuro-link", "w . b / . . .", through("11 12 13")) == set()
    assert broken_in("shirokuro-link", "w . / . b", through("11 12 22")) == {"straight"}
    assert broken_in("shirokuro-link", "w w / b b", through("11 12", "21 22")) == {"unlike-ends"}
    assert broken_in("shirokuro-link", "w b w", through("11 12 13")) == {"paths"}


def slants(*rows):
    cells = ((f"r{y}c{x}", s) for y, row in enumerate(rows, 1) for x, s in enumerate(row, 1))
    return [("diagonal", cell, slant) for cell, slant in cells if slant != "."]


def test_slant_forbids_a_loop_of_any_size():
    blank = "/".join([". . . ."] * 4)
    assert broken_in("slant", blank, slants("/\\/", "\\\\\\", "/\\/"), "vertices") == {"no-loop"}
    assert broken_in("slant", blank, slants("/\\/", "\\\\\\", "/\\\\"), "vertices") == set()


def test_slant_needs_a_diagonal_in_every_cell():
    assert broken_in("slant", "1 . . / . . .", slants("\\."), "vertices") == {"entries"}
    assert broken_in("slant", "1 . . / . . .", slants("//"), "vertices") == {"diagonal-count"}


def test_a_wind_does_not_count_its_own_cell_or_join_two_black_cells():
    assert broken_in("four-winds", "1 . . 1", through("11 12", "13 14")) == set()
    assert broken_in("four-winds", "2 . . 2", through("11 12 13 14")) == {"crossing"}
    assert broken_in("four-winds", "# . / . .", through("21 11 12 22")) == {"straight", "covered"}


def test_a_question_mark_needs_a_wind_and_a_bare_black_cell_does_not():
    assert (status("four-winds", "1 . ?"), status("four-winds", "1 . #")) == ("none", "unique")


@pytest.mark.parametrize("slug", ["hashi", "numberlink", "shirokuro-link", "four-winds"])
def test_a_board_without_clues_has_no_solution(slug):
    assert status(slug, ".") == status(slug, ". . / . .") == "none"


@pytest.mark.parametrize("slug", ["hashi", "numberlink", "four-winds"])
def test_a_huge_number_gives_a_status(slug):
    assert status(slug, "2147483647 . / 1 .") == "none"


@pytest.mark.parametrize(("slug", "word"), [("hashi", "w"), ("shirokuro-link", "3")])
def test_another_genres_clue_is_refused_with_its_place(slug, word):
    with pytest.raises(solvers.PuzzleError, match="r1c2"):
        solvers.load(file(slug, f". {word}"))


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("hashi/3/2/2g.h1", file("hashi", "2 . ? / . . 1")),
        ("numlin/3/2/1g-10-10g1", file("numberlink", "1 . 16 / 16 . 1")),
        ("wblink/3/2/bi", file("shirokuro-link", "w . b / b . .")),
        ("gokigen/2/1/b.7", file("slant", "1 . . / . 2 .", "vertices")),
    ],
)
def test_a_link_gives_its_puzzle(link, text):
    assert solvers.load(f"https://puzz.link/p?{link}") == solvers.load(text)


def test_a_saved_slant_has_its_diagonals():
    saved = "pzprv3\ngokigen\n1\n2\n1 . .\n. 2 .\n1 2\n"
    assert solvers.load_marks(saved) == solvers.Marks(slants("\\/"))
