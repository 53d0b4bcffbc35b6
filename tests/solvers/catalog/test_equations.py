"""Arithmetic Square and Operation Square, sentence by sentence."""

import pytest

import solvers
from tests.solvers.catalog.drawn import broken, broken_by_entries, load


def row(signs, result, listed, side="right"):
    keys = f'list = "{listed}"\nedges = "{signs}"\n[outside]\n{side} = ["{result}"]'
    return load("arithmetic-square", keys, cells="." * (len(signs) + 1))


@pytest.mark.parametrize(
    ("signs", "result", "board", "rules"),
    [
        ("+x", "=20", "234", set()),
        ("+x", "=14", "234", {"equation"}),  # right only with precedence
        ("+x", "=24", "334", {"each-once"}),
        ("+x", "=25", "235", {"entries", "each-once"}),
        ("-+", "=1", "243", set()),  # negative on the way
        ("--", "=-5", "234", set()),
        ("/x", "=6", "324", set()),  # a fraction on the way
        ("/x", "=4", "324", {"equation"}),  # right only if rounded down
        ("//", "=3/8", "324", set()),
        ("++", ">8", "234", set()),
        ("++", ">9", "234", {"equation"}),
        ("++", "<10", "234", set()),
        ("++", "<9", "234", {"equation"}),
        ("+.", "=5", "234", {"equation"}),
    ],
)
def test_a_row_is_worked_out_from_the_left_in_exact_fractions(signs, result, board, rules):
    assert broken_by_entries(row(signs, result, "2~4"), board) == rules
    assert broken_by_entries(row(signs, result, "2~4", "left"), board) == rules


def test_a_column_is_worked_out_from_the_top():
    keys = 'list = "1, 3"\nedges = "-"\n[outside]\nbottom = ["2"]'
    puzzle = load("arithmetic-square", keys, cells="./.")
    assert (broken_by_entries(puzzle, "3/1"), broken_by_entries(puzzle, "1/3")) == (
        set(),
        {"equation"},
    )


def test_nothing_is_divided_by_zero():
    puzzle = row("\xf7", "<5", "0, 1")
    assert (broken_by_entries(puzzle, "01"), broken_by_entries(puzzle, "10")) == (
        set(),
        {"equation"},
    )
    assert solvers.solve(puzzle).status == "unique"


def operators(result, counts='"+" = 1, x = 1'):
    keys = f'operators = {{ {counts} }}\n[outside]\nright = ["{result}"]'
    return load("operation-square", keys, cells="2.3.4")


@pytest.mark.parametrize(
    ("puzzle", "signs", "rules"),
    [
        (operators("=20"), "+x", set()),
        (operators("=14"), "+x", {"equation"}),
        (operators("=9"), "++", {"each-once"}),
        (operators(">10"), "x+", {"equation"}),
        (operators("=-1/4", '"-" = 1, "/" = 1'), "-/", set()),
        (operators("", "x = 1"), "x", {"filled"}),
    ],
)
def test_each_operator_is_used_as_often_as_is_shown(puzzle, signs, rules):
    assert broken(puzzle, [("symbol", f"r1c{2 * n}", s) for n, s in enumerate(signs, 1)]) == rules


@pytest.mark.parametrize(
    ("result", "counts", "cause"),
    [
        ("=1/0", "x = 2", "no clue of this genre"),
        ("=1", '"%" = 2', "none of"),
        ("=1", 'x = 1, "*" = 1', "given twice"),
        ("=1", "x = -1", "needs a count"),
        ("=1", "x = 0", "at least one"),
    ],
)
def test_a_bad_result_or_count_is_refused(result, counts, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        operators(result, counts)
