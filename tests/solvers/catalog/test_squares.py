"""Latin squares with further rules, and their kin with regions, sentence by sentence."""

from itertools import permutations

import pytest

import solvers
from solvers.solving import answers
from tests.solvers.catalog.drawn import broken_by_entries, load

LATIN = "1234/4321/2143/3412"
GAPPED = "12../..12/2..1/.12."


def blank(slug, board, keys=""):
    return load(slug, keys, cells="/".join("." * len(row) for row in board.split("/")))


def judged(slug, board, listed="", keys="", **clues):
    """Each clue is of the first line from its side."""
    keys += f'list = "{listed}"\n' * bool(listed) + "[outside]\n" * bool(clues)
    for side, clue in clues.items():
        keys += f"{side} = {[str(clue), *[''] * board.count('/')]}\n"
    return broken_by_entries(blank(slug, board, keys), board)


@pytest.mark.parametrize("slug", ["x-sums", "clock-faces", "consecutive-quads"])
def test_a_full_square_has_each_number_once_in_each_line(slug):
    assert judged(slug, "12/21") == set()
    assert judged(slug, "12/12") == judged(slug, "11/22") == {"each-once"}
    assert "entries" in judged(slug, "13/31")


@pytest.mark.parametrize(
    "slug",
    [
        "top-heavy-number-place",
        "magic-summer",
        "doppelblock-anti-knight",
        "skyscrapers-digital-sum",
    ],
)
def test_a_listed_square_keeps_to_its_list_its_givens_and_its_crosses(slug):
    assert judged(slug, "1./.1", "1") == set()
    assert judged(slug, "1./..", "1") == {"each-once"}
    assert "entries" in broken_by_entries(load(slug, 'list = "1"', cells="#./.."), "1./.1")
    assert "each-once" in broken_by_entries(load(slug, 'list = "1"', cells=".1/.."), "1./.1")


def test_an_x_sum_takes_as_many_numbers_as_the_first_says_itself_included():
    assert judged("x-sums", LATIN, left=1, right=10, bottom=9) == set()
    assert judged("x-sums", LATIN, left=2) == {"x-sum"}  # the X numbers after the first
    assert judged("x-sums", LATIN, bottom=5) == {"x-sum"}


def test_top_heavy_compares_only_numbers_that_are_directly_above_each_other():
    board = "2.1./1..2/.2.1/.12."
    assert judged("top-heavy-number-place", board, "1~2") == set()  # column 3 has 1 over 2
    assert judged("top-heavy-number-place", "/".join(board.split("/")[::-1]), "1~2") == {"larger"}


def test_magic_summer_reads_its_numbers_rightwards_and_downwards_from_either_side():
    assert judged("magic-summer", GAPPED, "1~2", left=12, right=12, top=3) == set()
    assert judged("magic-summer", GAPPED, "1~2", right=21) == {"sum"}
    assert judged("magic-summer", GAPPED, "1~2", left=3) == {"sum"}
    assert judged("magic-summer", "12./2.1/.12", "1~2", bottom=21) == {"sum"}


def test_magic_summer_sums_a_lone_zero_but_no_number_that_starts_with_one():
    assert judged("magic-summer", "01./.01/1.0", "0~1", top=1) == set()
    assert judged("magic-summer", "01./.01/1.0", "0~1", left=1) == {"sum"}
    with pytest.raises(solvers.PuzzleError, match="digits, from 0 to 9"):
        judged("magic-summer", GAPPED, "9~10")


def test_anti_knight_parts_equal_numbers_but_not_empty_cells():
    slug = "doppelblock-anti-knight"
    assert judged(slug, "1../.1./..1", "1", left=0) == set()
    assert judged(slug, "1../..1/.1.", "1") == {"equal-pair"}
    assert judged(slug, "1../.1./..1", "1", left=1) == {"sum"}


@pytest.mark.parametrize(
    ("display", "rules"),
    [
        ("23,123456", set()),  # 1 + 2 + 3 + 4
        ("?,?", set()),
        ("2,45", set()),  # hidden segments may be lit
        ("?,7", {"skyline-sum"}),
        ("1,?", {"skyline-sum"}),
        ("?", {"skyline-sum"}),
        ("?,?,?", {"skyline-sum"}),
    ],
)
def test_a_display_has_the_sums_digits_and_shows_only_lit_segments(display, rules):
    assert judged("skyscrapers-digital-sum", LATIN, "1~4", left=display) == rules


def test_a_display_sums_the_buildings_that_are_seen_past_empty_cells():
    slug = "skyscrapers-digital-sum"
    assert judged(slug, GAPPED, "1~2", top="12347", right="12457") == set()
    assert judged(slug, GAPPED, "1~2", right="12347") == {"skyline-sum"}  # the 1 is hidden
    assert judged(slug, GAPPED, "1~2", top="?,?") == {"skyline-sum"}  # no leading 0
    with pytest.raises(solvers.PuzzleError, match="no clue of this genre"):
        judged(slug, GAPPED, "1~2", top="8")


def test_a_deficit_fills_every_cell_and_may_leave_out_any_number():
    slug = "skyscrapers-deficit"
    assert judged(slug, "13/32", "1~3", left=2, right=1) == set()
    assert judged(slug, "13/3.", "1~3") == {"entries"}
    assert judged(slug, "13/12", "1~3") == {"repeat"}
    assert judged(slug, "11/32", "1, 1, 2, 3") == set()
    assert judged(slug, "13/32", "1~3", left=1) == {"skyline"}


def dotted(slug, board, dots):
    """The dots are a picture of the inner corner points."""
    rim = "." * (board.index("/") + 1)
    lines = "\n".join([rim, *(f".{row}." for row in dots.split("/")), rim])
    return judged(slug, board, keys=f"vertices = '''\n{lines}\n'''\n")


@pytest.mark.parametrize(
    ("dots", "rules"),
    [
        ("w.w/.../w.w", {"dot"}),
        ("w.w/.../b.b", set()),
        ("w../.../b.b", {"no-dot"}),
        ("www/.../b.b", {"dot"}),  # 2, 3, 2, 3 does not rise strictly
    ],
)
def test_clock_faces_have_a_dot_just_where_the_numbers_rise_round_it(dots, rules):
    assert dotted("clock-faces", LATIN, dots) == rules


@pytest.mark.parametrize(
    ("board", "dots", "rules"),
    [
        (LATIN, ".../.../...", set()),
        (LATIN, "b../.../...", set()),  # 1-2, 2-3 and 3-4 overlap
        (LATIN, "w../.../...", {"dot"}),
        (LATIN, ".../.b./...", set()),
        ("1324/4132/2413/3241", "w../.../...", set()),  # only the diagonal 3 and 4
        ("1324/4132/2413/3241", "b../.../...", {"dot"}),
        ("1324/3142/2413/4231", "w../.../...", {"dot"}),  # no pair at all
        ("1243/2134/3412/4321", "w../.../...", {"dot"}),  # equal numbers make pairs of their own
    ],
)
def test_a_quad_counts_its_consecutive_pairs(board, dots, rules):
    assert dotted("consecutive-quads", board, dots) == rules


@pytest.mark.parametrize(
    ("board", "sums", "rules"),
    [
        ("12/21", '["3", ""]', set()),  # equal numbers touch at a corner
        ("12/21", '["", "4"]', {"sum"}),
        ("12/12", '["", ""]', {"equal-neighbours"}),
        ("1./21", '["", ""]', {"each-once"}),
    ],
)
def test_one_to_x(board, sums, rules):
    assert (
        broken_by_entries(load("one-to-x", f"[outside]\nleft = {sums}", regions="aa/bb"), board)
        == rules
    )


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("123/231", set()),
        ("111/222", set()),
        ("112/333", {"all-or-one"}),
        ("111/231", {"equal-pair"}),
        ("444/123", {"entries", "all-or-one"}),
    ],
)
def test_all_or_one(board, rules):
    assert broken_by_entries(load("all-or-one", regions="aaa/bbb"), board) == rules


@pytest.mark.parametrize(
    ("slug", "listed", "clues"),
    [
        ("x-sums", "", ["1", "5", "8", "10", "?"]),
        ("magic-summer", "0~2", ["3", "12", "21", "102", "?"]),
        ("skyscrapers-digital-sum", "0, 4, 7", ["?", "?,?", "7", "23,23"]),
    ],
)
def test_the_solver_allows_a_lane_just_the_orders_that_the_checker_does(slug, listed, clues):
    entries = {"": "1234", "0~2": "012.", "0, 4, 7": "047."}[listed]
    for clue in clues:
        keys = f'list = "{listed}"\n' * bool(listed) + f"[outside]\nright = {[clue, '', '', '']}"
        puzzle = blank(slug, LATIN, keys)
        passed = {
            row
            for row in map("".join, permutations(entries))
            if not broken_by_entries(puzzle, "/".join(row[n:] + row[:n] for n in range(4)))
        }
        rows = ([answer["cells"][c] for c in puzzle.grid.table[0]] for answer in answers(puzzle))
        assert {"".join(str(value) or "." for value in row) for row in rows} == passed, clue
