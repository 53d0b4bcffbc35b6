"""Deduction about borders, and the cheap clauses of a first try, beside the full clauses."""

from importlib import import_module
from itertools import islice
from random import Random

import pytest

import solvers
from solvers.candidates import Candidates, Contradiction
from solvers.catalog import example_path
from solvers.notation.reading import answer_of
from solvers.rules import rectangles
from solvers.rules.rule import DirectRule
from solvers.sat.engine import Engine
from solvers.solving import Search, answers
from tests.solvers.catalog.drawn import file
from tests.support.sampling import FULL

MOST = 30


def by_full_clauses(puzzle):
    with Engine() as engine:
        search = Search(puzzle, Candidates.of(puzzle), engine)
        while (answer := search.find()) is not None:
            yield answer
            engine.model.add(search.other_than(answer))


def some(found):
    return {frozenset(answer["borders"].items()) for answer in islice(found, MOST)}


def narrowed(puzzle):
    candidates = Candidates.of(puzzle)
    for rule in (rule for rule in puzzle.genre.rules if isinstance(rule, DirectRule)):
        for part in rule.parts(puzzle):
            for news in rule.narrow(part, candidates):
                candidates.keep(*news)
    return candidates


@pytest.mark.parametrize(
    "slug",
    ["shikaku", "tatamibari", "square-jam", "spiral-galaxies", "araf", "fillomino", "wafusuma"],
)
def test_solving_finds_what_the_full_clauses_find_by_themselves(slug):
    make, counts = import_module("tests.solvers.catalog.divisions_boards").TINY[slug], set()
    for seed in range(300 if FULL else 25):
        puzzle = solvers.load(make(Random(seed)))
        found, expected = some(answers(puzzle)), some(by_full_clauses(puzzle))
        assert len(found) == len(expected), solvers.dump(puzzle)
        assert found == expected or len(found) == MOST, solvers.dump(puzzle)
        counts.add(bool(found))
    assert counts == {False, True}


@pytest.mark.parametrize("slug", ["shikaku", "recto", "spiral-galaxies", "fillomino"])
def test_deduction_settles_edges_of_the_example_and_all_as_in_its_solution(slug):
    genre = solvers.genres()[slug]
    drawn = answer_of(genre.example, solvers.load_marks(example_path(genre)))["borders"]
    masks = narrowed(genre.example).masks["borders"]
    assert [edge for edge, mask in masks.items() if not mask >> drawn[edge] & 1] == []
    assert {0b01, 0b10} <= set(masks.values())


def test_a_patch_takes_the_cell_without_which_it_has_no_room():
    masks = narrowed(solvers.load(file("fillomino", ". 4 . . . ."))).masks["borders"]
    assert list(masks.values()) == [0b11, 0b01, 0b01, 0b11, 0b11]


def test_galaxies_that_leave_an_odd_number_of_cells_to_pair_off_are_refused_at_once(monkeypatch):
    spots = [(1, 11), (2, 0), (2, 3), (4, 13), (5, 10), (6, 4), (8, 9), (9, 0), (10, 6), (10, 12)]
    spots += [(12, 14), (13, 4), (14, 1)]
    dots = [["o" if (y, x) in spots else "." for x in range(15)] for y in range(15)]
    puzzle = solvers.load(file("spiral-galaxies", " / ".join(map(" ".join, dots)), "dots"))
    with pytest.raises(Contradiction):
        narrowed(puzzle)
    monkeypatch.setattr("solvers.rules.galaxies._Sky.pairs_off", lambda sky: True)
    assert narrowed(puzzle).undecided()
    assert not list(by_full_clauses(puzzle))


def test_rectangles_too_many_for_deduction_have_the_same_solutions(monkeypatch):
    puzzle = solvers.load(file("shikaku", "? . . . / . . 4 . / . ? . ."))
    expected = some(answers(puzzle))
    monkeypatch.setattr(rectangles, "_listed", lambda rule, puzzle: None)
    assert 1 < len(expected) < MOST
    assert some(answers(puzzle)) == expected
