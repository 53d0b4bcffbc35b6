"""The real scenes under the browser's tools, in Node: every genre, notation, pen and device."""

import json
import random

import pytest

import solvers
from solvers.catalog import example_path
from solvers.drawing import scene_of
from solvers.notation import validate
from solvers.notation.reading import answer_of
from solvers.notation.validation import pens_of
from tests.static.node import answer_of_script, assert_units_pass
from tests.support.gestures import DEVICES, steps_for, writable
from tests.support.sampling import FULL, sampled
from tests.support.sheets import EVERY_TILING, LAYERS, TILINGS, sheet


def played(jobs, device):
    """The marks that are left by the gestures for each puzzle's wanted marks."""
    scenes = [(scene_of(puzzle), marks) for puzzle, marks in jobs]
    plans = [{"scene": s, "device": device, "steps": steps_for(s, m, device)} for s, m in scenes]
    return answer_of_script("replay.js", plans)


def notations_of(genre):
    """The example's solution in the main notation, and in each other one that is accepted."""
    puzzle, solution = genre.example, solvers.load_marks(example_path(genre))
    yield "the main notation", list(solution)
    layer, *others = genre.answer
    for notation in () if others else getattr(layer, "notations", ())[1:]:
        marks = notation.write(puzzle, answer_of(puzzle, solution)[layer.name])
        if notation.accepted and marks:
            yield notation.name, list(marks)


@pytest.mark.parametrize("device", DEVICES)
def test_every_example_can_be_solved_in_every_notation(device):
    """In the sample, each genre is played on one device."""
    genres = [g for g in solvers.genres().values() if sampled(g.slug, 3, DEVICES.index(device))]
    cases = [(g, *each) for g in genres for each in notations_of(g)]
    boards = played([(genre.example, marks) for genre, _, marks in cases], device)
    unsolved = []
    for (genre, notation, _), board in zip(cases, boards, strict=True):
        validate(genre.example, board)
        if not solvers.check(genre.example, solvers.Marks(board)).correct:
            unsolved.append((genre.slug, notation))
    assert unsolved == []


def scribbles(puzzle, pen):
    """A mark at every place that the pen can reach."""
    values = {"corner": ["1 2"], "centre": ["3"]}.get(pen.layer)
    if values and "letter" in pens_of(puzzle):
        values = ["A X"]
    values = values or pen.keypad or [value for value in pen.values if value != 0]
    chance = random.Random(pen.layer)
    return [(pen.layer, place, chance.choice(values)) for place in sorted(pen.places)]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("tiling", EVERY_TILING)
def test_every_pen_reaches_every_cell_and_edge(tiling, device):
    """In the sample, the rarer tilings get one pen for cells and the two for edges."""
    every = FULL or EVERY_TILING[tiling] in TILINGS.values()
    puzzles = [sheet(kind, tiling) for kind in (LAYERS if every else ("shade and line", "edge"))]
    jobs = [(p, scribbles(p, pen)) for p in puzzles for pen in pens_of(p).values() if pen.places]
    for (puzzle, marks), board in zip(jobs, played(jobs, device), strict=True):
        assert writable(scene_of(puzzle), marks) == marks
        assert sorted(map(tuple, board)) == sorted(marks), puzzle.genre


def test_the_gestures_of_each_tool_pass_their_unit_tests(tmp_path, monkeypatch):
    scenes = {f"{k} {t}": scene_of(sheet(k, t)) for k in LAYERS for t in TILINGS}
    scenes |= {slug: scene_of(genre.example) for slug, genre in solvers.genres().items()}
    (tmp_path / "scenes.json").write_text(json.dumps(scenes), "utf-8")
    monkeypatch.setenv("SCENES", str(tmp_path / "scenes.json"))
    assert_units_pass("tools/*.test.js")
