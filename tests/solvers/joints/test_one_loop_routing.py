"""Where the grids of a knot and their threads are drawn."""

from random import Random

import pytest

from solvers.joints.one_loop import RULE
from tests.solvers.joints.threaded_grids import (
    at,
    crossings_of,
    grid,
)
from tests.support.sampling import FULL


@pytest.mark.parametrize("count", [2, 3, 5, 8, *[16] * FULL])
def test_threads_between_any_ends_are_routed_apart_and_round_the_grids(count):
    random, sides = Random(count), {}
    for slug in range(count):
        size = random.choice((2, 4, 6)), random.choice((2, 4, 6))
        plain = grid("masyu", "r1c1-top=A", "", *size).grid
        sides[slug] = size, random.sample([e for e, c in plain.beside.items() if not c[1:]], 4)
    labels = iter(random.sample([*range(2 * count)] * 2, 4 * count))
    puzzles = {
        str(slug): grid("masyu", " ".join(f"{end}={next(labels)}" for end in ends), "", *size)
        for slug, (size, ends) in sides.items()
    }
    assert crossings_of(puzzles) < (2 * count) ** 2 / 2


def test_given_positions_are_kept_and_a_hidden_puzzle_leaves_only_stubs():
    puzzles = {"a": at([0, 9]), "b": at([6, 0])}
    assert [each["at"] for each in RULE.aid(puzzles)["grids"]] == [[0, 9], [6, 0]]
    assert crossings_of(puzzles) <= 1
    [thread, _] = RULE.aid({"a": puzzles["a"]})["threads"]
    assert thread["ends"] == [{"puzzle": "a", "place": "r1c1-top"}]
    assert thread["route"] == [[0.5, 9], [0.5, 8]]
