"""Loops whose clues are about visits, segments and what is seen first; and the loop hybrids."""

import pytest

import solvers
from tests.solvers.catalog.hybrids import assert_each_part_alone_rejects_a_board
from tests.solvers.catalog.looped import COMB, ELL, RING, broken, made, with_clues

SITE = "https://puzz.link/p?"


def fenced(slug, inside, **clues):
    """The rules that the outline of these cells breaks, on four rows and columns."""
    cells = {f"r{row}c{column}" for row, column in inside.split()}
    puzzle = with_clues(slug, 4, **clues)
    edges = (e for e, by in puzzle.grid.beside.items() if len(cells.intersection(by)) == 1)
    verdict = solvers.check(puzzle, solvers.Marks(("edge", edge, 1) for edge in edges))
    return [violation.rule for violation in verdict.violations]


def test_a_corner_is_a_touch_and_three_edges_are_one():
    assert fenced("slitherlink-touching", "11 12", r2c3="1", r1c1="1", r4c4="0") == []
    assert fenced("slitherlink-touching", "11 12 13", r1c2="2") == []
    assert fenced("slitherlink-touching", "11 12", r1c1="3", r4c4="?") == ["touches"] * 2


def test_a_line_of_sight_gives_the_length_of_the_first_segment_and_not_its_distance():
    assert fenced("line-of-sight", "11 12 13 21", r4c3="2^", r1c3="3^", r4c4="0^") == []
    assert fenced("line-of-sight", "11 12 13 21", r4c3="3^", r4c4="?^") == ["first-segment"] * 2


@pytest.mark.parametrize(
    ("arrows", "right"), [("^<", True), ("<^", True), ("^", False), ("^<v", False), (">", False)]
)
def test_myopia_shows_every_nearest_direction_and_no_other(arrows, right):
    assert fenced("myopia", "11 12 13 21 31", r3c3=arrows) == ([] if right else ["nearest"])


def test_two_visits_to_a_ring_may_lie_side_by_side():
    loop = "11 14 44 42 32 33 23 21"
    assert broken(with_clues("tapa-like-loop", 4, r3c1="2,2"), loop) == []
    assert broken(with_clues("tapa-like-loop", 4, r3c1="4"), loop) == ["ring"]


def test_a_lone_question_mark_may_be_no_visit():
    assert broken(with_clues("tapa-like-loop", 4, r4c4="?"), "11 12 22 21") == []
    assert broken(with_clues("tapa-like-loop", 4, r4c4="?,?"), "11 12 22 21") == ["ring"]


@pytest.mark.parametrize(
    ("word", "right"),
    [("1,2", True), ("?,2", True), ("?,?", True), ("1", False), ("?", False), ("1,2,?", False)],
)
def test_a_pool_counts_segments_that_only_end_in_it(word, right):
    cells = f". . . ./. {word} . ./. . . ./. . . ."
    puzzle = made("rail-pool", cells, "a a a a/a b b a/a a a a/a a a a")
    assert broken(puzzle, COMB) == ([] if right else ["segment-lengths"])


@pytest.mark.parametrize(("word", "right"), [("5", True), ("3", False), ("8", False)])
def test_the_longest_visit_is_reached_and_not_passed(word, right):
    cells = f"{word} . . ./. . . ./. . . ./. . . ."
    puzzle = made("maxi-loop", cells, "a a a b/a a a b/a b b b/b b b b")
    assert broken(puzzle, COMB) == ([] if right else ["longest-visit"])


def test_a_turn_on_a_circle_does_not_count_and_links_may_skip_cells():
    cells, skipping = "w . . w/. . . ./. . . ./w . . w", 'options = ["skip-cells"]'
    assert broken(made("kuroshiro-loop", cells, more=skipping), RING) == []
    assert broken(made("kuroshiro-loop", cells), RING) == ["visited"]
    one_turn = "w . . ./. . . ./. . . ./. . . "
    assert broken(made("kuroshiro-loop", one_turn + "b", more=skipping), RING) == []
    assert set(broken(made("kuroshiro-loop", one_turn + "w", more=skipping), RING)) == {"turns"}
    assert solvers.load(f"{SITE}bwloop/2/2/90").genre.chosen == ("skip-cells",)
    assert solvers.load(f"{SITE}bwloop/f/2/2/90").genre.chosen == ()


def test_all_or_nothing_may_miss_regions_that_do_not_meet():
    assert broken(made("all-or-nothing", regions="a a a/a a b/c b b"), ELL) == []
    apart = made("all-or-nothing", regions="a a b/a a b/c c c")
    assert broken(apart, "11 12 22 21") == ["missed-regions"]


@pytest.mark.parametrize(
    ("link", "slug", "cells", "regions"),
    [
        ("myopia/3/2/1a.0fg", "myopia", "^ v> ./. ^v<> .", ""),
        ("lineofsight/2/2/1.a400.", "line-of-sight", "?^ ./0> .", ""),
        ("tapaloop/3/2/.a8+2l-87h", "tapa-like-loop", "? 1,? 1,1,1/1,1,1,1 . .", ""),
        ("railpool/2/2/1b20m3/00", "rail-pool", "1,12,? ./. 3", "a a/a a"),
        ("railpool/2/2/k1m002", "rail-pool", ". 1/. #", "a a/a b"),
    ],
)
def test_every_kind_of_clue_is_read_from_a_link(link, slug, cells, regions):
    assert solvers.load(SITE + link) == made(slug, cells, regions)


def test_a_wall_logic_may_leave_cells_unused_and_has_no_line_from_a_block():
    puzzle = solvers.load(f"{SITE}walllogic/4/1/1h+")
    assert puzzle == made("four-winds", "1 . . 0", more='options = ["skip-cells"]')
    assert solvers.solve(puzzle).status == "unique"
    assert solvers.solve(made("four-winds", "1 . . 0")).status == "none"


@pytest.mark.parametrize("slug", ["hybrid-rail-pool", "hybrid-line-of-sight", "hybrid-yajilin"])
def test_each_part_of_a_hybrid_alone_rejects_a_board(slug):
    assert_each_part_alone_rejects_a_board(slug)
