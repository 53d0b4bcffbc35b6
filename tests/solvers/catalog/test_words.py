"""The traps in the rules, files and links of the puzzles of words."""

import pytest

import solvers
from solvers.catalog.words.recipes import VOCABULARY
from solvers.drawing import scene_of
from solvers.notation import validate
from tests.solvers.catalog.drawn import broken_by_entries, load


def scrabble(cells, words, rest=""):
    return load("scrabble", f'words = "{words}"\n{rest}', cells=cells)


def weights(entries, words, letters=""):
    return solvers.load(
        f'format = 1\ngenre = "letter-weights"\n{letters}\nlist = "{entries}"\n[words]\n{words}'
    )


@pytest.mark.parametrize(
    ("words", "rows", "rules"),
    [
        ("FOX, XI", "fox/..i/...", set()),
        ("FOX, XI", "XOF/I../...", {"unlisted-word", "word-count"}),
        ("FOX, XI", "FOX/.../XI.", {"connected"}),
        ("FOX, XI", "FOX/..I/O..", {"connected"}),
        ("FOX, OX", "FOX/.../...", {"word-count"}),
        ("FOX", "FOX/O../X..", {"word-count"}),
        ("FOX, FOX", "FOX/O../X..", set()),
        ("A1, 12", "A1./.2./...", set()),
    ],
)
def test_every_run_is_a_listed_word_as_often_as_it_is_listed(words, rows, rules):
    assert broken_by_entries(scrabble(".../.../...", words), rows, "letter") == rules


def test_a_black_cell_takes_no_letter_and_a_given_digit_is_a_character():
    assert solvers.solve(scrabble(".#/..", "AB")).status == "multiple"
    assert broken_by_entries(scrabble(".#/..", "AB"), "AB/..", "letter") >= {"entries"}
    assert solvers.solve(scrabble("1#/..", "12")).status == "unique"


def test_with_all_shown_a_given_letter_is_nowhere_else():
    strict = scrabble("A../...", "ABA", 'options = ["all-shown"]')
    assert broken_by_entries(scrabble("A../...", "ABA"), ".BA/...", "letter") == set()
    assert broken_by_entries(strict, ".BA/...", "letter") == {"all-shown"}
    assert solvers.solve(strict).status == "none"
    assert "every cell that holds it" in strict.genre.rules_text


def test_each_word_can_be_ticked_off():
    puzzle = scrabble("../..", "AB, BC")
    bank = scene_of(puzzle)["drawing"]["bank"]
    assert [item["name"] for item in bank] == ["AB", "BC"]
    validate(puzzle, [("tick", item["place"], 1) for item in bank])


def test_a_scrabble_link_and_file_keep_their_flag():
    ours = scrabble("A./..", "AB, BC", 'options = ["all-shown"]')
    saved = "pzprv3/scrabble/2/2/g/1 ./. ./. 2/. 3/2/AB/BC/0 0".replace("/", "\n")
    assert solvers.load("https://puzz.link/p?scrabble/g/2/2/1i/2/AB/BC") == ours
    assert solvers.load(saved) == ours
    assert solvers.check(ours, solvers.load_marks(saved)).correct
    with pytest.raises(solvers.PuzzleError, match="cut short"):
        solvers.load("https://puzz.link/p?scrabble/2/2/1i/2/AB")


def test_a_letter_weighs_each_time_it_occurs_and_a_weight_may_be_listed_twice():
    puzzle = weights("0, 2, 2, 5", "noon = 14\nNOT = 7\non = 7\nO = 2", 'letters = "NOTE"')
    solution = solvers.Marks(("number", *pair) for pair in zip("NOTE", (5, 2, 0, 2), strict=True))
    assert solvers.solve(puzzle).solutions == (solution,)
    wrong = solvers.Marks([*solution, ("number", "E", 5)])
    assert [each.rule for each in solvers.check(puzzle, wrong).violations] == ["each-once"]
    assert solvers.distance(puzzle, wrong, solution) == 1


def test_the_letters_are_those_of_the_words_and_each_is_drawn():
    puzzle = weights("1~3", "CAB = 6")
    assert puzzle.grid.cells == ("A", "B", "C")
    assert all(f">{letter}</text>" in solvers.render(puzzle) for letter in "ABC")
    assert solvers.solve(weights("1~4", "CAB = 6")).status == "none"


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: scrabble("..", "A"), "'A' in `words` is no word"),
        (lambda: scrabble("..", ""), "needs from 1 to"),
        (lambda: weights("1", "AB = 3", 'letters = "A"'), "'B', which is not among the letters"),
        (lambda: weights("1", 'AB = "3"'), "needs a whole number"),
        (lambda: weights("1", "AB = 3\nab = 3"), "given twice"),
        (lambda: weights("1", "A1 = 3"), "letters from A to Z"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, complaint):
    with pytest.raises(solvers.PuzzleError, match=complaint):
        make()


def test_the_vocabulary_has_no_word_twice():
    assert len(set(VOCABULARY)) == len(VOCABULARY)
