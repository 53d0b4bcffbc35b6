"""Clauses that only a large board or a long search calls for, against trying every answer."""

from functools import cache
from itertools import product

import pytest

from solvers.candidates import Candidates
from solvers.checking import violations
from solvers.solving import search_answers
from tests.solvers.test_genres import as_answer, choices, example, frozen, tiny_puzzles
from tests.support.sampling import FULL

SOLVABLE = 8 if FULL else 2


@cache
def solved(slug):
    """Tiny puzzles, each with the answers that the checker passes."""
    found = []
    for puzzle in tiny_puzzles(slug):
        options = choices(puzzle)
        every = (zip(options, values, strict=True) for values in product(*options.values()))
        boards = (as_answer(puzzle, each) for each in every)
        found.append((puzzle, {frozen(b) for b in boards if not any(violations(puzzle, b))}))
        if sum(bool(passed) for _, passed in found) == SOLVABLE:
            return found
    raise AssertionError(f"Too few tiny puzzles of {slug} have a solution.")


def compare(slug):
    """The example is there for what no tiny board has room for."""
    larger, _, answer = example(slug)
    for puzzle, passed in [*solved(slug), (larger, {frozen(answer)})]:
        assert set(map(frozen, search_answers(puzzle, Candidates.of(puzzle)))) == passed


@pytest.mark.parametrize(
    "slug",
    [
        *("shakashaka", "vista", "slitherlink", "nurikabe", "kurotto"),
        *("square-jam", "fillomino", "snake-pit", "heavy-dots"),
    ],
)
def test_the_clauses_of_a_second_try_allow_just_what_the_checker_passes(slug, monkeypatch):
    asked = []
    monkeypatch.setattr("solvers.sat.model.Model.skimps", lambda model: bool(asked.append(model)))
    compare(slug)
    assert asked


@pytest.mark.parametrize(
    ("slug", "threshold", "lowered"),
    [
        ("doppelblock", "views._MOST_IN_SETS", 0),
        ("slitherlink", "loops._WITNESSES", 1),
        ("voxas", "covers._FEW", 0),
        ("double-choco", "covers._FEW", 0),
        ("fillomino", "region_areas._ALWAYS_LABELLED", 3),
    ],
)
def test_a_lower_threshold_changes_no_answer(slug, threshold, lowered, monkeypatch):
    monkeypatch.setattr(f"solvers.rules.{threshold}", lowered)
    compare(slug)
