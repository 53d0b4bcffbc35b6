import json

import pytest

from solvers import Marks, PuzzleError

TRIPLES = [("shade", "r1c1", 1), ("symbol", "r1c2", "\\"), ("number", "r2c1", 0)]


def test_marks_survive_json():
    assert sorted(Marks(json.loads(json.dumps(list(Marks(TRIPLES)))))) == sorted(TRIPLES)


def test_marks_are_equal_by_value_in_any_order():
    assert len({Marks(TRIPLES), Marks(reversed(TRIPLES))}) == 1
    assert Marks(TRIPLES) != Marks(TRIPLES[1:])


def test_a_later_mark_replaces_an_earlier_one_and_none_clears_it():
    assert list(Marks([["shade", "r1c1", 1], ["shade", "r1c1", 0]])) == [("shade", "r1c1", 0)]
    assert Marks([["shade", "r1c1", 1], ["shade", "r1c1", None]]) == Marks([])


@pytest.mark.parametrize(
    "triples",
    [None, ["abc"], [["shade", "r1c1"]], [[1, "r1c1", 1]], [["a", "b", True]], [["a", "b", 1.0]]],
)
def test_what_is_not_a_list_of_triples_is_refused(triples):
    with pytest.raises(PuzzleError):
        Marks(triples)
