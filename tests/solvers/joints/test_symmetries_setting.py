"""Generated rounds of symmetric cages, and the one that is shipped."""

from pathlib import Path
from random import Random

import pytest

import solvers
from solvers import PuzzleError, Status
from solvers.generation import Draft
from solvers.joints import solve_linked
from solvers.joints.rule import Slot
from solvers.joints.symmetries import RULE
from solvers.joints.symmetries.figures import type_of
from solvers.joints.symmetries.generation import job_for
from solvers.joints.symmetries.matching import Options
from solvers.joints.symmetries.motions import TYPES
from solvers.notation.reading import answer_of
from solvers.sat.engine import Engine
from tests.support.sampling import FULL

FILES = sorted((Path(__file__).parents[3] / "fixtures/championship/puzzles").glob("13-*.toml"))
POINTS = (70, 70, 80, 45, 75, 65, 55, 75, 65)


def shipped():
    return {file.stem[-2:]: solvers.load(file) for file in FILES}


def slots(*genres, points=40):
    return [Slot(str(n), solvers.genres()[genre], points) for n, genre in enumerate(genres)]


def generated(slots, seed):
    return RULE.generate(slots, seed, lambda done, total: None)


def possible_types(group):
    found = {}
    for slug, puzzle in group.items():
        with Engine() as engine:
            found[slug] = set(Options(puzzle, engine).types())
    return found


def steps_of_elimination(possible):
    """In each step, every puzzle that has one type left takes it."""
    steps = 0
    while possible:
        taken = [types for types in possible.values() if len(types) == 1]
        assert taken, f"elimination is stuck at {possible}"
        possible = {s: types.difference(*taken) for s, types in possible.items() if len(types) > 1}
        steps += 1
    return steps


def test_the_shipped_round_has_one_solution_which_needs_the_matching():
    group, stored = shipped(), {file.stem[-2:]: solvers.load_marks(file) for file in FILES}
    assert solve_linked(group, None).solutions == (stored,)
    assert not list(RULE.violations(group, stored))
    assert {type_of(p, answer_of(p, stored[slug])) for slug, p in group.items()} == set(TYPES)
    possible = possible_types(group)
    assert sum(len(types) > 1 for types in possible.values()) >= 5
    assert steps_of_elimination(possible) >= 3


def test_the_clues_in_no_shipped_cage_have_just_its_type():
    for file, points in zip(FILES, POINTS, strict=True):
        puzzle = solvers.load(file)
        draft = Draft(puzzle, answer_of(puzzle, solvers.load_marks(file)))
        [slot] = slots(puzzle.genre.slug, points=points)
        assert not job_for(slot, type_of(puzzle, draft.answer), [], Random(0)).tells(draft)
    [slot], winds = slots("four-winds", points=75), shipped()["08"]
    black = {"r3c4": "1", "r3c7": "1"}
    telling = Draft(winds, {}).without().with_clues(black)
    assert job_for(slot, "vertical", [], Random(0)).tells(telling)


@pytest.mark.skipif(not FULL, reason="half a minute")
def test_a_round_like_the_shipped_one_is_generated():
    group = shipped()
    wanted = [
        Slot(slug, solvers.genres()[puzzle.genre.slug], points)
        for (slug, puzzle), points in zip(group.items(), POINTS, strict=True)
    ]
    made = generated(wanted, "puzzlehall")
    assert solve_linked(made, None).status is Status.UNIQUE
    assert steps_of_elimination(possible_types(made)) > 1


def test_a_small_group_is_unique_needs_the_matching_and_follows_its_seed():
    wanted, told = slots("aquarium", "aquarium"), []
    group = RULE.generate(wanted, "a", lambda *step: told.append(step))
    assert list(group) == ["0", "1"]
    assert told[-3:] == [(0, 2), (1, 2), (2, 2)]
    assert solve_linked(group, None).status is Status.UNIQUE
    assert steps_of_elimination(possible_types(group)) > 1
    assert generated(wanted, "a") == group != generated(wanted, "b")


@pytest.mark.skipif(not FULL, reason="every recipe")
@pytest.mark.parametrize("points", [40, 80])
def test_every_genre_is_generated_at_its_least_and_greatest_size(points):
    group = generated(slots(*(p.genre.slug for p in shipped().values()), points=points), "sizes")
    assert solve_linked(group, None).status is Status.UNIQUE


@pytest.mark.parametrize(
    ("genres", "message"),
    [
        (["aquarium", "nurikabe"], "The puzzle 1 cannot be generated with a cage. These genres"),
        (["aquarium"], "2 to 9 puzzles"),
        (["aquarium"] * 10, "not 10"),
        (["scrabble", "angle-loop"], "one genre must be among regional-yajilin"),
        (["scrabble"] * 4 + ["aquarium"], "cannot each have a type of their own"),
    ],
)
def test_slots_that_cannot_be_filled_are_refused(genres, message):
    with pytest.raises(PuzzleError, match=message):
        generated(slots(*genres), "a")
