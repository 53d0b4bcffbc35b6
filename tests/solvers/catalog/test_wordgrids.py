"""Crisscross, Letter Pairs and Word Search, sentence by sentence."""

import pytest

from tests.solvers.catalog.drawn import broken, broken_by_entries, entries, load
from tests.solvers.catalog.routes import through


@pytest.mark.parametrize(
    ("words", "cells", "board", "rules"),
    [
        ("CAT, CO, TO", ".../.#.", "CAT/O.O", set()),
        ("CAT, CO, TO", ".../.#.", "TAC/O.O", {"unlisted-word", "word-count"}),
        ("AT, TO", "..#..", "AT.TO", set()),  # the words need not be connected
        ("AT, TO", "..#..", "AT.AT", {"word-count"}),
        ("AT", "..#..", "AT.TA", {"unlisted-word"}),
        ("AT", "..#.", "AT..", {"filled"}),
        ("AT, TO", "T.#..", "AT.TO", {"entries", "unlisted-word", "word-count"}),
    ],
)
def test_a_crisscross_has_each_word_in_one_block(words, cells, board, rules):
    assert broken_by_entries(load("crisscross", f'words = "{words}"', cells=cells), board) == rules


def test_a_character_may_be_a_digit():
    puzzle = load("crisscross", 'words = "12, 13"', cells="1./.#")
    assert broken(puzzle, entries(".2/3.", "letter")) == set()


@pytest.mark.parametrize(
    ("words", "dots", "board", "rules"),
    [
        ("AT, ON", "", "AT/ON", set()),
        ("AT, ON", "", "AO/TN", set()),
        ("AT, ON", "", "ATON/....", set()),  # end to end, and with empty cells
        ("AT, ON", "", "TA/ON", {"words"}),
        ("AT, AN", "", "AT/N.", {"words"}),  # the words cross
        ("AT, ON", "", "AT/..", {"words"}),
        ("AT, ATE, ET", "r1c2-r2c2", "ATE./ET../AT..", {"equal-pair"}),
        ("AT, AN", "r1c1-r2c1", "AT/AN", set()),
        ("AT, AN", "", "AT/AN", {"equal-pair"}),
        ("OO", "", "OO/..", {"equal-pair"}),
        ("OO", "r1c1-r1c2", "OO/..", set()),
        ("AT, ON", "r1c1-r2c1", "AT/ON", {"dot"}),
        ("AT", "r2c1-r2c2", "AT/..", {"dot"}),
    ],
)
def test_letter_pairs_lie_apart_with_a_dot_at_each_equal_pair(words, dots, board, rules):
    keys = f'words = "{words}"\n' + f'edges = {{ {dots} = "b" }}' * bool(dots)
    cells = "/".join("." * len(row) for row in board.split("/"))
    assert broken_by_entries(load("letter-pairs", keys, cells=cells), board) == rules


@pytest.mark.parametrize(
    ("words", "missing", "lines", "rules"),
    [
        ("CAT, DOG", 1, ["11 12 13"], set()),
        ("CAT, TAC", 0, ["11 12 13"], set()),
        ("COW, WET, TOP", 0, ["11 22 33", "33 23 13", "13 22 31"], set()),
        ("COW, WET, DOG", 1, ["11 22 33"], {"word-count"}),
        ("COW, WET", 1, ["11 22 33", "33 23 13"], {"word-count"}),
        ("CAT, COT", 1, ["11 12 13", "11 22 13"], {"unlisted-word"}),  # a word that bends
        ("CA", 0, ["11 12 13"], {"unlisted-word"}),
        ("CAT", 0, ["11 12"], {"unlisted-word", "word-count"}),
    ],
)
def test_a_word_search_strikes_through_all_but_so_many_words(words, missing, lines, rules):
    puzzle = load("word-search", f'words = "{words}"\nmissing = {missing}', cells="CAT/XOE/PXW")
    assert broken(puzzle, through(*lines)) == rules
