import pytest

from solvers import PuzzleError
from solvers.notation import validate
from tests.solvers.boards import MIRRORS, MULTICELL, PLAIN, SLUGS, puzzle_of


def puzzle(genre):
    return puzzle_of(genre, 3, 3, left=["1 ?", "0", ""])


@pytest.mark.parametrize("genre", SLUGS)
@pytest.mark.parametrize(
    ("layer", "place", "good", "bad"),
    [
        ("shade", "r1c1", 1, 2),
        ("shade", "r3c3", 0, False),
        ("number", "r1c1", 1, "1"),
        ("number", "r1c1", 0, -1),
        ("nonzero", "r2c2", 1, 0),
        ("tick", "left1.2", 1, 0),
        ("tick", "left2.1", 1, [1]),
        ("scratch", "spare-r3c6", "<twelve ché>", "thirteen long"),
        ("scratch", "spare-r1c1", "\N{GRINNING FACE}", "\ud83d"),
        ("scratch", "spare-r1c1", "0", "\0"),
        ("scratch", "spare-r1c1", "7", 7),
    ],
)
def test_every_genre_takes_these_marks_and_their_clearing(genre, layer, place, good, bad):
    validate(puzzle(genre), [[layer, place, good], [layer, place, None]])
    with pytest.raises(PuzzleError):
        validate(puzzle(genre), [[layer, place, good], [layer, place, bad]])


@pytest.mark.parametrize(
    ("genre", "mark"),
    [
        (MULTICELL, ["number", "r1c1", 2]),
        (MULTICELL, ["number", "r1c1", 2**31 - 1]),
        (MIRRORS, ["symbol", "r1c1", "\\"]),
        (MIRRORS, ["mirror-note", "r1c1", 0]),
    ],
)
def test_a_variants_marks_are_refused_in_a_plain_nonogram(genre, mark):
    validate(puzzle(genre), [mark])
    with pytest.raises(PuzzleError):
        validate(puzzle(PLAIN), [mark])


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        (["paint", "r1c1", 1], "no layer 'paint'"),
        (["paint", "r1c1", None], "no layer 'paint'"),
        (["shade", "r4c1", 1], "no place 'r4c1'"),
        (["shade", "r01c1", None], "no place 'r01c1'"),
        (["shade", "spare-r1c1", 1], "no place"),
        (["tick", "left1.3", 1], "no place"),
        (["tick", "left3.1", 1], "no place"),
        (["scratch", "r1c1", "x"], "spare place"),
        (["number", "r1c1", 2**31], "from 0 to 2147483647"),
        (["number", "r1c1", 10**5000], "a huge number"),
        (["shade", "\ud800" * 999, 1], "no place"),
        ([["shade"], "r1c1", 1], "are text"),
        ({"layer": "shade"}, "A mark is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_its_cause_in_short_plain_text(mark, cause):
    with pytest.raises(PuzzleError, match=cause) as refusal:
        validate(puzzle(MULTICELL), [mark])
    assert len(str(refusal.value).encode()) < 200
