import pytest

import solvers
from solvers.formats.pzpr.dialect import VariantWarning
from tests.solvers.formats.samples import ANSWER, PUZZLE, PZPRV3, edited, refusal


def test_rows_come_before_columns_and_a_line_without_numbers_is_empty():
    assert solvers.load(PZPRV3) == PUZZLE


def test_shaded_and_dotted_cells_are_the_answer():
    assert solvers.load_marks(PZPRV3) == ANSWER


def test_an_untouched_cell_has_no_mark():
    marks = solvers.load_marks(PZPRV3.replace("+", "."))
    assert set(marks) == {mark for mark in ANSWER if mark[2] == 1}


def test_an_untouched_board_is_an_answer_with_no_marks():
    assert solvers.load_marks(PZPRV3.replace("+", ".").replace("#", ".")) == solvers.Marks()


@pytest.mark.parametrize(
    "text",
    [
        edited(PZPRV3, "pzprv3", "pzprv3.1"),
        edited(PZPRV3, ". 3 1", "c3 . c1"),
        PZPRV3.replace("\n", " \n\n"),
        PZPRV3.replace(" ", "\t"),
        PZPRV3.replace("\n", "/"),
        PZPRV3 + 'info:{\n "metadata": {"comment": "rows?"}\n}\n',
        PZPRV3 + 'history:{\n "datas": []\n}',
        PZPRV3 + "http://pzv.jp/p.html?nonogram/1/1/11",
    ],
    ids=range(8),
)
def test_other_ways_of_saving_a_board_change_nothing(text):
    assert (solvers.load(text), solvers.load_marks(text)) == (PUZZLE, ANSWER)


def test_minus_two_is_a_group_of_any_size():
    assert solvers.load(edited(PZPRV3, "3 1", "-2 1")).clues("outside")["left1"] == (None, 1)


def test_a_number_too_long_to_read_is_no_set_of_arrows():
    assert refusal(f"pzprv3\nmyopia\n1\n1\n{'9' * 5000}").line == 5


def test_a_comma_with_no_arrow_and_no_number_says_nothing():
    assert not solvers.load("pzprv3\nyajikazu\n1\n1\n,").givens


def test_a_file_marked_as_a_variant_is_read_with_a_warning():
    with pytest.warns(VariantWarning):
        assert solvers.load("v:\n" + PZPRV3) == PUZZLE


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("pzprv3", "pzprv2", 1, "Only pzprv3"),
        ("nonogram", "quilting", 2, "genre 'quilting' cannot be read"),
        ("\n4\n", "\n40000\n", 3, "1 to 512 rows, not 40000"),
        ("\n5\n", "\nfive\n", 4, "whole number"),
        ("\n5\n", "\n6\n", 5, "has 9 entries, but this has 8"),
        (". . . 2 1", "1 . . 2 1", 5, "corner"),
        (". 3 1", ". x 1", 7, "not 'x'"),
        (". 3 1", ". 0 1", 7, "0 among other numbers"),
        ("# + + # #", "# + 1 # #", 8, "A cell holds"),
        (". . 2 # # + + +\n", "", 9, "cut short: it ends before row 6"),
        (". . 2 # # + + +\n", ". . 2 # # + + +\n" * 2, 11, "The board is complete"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, line, cause):
    error = refusal(edited(PZPRV3, old, new))
    assert cause in error.cause
    assert error.line == line
