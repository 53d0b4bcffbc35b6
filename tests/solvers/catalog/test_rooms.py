import pytest

import solvers
from tests.solvers.catalog.drawn import broken, load


def test_aqre_bans_four_in_a_line_of_either_colour_but_allows_a_block():
    puzzle = load("aqre", regions="aabb/aabb")
    assert broken(puzzle, "##../##..") == set()
    assert broken(puzzle, "####/#...") == {"shaded-run"}
    assert broken(puzzle, "##../....") == {"unshaded-run"}


def test_an_aqre_may_demand_that_colours_change_at_borders():
    puzzle = load("aqre", 'options = ["colours-change-at-borders"]', regions="aab")
    assert broken(puzzle, "##.") == set()
    assert broken(puzzle, ".##") == {"shaded-across-border"}
    assert broken(puzzle, "#..") == {"unshaded-across-border"}
    assert "border" in puzzle.genre.rules_text


def test_heyawake_counts_borders_and_not_regions():
    puzzle = load("heyawake", regions="aba/aaa")
    assert broken(puzzle, ".../...") == {"two-borders"}
    assert broken(puzzle, ".#./...") == set()


def test_a_border_inside_a_region_counts_as_a_border():
    inner = 'borders = ["r1c2-r1c1"]'
    assert broken(load("heyawake", regions="aab/aab"), ".../...") == set()
    assert broken(load("heyawake", inner, regions="aab/aab"), ".../...") == {"two-borders"}
    assert broken(load("shimaguni", inner, regions="aa/aa"), "##/..") == {"shaded-across-border"}


def test_a_number_may_be_shaded_and_a_question_mark_is_not_zero():
    puzzle = load("heyawake", regions="aa", cells="?.")
    assert broken(puzzle, "#.") == set()
    assert broken(puzzle, "..") == {"shaded-count"}


def test_lits_takes_a_mirror_image_for_the_same_shape():
    puzzle = load("lits", regions="aaabbb/aaabbb")
    assert broken(puzzle, "######/#....#") == {"same-shape"}
    assert broken(puzzle, "######/#...#.") == set()


def test_lits_lets_equal_shapes_meet_at_a_corner():
    puzzle = load("lits", regions="aaaabbbb/ccccbbbb")
    assert broken(puzzle, "####..../....####") == {"piece", "connected"}


def test_lits_wants_one_piece_within_the_region():
    assert broken(load("lits", regions="aaaaa"), "##.##") == {"piece", "connected"}
    assert broken(load("lits", regions="aa/aa"), "##/##") == {"full-vertex"}


def test_a_norinori_pair_may_lie_across_a_border():
    puzzle = load("norinori", regions="aaaabbbb/aaaabbbb/aaaabbbb")
    assert broken(puzzle, "...##.../......../...##...") == set()
    assert broken(puzzle, "..####../......../........") == {"pairs"}


def test_shimaguni_neighbours_differ_however_far_apart_their_islands_are():
    puzzle = load("shimaguni", regions="aaabbb")
    assert broken(puzzle, "#....#") == {"equal-neighbours"}
    assert broken(puzzle, "#...##") == set()
    assert broken(puzzle, "....##") == {"shaded-count"}
    assert broken(puzzle, "#.#..#") == {"connected-in-region"}


def test_cocktail_lamp_allows_an_empty_region_and_joins_at_corners():
    puzzle = load("cocktail-lamp", regions="abc/abc")
    assert broken(puzzle, "#../.#.") == set()
    assert broken(puzzle, "#../..#") == {"diagonally-connected"}
    assert broken(puzzle, "##./...") == {"shaded-across-border"}


@pytest.mark.parametrize(
    ("keys", "regions", "cause"),
    [
        ("", "a.", "r1c2 has no label"),
        ('borders = ["r1c1-r2c2"]', "aa/aa", "no edge between two cells"),
        ('borders = "r1c1-r1c2"', "aa", "must be a list"),
    ],
)
def test_a_bad_file_is_told_its_fault(keys, regions, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        load("heyawake", keys, regions=regions)


@pytest.mark.parametrize(
    ("link", "slug", "keys", "cells"),
    [
        ("aqre/3/2/a020", "aqre", "", "2.0/..."),
        ("aqre/b/3/2/a020", "aqre", 'options = ["colours-change-at-borders"]', "2.0/..."),
        ("heyawake/3/2/a0.1", "heyawake", 'options = ["some-shaded"]', "..1/..."),
        ("shimaguni/3/2/q0g1", "shimaguni", 'borders = ["r1c1-r1c2"]', "..1/..."),
        ("cocktail/3/2/a03g", "cocktail-lamp", "", "3../..."),
        ("lits/3/2/a0", "lits", "", None),
        ("lits/d/3/2/xxyxxy", "lits", "", None),
        ("norinori/3/2/q0", "norinori", "", None),
    ],
)
def test_a_link_is_read(link, slug, keys, cells):
    expected = load(slug, keys, regions="aab/aab", **({"cells": cells} if cells else {}))
    assert solvers.load(f"https://puzz.link/p?{link}") == expected


def test_a_lits_link_with_a_border_inside_a_region_is_refused():
    with pytest.raises(solvers.PuzzleError, match="r1c1-r1c2 lies inside a region"):
        solvers.load("https://puzz.link/p?lits/3/2/q0")


def test_a_saved_board_has_its_number_anywhere_in_the_region():
    saved = "pzprv3.1\nheyawake\n2\n3\n0 1\n0 1\n0 0 0\n. . .\n1 . .\n# + .\n. . .\n"
    puzzle = solvers.load(saved)
    assert puzzle == load(
        "heyawake", 'options = ["some-shaded"]', regions="aab/aab", cells="1../..."
    )
    assert solvers.check(puzzle, solvers.load_marks(saved)).correct


def test_a_blank_heyawake_is_wrong_only_with_the_rules_of_puzz_link():
    assert solvers.check(load("heyawake", regions="aa/aa"), solvers.Marks()).correct
    linked = solvers.load("https://puzz.link/p?heyawake/2/2/00g")
    assert not solvers.check(linked, solvers.Marks()).correct


def test_the_arms_of_one_body_of_water_share_a_level():
    puzzle = load("aquarium", regions="aba/aaa")
    assert broken(puzzle, "#.#/###") == set()
    assert broken(puzzle, "#../###") == {"water"}
    assert broken(puzzle, ".../##.") == {"water"}


@pytest.mark.parametrize(
    ("water", "rules"),
    [
        ("#../#../###", set()),  # the left arm is full to its ceiling
        (".../#../###", {"water"}),  # two surfaces
        (".../#.#/###", set()),
        ("#../#../##.", {"water"}),
        ("#../.../###", {"water"}),
    ],
)
def test_an_option_lets_trapped_water_stand_above_its_surface(water, rules):
    puzzle = load("aquarium", 'options = ["trapped-water"]', regions="aba/aba/aaa")
    assert broken(puzzle, water) == rules


def test_the_solver_finds_trapped_water_and_no_second_surface():
    def status(options, counts):
        keys = f"options = {options}\n[outside]\ntop = {counts}"
        return solvers.solve(load("aquarium", keys, regions="aba/aba/aaa")).status

    assert status(["trapped-water"], ["3", "1", "1"]) == "unique"
    assert status(["trapped-water"], ["2", "1", "1"]) == "none"
    assert status([], ["3", "1", "1"]) == "none"


def test_separate_basins_of_a_region_may_differ_unless_a_link_says_otherwise():
    assert broken(load("aquarium", regions="aaa/aba"), ".../#..") == set()
    linked = solvers.load("https://puzz.link/p?aquarium/r/3/2/68/k")
    assert linked.regions == load("aquarium", regions="aaa/aba").regions
    assert broken(linked, ".../#..") == {"level"}


def test_the_way_through_a_maze_passes_circles_and_avoids_triangles():
    def maze(cells):
        return load("nurimaze", regions="abc/def/ghi", cells=cells)

    assert broken(maze("SoG/.../t.."), ".../.#./.##") == set()
    assert broken(maze("StG/.../..."), ".../.#./.##") == {"way"}
    assert broken(maze("S.G/.../o.."), ".../.#./.##") == {"way"}
    assert broken(maze("S.G/.../..."), ".../.#./...") == {"loop"}
    assert broken(maze("S.S/.../..."), ".../.#./.##") == {"start-and-goal"}


def test_a_region_of_a_maze_is_shaded_as_a_whole():
    assert broken(load("nurimaze", regions="aaa/bba", cells="S.G/..."), ".../.#.") == {
        "whole-region"
    }
