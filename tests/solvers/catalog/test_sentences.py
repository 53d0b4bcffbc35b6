"""Boards that break one sentence of a genre's rules, and keep all the others."""

from itertools import pairwise

import pytest

import solvers
from solvers.checking import completed
from solvers.notation.reading import answer_of
from solvers.notation.segments import chords_of
from tests.solvers.catalog.drawn import entries, load, marks, parted
from tests.solvers.catalog.routes import through

SIGNS = {"+": "+", "-": "-"}
SQUARE, RING, EIGHT = "11 12 22 21 11", "11 13 33 31 11", "11 12 32 33 23 21 11"
TWO, THREE = "../..", ".../.../..."
DOORS = 'arrows = { r1c1-left = ">", r1c3-right = ">" }'
ANY_WAY = 'options = ["any-direction"]'


def left(*clues):
    return f"[outside]\nleft = {list(clues)}"


def case(slug, phrase, board, keys="", **pictures):
    """A board is marks, or a picture of shading."""
    return pytest.param(slug, phrase, board, keys, pictures, id=f"{slug}: {phrase}")


def assert_only(puzzle, phrase, board):
    board = solvers.Marks(marks(board) if isinstance(board, str) else board)
    answer = completed(puzzle, answer_of(puzzle, board))
    sentences = {
        rule.text
        for rule in puzzle.genre.rules
        if any(any(rule.check(part, answer)) for part in rule.parts(puzzle))
    }
    assert [phrase in each for each in sentences] == [True], sentences
    assert not solvers.check(puzzle, board).correct


SHADING = [
    case("light-and-shadow", "one black circle", "##.", cells="b1 . w1"),
    case("light-and-shadow", "one white circle", "#..", cells="b1 . w1"),
    case("cave", "cells it sees", "##/##", cells="2./.."),
    case("snake", "outside the grid", "##.", left("3"), cells="..."),
    case("choco-banana", "its rectangle has", "##", cells="1."),
    case("look-air", "among its own", "#./..", cells="2./.."),
    case("scrin", "its rectangle has", ".#./#.#/.#.", cells=".2./.../..."),
    case("norinori", "exactly two", "##.##", regions="aaaaa"),
    case("aquarium", "outside the grid", "../##", left("", "1"), regions="aa/aa"),
]
OBJECTS = [
    case("minesweeper", "counts the mines", "../.#", cells="2./.."),
    case(
        "star-battle",
        "row and column",
        "#.#./..../#.#./....",
        "stars = 1",
        regions="aabb/aabb/ccdd/ccdd",
    ),
    case(
        "star-battle",
        "each region",
        ".#../...#/#.../..#.",
        "stars = 1",
        regions="aaaa/aaaa/bbcc/bbcd",
    ),
    case("akari", "counts the bulbs", "#.#", cells=".1."),
    case("tents", "No two tents", marks(".#./..#") + through("11 12", "22 23"), cells="T../.T."),
    case("tents", "counts the tents", marks(".#") + through("11 12"), left("0"), cells="T."),
    case("battleships", "rounded corner", "##", "fleet = [2]", cells="o."),
    case("battleships", "counts the shaded", "##.", "fleet = [2]\n" + left("1"), cells="..."),
    case("magnets", "No two plus", marks("-++-", SIGNS), regions="aabb"),
    case("magnets", "No two minus", marks("+--+", SIGNS), regions="aabb"),
    case("magnets", "inner numbers", marks("+-", SIGNS), left("1 0"), regions="aa"),
    case("shakashaka", "have a triangle", "..", cells="1."),
    case("pentopia", "nearest", "#...#", "shapes = [1, 1]", cells="..>.."),
]
LINES = [
    case("simple-loop", "every white cell", through(RING), cells=THREE),
    case("country-road", "counts the cells", through(SQUARE), cells="1./..", regions="aa/bb"),
    case(
        "dotchi-loop",
        "every white circle",
        through(RING),
        cells=".../.w./...",
        regions="aaa/aaa/aaa",
    ),
    case("all-or-nothing", "at most once", through("11 13 23 21 11"), regions="abc/abc"),
    case("all-or-nothing", "either all cells", through(SQUARE), regions="abb/abb"),
    case("hashi", "counts the lines", through("11 13"), cells="1.2"),
    case("four-winds", "counts the white", through("11 13"), cells="1.."),
    case(
        "barns",
        "only on ice",
        through("11 12 42 41 31 33 43 44 14 13 23 21 11"),
        cells="..../..../..../....",
    ),
    case("icebarn", "no other line", through("11 13", "21 22 32 31 21"), DOORS, cells=THREE),
    case("icebarn", "only on ice", through("11 21 23 33 32 12 13"), DOORS, cells=THREE),
    case("vertigo", "every white cell", through(RING), cells=THREE),
    case("vertigo", "does not branch", through("11 13 23 21 11", "12 22"), cells=".../..."),
    case("nagenawa", "no part of a side", through("11 13 23 21 11", "12 22"), regions="aaa/aaa"),
    case("nagenawa", "counts the cells", through(SQUARE), cells="3./..", regions="aa/aa"),
    case("slalom", "cross itself", through(EIGHT), ANY_WAY, cells="o../.../..."),
    case("slalom", "each dashed gate", through(SQUARE), ANY_WAY, cells="o../..="),
    case("u-bahn", "one network", through(SQUARE, "13 14 24 23 13"), cells="..../...."),
    case("u-bahn", "dead end", through(SQUARE, "12 13"), cells=".../..."),
    *(
        case("u-bahn", "numbers outside", through(SQUARE), left(counts, ""), cells=TWO)
        for counts in ("1 0 0 2", "0 1 0 2", "0 0 1 2", "0 0 0 1")
    ),
    case(
        "anglers",
        "from a number to a fish",
        through("11 21", "12 22"),
        left("?", "?"),
        cells=".f/.f",
    ),
    case("anglers", "never branch or meet", through("11 12"), left("2"), cells=".ff"),
    case("anglers", "Every white cell", through("11 12"), left("2"), cells=".f."),
    case("anglers", "counts the cells", through("11 12"), left("3"), cells=".f"),
    case("mintonette", "Exactly one line", through("11 13"), cells="ooo"),
    case("mintonette", "Every cell", through("11 12"), cells="oo."),
    case("herugolf", "ends in a hole", through("11 12", "21 22"), cells="o1 h/o1 ."),
    case("yosenabe", "ends in a grey area", through("11 12", "21 22"), cells="o1 g/o1 ."),
    case("yosenabe", "left without", through("11 12"), cells="o1 g . g"),
    case("rectangle-slider", "is a rectangle", through("13 12"), cells="o.o/o.."),
]
REGIONS = [
    case("tatamibari", "exactly one symbol", parted("ab"), cells="+."),
    case("square-jam", "is a square", parted("aab"), cells="..."),
    case("spiral-galaxies", "exactly one dot", parted("ab"), 'dots = { r1c1 = "o" }', cells=".."),
    case("araf", "exactly two numbers", parted("aab"), cells="13."),
    case("compass", "exactly one compass", parted("ab"), cells="0,0,0,0 ."),
    case("lohkous", "exactly one clue", parted("ab"), cells="1."),
    case("nikoji", "exactly one letter", parted("ab"), cells="A."),
    case("nikoji", "different letters", parted("aab/ccb"), cells="A.B/A.."),
    case("fillomino", "Every border", [("border", "r1c1-r1c2", 1)], cells="4./.."),
    case("fivecells", "exactly 5", parted("aaaaab"), cells="......"),
    case("heavy-dots", "area of its region", parted("aab"), cells="1.."),
    case("kaitoramma", "at least one circle", parted("ab"), cells="w."),
    case("kaitoramma", "same colour", parted("aab"), cells="wbb"),
]
NUMBERS = [
    case("sudoku", "row and column", entries("1212/3434/1212/3434"), cells="..../..../..../...."),
    case("skyscrapers", "every entry", entries("12/12"), 'list = "1~2"', cells=TWO),
    case("kropki-pairs", "No number repeats", entries("12/12"), cells=TWO),
    case("kropki-pairs", "white dot", entries("132"), 'edges = { r1c1-r1c2 = "w" }', cells="..."),
    case("kropki-pairs", "black dot", entries("132"), 'edges = { r1c2-r1c3 = "b" }', cells="..."),
    case("suguru", "1 to N", entries("121"), regions="aaa"),
    case("cojun", "never share an edge", entries("211"), regions="aab"),
    case("sukoro", "never share an edge", entries("11"), cells=".."),
    case("sukoro", "may not stay empty", [], cells=".."),
]


@pytest.mark.parametrize(
    ("slug", "phrase", "board", "keys", "pictures"), SHADING + OBJECTS + LINES + REGIONS + NUMBERS
)
def test_a_board_breaks_one_sentence(slug, phrase, board, keys, pictures):
    assert_only(load(slug, keys, **pictures), phrase, board)


@pytest.mark.parametrize(
    ("slug", "phrase", "board", "outside"),
    [
        ("nonogram-reverse", "of a row", "#..", left("2")),
        ("nonogram-connected", "All black", "#.#", left("1 1")),
        ("nonogram-connected", "All white", ".#.", left("1")),
        ("voxas", "two or three cells", parted("aab"), ""),
    ],
)
def test_a_row_with_no_clue_in_it_breaks_one_sentence(slug, phrase, board, outside):
    text = f'format = 1\ngenre = "{slug}"\nrows = 1\ncolumns = 3\n{outside}'
    assert_only(solvers.load(text), phrase, board)


@pytest.mark.parametrize(
    ("phrase", "symbols", "corners"),
    [
        ("each symbol once", "r r\nr r", "0 1 2 3"),
        ("cross itself", "a a\na a", "0 1 3 2 0"),
        ("The angle", "a r\nr r", "0 1 2 3 0"),
    ],
)
def test_an_angle_loop_breaks_one_sentence(phrase, symbols, corners):
    """The corners of the one cell are numbered clockwise."""
    text = (
        f"format = 1\ngenre = 'angle-loop'\nrows = 1\ncolumns = 1\nvertices = '''\n{symbols}\n'''"
    )
    puzzle = solvers.load(text)
    names = [puzzle.grid.vertex_names[corner] for corner in puzzle.grid.corners("r1c1")]
    steps = pairwise(names[int(corner)] for corner in corners.split())
    chords = {frozenset(ends): chord for chord, ends in chords_of(puzzle).ends.items()}
    assert_only(puzzle, phrase, [("segment", chords[frozenset(step)], 1) for step in steps])


def test_letter_weights_may_use_the_list_and_miss_a_total():
    text = 'format = 1\ngenre = "letter-weights"\nletters = "NO"\nlist = "1~2"\n[words]\nNON = 4'
    assert_only(solvers.load(text), "add up", [("number", "N", 2), ("number", "O", 1)])
