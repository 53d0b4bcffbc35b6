from contextlib import closing
from itertools import product
from random import Random

import pytest

import solvers
from solvers.checking import violations
from solvers.grids.hexagonal import HexGrid
from solvers.notation.reading import answer_of
from solvers.sat import spread
from solvers.solving import answers
from tests.solvers.catalog.areas_boards import TINY
from tests.solvers.catalog.drawn import broken, load, marks


def puzzle_of(slug, cells, extra=""):
    return load(slug, extra, cells=cells)


def every_solution(puzzle):
    with closing(answers(puzzle)) as search:
        return sorted(sorted(values.items()) for answer in search for values in answer.values())


@pytest.mark.parametrize(
    ("slug", "cells", "picture", "rules"),
    [
        ("nurikabe", "2../.../..1", "..#/###/##.", {"full-vertex"}),
        ("nurikabe", "2../.../..1", "..#/###/.#.", {"one-clue"}),
        ("nurikabe", "2../.../?.1", "..#/###/.#.", set()),
        ("nurikabe", "3../.../?.1", "..#/###/.#.", {"area-size"}),
        ("nurikabe", "?.?", "...", {"one-clue"}),
        ("nurikabe", ".1.", "#.#", {"connected"}),
        ("nurikabe", "1.", "##", {"entries"}),
        ("tapa", ".../.8./...", "###/#.#/###", set()),
        ("tapa", ".../.?./...", ".../.../...", set()),
        ("tapa", ". . ./. ?,? ./. . .", "##./.../...", {"ring"}),
        ("tapa", ". 1,1 ./. . .", "#.#/...", {"connected"}),
        ("tapa", ". 2 ./. . .", "#.#/...", {"connected", "ring"}),
        ("tapa", ". . . ./. 3,1 . ./. . . .", "####/...#/..##", set()),
        ("tapa", ". . . ./. 1,3 . ./. . . .", "####/...#/..##", set()),
        ("kurotto", "3./..", ".#/##", set()),
        ("kurotto", "6./..", ".#/##", {"areas-beside"}),
        ("kurotto", "0./..", "../.#", set()),
        ("kurotto", "?./..", "../.#", {"areas-beside"}),
        ("kurotto", "o./..", "../.#", set()),
        ("kurodoko", "4../.../...", "..#/.../...", set()),
        ("kurodoko", "3../.../...", "..#/.../...", {"sight"}),
        ("kurodoko", "1../.../...", ".#./#../...", {"connected"}),
        ("canal-view", "2../...", ".##/...", set()),
        ("canal-view", "1../...", "..#/...", {"sight"}),
        ("canal-view", "0../...", "..#/...", set()),
        ("nurimisaki", "3../..o", ".../##.", set()),
        ("nurimisaki", "3../...", ".../##.", {"dead-end"}),
        ("nurimisaki", "3.o/..o", ".../##.", {"dead-end"}),
        ("nurimisaki", "../..", "../..", {"full-vertex"}),
        ("cave", "3./..", "##/#.", set()),
        ("cave", "3./..", "../.#", set()),
        ("yin-yang", "b./.w", ".#/..", set()),
        ("yin-yang", "b./.b", "../..", {"connected"}),
        ("yin-yang", "b./.w", "../.#", {"entries"}),
        ("snake", "b../.../...", "###/..#/###", set()),
        ("snake", "w../.../...", "###/..#/###", {"dead-end"}),
        ("snake", ".../.../...", "###/#.#/##.", {"snake-touching"}),
        ("snake", ".../.../...", "###/#.#/###", {"snake"}),
        ("snake", ".../.../...", "###/.#./...", {"snake"}),
        ("snake", ".../.../...", "#../.../...", {"snake"}),
        ("hitori", "11/2.", "#./..", set()),
        ("hitori", "11/2.", "../.#", {"repeat"}),
        ("hitori", "??/2.", "../.#", set()),
    ],
)
def test_a_board_breaks_exactly_these_rules(slug, cells, picture, rules):
    assert broken(puzzle_of(slug, cells), picture) == rules


def test_a_cave_has_no_hole_and_does_not_touch_itself_at_a_corner():
    puzzle = puzzle_of("cave", ".?./.../...")
    assert broken(puzzle, "###/#.#/#.#") == set()
    assert broken(puzzle, "###/#.#/###")
    assert broken(puzzle, "###/#.#/##.")


def test_the_solver_finds_every_cave_that_some_shading_outlines():
    puzzle = puzzle_of("cave", "?../.../...")
    expected = []
    for signs in map("".join, product(".#", repeat=8)):
        answer = answer_of(puzzle, solvers.Marks(marks(f"#{signs[:2]}/{signs[2:5]}/{signs[5:]}")))
        if not any(violations(puzzle, answer)):
            expected.append(sorted(answer["edges"].items()))
    assert len(expected) > 50
    assert every_solution(puzzle) == sorted(expected)


@pytest.mark.parametrize("slug", ["nurikabe", "nurikabe-hexagonal", "kurotto"])
def test_counting_an_area_allows_the_same_answers_as_listing_its_shapes(slug, monkeypatch):
    puzzles = [solvers.load(TINY[slug](Random(seed))) for seed in range(200)]
    puzzles = [puzzle for puzzle in puzzles if len(puzzle.givens) > 1]
    listed = list(map(every_solution, puzzles))
    monkeypatch.setattr(spread, "_LARGEST_LISTED", 0)
    assert list(map(every_solution, puzzles)) == listed
    assert sum(map(bool, listed)) >= 5


def test_an_island_may_be_as_large_as_the_board():
    puzzle = puzzle_of("nurikabe", "/".join(["36 . . . . .", *[". . . . . ."] * 5]))
    assert solvers.solve(puzzle).status == "unique"


@pytest.mark.parametrize("slug", ["nurikabe", "tapa", "kurodoko", "kurotto", "canal-view", "cave"])
def test_a_number_that_cannot_fit_has_no_solution(slug):
    assert solvers.solve(puzzle_of(slug, "2000000000 ./. .")).status == "none"


@pytest.mark.parametrize("slug", TINY)
def test_a_board_of_one_empty_cell_gets_a_status(slug):
    puzzle = solvers.load(f"format = 1\ngenre = '{slug}'\nrows = 1\ncolumns = 1")
    assert solvers.solve(puzzle).status != "unknown"


def test_three_shaded_hexagons_may_not_meet():
    puzzle = puzzle_of("tapa-hexagonal", "./../...", "outline = 'triangle'")
    assert broken(puzzle, "#/##/...") == {"full-vertex"}
    assert broken(puzzle, "#/#./#..") == set()


@pytest.mark.parametrize(
    ("outline", "rows", "lanes"),
    [("triangle", 4, [1, 2, 3, 4]), ("hexagon", 5, [3, 4, 5, 4, 3])],
)
def test_a_board_of_hexagons_is_alike_in_all_three_directions(outline, rows, lanes):
    grid = HexGrid.read({"rows": rows, "outline": outline})
    assert list(map(len, grid.table)) == lanes
    assert len(grid.outlines) == 1
    for side in grid.sides.values():
        assert sorted(len(lane.cells) for lane in side) == sorted(lanes)


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("rows = 3\noutline = 'star'", "is no outline"),
        ("rows = 3\noutline = ['hexagon']", "is no outline"),
        ("rows = 4\noutline = 'hexagon'", "odd number of rows"),
        ("rows = 5\ncolumns = 2\noutline = 'hexagon'", "more than 2 columns"),
        ("rows = 3\ncolumns = 4\noutline = 'triangle'", "as many columns as rows"),
        ("outline = 'triangle'", "number of rows is missing"),
        ("rows = 1\ncolumns = 1\ncells = '1,1,1,1,1'", "no clue of this genre"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(lines, complaint):
    with pytest.raises(solvers.PuzzleError, match=complaint):
        solvers.load(f"format = 1\ngenre = 'tapa-hexagonal'\n{lines}")


SOME_SHADED = "options = ['some-shaded']"


@pytest.mark.parametrize(
    ("link", "slug", "cells", "extra"),
    [
        ("nurikabe/3/2/2i.g", "nurikabe", "2../.?.", ""),
        ("tapa/3/2/a99gbl.0", "tapa", "1,3 1,1,1,1 ./1,1,1 ? 0", SOME_SHADED),
        ("kurodoko/3/2/3i.g", "kurodoko", "3../.o.", SOME_SHADED),
        ("kurotto/3/2/0i.g", "kurotto", "0../.o.", SOME_SHADED),
        ("canal/3/2/2i.g", "canal-view", "2../.o.", ""),
        ("nurimisaki/3/2/3j.", "nurimisaki", "3../..o", ""),
        ("bag/3/2/3i.g", "cave", "3../.?.", ""),
        ("yinyang/3/2/i1", "yin-yang", "b../..w", ""),
        ("snake/3/2/i1g1h3", "snake", "b../..w", "[outside]\ntop = ['', 1, '']\nleft = ['', 3]"),
        ("hitori/3/2/1a.-10@2", "hitori", "1 10 ./36 ? 2", SOME_SHADED),
    ],
)
def test_a_link_gives_the_puzzle_of_this_file(link, slug, cells, extra):
    assert solvers.load(f"https://puzz.link/p?{link}") == puzzle_of(slug, cells, extra)


def test_a_creek_has_its_clues_on_vertices():
    puzzle = solvers.load("https://puzz.link/p?creek/2/1/b.5")
    assert "vertices = '''\n1 . .\no 0 .\n'''" in solvers.dump(puzzle)
    assert broken(puzzle, "#.") == {"shaded-count"}


def test_an_empty_board_is_an_answer_unless_the_option_says_otherwise():
    assert broken(puzzle_of("hitori", "12"), "..") == set()
    strict = puzzle_of("hitori", "12", SOME_SHADED)
    assert broken(strict, "..") == {"shaded-count"}
    assert "At least one cell is shaded." in strict.genre.rules_text


def test_a_saved_snake_has_its_circles_and_marks_in_one_table():
    text = "pzprv3\nsnake\n1\n3\n. . c1 .\n. 6 4 8\n"
    assert solvers.load(text) == puzzle_of("snake", "b..", "[outside]\ntop = ['', 1, '']")
    saved = {("shade", "r1c1", 1), ("shade", "r1c2", 1), ("shade", "r1c3", 0)}
    assert set(solvers.load_marks(text)) == saved
    with pytest.raises(solvers.PuzzleError, match="no cell of a Snake"):
        solvers.load(text.replace("8", "3"))


def test_light_and_shadow_has_one_circle_in_every_area_of_either_colour():
    puzzle = puzzle_of("light-and-shadow", "b2 . . w")
    assert broken(puzzle, ".#..") == set()
    assert broken(puzzle, "..#.") == {"area-size", "one-clue"}
