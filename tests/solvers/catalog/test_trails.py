"""Each sentence of the rules of paths, networks and beams, on a board that breaks only that one."""

import pytest

import solvers
from tests.solvers.catalog.drawn import broken, load, signs
from tests.solvers.catalog.routes import through
from tests.solvers.catalog.tiny import header


@pytest.mark.parametrize(
    ("slug", "cells", "routes", "rules"),
    [
        ("spokes", "31/11", ["11 12", "11 21", "11 22"], ""),
        ("spokes", "2o/.?", ["11 12 22 11"], ""),
        ("spokes", "11/11", ["11 12", "21 22"], "connected"),
        ("spokes", "22/11", ["22 11 12 21"], "crossing"),
        ("spokes", "21/11", ["11 12", "11 21", "11 22"], "line-count"),
        ("spokes", "o.o/.o.", ["11 22 13", "11 13"], "entries"),
        ("milk-tea", "w.w/.b.", ["11 13", "12 22"], ""),
        ("milk-tea", "b..b/..../.w..", ["11 14", "12 32"], ""),  # a black bar, and off centre
        ("milk-tea", "w.w/.w.", ["11 13", "12 22"], "tee-colours"),
        ("milk-tea", "w.b/.w.", ["11 13", "12 22"], "tee-colours"),
        ("milk-tea", "w.w/bb.", ["11 13", "12 22"], "joined"),
        ("milk-tea", "w.w/b..", ["11 13", "12 22 21"], "tee"),
        ("milk-tea", "w.w/b..", ["13 11 21"], "tee"),
        ("milk-tea", "www/.b.", ["11 13", "12 22"], "tee"),
        ("milk-tea", "w..w/.bb.", ["11 14", "12 22", "13 23"], "tee"),
        ("milk-tea", "w.w.w/.b.b.", ["11 15", "12 22", "14 24"], "tee"),
        ("milk-tea", "w.w./...w/b.../.b.w", ["11 13", "12 42", "24 44", "34 31"], "tee"),
        ("pipes", "1o2/##.", ["11 12", "13 23", "13 12"], "paths"),
        ("pipes", "1o3/#..", ["11 12", "13 23 22 12"], ""),
        ("pipes", "1o.?", ["11 14"], ""),
        ("pipes", "1o.3", ["11 14"], "path-length"),
        ("pipes", "3.o", ["11 13"], "path-length"),
        ("pipes", "1oo", ["11 12"], "visited"),
        ("pipes", "1o.", ["11 12"], "visited"),
        ("pipes", "1oo", ["11 13"], "stray-line"),
        ("pipes", "1o../##..", ["11 12", "13 14 24 23 13"], "stray-line"),
        ("pipes", "2.2", ["11 13"], "paths"),
        ("pipes", "?1o", ["11 13"], "paths"),
        ("pipes", "#2#/2.o/#o#", ["12 32", "21 23"], "crossing"),
    ],
)
def test_a_board_breaks_just_these_rules(slug, cells, routes, rules):
    assert broken(load(slug, cells=cells), through(*routes)) == set(rules.split())


@pytest.mark.parametrize(
    ("cells", "routes", "rules"),
    [
        ("AB/AB", ["11 12 21 22"], ""),
        ("A.#/#.B", ["11 12 22 23"], ""),
        ("AB/AB", ["11 21 12 22"], "password"),
        ("ABA", ["11 13"], "password"),
        ("BA", ["11 12"], "password"),
        ("AB/AB", ["11 22"], "visited"),
        ("AB/BA", ["11 12 22 21"], "path-end"),
        ("AB/AB", ["12 11 21 22"], "path-start"),
        ("ABA/ABB", ["11 22 21 12 13 23"], "crossing"),
        ("A../..B", ["11 21 22 23", "22 12 13"], "path"),
        ("A../#../#.B", ["11 22 32 33", "12 13 23 12"], "one-path"),
    ],
)
def test_the_rules_of_a_password_path(cells, routes, rules):
    puzzle = load("password-path", 'password = "ab"', cells=cells)
    assert broken(puzzle, through(*routes)) == set(rules.split())


@pytest.mark.parametrize(
    ("cells", "routes", "rules"),
    [
        (".12/..1/...", ["11 13"], ""),
        ("9../1../2..", ["11 31 33"], ""),  # by the other gap, past a number that is not listed
        (".1./..2/...", ["11 13"], "visited-count"),
        (".12/..1/...", ["11 13 33"], "visited-count"),
        (".12/.../...", ["11 13 23"], "path-end"),
        (".12/.../...", ["12 13"], "path-start"),
        (".12/.../...", ["11 13 23 21 11"], "path-start"),
        (".12/.../...", ["11 13", "12 22 23 33"], "path"),
        (".12/.../...", ["11 13", "21 22", "21 31 32"], "one-path"),
        (".12/.../...", ["11 13", "22 32"], "entries"),
        (".12/#../...", ["11 13", "21 22"], "entries"),
    ],
)
def test_the_rules_of_a_maze_collector(cells, routes, rules):
    doors = 'doors = { r1c1-left = ">", r1c3-top = "o", r3c3-right = "o" }'
    puzzle = load("maze-collector", f'list = "1~2"\nborders = ["r2c2-r3c2"]\n{doors}', cells=cells)
    assert broken(puzzle, through(*routes)) == set(rules.split())


@pytest.mark.parametrize(
    ("cells", "arrows", "rules"),
    [
        ("2.2/.../...", "11> 13<", ""),  # overlapping, each onto the other's circle
        ("2#./.../...", "11>", ""),
        (".2../3.../..../....", "12v 21>", ""),
        ("..../.1../..1./....", "22^ 33^", ""),  # tips that touch at a corner
        ("1.1/.../...", "11> 13<", "same-tip"),
        ("11./.../...", "11> 12>", "adjacent"),
        ("1../.1./...", "11> 22<", "connected"),
        (".#./.1./...", "22<", "connected"),
        ("1#./.../...", "11>", "arrows"),
        ("3../.../...", "11>", "arrows"),
        ("0../.../...", "11>", "arrows"),
        ("2.2/.../...", "11>", "arrows"),
    ],
)
def test_the_rules_of_hamle(cells, arrows, rules):
    marks = [("arrow", f"r{r}c{c}", way) for r, c, way in arrows.split()]
    assert broken(load("hamle", cells=cells), marks) == set(rules.split())


@pytest.mark.parametrize(
    ("cells", "single", "double", "rules"),
    [
        ("A.B.C", ["11 13"], ["13 15"], ""),
        ("A.B.1", ["11 15"], [], ""),
        ("A.B.A", ["11 13"], ["13 15"], "same-letter"),
        ("A.B.C", ["11 15"], [], "other-letter"),
        ("A.B.2", ["11 15"], [], "line-count"),
        ("AA/AA", ["11 12", "21 22"], [], "connected"),
        ("A./.A", ["11 12 22"], [], "straight"),
        ("??./?.?/.?.", ["21 23", "12 32", "12 11 21"], [], "crossing"),
    ],
)
def test_the_rules_of_a_ciphered_hashi(cells, single, double, rules):
    marks = [*through(*single), *through(*double, count=2), ("number", "r1c1", 7)]
    assert broken(load("hashi-cipher", cells=cells), marks) == set(rules.split())


def laser(vertices, keys=""):
    return load("laser", keys, vertices=vertices)


def slants(picture):
    """An f is a falling diagonal, and an r a rising one."""
    return [("diagonal", cell, "\\" if s == "f" else "/") for cell, s in signs(picture).items()]


BOUNCE = "se . ne . ./. . . . ./. . . . ."
KNOT = "se . . ./. x . ./sw . . ."
KNOT_MIRRORS = [
    ("symbol", "r2c2@bottom-right", "-"),
    ("symbol", "r1c3@bottom-right", "|"),
    ("symbol", "r1c2@top-right", "-"),
]


@pytest.mark.parametrize(
    ("vertices", "keys", "beam", "rules"),
    [
        (BOUNCE, "", "fr../....", ""),
        (KNOT, "", "frf/rfr", ""),
        (KNOT.replace("x", "."), "", "frf/rfr", "crossing"),
        (KNOT, "", "f../r..", "crossing"),  # a mirror on the cross
        (BOUNCE, "", "f.../....", "beam beam-ends"),
        (BOUNCE, "", "f.f./.fr.", "beam-ends"),
        (BOUNCE, "", "fr../...f", "beam"),
        (BOUNCE, "", "frrf/..fr", "one-beam"),
        (BOUNCE.replace("ne", "se"), "", "fr../....", "beam-ends"),
        (KNOT, 'outside.left = ["3", ""]\noutside.top = ["", "", "2"]', "frf/rfr", ""),
        (KNOT, 'outside.left = ["2", ""]', "frf/rfr", "used-count"),
        (KNOT, 'outside.top = ["", "1", ""]', "frf/rfr", "used-count"),
        (KNOT, "mirrors = { right = [1, 1, 1], bottom = [0, 0, 2, 1] }", "frf/rfr", ""),
        (KNOT, 'mirrors.right = ["", 2, ""]', "frf/rfr", "mirror-count"),
        (KNOT, 'mirrors.bottom = ["", "", 1, ""]', "frf/rfr", "mirror-count"),
    ],
)
def test_the_rules_of_a_laser(vertices, keys, beam, rules):
    assert broken(laser(vertices, keys), slants(beam)) == set(rules.split())


def test_a_lasers_mirrors_are_an_answer_but_each_must_be_met_once():
    puzzle = laser(KNOT)
    assert broken(puzzle, KNOT_MIRRORS) == set()
    assert broken(puzzle, [*KNOT_MIRRORS, *slants("fr./...")]) == set()
    assert broken(puzzle, [*KNOT_MIRRORS, *slants("ff./...")])
    assert broken(puzzle, [*KNOT_MIRRORS[:1], *slants("frf/rfr")]) == set()
    assert "beam" in broken(puzzle, KNOT_MIRRORS[:2])
    for idle in ("r1c1@top-right", "r1c1@top-left", "r1c1@bottom-right"):
        assert broken(puzzle, [*KNOT_MIRRORS, ("symbol", idle, "|")]) == {"entries"}


def test_a_mirror_that_is_met_from_both_sides_is_wrong():
    mirrors = [("symbol", "r1c1@bottom-right", "-"), *KNOT_MIRRORS]
    assert broken(laser(KNOT.replace("x", ".")), mirrors) == {"entries", "crossing"}


@pytest.mark.parametrize(
    ("slug", "keys", "cause"),
    [
        ("laser", 'vertices = { "r1c1@bottom-right" = "ne" }', "r1c1@bottom-right must point"),
        ("laser", "mirrors.right = [1, 1]", "3 in all"),
        ("laser", "mirrors.left = [1, 1, 1]", "no place 'left'"),
        ("laser", 'mirrors.right = [1, "a", 1]', "right-line2"),
        ("laser", "mirrors = 3", "must be a table"),
        ("maze-collector", 'list = "1"\ndoors = { r1c1-top = "^" }', "r1c1-top must point"),
        ("password-path", 'password = "A B"', "digits or letters"),
        ("password-path", "", "needs `password`"),
        ("hamle", 'cells = { r1c1 = "1" }\nsolution.arrows = ">>\\n.."', "arrow at r1c2"),
        ("spokes", 'solution.lines = "Nw .\\n. ."', "'Nw' at r1c1"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(slug, keys, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.load(header(slug, 2, 2) + keys)


def test_an_arrow_is_drawn_as_long_as_its_number():
    marks = solvers.Marks([("arrow", "r1c1", ">")])
    short, long = (solvers.render(load("hamle", cells=f"{n}..."), marks) for n in (1, 3))
    assert ('cx="48"' in short, 'cx="112"' in short) == (True, False)
    assert ('cx="48"' in long, 'cx="112"' in long) == (False, True)
