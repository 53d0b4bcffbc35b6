"""What the rules of each genre mean where a thread leaves its grid."""

import pytest

import solvers
from solvers.joints.one_loop import RULE
from tests.solvers.joints.threaded_grids import (
    BENT,
    SIDEWAYS,
    STRAIGHT,
    UPWARDS,
    grid,
    lines,
    picture,
)


def broken(puzzles, **boards):
    found = RULE.violations(puzzles, {slug: lines(edges) for slug, edges in boards.items()})
    return sorted({(slug, each.rule) for slug, each in found})


def test_a_thread_is_used_at_both_ends_or_at_neither():
    puzzles = {"a": grid("masyu", "r1c1-left=A r1c2-right=B r1c2-top=C r2c2-right=C"), "b": BENT}
    assert broken(puzzles, a=SIDEWAYS, b=UPWARDS) == []
    wrong = broken(puzzles, a="r1c1-left r1c1-r1c2 r1c2-top", b=UPWARDS)
    assert wrong == [("a", "thread"), ("b", "thread")]


def test_the_loop_visits_every_grid_and_there_is_only_one():
    four = grid("masyu", "r1c1-left=A r1c2-right=B r2c1-left=C r2c2-right=D")
    puzzles, level = {"a": four, "b": four}, f"{SIDEWAYS} r2c1-left r2c1-r2c2 r2c2-right"
    upright = "r1c1-left r1c1-r2c1 r2c1-left r1c2-right r1c2-r2c2 r2c2-right"
    assert broken(puzzles, a=level, b=upright) == []
    assert broken(puzzles, a=level, b=level) == [("a", "one-loop"), ("b", "one-loop")]
    square = "r1c1-r1c2 r1c1-r2c1 r1c2-r2c2 r2c1-r2c2"
    assert broken(puzzles, a=square) == [("a", "one-loop"), ("b", "line")]


def test_a_white_circle_may_have_its_turn_in_another_grid():
    white = grid("masyu", "r1c1-left=A r1c2-right=B", 'cells = { r1c1 = "w" }')
    assert broken({"a": white, "b": BENT}, a=SIDEWAYS, b=UPWARDS) == []
    assert broken({"a": white, "b": STRAIGHT}, a=SIDEWAYS, b=SIDEWAYS) == [("a", "turn-next")]
    assert solvers.check(white, lines(SIDEWAYS)).correct


def test_a_black_circle_needs_a_straight_cell_in_another_grid():
    black = grid("masyu", "r1c1-left=A r1c1-top=B", 'cells = { r1c1 = "b" }')
    corner = "r1c1-left r1c1-top"
    assert broken({"a": black, "b": STRAIGHT}, a=corner, b=SIDEWAYS) == []
    assert broken({"a": black, "b": BENT}, a=corner, b=UPWARDS) == [("a", "straight-next")]
    [(_, found), *_] = RULE.violations(
        {"a": black, "b": BENT}, {"a": lines(corner), "b": lines(UPWARDS)}
    )
    assert found.places == ("r1c1",)


@pytest.mark.parametrize(("side", "turns"), [("left", 2), ("top", 3)])
def test_a_turn_depends_on_the_side_at_which_the_thread_meets_the_cell(side, turns):
    way = f"r1c1-{side} r1c1-r1c2 r1c2-r2c2 r2c1-r2c2 r2c1-left"
    for number in (2, 3):
        clues = picture("regions", "a a/a a") + f'cells = {{ r1c1 = "{number}" }}'
        puzzles = {"a": grid("detour", f"r1c1-{side}=A r2c1-left=B", clues), "b": BENT}
        assert bool(broken(puzzles, a=way, b=UPWARDS)) == (number != turns)


EAR = "r1c1-left=A r1c2-right=E r2c2-right=E r2c1-left=B"
BY_THE_EAR = f"{SIDEWAYS} r2c2-right r2c1-r2c2 r2c1-left"
BY_THE_EDGE = "r1c1-left r1c1-r1c2 r1c2-r2c2 r2c1-r2c2 r2c1-left"


@pytest.mark.parametrize(
    ("genre", "number", "rule"),
    [("country-road", 4, "region-visits"), ("maxi-loop", 4, "longest-visit")],
)
def test_a_thread_ends_a_visit_though_it_returns_to_the_region(genre, number, rule):
    clues = picture("regions", "a a/a a") + f'cells = {{ r1c1 = "{number}" }}'
    puzzles = {"a": grid(genre, EAR, clues), "b": BENT}
    assert broken(puzzles, a=BY_THE_EDGE, b=UPWARDS) == []
    assert broken(puzzles, a=BY_THE_EAR, b=UPWARDS) == [("a", rule)]


def test_a_thread_ends_a_visit_to_a_ring_and_no_ring_reaches_over_it():
    way = "r1c2-top r1c2-right r2c2-right r2c1-r2c2 r2c1-left"
    for clue, wrong in (("1,2", []), ("3", [("a", "ring")])):
        ends = "r1c2-top=A r1c2-right=E r2c2-right=E r2c1-left=B r1c1-top=C"
        other = grid("masyu", "r1c1-top=A r1c2-top=B r1c1-left=C")
        puzzles = {"a": grid("tapa-like-loop", ends, f'cells = {{ r1c1 = "{clue}" }}'), "b": other}
        assert broken(puzzles, a=way, b=UPWARDS) == wrong


def test_unused_cells_at_the_ends_of_a_thread_are_neither_adjacent_nor_seen():
    ends, way = "r1c1-left=A r2c2-right=B r2c1-left=C", "r1c1-left r1c1-r1c2 r1c2-r2c2 r2c2-right"
    one = grid("yajilin", ends)
    road = grid("country-road", ends, picture("regions", "a b/a b"))
    assert broken({"a": one, "b": one}, a=way, b=way) == []
    assert broken({"a": road, "b": road}, a=way, b=way) == []
    for clue, wrong in (("0<", []), ("1<", [("b", "unused-count")])):
        looking = grid("yajilin", ends, f'cells = {{ r2c1 = "{clue}" }}')
        assert broken({"a": one, "b": looking}, a=way, b=way) == wrong


def test_the_loop_goes_straight_over_a_crossing_on_ice_from_thread_to_thread():
    ends = "r1c1-left=A r1c1-top=B r1c2-top=C r2c1-left=D"
    way = "r1c1-left r1c1-r1c2 r1c2-top r1c1-top r1c1-r2c1 r2c1-r2c2 r2c2-right"
    barns = grid("barns", ends.replace("r2c1-left", "r2c2-right"), 'cells = { r1c1 = "i" }')
    level = f"{SIDEWAYS} r2c1-left r2c1-r2c2 r2c2-right"
    once = grid("masyu", "r1c1-left=A r1c2-right=B r2c1-left=C r2c2-right=D")
    twice = grid("masyu", "r1c1-left=A r1c2-right=C r2c1-left=B r2c2-right=D")
    assert broken({"a": barns, "b": once}, a=way, b=level) == []
    assert {rule for _, rule in broken({"a": barns, "b": twice}, a=way, b=level)} == {"one-loop"}
    dry = grid("barns", ends.replace("r2c1-left", "r2c2-right"))
    assert broken({"a": dry, "b": once}, a=way, b=level) == [("a", "crossing")]
