import pytest

from solvers import PuzzleError
from solvers.formats.pzpr.body import Body


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("0", 0),
        ("f", 15),
        ("-10", 16),
        ("+100", 256),
        ("=001", 4097),
        ("@001", 8193),
        ("%001", 8193),
        ("*0001", 12241),
        ("$00001", 77777),
        (".", "?"),
    ],
)
def test_a_prefix_gives_the_length_and_offset_of_a_number(text, number):
    assert Body(text + "7").number16(2) == [str(number), "7"]


def test_letters_skip_one_to_twenty_positions():
    assert Body("g1z2").number16(23) == [None, "1", *[None] * 20, "2"]


def test_a_section_starts_where_the_last_one_ended():
    body = Body("1h23")
    assert (body.number16(3), body.number16(2)) == (["1", None, None], ["2", "3"])
    assert not body.ran_out


def test_missing_trailing_positions_are_empty():
    body = Body("1")
    assert body.number16(3) == ["1", None, None]
    assert body.ran_out


def test_a_number_may_not_be_cut_in_two():
    with pytest.raises(PuzzleError, match="cut short"):
        Body("+10").number16(1)
