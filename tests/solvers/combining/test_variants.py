"""An organizer's hybrids and variants, in puzzle files."""

from pathlib import Path

import pytest

import solvers
from solvers.combining.named import general_rules, named_rules
from solvers.drawing import scene_of
from solvers.editing import Draft, review, stage_of
from tests.support.packages import shading


def file(genre, changes, rest="", size=3):
    return f'format = 1\ngenre = "{genre}"\n{changes}\nrows = {size}\ncolumns = {size}\n{rest}\n'


def rules_broken(puzzle, *picture):
    return {
        each.rule for each in solvers.check(puzzle, solvers.Marks(shading(*picture))).violations
    }


def test_each_genre_of_a_hybrid_reads_its_own_clues():
    cells = 'cells = { r1c1 = "3", r3c3 = "c:1" }'
    puzzle = solvers.load(file("kurodoko", 'with = ["creek", "kurotto"]', cells))
    assert rules_broken(puzzle, ".#.", "...", ".#.") == set()
    assert rules_broken(puzzle, "...", "...", ".#.") == {"sight"}
    assert rules_broken(puzzle, ".#.", "...", "...") == {"areas-beside"}
    assert puzzle.genre.name == "Kurodoko + Creek + Kurotto"
    assert puzzle.genre != solvers.genres()["kurodoko"]


def test_clues_that_look_alike_get_a_frame_which_the_rules_name():
    puzzle = solvers.load(file("nurikabe", 'with = ["tapa"]', 'cells = { r2c2 = "B:1,3" }'))
    common, nurikabe, tapa = puzzle.rules_text.split("\n\n")
    assert puzzle.rules_text.count("No 2x2 block") == common.count("No 2x2 block") == 1
    assert nurikabe.startswith("Nurikabe (clues with no frame): Each area")
    assert tapa.startswith("Tapa (clues in boxes): The numbers")
    assert scene_of(puzzle)["drawing"]["cells"][4]["given"] == "1 3 in a box"
    assert "frame" not in solvers.load(file("masyu", 'with = ["yajilin"]')).rules_text


def test_a_second_genres_hollow_arrow_lies_under_the_number_that_is_written_on_it():
    arrow = 'cells = { r1c1 = "b:e" }'
    drawing = scene_of(solvers.load(file("sudoku", 'with = ["japanese-arrows"]', arrow)))["drawing"]
    assert "mirror" in [shape.get("fill") for shape in drawing.get("backdrop", ())]
    assert "mirror" not in [shape.get("fill") for shape in drawing["givens"]]


def test_a_cell_that_one_genre_blocks_is_blocked_for_another():
    wall = file("simple-loop", 'with = ["castle-wall"]', 'cells = { r2c2 = "b:w" }')
    assert solvers.solve(solvers.load(wall)).status == "unique"
    assert solvers.solve(solvers.load(wall.replace("b:w", "b:b"))).status == "none"


def test_genres_of_numbers_share_their_givens_and_allow_what_both_allow():
    rest = 'list = "1~4"\ncells = { r1c2 = "2", r2c1 = "3" }\n[outside]\nleft = ["b:4", "", "", ""]'
    text = file("sudoku", 'with = ["skyscrapers"]', rest, size=4)
    first = solvers.solve(solvers.load(text)).solutions[0].on("number")
    assert [first[cell] for cell in ("r1c1", "r1c3", "r1c4", "r2c2")] == [1, 3, 4, 4]
    assert solvers.solve(solvers.load(text.replace("1~4", "1~3"))).status == "none"


def test_givens_that_disagree_leave_no_solution():
    rest = "list = '1~2'\nregions = '''\na a\nb .\n'''\ncells = { r2c2 = '1' }"
    puzzle = solvers.load(file("suguru", 'with = ["skyscrapers"]', rest, size=2))
    assert solvers.solve(puzzle).status == "none"


def test_a_rule_is_dropped_from_the_text_the_verdict_and_the_proof():
    rest = 'cells = { r1c1 = "1" }'
    plain = solvers.load(file("nurikabe", "", rest))
    variant = solvers.load(file("nurikabe", 'drop = ["no-shaded-2x2"]', rest))
    assert [solvers.solve(each).status for each in (plain, variant)] == ["none", "unique"]
    assert rules_broken(plain, ".##", "###", "###") == {"full-vertex"}
    assert rules_broken(variant, ".##", "###", "###") == set()
    assert ("2x2" in plain.rules_text, "2x2" in variant.rules_text) == (True, False)
    assert variant.genre.name == "Nurikabe (Variant)"


def test_a_rule_is_added_to_the_text_the_verdict_and_the_proof():
    rest = "[outside]\nleft = [1, 1, 0]\ntop = [1, 1, 0]"
    assert solvers.solve(solvers.load(file("nonogram", "", rest))).status == "multiple"
    variant = solvers.load(file("nonogram", 'add = ["unshaded-connected"]', rest))
    assert solvers.solve(variant).solutions == (solvers.Marks(shading("#..", ".#.", "...")),)
    assert rules_broken(variant, ".#.", "#..", "...") == {"connected"}
    assert "unshaded cells form one area" in variant.rules_text


def test_a_shortcut_of_the_solver_goes_with_the_rule_that_it_follows_from():
    rest = "cells = '''\nb w\nw b\n'''"
    both = 'drop = ["shaded-connected", "unshaded-connected"]'
    assert solvers.solve(solvers.load(file("yin-yang", both, rest, size=2))).status == "unique"


def test_the_order_of_names_makes_no_other_puzzle_and_options_reach_any_genre():
    one, other = (
        solvers.load(file("yajilin", f'with = ["masyu"]\noptions = ["full"]\ndrop = {names}'))
        for names in (["unused-apart", "unused-counts"], ["unused-counts", "unused-apart"])
    )
    assert one == other == solvers.load(solvers.dump(one))
    assert one.genre.chosen == ("full",)


@pytest.mark.parametrize(
    ("genre", "changes", "reason"),
    [
        ("tapa", 'with = ["masyu"]', "the one has shading, and the other a loop"),
        ("masyu", 'with = ["slitherlink"]', "different kinds of answer"),
        ("masyu", 'with = ["numberlink"]', "different kinds of answer"),
        ("akari", 'with = ["minesweeper"]', "the one has bulbs, and the other mines"),
        ("tapa", 'with = ["nurikabe-hexagonal"]', "different kinds of grid"),
        ("tapa", 'with = ["tapa"]', "named twice"),
        ("tapa", 'with = ["tappa"]', "Did you mean tapa?"),
        ("tapa", 'with = ["creek", "aqre", "lits", "snake"]', "4 genres at most"),
        ("tapa", 'with = "creek"', "must be a list of names"),
        ("tapa", 'with = ["kurodoko"]', "contradict each other"),
        ("country-road", 'with = ["double-back"]', "contradict each other"),
        ("snake", 'with = ["nonogram"]', "mean different things by `outside`"),
        ("tapa", 'add = ["shaded-apart"]', "contradict each other"),
        ("tapa", 'add = ["shaded-connected"]', "already has"),
        ("tapa", 'add = ["equals-apart"]', "It can be given: shaded-diagonally-connected"),
        ("tapa", 'drop = ["islands"]', "Its rules: shaded-connected, no-shaded-2x2, ring-runs."),
        ("masyu", 'drop = ["one-loop"]', "part of what an answer of Masyu is"),
        ("shikaku", 'drop = ["clues-in-each-region"]', "the rule rectangle-clues relies on it"),
        ("fillomino", 'drop = ["distinct-areas"]', "an answer of Fillomino is written relies"),
        ("yin-yang", 'drop = ["no-shaded-2x2"]', "drop both or neither"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused_with_its_reason_and_line(genre, changes, reason):
    with pytest.raises(solvers.PuzzleError) as refusal:
        solvers.load(file(genre, changes))
    assert reason in refusal.value.cause
    assert refusal.value.line == 3


@pytest.mark.parametrize(
    ("genre", "name"),
    [
        ("tents", "tent-not-touching"),
        ("magnets", "plus-apart"),
        ("shakashaka", "triangle-counts"),
        ("numberlink", "equal-ends"),
        ("shirokuro-link", "unlike-ends"),
        ("four-winds", "ray-lengths"),
        ("mintonette", "must-be-visited"),
    ],
)
def test_a_dropped_rule_leaves_the_text_and_the_examples_solution_stays(genre, name):
    plain = solvers.genres()[genre].example
    text = solvers.dump(plain).replace("\nrows", f'\ndrop = ["{name}"]\nrows', 1)
    puzzle, [rule] = solvers.load(text), named_rules(plain.genre)[name]
    assert rule.text in plain.rules_text
    assert rule.text not in puzzle.rules_text
    assert solvers.check(puzzle, solvers.solve(plain).solutions[0]).correct


def test_a_hybrids_remarks_on_clues_stand_once_and_with_their_genres():
    shared, streams, *_ = solvers.genres()["hybrid-cross-the-streams"].rules_text.split("\n\n")
    assert "A * stands for" in streams
    assert "A * stands for" not in shared
    assert solvers.genres()["hybrid-cocktail-lamp"].rules_text.count("A ? stands for") == 1


def test_a_contradiction_is_lifted_by_dropping_one_of_its_rules():
    puzzle = solvers.load(file("tapa", 'with = ["kurodoko"]\ndrop = ["shaded-apart"]'))
    assert solvers.solve(puzzle).status == "multiple"


def test_the_editor_gives_the_reason_for_a_refusal_and_keeps_the_way_out():
    draft = Draft.empty(solvers.genres()["tapa"]).changed([("with", "b", "kurodoko")])
    assert "contradict" in review(draft).problems[0].message
    assert ("drop", "shaded-apart") in [
        (i["layer"], i["place"]) for i in stage_of(draft)["variants"]
    ]
    mended = review(draft.changed([("drop", "shaded-apart", "1"), ("cells", "r1c1", "b:3")]))
    assert mended.problems == []
    gap = Draft.empty(solvers.genres()["tapa"]).changed([("with", "c", "creek")])
    assert "leaving no gap" in review(gap).problems[0].message


def test_released_names_of_rules_stay():
    lines = Path(__file__).with_name("rule-names.txt").read_text("utf-8").splitlines()
    pinned = {slug: names for slug, *names in map(str.split, lines)}
    assert pinned == {slug: list(named_rules(genre)) for slug, genre in solvers.genres().items()}


def test_the_manual_lists_every_rule_that_can_be_added():
    manual = (Path(solvers.__file__).parents[1] / "docs/reference/variants.md").read_text("utf-8")
    for slug in ("nurikabe", "masyu", "slitherlink", "shikaku", "sudoku", "star-battle"):
        names = general_rules(solvers.genres()[slug])[0]
        assert [n for n in names if f"`{n.replace('unshaded', 'shaded')}`" not in manual] == []
