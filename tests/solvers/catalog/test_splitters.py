"""Each sentence of each rule, on boards small enough to read."""

from itertools import product

import pytest

import solvers
from solvers.checking import violations
from solvers.grids.figures import groups_within
from solvers.solving import answers
from tests.solvers.catalog.drawn import broken_in, entries, file, marks, parted
from tests.solvers.test_genres import frozen


@pytest.mark.parametrize(
    ("regions", "shading", "parts", "rules"),
    [
        ("aaaa/bbbb", "####/####", "xxxx/yyyy", set()),  # twins and blocks, but across the split
        ("aaaaabbbb", "####.####", "xxxxxyyyy", set()),
        ("aaaaa/bbbba", "...../.....", "xxxxx/yyyyx", {"piece"}),
        ("aaaabbbb", ".#######", "xxxxyyyy", {"piece"}),
        ("aaaabbbbcccc", "############", "xxxxxxxxyyyy", {"same-shape"}),
        ("aaaaabbbbcccc", "####.########", "xxxxxxxxxyyyy", {"connected"}),
        ("aaaa/bbbc/bccc", "####/####/####", "xxxx/xxxy/xyyy", {"two-by-two"}),
        ("aaaabbbbcccc", "############", "xxxxyyyyxxxx", {"two-parts"}),
        ("aaaa", "####", "xxxx", {"two-parts"}),
    ],
)
def test_lits_holds_within_each_of_two_parts(regions, shading, parts, rules):
    answer = [*marks(shading), *parted(parts)]
    assert broken_in("lits-splitter", regions, answer, "regions") == rules


def test_the_split_of_lits_keeps_to_the_borders_of_regions():
    answer = [*marks("####.####"), *parted("xxxxyyyyy")]
    assert "entries" in broken_in("lits-splitter", "aaaaabbbb", answer, "regions")


def test_the_clauses_of_split_lits_allow_just_what_passes_the_checker(monkeypatch):
    regions = "aaabb/aacbb/dcccb/ddddd"
    puzzle = solvers.load(file("lits-splitter", regions, "regions"))
    grid, labels, passed = puzzle.grid, puzzle.clues("regions"), set()
    for pieces in product(*(groups_within(grid, cells, 4) for cells in puzzle.regions)):
        shading = {cell: int(any(cell in piece for piece in pieces)) for cell in grid.cells}
        for far in product([0], *[(0, 1)] * 3):
            ends = grid.links.ends.items()
            split = {edge: far[labels[a]] ^ far[labels[b]] for edge, (a, b) in ends}
            if not any(violations(puzzle, answer := {"cells": shading, "split": split})):
                passed.add(frozen(answer))
    assert len(passed) > 5
    monkeypatch.setattr("solvers.solving.violations_of", lambda rules, answer: ())
    assert set(map(frozen, answers(puzzle))) == passed


def doubled(regions, parts):
    split = {edge for _, edge, _ in parted(parts)}
    return [("border", edge, 1 + (edge in split)) for _, edge, _ in parted(regions)]


@pytest.mark.parametrize(
    ("clues", "regions", "parts", "rules"),
    [
        ("2 . . . 1", "aabbc", "xxyyy", set()),
        ("2 2 . . .", "aabbc", "xxyyy", set()),
        ("3 . . . .", "aabbc", "xxyyy", {"region-area"}),
        (". . .", "abc", "xyy", {"equal-neighbours"}),
        (". . .", "abb", "xyy", {"unequal-across-split"}),
        (". . .", "abb", "xxx", {"two-parts"}),
        (". . .", "abc", "xyx", {"two-parts"}),
    ],
)
def test_fillomino_areas_differ_within_a_part_and_match_across(clues, regions, parts, rules):
    assert broken_in("fillomino-matching-splitter", clues, doubled(regions, parts)) == rules


def test_the_split_of_fillomino_must_be_told_from_other_borders():
    slug, clues = "fillomino-matching-splitter", ". . . . / . . . ."
    right = doubled("aabb/aabb", "xxyy/xxyy")
    assert broken_in(slug, clues, right) == set()
    assert broken_in(slug, clues, [*right, ("border", "r1c1-r1c2", 1)]) == {"stray-border"}
    assert "two-parts" in broken_in(slug, clues, parted("aabb/aabb"))
    assert "two-parts" in broken_in(slug, clues, entries("4444/4444"))
