"""The shared board of one loop, in Node, on the scenes of the rule's example."""

import json

import solvers
from solvers.drawing import scene_of
from solvers.joints import example_of, joint_named
from tests.static.node import assert_units_pass

YAJILIN = """\
format = 1
genre = "yajilin"
joint = "one-loop"
rows = 4
columns = 4
"""


def test_the_shared_board_passes_its_unit_tests(tmp_path, monkeypatch):
    puzzles = {slug: puzzle for slug, (puzzle, _) in example_of("one-loop").items()}
    # One grid's tools must differ from the others'.
    ends = "".join(f'{end} = "{label}"\n' for end, label in puzzles["3"].clues("threads").items())
    puzzles["3"] = solvers.load(f"{YAJILIN}[threads]\n{ends}")
    scenes = {slug: scene_of(puzzle) for slug, puzzle in puzzles.items()}
    group = {"scenes": scenes, "aid": joint_named("one-loop").aid(puzzles)}
    (tmp_path / "group.json").write_text(json.dumps(group), "utf-8")
    monkeypatch.setenv("GROUP", str(tmp_path / "group.json"))
    assert_units_pass("knot/*.test.js")
