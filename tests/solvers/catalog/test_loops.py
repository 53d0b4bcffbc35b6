"""The genres of one loop: each rule's traps, the options, and links."""

from contextlib import closing
from functools import cache
from random import Random

import pytest

import solvers
from solvers.checking import violations
from solvers.grids.square import SquareGrid
from solvers.solving import answers
from tests.solvers.catalog.looped import COMB, ELL, RING, broken, closed, made, with_clues
from tests.solvers.catalog.loops_boards import CLUES, FENCES, board
from tests.solvers.catalog.tiny import header


@cache
def every_loop(rows, columns, layer):
    """Found by walking, with no help from the rules."""
    grid = SquareGrid(rows, columns)
    graph, found = grid.fences if layer == "edges" else grid.links, set()

    def walk(nodes, edges):
        for edge, node in graph.at[nodes[-1]].items():
            if node == nodes[0] and len(nodes) > 2:
                found.add(frozenset([*edges, edge]))
            elif node > nodes[0] and node not in nodes:
                walk([*nodes, node], [*edges, edge])

    for node in graph.nodes:
        walk([node], [])
    return {loop: {layer: {edge: int(edge in loop) for edge in graph.ends}} for loop in found}


@pytest.mark.parametrize(
    ("slug", "option"),
    [(slug, option) for slug in CLUES for option in ["", *solvers.genres()[slug].options]],
)
def test_the_solver_finds_just_those_of_all_loops_that_the_checker_passes(slug, option):
    layer, side = ("edges", 3) if slug in FENCES else ("lines", 4)
    loops, solvable = every_loop(side, side, layer), 0
    assert len(loops) == 213
    for seed in range(200):
        text = board(slug, side, side, Random(seed))
        puzzle = solvers.load(f'options = ["{option}"]\n{text}' if option else text)
        barred = puzzle.genre.answer[0].fixed(puzzle)
        passed = {
            loop
            for loop, answer in loops.items()
            if loop.isdisjoint(barred) and not any(violations(puzzle, answer))
        }
        with closing(answers(puzzle)) as search:
            found = {frozenset(e for e, on in answer[layer].items() if on) for answer in search}
        assert found == passed, text
        solvable += bool(passed)
        if solvable == (2 if option else 5):
            return
    pytest.fail("Too few of these boards have a solution.")


def test_two_loops_and_no_loop_are_told_apart():
    puzzle = with_clues("masyu", 4)
    assert broken(puzzle, "11 12 22 21", "33 34 44 43") == ["one-loop"]
    assert broken(puzzle) == ["loop"]


def test_a_slitherlink_loop_may_not_touch_itself_at_a_corner():
    puzzle = made("slitherlink", ". ./. .")
    edges = [edge for cell in ("r1c1", "r2c2") for edge in puzzle.grid.walls[cell].values()]
    [violation] = solvers.check(puzzle, solvers.Marks(("edge", e, 1) for e in edges)).violations
    assert violation.places == ("r1c1@bottom-right",)


@pytest.mark.parametrize(
    ("slug", "loop", "clues", "rules"),
    [
        ("masyu", RING, {"r1c2": "w", "r1c1": "b"}, []),
        ("masyu", RING, {"r1c1": "w"}, ["straight"]),
        ("masyu", RING, {"r1c2": "b"}, ["turn"]),
        ("masyu", RING, {"r2c2": "w"}, ["visited"]),
        ("masyu", "11 15 25 21", {"r1c3": "w"}, ["turn-next"]),
        ("masyu", ELL, {"r1c1": "b"}, ["straight-next"]),
        ("balance-loop", RING, {"r1c1": "w6", "r1c2": "b3"}, []),
        ("balance-loop", RING, {"r1c2": "w"}, ["balance"]),
        ("balance-loop", RING, {"r1c1": "b"}, ["balance"]),
        ("balance-loop", RING, {"r1c1": "w4"}, ["balance"]),
        ("geradeweg", RING, {"r1c1": "3", "r1c2": "3", "r4c4": "?"}, []),
        ("geradeweg", ELL, {"r1c1": "2"}, ["segment-length"]),
        ("geradeweg", ELL, {"r1c1": "?"}, ["segment-length"]),
        ("geradeweg", RING, {"r1c2": "4"}, ["segment-length"]),
        ("castle-wall", RING, {"r2c2": "w1>", "r2c3": "g"}, ["line-count"]),
        ("castle-wall", "21 24 44 41", {"r1c1": "b2v", "r3c2": "w0>", "r3c3": "g"}, []),
        ("castle-wall", "13 15 25 23", {"r1c1": "b2>", "r1c2": "g"}, []),
        ("castle-wall", RING, {"r2c2": "b"}, ["outside"]),
        ("castle-wall", RING, {"r5c5": "w"}, ["inside"]),
        ("castle-wall", RING, {"r5c5": "b0"}, ["no-arrow"]),
    ],
)
def test_clues_about_the_shape_of_the_loop(slug, loop, clues, rules):
    assert broken(with_clues(slug, 5, **clues), loop) == rules


@pytest.mark.parametrize(
    ("place", "rules"),
    [
        ("r1c2", []),
        ("r1c1_r2c1", []),
        ("r1c1_r1c2", ["midpoint"]),
        ("r1c3", ["midpoint"]),  # its arms are equal, but the loop turns
        ("r2c2_r2c3", ["visited"]),
        ("r1c1@bottom-right", ["visited"]),
    ],
)
def test_a_dot_is_the_middle_of_a_straight_segment(place, rules):
    assert broken(with_clues("midloop", 3, key="dots", **{place: "o"}), ELL) == rules


def test_a_yajilin_arrow_sees_past_grey_cells_and_does_not_count_them():
    assert broken(made("yajilin", "1> # ./. . ./. . ."), "21 23 33 31") == []
    assert broken(made("yajilin", "2> # ./. . ./. . ."), "21 23 33 31") == ["unused-count"]
    assert broken(made("yajilin", "2> . ./. . ./. . ."), "21 23 33 31") == ["adjacent"]


def test_yajilin_shading_is_a_note_even_where_it_is_wrong_or_alone():
    puzzle = made("yajilin", ". . ./. . ./. . .")
    assert solvers.check(puzzle, solvers.Marks([*closed(ELL), ("shade", "r1c1", 1)])).correct
    rim = [("shade", cell, 1) for cell in puzzle.grid.cells if cell != "r2c2"]
    assert not solvers.check(puzzle, solvers.Marks(rim)).correct


def test_the_loop_may_not_enter_a_grey_cell():
    assert broken(made("yajilin", "# . ./. . ./. . ."), ELL)[0] == "entries"


def test_koburin_counts_corners_only_by_option():
    cells, loop = "1 . . ./. . . ./. . . ./. . . .", "12 14 44 41 31 33 23 22"
    assert broken(made("koburin", cells), loop) == []
    cells, loop = "0 # . ./# . . ./. . . ./. . . .", "13 14 44 41 31 33"
    assert broken(made("koburin", cells), loop) == []
    assert broken(made("koburin", cells, more='options = ["corners"]'), loop) == ["unused-count"]


def test_unused_cells_stay_outside_by_option():
    puzzle = made("yajilin", ". . ./. . ./. . .", more='options = ["unused-outside"]')
    assert broken(puzzle, ELL) == []
    assert broken(puzzle, "11 13 33 31") == ["outside"]
    assert "outside the loop" in puzzle.genre.rules_text


def test_a_regional_yajilin_number_stands_in_an_ordinary_cell():
    regions = "a a a/a a a/b b b"
    assert broken(made("regional-yajilin", "0 . ./. . ./1 . .", regions), ELL) == []
    assert broken(made("regional-yajilin", "1 . ./. . ./. . .", regions), ELL) == ["unused-count"]


def test_country_road_lets_unvisited_cells_meet_only_within_a_region():
    assert broken(made("country-road", regions="a a b b/a a a b/a a a b/a a b b"), RING) == []
    halves = "/".join(["a a b b"] * 4)
    assert broken(made("country-road", regions=halves), RING) == ["unvisited-border"] * 2
    whole = made("country-road", regions=halves.replace("b", "a"), more='borders = ["r2c2-r2c3"]')
    assert broken(whole, RING) == ["unvisited-border"]


def test_country_road_visits_each_region_once_unless_it_may_skip():
    assert broken(made("country-road", regions="a b c/a b c"), "11 13 23 21") == ["region-visits"]
    island = "a a a/a b a/a a a"
    assert broken(made("country-road", regions=island), "11 13 33 31") == ["region-visits"]
    skipping = made("country-road", regions=island, more='options = ["skip-regions"]')
    assert broken(skipping, "11 13 33 31") == []
    assert "at most once" in skipping.genre.rules_text


def test_a_border_inside_a_region_ends_a_visit():
    puzzle = made("country-road", regions="a a b/a a b", more='borders = ["r1c1-r1c2"]')
    assert broken(puzzle, "11 13 23 21") == ["region-visits"]
    assert broken(puzzle, "12 13 23 22") == []
    assert solvers.solve(puzzle).status == "unique"


def test_a_loop_that_never_leaves_the_only_region_visits_it_once():
    assert solvers.solve(made("country-road", regions="a a/a a")).status == "unique"
    assert solvers.solve(made("double-back", regions="a a/a a")).status == "none"


def test_detour_adds_up_the_turns_of_every_visit():
    regions = "a b b c/a b b c/a b b c/a b b c"
    blank = "/. . . ." * 3
    assert broken(made("detour", ". 4 . ." + blank, regions), COMB) == []
    assert broken(made("detour", ". 2 . ." + blank, regions), COMB) == ["turning-count"]


def test_dotchi_circles_agree_only_within_a_region():
    cells = "w w ./. . ./b . ."
    assert broken(made("dotchi-loop", cells, "a b b/a b b/a b b"), ELL) == []
    assert broken(made("dotchi-loop", cells, "a a b/a b b/a b b"), ELL) == ["turns-alike"]
    assert broken(made("dotchi-loop", cells, "a b b/a b b/a b b"), "11 13 33 31") == ["unvisited"]


def test_double_back_asks_nothing_of_a_region_that_is_all_black():
    puzzle = made("double-back", ". . . #/. . . #", ". a . b/. a . b")
    assert broken(puzzle, "11 13 23 21") == []


@pytest.mark.parametrize(
    ("cells", "regions", "rules"),
    [
        ("m . s/. s ./. . s", "a a b/a a b/a a b", []),
        ("m . m/. . ./. . .", "a a b/a a b/a a b", ["alternation"] * 2),
        ("m . s/. m ./. . .", "a a b/a a b/a a b", ["missed-symbol"]),
        ("m s s/. . ./. . .", "a a b/a a b/a a b", ["mixed-symbols"]),
        (". . s/. m ./. . .", "a a b/a a b/a a b", ["no-symbol"]),
        ("m . s/. . ./. m .", "a a b/a a b/c c c", ["alternation"]),  # where the loop closes
    ],
)
def test_moons_and_suns(cells, regions, rules):
    assert broken(made("moon-or-sun", cells, regions), "11 13 33 31") == rules


def test_a_full_loop_leaves_nothing_out():
    full = with_clues("geradeweg", 4, 'options = ["full"]')
    assert (broken(full, COMB), broken(full, RING)) == ([], ["visited"])
    assert solvers.solve(made("slitherlink", ". .", more='options = ["full"]')).status == "unique"


@pytest.mark.parametrize("slug", CLUES)
def test_a_grid_too_small_for_a_loop_through_centres_has_no_solution(slug):
    regions = "regions = 'a'\n" if CLUES[slug][2] else ""
    status = solvers.solve(solvers.load(header(slug, 1, 1) + regions)).status
    assert status == ("unique" if slug in FENCES else "none")


@pytest.mark.parametrize(
    ("slug", "word"),
    [
        ("balance-loop", "b99999"),
        ("balance-loop", "w0"),
        ("geradeweg", "99999"),
        ("geradeweg", "0"),
    ],
)
def test_a_length_that_cannot_be_has_no_solution(slug, word):
    assert solvers.solve(with_clues(slug, 4, r1c1=word)).status == "none"


@pytest.mark.parametrize(
    ("slug", "word"), [("masyu", "w3"), ("yajilin", ">"), ("castle-wall", "3>"), ("koburin", "1>")]
)
def test_a_clue_of_another_genre_is_refused_with_its_place(slug, word):
    with pytest.raises(solvers.PuzzleError, match="at r2c3 is no clue"):
        with_clues(slug, 4, r2c3=word)


HALVES = "a b/a b"


@pytest.mark.parametrize(
    ("link", "slug", "cells", "regions", "option"),
    [
        ("slither/f/2/2/8.1", "slitherlink", "3 ./. 1", "", "full"),
        ("simpleloop/2/2/8", "simple-loop", ". #/. .", "", ""),
        ("castle/2/2/242a11.00.", "castle-wall", "b2> ./w g", "", ""),
        ("pearl/2/2/b9", "masyu", "w ./b w", "", ""),
        ("balance/2/2/01-135", "balance-loop", "w b/b9 b2", "", ""),
        ("geradeweg/f/2/2/3g.0", "geradeweg", "3 ./? ?", "", "full"),
        ("yajilin/ob/2/2/41a2.0.", "yajilin", "1> ./# #", "", "unused-outside"),
        ("koburin/m/2/2/6.0", "koburin", "1 ./# 0", "", "corners"),
        ("yajilin-regions/2/2/o00.", "regional-yajilin", "0 ./. .", HALVES, ""),
        ("country/e/2/2/o0.2", "country-road", ". 2/. .", HALVES, "skip-regions"),
        ("detour/2/2/o020", "detour", "2 0/. .", HALVES, ""),
        ("dotchi/2/2/o0b0", "dotchi-loop", "w ./b .", HALVES, ""),
        ("doubleback/2/2/o0", "double-back", "", HALVES, ""),
        ("doubleback/3/1/08", "double-back", ". # .", "a b c", ""),
        ("moonsun/2/2/o0b0", "moon-or-sun", "s ./m .", HALVES, ""),
    ],
)
def test_a_link(link, slug, cells, regions, option):
    expected = made(slug, cells, regions, f'options = ["{option}"]' if option else "")
    assert solvers.load(f"https://puzz.link/p?{link}") == expected


def test_a_midloop_link():
    expected = with_clues("midloop", 2, key="dots", r1c1_r1c2="o", r2c2="o")
    assert solvers.load("https://puzz.link/p?midloop/2/2/gd1") == expected


def test_a_link_keeps_a_border_inside_a_country():
    puzzle = solvers.load("https://puzz.link/p?country/2/2/g0g")
    assert list(puzzle.clues("borders")) == ["r1c1-r1c2"]


def test_a_wall_of_no_known_colour_is_a_damaged_link():
    with pytest.raises(solvers.PuzzleError, match="damaged"):
        solvers.load("https://puzz.link/p?castle/2/2/742c")


def test_a_saved_file_has_its_flags_and_its_numbers_where_a_link_has_them():
    saved = "pzprv3.2/country/2/2/country_empty/1/1/0 0/. ./. 2/1/1/1 1/0 0/0 0".replace("/", "\n")
    puzzle = solvers.load(saved)
    assert puzzle == solvers.load("https://puzz.link/p?country/e/2/2/o0g2")
    assert solvers.check(puzzle, solvers.load_marks(saved)).correct


@pytest.mark.parametrize("slug", CLUES)
def test_a_generated_puzzle_is_unique_and_its_loop_is_long(slug):
    result = solvers.solve(solvers.generate(slug, seed=1, size=6))
    assert result.status == "unique"
    assert len(list(result.solutions[0])) >= 20
