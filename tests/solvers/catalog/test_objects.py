"""Each wrong board breaks one sentence of its rules. An empty set means that a board is right."""

import pytest

import solvers
from solvers.notation.dominoes import OutlinedDominoes
from solvers.notation.reading import answer_of
from tests.solvers.catalog.drawn import broken, load, marks, parted
from tests.solvers.catalog.objects_boards import STARS

COLOURS = {"b": "black", "w": "white"}
SIGNS = {"+": "+", "-": "-"}


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        ("b.../....", "bbww/....", set()),
        ("..../....", "bbbb/....", {"pairs"}),
        ("..../....", "bbw./....", {"pairs"}),
        ("..../....", "bb../..bb", {"connected"}),
        ("..../....", "bb../ww..", {"full-vertex"}),
        ("w.../....", "bb../....", {"entries", "pairs"}),
        ("ww../....", "bb../....", {"entries"}),
    ],
)
def test_domino_domino(cells, board, rules):
    assert broken(load("domino-domino", cells=cells), marks(board, COLOURS)) == rules


@pytest.mark.parametrize(
    ("cells", "labels", "right"),
    [
        ("b..../.....", "1122./.....", True),
        ("b.b../.....", "1122./.....", False),
        ("b..../.....", "1111./.....", False),
        ("b..../....w", "1122./.....", False),
        (".w../....", "1223/1..3", True),  # the gap of two cells is no domino
        (".w../.b..", "1223/1..3", False),
    ],
)
def test_outlines_alone_are_an_answer_if_colours_can_be_found_for_them(cells, labels, right):
    assert (not broken(load("domino-domino", cells=cells), parted(labels))) == right


@pytest.mark.parametrize("seed", range(3))
def test_the_outlines_of_a_crowded_board_read_as_its_colours(seed):
    puzzle = solvers.generate("domino-domino", seed, size=6, difficulty="easy")
    [solution] = solvers.solve(puzzle).solutions
    drawn = OutlinedDominoes().write(puzzle, answer_of(puzzle, solution)["cells"])
    assert broken(puzzle, drawn) == set()


@pytest.mark.parametrize(
    ("left", "board", "rules"),
    [
        ('"9 1", "1 0"', "+-/-+", set()),
        ('"0 0", "1 1"', "+-/-+", set()),
        ('"1 1", "1 0"', "+-/-+", {"plus-liar"}),
        ('"0 1", "1 1"', "+-/-+", {"minus-liar"}),
        ('"0 0", "0 1"', "+-/-+", {"plus-liar"}),
        ('"0 0", "1 0"', "+-/-+", {"minus-liar"}),
        ('"0 0", "1 1"', "+-/+-", {"adjacent"}),
        ('"0 1", "0 0"', "+./..", {"magnet"}),
    ],
)
def test_magnets_liar(left, board, rules):
    puzzle = load("magnets-liar", f"[outside]\nleft = [{left}]", regions="aa/bb")
    assert broken(puzzle, marks(board, SIGNS)) == rules


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        ("1.0", "#..", set()),
        ("1.0", "..#", {"bulb-count"}),
        (".#.", "#..", {"lit"}),
        ("...", "#.#", {"in-sight"}),
        (".#.", "#.#", set()),
        (".#.", "###", {"entries"}),
    ],
)
def test_akari_regional(cells, board, rules):
    assert broken(load("akari-regional", regions="aab", cells=cells), board) == rules


@pytest.mark.parametrize(
    ("amounts", "board", "rules"),
    [
        ((2, 1, 4), ".#.#..../.....#.#/#.#...../....#.#.", set()),
        ((1, 1, 4), ".#.#..../.....#.#/#.#...../....#.#.", {"star-count"}),
        ((2, 2, 4), ".#.#..../.....#.#/#.#...../....#.#.", {"star-count"}),
        ((2, 1, 2), ".#.#..../.....#.#/#.#...../....#.#.", {"star-count"}),
        ((2, 1, 4), ".#.#..../....#.#./#.#...../.....#.#", {"touching"}),
    ],
)
def test_star_battle_generalized(amounts, board, rules):
    keys = "per-row = {}\nper-column = {}\nper-region = {}".format(*amounts)
    puzzle = load("star-battle-generalized", keys, regions="/".join(["aaaabbbb"] * 4))
    assert broken(puzzle, board) == rules


def test_gaps():
    def puzzle(gap):
        blank = STARS.replace("s", ".")
        return load("gaps", f"[outside]\nleft = {[gap] + [''] * 7}", cells=blank)

    rows = STARS.split("/")
    assert broken(puzzle("1"), STARS) == set()
    assert broken(puzzle("3"), STARS) == {"gap"}
    assert broken(puzzle(""), STARS.replace("s", ".", 1)) == {"star-count"}
    assert broken(puzzle(""), "/".join([rows[1], rows[0], *rows[2:]])) == {"touching"}


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        ("2.#..../......./.......", "....#../......./#.....#", set()),
        ("1.#..../......./.......", "....#../......./#......", {"ship-count"}),
        ("#../...", ".../.#.", {"empty"}),
        ("#../...", "#../...", {"entries"}),
        (".../...", "#../.#.", {"touching"}),
    ],
)
def test_lighthouses(cells, board, rules):
    assert broken(load("lighthouses", cells=cells), board) == rules


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        ("..../..3.", ".#.#/.#..", set()),
        ("..../..2.", ".#.#/.#..", {"shaded-count"}),
        ("..../....", ".#../.#..", {"pieces"}),
        ("..../....", "##../..#.", {"touching"}),
        (".<../....", ".#.#/.#..", {"given-part"}),
        (".^../....", ".#.#/.#..", set()),
        ("..../...~", ".#.#/.#.#", {"entries"}),
        ("..../...1", ".#.#/.#.#", {"entries"}),
    ],
)
def test_battleships_minesweeper(cells, board, rules):
    assert broken(load("battleships-minesweeper", "fleet = [2, 1]", cells=cells), board) == rules
