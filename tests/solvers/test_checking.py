import pytest

import solvers
from tests.solvers.boards import (
    CONNECTED,
    MIRRORS,
    MULTICELL,
    PLAIN,
    REVERSE,
    marks_of,
    puzzle_of,
)


def told(puzzle, marks, **options):
    violations = solvers.check(puzzle, marks, **options).violations
    return [(each.rule, each.message, " ".join(each.places)) for each in violations]


def test_a_broken_clue_is_named_with_its_cells_and_what_is_there_instead():
    assert told(puzzle_of(PLAIN, 1, 4, left=["2 ?"]), marks_of("1 0 1 1")) == [
        (
            "runs",
            "The clue of row 1 from the left is 2 ?, but it has black groups of lengths 1 2.",
            "r1c1 r1c2 r1c3 r1c4",
        )
    ]


@pytest.mark.parametrize(
    ("clue", "row", "correct"),
    [
        ("", "1 0 1", True),
        ("0", "0 0 0", True),
        ("0", "0 1 0", False),
        ("?", "0 0 0", False),
        ("?", "1 1 1", True),
        ("?", "1 0 1", False),
    ],
)
def test_no_clue_and_zero_and_a_question_mark_all_differ(clue, row, correct):
    assert solvers.check(puzzle_of(PLAIN, 1, 3, left=[clue]), marks_of(row)).correct == correct


def test_a_clue_on_the_far_side_is_read_from_that_side():
    puzzle = puzzle_of(PLAIN, 1, 4, right=["2 1"])
    assert solvers.check(puzzle, marks_of("1 0 1 1")).correct
    assert not solvers.check(puzzle, marks_of("1 1 0 1")).correct


def test_a_blank_is_unshaded_unless_every_cell_must_be_filled():
    puzzle, marks = puzzle_of(PLAIN, 1, 3, left=["1"]), marks_of(". 1 .")
    assert solvers.check(puzzle, marks).correct
    assert told(puzzle, marks, require_filled=True) == [
        ("filled", "Every cell needs a value, and 2 cells are blank: r1c1 and r1c3.", "r1c1 r1c3")
    ]


def test_a_message_names_only_the_first_few_of_many_places():
    (violation,) = solvers.check(puzzle_of(PLAIN, 9, 9), solvers.Marks([]), True).violations
    assert violation.message.endswith("r1c4, r1c5 and 76 more.")
    assert len(violation.places) == 81


def test_reverse_column_clues_are_about_white_cells():
    puzzle = puzzle_of(REVERSE, 2, 1, top=["0"])
    assert solvers.check(puzzle, marks_of("1", "1")).correct
    assert told(puzzle, marks_of("0", "0"))[0][1].endswith("one white group, of length 2.")


def test_multi_cell_clues_are_sums():
    puzzle = puzzle_of(MULTICELL, 1, 4, left=["12 3"])
    assert solvers.check(puzzle, marks_of("5 7 0 3", layer="number")).correct
    assert told(puzzle, marks_of("5 6 0 3", layer="number"))[0][:2] == (
        "sums",
        "The clue of row 1 from the left is 12 3, but its groups have the sums 11 3.",
    )


def test_cells_that_touch_at_a_corner_are_not_connected():
    assert told(puzzle_of(CONNECTED, 3, 3), marks_of("0 0 1", "0 1 1", "1 0 0"))[1] == (
        "connected",
        "The white cells must form one area, but they form 2. "
        "Cut off from the rest: r3c2 and r3c3.",
        "r3c2 r3c3",
    )


def test_a_mirror_neither_counts_in_a_group_nor_ends_it():
    marks = marks_of("1 \\ 0", "0 1 /", "/ 0 1")
    assert solvers.check(puzzle_of(MIRRORS, 3, 3, left=["2", "", ""]), marks).correct
    assert told(puzzle_of(MIRRORS, 3, 3, left=["1 1", "", ""]), marks) == [
        (
            "sight",
            "The clue of row 1 from the left is 1 1, but it sees one black group, of length 2.",
            "r1c1 r1c2 r2c2 r3c2",
        )
    ]


def test_each_line_needs_exactly_one_mirror():
    assert told(puzzle_of(MIRRORS, 2, 2), marks_of("/ /", "0 0")) == [
        ("mirror-count", "Row 1 needs exactly 1 mirror, but has 2.", "r1c1 r1c2"),
        ("mirror-count", "Row 2 needs exactly 1 mirror, but has none.", "r2c1 r2c2"),
    ]


@pytest.mark.parametrize(
    ("genre", "mark"),
    [
        (PLAIN, ("shade", "r1c1", 2)),
        (PLAIN, ("number", "r1c1", 2)),
        (MULTICELL, ("number", "r1c1", -1)),
        (MULTICELL, ("number", "r1c1", "1")),
    ],
)
def test_an_entry_that_the_genre_lacks_is_wrong_rather_than_blank(genre, mark):
    assert told(puzzle_of(genre, 1, 1, left=["0"]), solvers.Marks([mark])) == [
        ("entries", "This puzzle does not allow what is written in r1c1.", "r1c1")
    ]
