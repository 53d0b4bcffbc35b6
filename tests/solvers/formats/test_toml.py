from random import Random

import pytest

import solvers
from solvers.catalog import example_path
from tests.solvers.boards import MIRRORS, PLAIN, marks_of, puzzle_of
from tests.solvers.formats.samples import refusal
from tests.support.sampling import FULL

FILE = """\
format = 1
genre = "nonogram"   # left = [
rows = 2
columns = 3

[outside]
left = [
    "1 ?",  # a comment, with a comma
    "0",
]
top = ["1", "", "?"]

[solution]
cells = '''
1 0 1
0 0 0
'''
"""


def test_a_file_gives_its_puzzle_and_its_saved_answer():
    assert solvers.load(FILE) == puzzle_of(PLAIN, 2, 3, left=["1 ?", "0"], top=["1", "", "?"])
    assert solvers.load_marks(FILE) == marks_of("1 0 1", "0 0 0")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"0"', "0"),
        ('"1 ?"', '" 1,?  "'),
        ('"1 ?"', '"\N{FULLWIDTH DIGIT ONE}\N{IDEOGRAPHIC SPACE}\N{FULLWIDTH QUESTION MARK}"'),
        ("\n", "\r\n"),
        ("format", "\ufeffformat"),
        ("top =", 'right = ["", ""]\ntop ='),
    ],
)
def test_other_spellings_give_the_same_puzzle(old, new):
    assert solvers.load(FILE.replace(old, new)) == solvers.load(FILE)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format = 1", "", None, "format = 1"),
        ("format = 1", "format = 2", 1, "reads format 1, not 2"),
        ("format = 1", "format = true", 1, "reads format 1"),
        ('"nonogram"', '"nonogramm"', 2, "Did you mean nonogram"),
        ('"nonogram"', "[1]", 2, "no genre"),
        ('genre = "nonogram"', "", None, "genre is missing"),
        ("rows = 2", "", None, "number of rows is missing"),
        ("rows = 2", "rows = 0", 3, "1 to 512 rows, not 0"),
        ("rows = 2", "rows = 2.0", 3, "1 to 512 rows"),
        ("rows = 2", "rows = ", 3, "not valid TOML"),
        ("rows = 2", "rows = " + "9" * 5000, 3, "too many digits"),
        ("rows = 2", "rows = 0x" + "f" * 5000, 3, "a huge number"),
        ("rows = 2", "rows = " + "[" * 5000, 3, "nested too deeply"),
        ("rows = 2", "a" + ".a" * 50000 + " = 1", 3, "nested too deeply"),
        ("columns = 3", "columns = 513", 4, "1 to 512 columns, not 513"),
        ("[outside]", "[outsides]", 6, "'outsides' is unknown"),
        ("top =", "above =", 11, "'above' is not a side"),
        ('"", "?"]', '""]', 11, "one entry for each column, 3 in all, but has 2"),
        ('["1", "", "?"]', '"1"', 11, "is not a list"),
        ('"0"', '"x"', 9, "row 2 from the left has 'x'"),
        ('"0"', '"-1"', 9, "row 2 from the left has '-1'"),
        ('"0"', '"0 1"', 9, "must stand alone"),
        ('"0"', "[0]", 9, "must be text"),
        ('"0"', '"2147483648"', 9, "largest number allowed is 2147483647"),
        ('"0"', '"' + "1 " * 513 + '"', 9, "the limit is 512"),
        ('"0"', '"' + "\u0301\u0316" * 5000 + '"', 9, "10000 characters; the limit is 8192"),
        ('"0"', '"\\ "', 9, "single quotes"),
        ("0 0 0\n", "", 14, "needs 2 rows, but has 1"),
        ("0 0 0", "000", 14, "Row 2 of the solution needs 3 entries"),
        ("0 0 0", "0 / 0", 14, "cannot have '/' at r2c2"),
        ("cells =", "grid =", 14, "'grid' is unknown"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(solvers.PuzzleError, match=cause) as fault:
        solvers.load(FILE.replace(old, new))
    assert fault.value.line == line
    assert str(fault.value).startswith(f"Line {line}: ") == (line is not None)


@pytest.mark.parametrize(
    ("genre", "clues"),
    [
        ("nurikabe", "cells = {{ r1c1 = 0x{} }}"),
        ("snake", "outside.left = [0x{}]"),
        ("u-bahn", 'outside.left = ["{}"]'),
    ],
)
def test_a_clue_too_long_to_print_is_refused_with_its_line(genre, clues):
    head = f'format = 1\ngenre = "{genre}"\nrows = 1\ncolumns = 1\n'
    assert refusal(head + clues.format("f" * 5000)).line == 5


def test_the_caller_may_supply_a_missing_genre_but_not_overrule_one():
    assert solvers.load(FILE.replace('genre = "nonogram"', ""), PLAIN) == solvers.load(FILE)
    with pytest.raises(solvers.PuzzleError, match="not the genre asked for"):
        solvers.load(FILE, MIRRORS)


def test_a_written_puzzle_does_not_carry_its_solution():
    with pytest.raises(solvers.PuzzleError, match="no saved answer"):
        solvers.load_marks(solvers.dump(solvers.load(FILE)))


@pytest.mark.parametrize("sides", [{}, {"bottom": ["? 12 0001"] * 512, "left": ["0"] * 512}])
def test_the_largest_board_is_written_and_read_back(sides):
    puzzle = puzzle_of(PLAIN, 512, 512, **sides)
    assert solvers.load(solvers.dump(puzzle)) == puzzle


@pytest.mark.parametrize("opening", ['"', "'", '"""', "'''", "#", '"\\', "[]", "a."])
def test_a_long_run_of_one_token_is_refused_without_stalling(opening):
    with pytest.raises(solvers.PuzzleError):
        solvers.load("format = 1\nx = " + opening * 100_000)


def test_a_mangled_file_is_either_a_sound_puzzle_or_a_puzzle_error():
    random, loaded, refused = Random(9), 0, 0
    files = [FILE, *(example_path(genre).read_text("utf-8") for genre in solvers.genres().values())]
    pieces = [
        *"\"'[]{}=,.#?\\/\n\0 019-\ud800\N{SUPERSCRIPT TWO}\N{ARABIC-INDIC DIGIT THREE}",
        *["'''", "true", "nan", "1979-05-27", "[[outside]]", "outside = 1\n", "solution = []\n"],
        *["[outside.left]", "{a = 1}", "[solution.cells]\n", "genre.a = 1\n", ""],
    ]
    for _ in range(40_000 if FULL else 2500):
        text = random.choice(files)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.choice([0, 1, 1, 3, 12]) :]
        try:
            puzzle = solvers.load(text)
        except solvers.PuzzleError as error:
            message, line = str(error), error.line
        else:
            assert solvers.load(solvers.dump(puzzle)) == puzzle
            loaded += 1
            continue
        assert len(message.encode()) < 600
        assert line is None or 1 <= line <= text.count("\n") + 1
        refused += 1
    assert min(loaded, refused) > 30
