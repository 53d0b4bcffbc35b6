import pytest

import solvers
from tests.solvers.formats.samples import ANSWER, NON, PUZZLE, edited, refusal


def test_clues_run_from_the_left_and_from_the_top():
    assert solvers.load(NON) == PUZZLE


def test_the_goal_is_the_answer_row_by_row():
    assert solvers.load_marks(NON) == ANSWER


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n0\n", "\n\n"),
        ("3,1", "3 1"),
        ("3,1", " 3 ,\t1, "),
        ("3,1", "3;1"),
        ("3,1", "\uff13\uff0c\uff11"),
        ("3,1", "3,1 # the top row"),
        ("3,1\n", "3,1\n# a remark\n"),
        ("3,1\n", "\n3,1\n\n"),
        ("width 5", "Width: 5"),
        ("rows\n", "ROWS:\n"),
        ("2\n\ncolumns", "2\ncolumns"),
        ("width 5", "source https://example.org/?a=1\nwidth 5"),
        ("width 5\nheight 4", "height 4\nwidth 5"),
        ('"11101100110000011000"', "11101100110000011000"),
        ('"11101100110000011000"', '"11101\n10011\n00000\n11000"'),
        ('"11101100110000011000"', "\u201c11101100110000011000\u201d"),
    ],
)
def test_other_ways_of_typing_a_file_change_nothing(old, new):
    text = edited(NON, old, new)
    assert (solvers.load(text), solvers.load_marks(text)) == (PUZZLE, ANSWER)


def test_blank_lines_at_either_end_of_a_list_are_empty_rows():
    puzzle = solvers.load("width 1\nheight 3\nrows\n\n1\n\n\ncolumns\n1\n")
    assert puzzle.clues("outside") == {"left1": (), "left2": (1,), "left3": (), "top1": (1,)}


def test_the_blank_line_after_a_list_does_not_stand_in_for_a_lost_clue():
    error = refusal(edited(NON, "1,2\n", ""))
    assert (error.line, "clue seems to be missing" in error.cause) == (10, True)


def test_clues_that_contradict_each_other_are_left_to_the_solver():
    assert solvers.solve(solvers.load(edited(NON, "3,1", "2,1"))).status == "none"


def test_a_question_mark_is_a_group_of_any_size():
    assert solvers.load(edited(NON, "3,1", "?,1")).clues("outside")["left1"] == (None, 1)


def test_the_caller_may_name_a_variant():
    puzzle = solvers.load(NON, "nonogram-connected")
    assert (puzzle.genre.slug, puzzle.givens) == ("nonogram-connected", PUZZLE.givens)


def test_one_colour_throughout_is_black():
    text = "color r #ff0000\nwidth 2\nheight 1\nrows\n1r\ncolumns\n0\n1r\ngoal 0r"
    assert solvers.check(solvers.load(text), solvers.load_marks(text)).correct


def test_a_file_without_a_goal_has_a_puzzle_but_no_answer():
    text = NON.partition("goal")[0]
    assert solvers.load(text) == PUZZLE
    assert "no `goal`" in refusal(text, reader=solvers.load_marks).cause


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("1,2", "1a,2b", 8, "colour nonogram"),
        ("3,1", "3a,1b", 7, "colour nonogram"),
        ('"111', '"121', 19, "colour nonogram"),
        ("width 5", "width 513", 3, "1 to 512 columns, not 513"),
        ("height 4", "height 0", 4, "1 to 512 rows, not 0"),
        ("height 4", "height " + "9" * 5000, 4, "1 to 512 rows"),
        ("width 5", "width five", 3, "whole number, not 'five'"),
        ("width 5\n", "", 18, "without `width`"),
        ("1,2", "1,-2", 8, "row 2 from the left has '-2'"),
        ("1,2", "1,0", 8, "0 among other numbers"),
        ("1,2", "1," * 3000, 8, "too long"),
        ("1,2\n", "1,2\n1\n", 6, "height is 4, but `rows` is followed by clues on 5"),
        ("1,2\n0\n", "", 6, "height is 4, but `rows` is followed by clues on 2"),
        ("1,2\n", "1\n" * 600, 519, "1 to 512 rows"),
        ('"111', '"11', 19, "20 cells, but has 19"),
        ('"111', '"1*1', 19, "has '*'"),
        ('11000"\n', '11000"\n====\nwidth 2\n', 21, "just one puzzle"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, line, cause):
    error = refusal(edited(NON, old, new))
    assert cause in error.cause
    assert error.line == line
