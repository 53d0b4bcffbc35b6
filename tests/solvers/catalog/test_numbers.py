"""The traps in the rules, files and links of the puzzles of numbers."""

from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

import solvers
from solvers.candidates import Candidates
from solvers.catalog import example_path
from solvers.checking import violations
from solvers.notation import validate
from solvers.solving import answers, search_answers
from tests.solvers.catalog import drawn
from tests.solvers.catalog.drawn import load
from tests.solvers.catalog.hybrids import assert_each_part_alone_rejects_a_board
from tests.solvers.catalog.numbers_boards import TINY


def puzzle(slug, cells, rest="", **pictures):
    return load(slug, rest, cells=cells, **pictures)


def written(rows):
    """A star is a shaded cell, and a dash is a dot."""
    notes = {"*": ("shade", 1), "-": ("shade", 0)}
    return solvers.Marks(
        (layer, f"r{y}c{x}", value)
        for y, row in enumerate(rows.split("/"), 1)
        for x, word in enumerate(row.split(), 1)
        if word != "."
        for layer, value in [
            notes.get(word) or (("number", int(word)) if word.isdigit() else ("letter", word))
        ]
    )


def broken(board, rows):
    return drawn.broken(board, written(rows))


def blank(side):
    return "/".join([" ".join("." * side)] * side)


def as_set(search):
    with closing(search):
        return {tuple(answer["cells"].values()) for answer in islice(search, 2000)}


@pytest.mark.parametrize("slug", TINY)
def test_the_clauses_alone_find_what_narrowing_and_clauses_find(slug):
    for seed in range(25):
        board = solvers.load(TINY[slug](Random(seed)))
        candidates = Candidates.of(board)
        if all(candidates.masks["cells"].values()):
            assert as_set(search_answers(board, candidates)) == as_set(answers(board))


@cache
def squares(entries):
    return list(answers(puzzle("easy-as", blank(4), f'list = "{entries}"')))


@pytest.mark.parametrize("slug", ["skyscrapers", "doppelblock", "easy-as"])
@pytest.mark.parametrize("entries", ["1, 2", "0, 3", "2, 2", "1, 1, 2"])
def test_every_outside_clue_leaves_the_squares_that_the_checker_passes(slug, entries):
    for clue in "01234?":
        outside = f'[outside]\nright = ["", "{clue}", "", ""]\ntop = ["", "", "2", ""]'
        board = puzzle(slug, blank(4), f'list = "{entries}"\n{outside}')
        # With the clue's own check taken away, nothing makes up for clauses that are too loose.
        rule = board.genre.rules[1]
        blind = type("Blind", (type(rule),), {"check": lambda *_: iter(())})(*vars(rule).values())
        loose = replace(board, genre=replace(board.genre, rules=(board.genre.rules[0], blind)))
        passed = (each for each in squares(entries) if not any(violations(board, each)))
        assert as_set(answers(loose)) == as_set(passed), clue


def test_there_are_288_sudokus_of_four_by_four():
    assert len(as_set(answers(puzzle("sudoku", blank(4))))) == 288


def test_a_sudoku_may_have_upright_boxes():
    rows = "1 2 3 4 5 6/4 5 6 1 2 3/2 3 1 5 6 4/5 6 4 2 3 1/3 1 2 6 4 5/6 4 5 3 1 2"
    upright = puzzle("sudoku", blank(6), 'boxes = "3x2"')
    assert broken(puzzle("sudoku", blank(6)), rows) == set()
    assert broken(upright, rows) == {"each-once"}
    assert solvers.load(solvers.dump(upright)) == upright


def test_a_number_that_is_not_on_the_list_is_stored_and_is_one_mistake():
    genre = solvers.genres()["sudoku"]
    solution = solvers.load_marks(example_path(genre))
    cell = next(c for c in genre.example.grid.cells if c not in genre.example.clues("cells"))
    validate(genre.example, [("number", cell, 7), ("corner", cell, "1 2 7")])
    for value in (7, None):
        marks = solvers.Marks([*solution, ("number", cell, value)])
        assert solvers.check(genre.example, marks).violations[0].places == (cell,)
        assert solvers.distance(genre.example, marks, solution) == 1


def test_a_given_need_not_be_written_but_may_not_be_changed():
    board = puzzle("sudoku", "1 ./. .")
    assert broken(board, ". 2/2 1") == set()
    assert "entries" in broken(board, "2 2/2 1")


def test_an_empty_cell_hides_no_skyscraper_and_an_equal_one_does():
    outside = '[outside]\nleft = [2, "", ""]'
    assert (
        broken(puzzle("skyscrapers", blank(3), f'list = "1~2"\n{outside}'), "1 . 2/2 1 ./. 2 1")
        == set()
    )
    assert broken(
        puzzle("skyscrapers", blank(3), f"list = [1, 1]\n{outside}"), "1 . 1/1 1 ./. 1 1"
    ) == {"skyline"}


def test_zero_is_an_entry_and_not_an_empty_cell():
    board = puzzle("easy-as", blank(2), 'list = "0"\n[outside]\nleft = ["0", ""]')
    assert broken(board, "0 ./. 0") == set()
    assert broken(board, ". ./. .") == {"each-once", "first"}


@pytest.mark.parametrize("letter", ["X", "x", "\uff38", "\uff58"])
def test_a_letter_counts_in_either_case_and_width_and_x_is_no_cross(letter):
    board = puzzle("easy-as", "x #/. .", 'list = "x"')
    validate(board, [("letter", "r2c2", letter)])
    assert broken(board, f". ./. {letter}") == set()
    assert "entries" in broken(board, f". {letter}/. {letter}")


def test_doppelblock_adds_up_between_the_first_two_gaps_from_the_clue():
    rows = ". 5 . ./5 . . ./. . 5 ./. . . 5"
    start = 'list = "5"\n[outside]\n'
    board = puzzle("doppelblock", blank(4), start + "left = [5, 0, 0, 0]\nright = [0, 0, 5, 0]")
    assert broken(board, rows) == broken(board, rows.replace(".", "*")) == set()
    assert broken(puzzle("doppelblock", blank(4), start + "right = [5, 0, 5, 0]"), rows) == {"sum"}


def test_equal_numbers_may_touch_at_a_corner_in_makaro_but_not_in_suguru():
    assert broken(puzzle("makaro", blank(2), regions="a a/b b"), "1 2/2 1") == set()
    assert broken(puzzle("suguru", blank(2), regions="a a/b b"), "1 2/2 1") == {"equal-neighbours"}


def test_a_black_cell_counts_as_distance_but_blocks_no_ripple():
    assert broken(puzzle("ripple-effect", ". . .", regions="a . b"), "1 . 1") == set()
    board = puzzle("ripple-effect", ". . # . .", regions="a a a b b")
    assert broken(board, "1 2 . 2 1") == {"spacing"}
    assert broken(board, "2 1 . 1 2") == set()


def test_cojun_orders_numbers_only_within_a_region():
    board = puzzle("cojun", "./././.", regions="a/a/b/b")
    assert broken(board, "2/1/2/1") == set()
    assert broken(board, "1/2/1/2") == {"larger"}


def test_a_makaro_arrow_allows_no_tie_and_needs_a_number_to_point_at():
    board = puzzle("makaro", ". . > . .", regions="a a . b b")
    assert broken(board, "2 1 . 2 1") == set()
    assert broken(board, "1 2 . 2 1") == {"larger"}
    for cells in (". >", "> #"):
        assert solvers.solve(puzzle("makaro", cells, regions="a a")).status == "none"


def test_digits_differ_in_a_kakuro_block_without_a_sum_but_may_repeat_past_a_black_cell():
    board = puzzle("kakuro", r". . \3 . .")
    assert broken(board, "1 2 . 1 2") == set()
    assert broken(board, "4 4 . 1 2") == {"repeat"}
    assert broken(board, "1 2 . 1 3") == {"sum"}
    assert broken(board, "1 2 . 0 3") == {"entries"}
    assert broken(board, "1 2 . . 3") == {"empty"}


@pytest.mark.parametrize(
    "cells", [r"\46 . . . . . . . . .", r". \3", r"\3 # .", " ".join("." * 10), "12 ."]
)
def test_an_impossible_kakuro_has_no_solution(cells):
    assert solvers.solve(puzzle("kakuro", cells)).status == "none"


SUKORO = ". . ./. 4 ./. . #"
SUKORO_SOLVED = ". 1 ./1 4 1/. 1 ."


@pytest.mark.parametrize(
    "rows",
    [
        SUKORO_SOLVED,
        ". * ./* . */. * .",
        "- . -/. . ./- . .",
        "* 1 */1 4 1/* 1 .",  # beside finished numbers, shading is a note
    ],
)
def test_sukoro_is_read_from_numbers_or_from_marked_cells(rows):
    board = puzzle("sukoro", SUKORO)
    assert broken(board, rows) == set()
    assert solvers.distance(board, written(rows), written(SUKORO_SOLVED)) == 0


def layered(numbers, shading):
    return solvers.Marks([*written(numbers), *written(shading)])


def test_shading_that_decides_every_cell_finishes_the_numbers_of_a_sukoro():
    board, marks = puzzle("sukoro", SUKORO), layered(". 1 .", "- * -/* . */- * .")
    assert solvers.check(board, marks).correct
    assert solvers.distance(board, marks, written(SUKORO_SOLVED)) == 0


@pytest.mark.parametrize(
    "shading",
    [
        "- . -/* . */- * .",  # the cell with the number is not marked
        "- - -/* . */- * .",  # or is marked as empty
        ". * -/* . */- * .",  # another cell is undecided
    ],
)
def test_any_less_shading_only_flags_a_sukoro_with_unfinished_numbers(shading):
    verdict = solvers.check(puzzle("sukoro", SUKORO), layered(". 1 .", shading))
    assert not verdict.correct
    assert verdict.other_notation


def test_shading_never_overrules_a_number_in_sukoro():
    marks = layered(". 2 .", "- * -/* . */- * .")
    assert not solvers.check(puzzle("sukoro", SUKORO), marks).correct


@pytest.mark.parametrize("rows", ["* * ./* . */. * .", "2 2 ./2 4 1/. 1 .", "2 1 ./1 4 1/. 1 ."])
def test_one_cell_too_many_is_one_mistake_in_sukoro(rows):
    assert solvers.distance(puzzle("sukoro", SUKORO), written(rows), written(SUKORO_SOLVED)) == 1


def test_a_question_mark_in_sukoro_is_a_filled_cell():
    board = puzzle("sukoro", "1 ? . .")
    assert solvers.solve(board).solutions == (written("1 2 1 ."),)
    assert broken(board, ". . 1 .") == set()


@pytest.mark.parametrize(
    ("slug", "cells", "rest", "complaint"),
    [
        ("skyscrapers", ".", "", "needs `list`"),
        ("skyscrapers", ".", 'list = "A~C"', "'A~C' in `list` is not a whole number"),
        ("skyscrapers", ".", 'list = "5~1"', "'5~1'"),
        ("skyscrapers", ".", 'list = "1~999999999"', "more than 512"),
        ("easy-as", ".", "list = [1.5]", "must be text"),
        ("sudoku", "?", "", "no clue of this genre"),
        ("sudoku", ".", 'boxes = "2x3"', "for 1 cells in all"),
        ("kakuro", r"3\4\5 .", "", "no clue of this genre"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(slug, cells, rest, complaint):
    with pytest.raises(solvers.PuzzleError, match=complaint):
        puzzle(slug, cells, rest)


@pytest.mark.parametrize(
    ("link", "cells", "rest", "pictures"),
    [
        ("sudoku/4/4/1j.o4", "1 . . ./. . . ./. . . ./. . . 4", "", {}),
        ("building/2/2/2l1i1", ". ./. 1", 'list="1~2"\n[outside]\ntop=[2,""]\nright=["",1]', {}),
        ("easyasabc/2/2/1/j1i", blank(2), 'list="A"\n[outside]\nleft=["A",""]', {}),
        ("doppelblock/3/3/g1j", blank(3), 'list="1"\n[outside]\ntop=["",1,""]', {}),
        ("suguru/2/2/o02i", "2 ./. .", "", {"regions": "a b/a b"}),
        ("cojun/2/2/0oj", blank(2), "", {"regions": "a a/b b"}),
        ("ripple/3/1/0i8", ". # .", "", {"regions": "a . b"}),
        ("makaro/3/1/00eg", "1 > .", "", {"regions": "a . b"}),
        ("kakuro/2/2/m.4-A0", r"# 4\ #/\20 . ./# . #", "", {}),
        ("sukoro/3/1/1a.", "1 . ?", "", {}),
    ],
)
def test_a_link_gives_the_same_puzzle_as_our_file(link, cells, rest, pictures):
    loaded = solvers.load(f"https://puzz.link/p?{link}")
    assert loaded == puzzle(loaded.genre.slug, cells, rest, **pictures)


@pytest.mark.parametrize(
    "lines",
    [
        "kakuro/1/2/0 1 2/3 . ./1 2",
        "easyasabc/2/2/1/. . . ./1 q1 - ./. .[1,,,] 1 ./. . . .",
        "doppelblock/3/3/. . . ./1 - 1 -/. 1 - -/. - - 1",
        "makaro/1/4/2/0 . 1 1/. r . ./1 . 2 1",
        "ripple/1/3/0 0/. # ./1 . 1",
        "sukoro/1/3/1 . ./. + +",
    ],
)
def test_the_answer_saved_in_a_pzprv3_file_is_read(lines):
    text = "pzprv3\n" + lines.replace("/", "\n")
    assert solvers.check(solvers.load(text), solvers.load_marks(text)).correct


@pytest.mark.parametrize(
    ("link", "complaint"),
    [("sudoku/5/5/", "no boxes"), ("kakuro/2/2/n4", "cut short"), ("easyasabc/3/3/27/r", "`list`")],
)
def test_a_bad_link_is_refused_with_its_cause(link, complaint):
    with pytest.raises(solvers.PuzzleError, match=complaint):
        solvers.load(f"https://puzz.link/p?{link}")


def passes(made, rows):
    return solvers.check(made, written(rows)).correct


@pytest.mark.parametrize(
    ("clue", "right", "wrong"),
    [
        ("-", ". . .", ". 0 ."),
        ("0", ". 0 .", ". . ."),
        ("? 2", "0 . 2", ". 0 2"),
        ("3", "1 0 2", "1 . 2"),
        ("1 2", "1 . 2", "2 . 1"),
        ("", "2 1 .", "1 . 1"),
    ],
)
def test_in_japanese_sums_a_zero_is_a_number_and_a_dash_is_none(clue, right, wrong):
    made = puzzle("japanese-sums", ". . .", f'list = "0~2"\n[outside]\nleft = ["{clue}"]')
    assert (passes(made, right), passes(made, wrong)) == (True, False)
    assert solvers.load(solvers.dump(made)) == made


def test_in_japanese_sums_a_number_that_is_listed_twice_may_come_twice():
    made = puzzle("japanese-sums", ". . .", 'list = "1, 1, 2"')
    assert broken(made, "1 2 1") == set()
    assert broken(made, "1 1 1") == broken(made, "2 . 2") == {"repeat"}


def test_a_line_with_no_sums_in_a_link_has_no_clue():
    made = solvers.load("https://puzz.link/p?japanesesums/2/2/2/3gg1")
    assert made.clues("outside") == {"left2": (1,), "top1": (3,)}


@pytest.mark.parametrize("dot", "wb")
def test_one_and_two_fit_either_dot_and_only_plain_kropki_needs_one(dot):
    dotted = f'edges = {{ r1c1-r1c2 = "{dot}" }}'
    assert passes(puzzle("kropki", ". .", dotted), "2 1")
    assert not passes(puzzle("kropki", ". ."), "2 1")
    assert passes(puzzle("kropki-pairs", ". ."), "2 1")


def test_a_number_of_simple_gako_counts_its_own_cell_once():
    made = puzzle("simple-gako", ". ./. .")
    assert (passes(made, "3 3/3 3"), passes(made, "4 4/4 4")) == (True, False)
    assert (passes(made, "2 1/2 1"), passes(made, "2 2/1 1")) == (False, False)


def test_a_filled_block_spoils_a_fuzuli():
    made = puzzle("fuzuli", ". . . ./. . . ./. . . ./. . . .", 'list = "1~2"')
    verdict = solvers.check(made, written("1 2 . ./2 1 . ./. . 1 2/. . 2 1"))
    assert {violation.rule for violation in verdict.violations} == {"full-vertex"}
    assert passes(made, "1 . 2 ./. 1 . 2/2 . 1 ./. 2 . 1")


@pytest.mark.parametrize("slug", ["hybrid-easy-as", "hybrid-suguru"])
def test_each_part_of_a_hybrid_alone_rejects_a_board(slug):
    assert_each_part_alone_rejects_a_board(slug)
