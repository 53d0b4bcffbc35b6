"""Each sentence of each rule, on boards small enough to read."""

from dataclasses import replace

import pytest

import solvers
from solvers.checking import violations
from solvers.rules.division import WholeBorders
from solvers.rules.tiles import RegionsOfArea
from solvers.solving import answers
from tests.solvers.catalog.drawn import broken_in, file, marks, parted
from tests.solvers.test_genres import frozen
from tests.support.penpa import link_of

MIRRORED = "aabb/a##b/a##b"
CROSS = [("line", "r1c1-r2c2", 1), ("line", "r1c2-r2c1", 1)]


def shape(regions):
    return "/".join(" ".join(s if s == "#" else "." for s in row) for row in regions.split("/"))


def faults(slug, regions, more, answer=None):
    return broken_in(slug, shape(regions), parted(regions) if answer is None else answer, more=more)


@pytest.mark.parametrize(
    ("regions", "count", "area", "rules"),
    [
        ("aaab/abbb", 2, 4, set()),
        (MIRRORED, 2, 4, set()),
        ("aa#bb", 2, 2, set()),
        ("aaaa/bb##/bb##", 2, 4, {"congruent"}),
        ("aaab/abbb", 3, 4, {"region-count"}),
        ("aaab/abbb", 2, 3, {"region-size"}),
    ],
)
def test_a_shape_is_divided_into_so_many_congruent_regions_of_the_area(regions, count, area, rules):
    assert faults("shape-division", regions, f"count = {count}\narea = {area}") == rules


@pytest.mark.parametrize(
    ("slug", "more", "area"),
    [
        ("shape-division", "count = 4\narea = 4", 4),
        ("shape-division-splitter", "counts = [2, 2]", 4),
        ("shape-division-splitter", "counts = [3, 1]", 4),
    ],
)
def test_the_clauses_allow_just_the_tilings_that_pass_the_checker(slug, more, area, monkeypatch):
    puzzle = solvers.load(file(slug, shape("aaaa/aaaa/aaaa/aaaa"), more=more))

    def tilings(*rules):
        genre = replace(puzzle.genre, rules=(*rules, RegionsOfArea(area)))
        return list(answers(replace(puzzle, genre=genre)))

    passed = {frozen(each) for each in tilings(WholeBorders()) if not any(violations(puzzle, each))}
    assert 10 < len(passed) < 117
    monkeypatch.setattr("solvers.solving.violations_of", lambda rules, answer: ())
    assert set(map(frozen, tilings(*puzzle.genre.rules))) == passed


@pytest.mark.parametrize(
    ("regions", "counts", "rules"),
    [
        ("aabbcde", [2, 3], set()),
        ("aabbcde", [3, 2], set()),
        ("abcd", [2, 2], set()),
        ("aabb/acdb/a##b", [2, 2], set()),
        ("aabbcde", [2, 2], {"region-count"}),
        ("aaabbcd", [2, 2], {"congruent"}),
        ("aabbccd", [2, 2], {"congruent"}),
        ("aabcdd", [2, 2], {"two-parts"}),
        ("abc/#d#", [2, 2], {"two-parts"}),
    ],
)
def test_a_split_shape_has_two_connected_parts_of_congruent_regions(regions, counts, rules):
    assert faults("shape-division-splitter", regions, f"counts = {counts}") == rules


@pytest.mark.parametrize("counts", ["2", "[2]", "[2, 9]", '[2, "3"]', "[1, 2, 3]"])
def test_a_split_shape_needs_two_small_counts(counts):
    with pytest.raises(solvers.PuzzleError, match="`counts` must be two numbers from 1 to 8"):
        solvers.load(file("shape-division-splitter", ". .", more=f"counts = {counts}"))


@pytest.mark.parametrize(
    ("regions", "shapes", "rules"),
    [
        ("aaa/abb", ["###/#..", 2], set()),
        ("bba/aaa", ["###/#..", 2], {"shapes"}),
        ("aaa/bba", ["###/#..", 2], {"shapes"}),
        ("abbc", [2, 1, 1], set()),
        ("aabb", [2, 1, 1], {"shapes"}),
        ("aa", [2, 1], {"shapes"}),
    ],
)
def test_a_jigsaw_has_each_shape_once_neither_turned_nor_flipped(regions, shapes, rules):
    assert faults("shape-jigsaw", regions, f"shapes = {shapes}") == rules


def dissected(regions, answer=None, count=2):
    return faults("diagonal-dissection", regions, f"count = {count}", answer)


def test_diagonal_pieces_hold_by_corners_and_may_cross():
    assert dissected("ab/ba", [*parted("ab/ba"), *CROSS]) == set()
    assert dissected("ab/ba", CROSS) == set()
    assert dissected("ab/ba") == {"region-count"}
    assert dissected("abab", marks("#.#.")) == {"diagonally-connected"}


def test_diagonal_pieces_may_be_turned_but_not_flipped():
    assert dissected("aaab/abbb") == set()
    assert dissected(MIRRORED) == {"congruent"}
    assert dissected("aaab/abbb", count=4) == {"region-count"}


def test_a_needless_diagonal_line_does_no_harm_but_a_needless_border_does():
    assert dissected("aabb/aabb", [*parted("aabb/aabb"), *CROSS]) == set()
    stray = ("border", "r1c1-r1c2", 1)
    assert dissected("aabb/aabb", [*parted("aabb/aabb"), stray]) == {"entries"}


def test_one_diagonal_piece_may_be_shaded_anywhere_but_not_flipped():
    regions = "aaab#/abbb#"
    assert dissected(regions, marks("###../#....")) == set()
    assert dissected(regions, marks(".###./.#...")) == set()
    assert "entries" in dissected(regions, marks(".##../##..."))
    assert "entries" in dissected(regions, marks("##.../....."))
    assert dissected("aaa##/abbb#/#b###", marks("###../#..../.....")) == set()
    assert "entries" in dissected("aaa##/abbb#/#b###", marks("###../..#../....."))


def test_an_upright_bar_of_a_jigsaw_stays_upright_in_penpa():
    puzzle = solvers.load(file("shape-jigsaw", ". . / . .", more='shapes = ["#/#", "#/#"]'))
    assert solvers.load(link_of(puzzle), "shape-jigsaw") == puzzle
