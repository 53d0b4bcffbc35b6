import json

import pytest

import solvers
from solvers.drawing import scene_of
from solvers.notation import validate
from tests.solvers.boards import MIRRORS, MULTICELL, PLAIN, SLUGS, puzzle_of

each_example = pytest.mark.parametrize(
    "puzzle", [solvers.genres()[slug].example for slug in SLUGS], ids=SLUGS
)


def look_of(drawing, layer, value):
    looks = drawing["looks"]
    return next(each for each in looks if each["layer"] == layer and each["value"] in (None, value))


@each_example
def test_every_mark_that_a_scene_offers_is_valid_and_can_be_seen(puzzle):
    scene = json.loads(json.dumps(scene_of(puzzle)))
    drawing = scene["drawing"]
    for choice in (choice for tool in scene["tools"] for choice in tool["choices"]):
        validate(puzzle, [[choice["layer"], "r1c1", choice["value"]]])
        look = look_of(drawing, choice["layer"], choice["value"])
        assert look["shapes"] or look["fill"]
    ticks = [["tick", clue["place"], 1] for lane in drawing["lanes"] for clue in lane["clues"]]
    scratch = [["scratch", place, "x"] for row in drawing["spare"] for place in row]
    clears = [[layer, "r1c1", None] for tool in scene["tools"] for layer in tool["layers"]]
    validate(puzzle, ticks + scratch + clears)
    assert len(scratch) == 18


@each_example
def test_the_first_tool_can_write_the_solution(puzzle):
    tool = scene_of(puzzle)["tools"][0]
    offered = {(choice["layer"], choice["value"]) for choice in tool["choices"]}
    if numbers := tool["numbers"]:
        offered |= {(numbers["layer"], value) for value in range(numbers["least"], 99)}
    assert {(layer, value) for layer, _, value in solvers.solve(puzzle).solutions[0]} <= offered


@pytest.mark.parametrize(("genre", "keys"), [(PLAIN, "anv"), (MULTICELL, "anv"), (MIRRORS, "anmv")])
def test_the_answer_tool_comes_before_the_notes(genre, keys):
    assert [tool["key"] for tool in scene_of(puzzle_of(genre, 2, 2))["tools"]] == list(keys)


@pytest.mark.parametrize(
    ("genre", "layer", "value", "fill"),
    [
        (PLAIN, "shade", 0, "white"),
        (PLAIN, "number", 1, "black"),
        (MULTICELL, "number", 0, "white"),
        (MULTICELL, "number", 12, "black"),
        (MIRRORS, "symbol", "/", "mirror"),
    ],
)
def test_a_value_colours_its_cell(genre, layer, value, fill):
    assert look_of(scene_of(puzzle_of(genre, 2, 2))["drawing"], layer, value)["fill"] == fill


def test_clues_are_read_towards_the_grid_on_every_side():
    puzzle = puzzle_of(PLAIN, 1, 5, left=["2 1"], right=["1 2"])
    lanes = {lane["side"]: lane for lane in scene_of(puzzle)["drawing"]["lanes"]}
    left, right = ([clue["centre"][0] for clue in lanes[s]["clues"]] for s in ("left", "right"))
    assert lanes["left"]["centre"][0] < left[0] < left[1] < 0
    assert lanes["right"]["centre"][0] > right[0] > right[1] > 5
    assert lanes["right"]["label"] == "row 1 from the right: 1, 2"
    assert lanes["top"]["label"] == "column 5 from the top: no clue"
    assert "bottom" not in lanes


@each_example
def test_the_bounds_hold_every_label(puzzle):
    drawing = scene_of(puzzle)["drawing"]
    left, top, right, bottom = drawing["bounds"]
    labels = [each["centre"] for lane in drawing["lanes"] for each in [lane, *lane["clues"]]]
    assert all(left + 0.3 < x < right - 0.3 and top + 0.3 < y < bottom - 0.3 for x, y in labels)


def test_every_fifth_line_is_heavier_and_each_line_is_one_shape():
    shapes = scene_of(puzzle_of(PLAIN, 7, 10))["drawing"]["shapes"]
    heavy = [shape["points"] for shape in shapes if shape["width"] > shapes[0]["width"]]
    assert heavy[:2] == [[(0, 5), (10, 5)], [(5, 0), (5, 7)]]
    assert set(heavy[2]) == {(0, 0), (10, 0), (10, 7), (0, 7)}
    assert len(shapes) == 6 + 9 + 3
