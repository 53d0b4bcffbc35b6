"""Each wrong board breaks one sentence of its rules. An empty set means that a board is right."""

import pytest

import solvers
from solvers.candidates import Candidates
from solvers.checking import violations
from solvers.solving import search_answers
from tests.solvers.catalog.drawn import broken, load, signs
from tests.solvers.catalog.tiny import header

HALVES = {"F": "nw", "7": "ne", "J": "se", "L": "sw"}  # each sign is that corner


def triangle_snake(board, left=None):
    rows = board.split("/")
    clues = f"[outside]\nleft = {left}" if left else ""
    return solvers.load(header("triangle-snake", len(rows), len(rows[0])) + clues)


def pieces(board):
    return [
        ("symbol", cell, HALVES[sign]) if sign in HALVES else ("shade", cell, 1)
        for cell, sign in signs(board).items()
    ]


@pytest.mark.parametrize(
    ("length", "cells", "board", "rules"),
    [
        (3, "b...b/.....", "##..#/.#.##", set()),
        (3, "b.../....", "####/....", {"area-size"}),
        (3, ".b./...", "###/...", {"dead-end"}),
        (3, "b.b/...", "###/...", {"one-clue"}),
        (2, "b.../....", "##.#/...#", {"one-clue"}),
        (2, "b..b/....", "##../....", {"area-size", "dead-end"}),
        (4, "b../...", "###/.#.", {"fork"}),
        (2, "b.../...b", "##../..##", {"touching"}),
        (7, ".b./.../...", ".##/#.#/###", {"touching"}),
    ],
)
def test_worms(length, cells, board, rules):
    assert broken(load("worms", f"length = {length}", cells=cells), board) == rules


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("J#L/#.7", set()),
        ("###/...", set()),
        ("##/#7", set()),  # an unshaded half keeps the point in the middle open
        ("J./#F", set()),
        ("#./..", {"snake"}),
        ("###/.#.", {"snake"}),
        ("#7", {"connected"}),
        ("#./.#", {"connected"}),
        ("##/##", {"snake", "full-vertex"}),  # only a ring can bury a point
        ("JL/7F", {"snake", "full-vertex"}),
        (".##/#.#/###", {"enclosed"}),
        ("J##/#.#/###", {"snake", "enclosed"}),  # a ring always shuts something in
    ],
)
def test_the_shape_of_a_triangle_snake(board, rules):
    assert broken(triangle_snake(board), pieces(board)) == rules


@pytest.mark.parametrize(
    ("left", "rules"),
    [
        (["se 2", "1 | ne 1"], {"runs"}),
        (["se 2", "1 | ne"], set()),
        (["2 se", ""], {"runs"}),
        (["se 1", ""], {"runs"}),
        (["se | 2", ""], {"runs"}),
        (["sw 2", ""], {"runs"}),
        (["", "1 ne"], {"runs"}),
        (["", "0"], {"runs"}),
    ],
)
def test_the_clues_of_a_triangle_snake(left, rules):
    assert broken(triangle_snake("J##/#.7", left), pieces("J##/#.7")) == rules


def test_an_unshaded_half_parts_two_groups():
    assert broken(triangle_snake("##/#7", ["2", "1 | ne"]), pieces("##/#7")) == set()
    assert broken(triangle_snake("##/#7", ["2", "1 ne"]), pieces("##/#7")) == {"runs"}


def test_a_triangle_comes_before_the_shading_under_it():
    assert broken(triangle_snake("##/#7"), [*pieces("##/#7"), ("shade", "r2c2", 1)]) == set()


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ('left = ["1 1"]', r"needs a \| between"),
        ('left = ["1 |"]', "empty group"),
        ('left = ["0 | 1"]', "neither a number"),
        ("left = [[1]]", "short text"),
        ('right = ["1"]', "on the left"),
    ],
)
def test_a_bad_clue_of_a_triangle_snake_is_refused(clues, cause):
    with pytest.raises(solvers.PuzzleError, match=f"row 1 .*{cause}"):
        solvers.load(header("triangle-snake", 1, 3) + "[outside]\n" + clues)


def test_the_clauses_of_a_triangle_snake_let_no_wrong_one_through(monkeypatch):
    monkeypatch.setattr("solvers.solving.violations_of", lambda rules, answer: ())
    puzzle = triangle_snake(".../.../...", ["", "1 | 1", "3"])
    found = list(search_answers(puzzle, Candidates.of(puzzle)))
    assert len(found) > 10
    assert not any(any(violations(puzzle, answer)) for answer in found)


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("###/###", set()),
        ("###./####/.###", set()),
        ("#####/#####/##.##", set()),
        ("##/##", {"snake"}),
        ("####/###.", {"thin"}),
        ("####/####/####", {"snake"}),  # two turns the same way, only two cells apart
        ("####/####/.##.", {"snake"}),
        ("##.##/##.##/##.##", {"connected"}),
        ("#####/#####/##.##/##.##/..###/..###", {"enclosed"}),
    ],
)
def test_the_shape_of_a_wide_snake(board, rules):
    assert broken(load("snake-wide", cells=board.replace("#", ".")), board) == rules


@pytest.mark.parametrize(
    ("cells", "rules"),
    [
        ("w.b/.w./bb.", set()),
        ("b../.../...", {"dead-end"}),
        (".b./.../...", {"dead-end"}),
        ("..w/.../...", {"dead-end"}),
    ],
)
def test_the_circles_of_a_wide_snake(cells, rules):
    assert broken(load("snake-wide", cells=cells), "###/###/##.") == rules


def test_the_numbers_of_a_wide_snake_count_cells():
    puzzle = load("snake-wide", '[outside]\nleft = ["", "", "3"]', cells=".../.../...")
    assert broken(puzzle, "###/###/##.") == {"shaded-count"}


def test_a_wide_snake_may_be_drawn_as_its_whole_path():
    puzzle = load("snake-wide", cells="b..../.....")
    path = [("edge", f"r1c{x}-r2c{x}", 1) for x in (2, 3, 4)]
    assert broken(puzzle, path) == set()
    assert broken(puzzle, path[::2]) == {"entries"}
    assert broken(puzzle, path[1:]) == {"entries", "thin", "dead-end"}
