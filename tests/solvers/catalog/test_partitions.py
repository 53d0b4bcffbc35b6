"""Each sentence of each rule, on boards small enough to read."""

from random import Random

import pytest

import solvers
from solvers.solving import answers
from tests.solvers.catalog.drawn import broken_in, file, marks, parted
from tests.solvers.catalog.partitions_boards import corridors
from tests.solvers.test_genres import frozen
from tests.support.penpa import Sheet

STRAY = ("border", "r1c1-r1c2", 1)
PAIRS = 'list = "0~1"'


def test_dominoes_have_each_pair_once_either_way_round():
    assert broken_in("dominoes", "0 0 1 / 1 0 1", parted("abc/abc"), more=PAIRS) == set()
    assert broken_in("dominoes", "0 0 1 / 1 0 1", parted("aab/ccb"), more=PAIRS) == set()
    assert broken_in("dominoes", "0 0 1 / 1 0 1", parted("abb/acc"), more=PAIRS) == {"pair-once"}
    assert broken_in("dominoes", "0 0 0 1", parted("aabb"), more=PAIRS) == {"pair-once"}


def test_dominoes_cover_all_but_the_black_cells():
    assert broken_in("dominoes", "0 0 0 1 1 1 1", parted("aabbccd"), more=PAIRS) == {"region-size"}
    assert broken_in("dominoes", "0 0 0 1 1 1 #", parted("aabbccc"), more=PAIRS) == set()


@pytest.mark.parametrize("numbers", ["0~50", "1, 1, 2"])
def test_a_set_of_dominoes_has_a_few_different_numbers(numbers):
    with pytest.raises(solvers.PuzzleError, match="up to 50 numbers, each once"):
        solvers.load(file("dominoes", "0 0", more=f'list = "{numbers}"'))


def test_a_penpa_drawing_of_dominoes_needs_no_list():
    sheet = Sheet(1, 6)
    for x, number in enumerate("000333"):
        sheet.write(number, (x + 0.5, 0.5))
    assert solvers.load(sheet.link(), "dominoes").clues("list") == {"": (0, 3)}


def test_black_and_white_has_rectangles_with_a_circle_of_each_colour():
    assert broken_in("black-and-white", "b w . / . b w", parted("aaa/bbb")) == set()
    assert broken_in("black-and-white", "b w . / . b w", parted("aab/abb")) == {"rectangle"}
    assert broken_in("black-and-white", "b w / . .", [STRAY]) == {"stray-border"}
    for picture, regions in (("b b / w w", "aa/bb"), ("b w .", "aab"), ("b w w", "aaa")):
        assert broken_in("black-and-white", picture, parted(regions)) == {"circles-in-region"}


def test_a_corridor_is_narrow_and_has_the_area_and_both_circles():
    three = "area = 3"
    assert broken_in("corridors", "b w / . .", [], more="area = 4") == {"two-by-two"}
    assert broken_in("corridors", "b w . b w .", parted("aaabbb"), more=three) == set()
    assert broken_in("corridors", "b w . b w .", parted("aabbbb"), more=three) == {"region-size"}
    assert broken_in("corridors", "b . b w . w", parted("aaabbb"), more=three) == {
        "circles-in-region"
    }


def test_a_corridor_may_branch_and_have_a_circle_in_its_middle():
    assert broken_in("corridors", ". b w / # . #", [], more="area = 4") == set()


def test_corridors_too_many_to_list_have_the_same_solutions(monkeypatch):
    puzzles = [solvers.load(corridors(Random(seed))) for seed in range(40)]
    puzzles.append(solvers.genres()["corridors"].example)
    listed = [set(map(frozen, answers(puzzle))) for puzzle in puzzles]
    assert sum(map(bool, listed)) >= 10
    monkeypatch.setattr("solvers.rules.circled._MOST_LISTED", 0)
    assert [set(map(frozen, answers(puzzle))) for puzzle in puzzles] == listed


def test_meadows_are_squares_with_one_circle_and_four_may_meet():
    assert broken_in("meadows", "b b / b b", parted("ab/cd")) == set()
    assert broken_in("meadows", "b .", []) == {"region-shape"}
    assert broken_in("meadows", "b .", parted("ab")) == {"circles-in-region"}
    assert broken_in("meadows", "b b / . .", []) == {"circles-in-region"}
    assert broken_in("meadows", "b . / . .", [STRAY]) == {"stray-border"}


def test_a_vista_counts_its_own_cell_and_stops_at_walls_which_may_end_loose():
    assert broken_in("vista", "3 . / . .", []) == set()
    assert broken_in("vista", "2 . / . .", []) == {"sight"}
    assert broken_in("vista", "2 . / . .", [STRAY]) == set()
    assert broken_in("vista", "3 . / . .", [STRAY]) == {"sight"}


def test_a_vista_may_be_drawn_as_lines_across_all_the_open_edges():
    ways = [("line", edge, 1) for edge in ("r1c1-r2c1", "r2c1-r2c2", "r1c2-r2c2")]
    assert broken_in("vista", "2 . / . .", ways) == set()
    assert broken_in("vista", "3 . / . .", ways) == {"sight"}
    assert broken_in("vista", "2 . / . .", ways[:2]) == {"walled-off"}
    assert broken_in("vista", "2 . / . .", [STRAY, ways[0]]) == set()


def test_the_walls_of_a_vista_cut_nothing_off():
    assert broken_in("vista", "2 . .", parted("aab")) == {"walled-off"}


def test_the_wall_parts_exactly_two_regions():
    assert broken_in("the-wall", ". . .", parted("aab")) == set()
    assert broken_in("the-wall", ". . .", parted("aaa")) == {"two-parts"}
    assert broken_in("the-wall", ". . .", parted("abc")) == {"two-parts"}
    assert broken_in("the-wall", ". . .", marks("#.#")) == {"two-parts"}
    assert broken_in("the-wall", ". . . / . . .", [*parted("aab/aab"), STRAY]) == {"stray-border"}


@pytest.mark.parametrize(
    "answer", [parted("aaaa/abab/abbb"), marks("####/#.#./#..."), marks("..../.#.#/.###")]
)
def test_a_number_of_the_wall_counts_the_other_region_in_its_whole_row_and_column(answer):
    assert broken_in("the-wall", ". . . . / 2 . 3 . / . . . .", answer) == set()
    assert broken_in("the-wall", ". . . . / 1 . 3 . / . . . .", answer) == {"other-region"}
    assert broken_in("the-wall", ". . . . / 2 . 2 . / . . . .", answer) == {"other-region"}


@pytest.mark.parametrize(("clue", "rules"), [("0", set()), ("?", {"other-region"})])
def test_a_number_of_the_wall_may_be_zero_but_a_question_mark_may_not(clue, rules):
    assert broken_in("the-wall", f"{clue} . / . ?", parted("aa/ab")) == rules


def test_a_country_has_one_letter():
    assert broken_in("countries", "A . / . .", [STRAY]) == {"stray-border"}
    assert broken_in("countries", "A B", parted("ab")) == set()
    assert broken_in("countries", "A B", parted("aa")) == {"clues-in-region"}
    assert broken_in("countries", "A .", parted("ab")) == {"clues-in-region"}


@pytest.mark.parametrize(
    ("outside", "rules"),
    [
        ('left = ["3", "2"], bottom = ["2", "1", "2"]', set()),
        ('left = ["", "1"]', {"nearest-region"}),
        ('right = ["2", ""]', {"nearest-region"}),
    ],
)
def test_a_number_counts_the_nearest_country_even_beyond_another(outside, rules):
    more = f"outside = {{ {outside} }}"
    assert broken_in("countries", "A . . / . B .", parted("aaa/aba"), more=more) == rules


@pytest.mark.parametrize(
    ("dots", "regions", "rules"),
    [
        (". . w . .", "aaa", set()),
        ("b . . . b", "aaa", set()),
        (". b . b .", "aaa", set()),
        ("b . . . . / . . . . . / . . w . . / . . . . . / . . . . b", "aaa/aba/aaa", set()),
        (". . b . .", "aaa", {"clues-in-region"}),
        ("w . . . w", "aaa", {"clues-in-region"}),
        ("b . w . b", "aaa", {"clues-in-region"}),
        ("b . b . b", "aaa", {"clues-in-region"}),
        ("w . . . .", "abb", {"clues-in-region"}),
        ("w . . . .", "aaa", {"symmetric"}),
        ("b . b . .", "aaa", {"symmetric"}),
        ("b . b / . . . / . . .", "aa/aa", {"symmetric"}),
        (". . b / . . . / b . w", "aa/ab", {"symmetric"}),
        (". w w", "ab", {"dot-inside", "symmetric"}),
    ],
)
def test_a_double_galaxy_turns_about_a_white_dot_or_between_two_black(dots, regions, rules):
    assert broken_in("spiral-galaxies-double", dots, parted(regions), "dots") == rules
