"""The demo round is fit to be played."""

import re
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import solvers
from solvers.catalog.nonograms.recipes import RECIPES
from solvers.generation import Difficulty
from solvers.generation.deduction import Deducer
from tests.solvers.boards import PLAIN, SLUGS

PACKAGE = Path(__file__).parents[2] / "fixtures" / "nonogram-round"
PRACTICE, ROUND = tomllib.loads((PACKAGE / "contest.toml").read_text("utf-8"))["rounds"]
SOURCES = [
    *(section["example"] for section in ROUND["sections"]),
    *(puzzle["source"] for puzzle in PRACTICE["puzzles"] + ROUND["puzzles"]),
]
each_section = pytest.mark.parametrize("section", ROUND["sections"], ids=lambda s: s["slug"])


@cache
def load(source):
    return solvers.load(PACKAGE / source)


@cache
def level_of(puzzle):
    return RECIPES[puzzle.genre].make.estimate(puzzle, Deducer())


@pytest.mark.parametrize("source", SOURCES)
def test_every_puzzle_has_one_solution_and_needs_no_guess(source):
    result = solvers.solve(load(source), time_limit=60)
    assert result.status == "unique"
    assert result.solutions[0] == solvers.load_marks(PACKAGE / source)
    assert level_of(load(source)) <= Difficulty.HARD


def test_no_variant_can_be_solved_as_a_plain_nonogram():
    variants = [source for source in SOURCES if load(source).genre.slug != PLAIN]
    assert len(variants) == 20
    for source in variants:
        plain = solvers.solve(replace(load(source), genre=solvers.genres()[PLAIN]))
        assert plain.solutions != (solvers.load_marks(PACKAGE / source),), source


def test_no_answer_is_given_away_by_an_example_or_the_practice():
    examples = [solvers.solve(genre.example).solutions[0] for genre in solvers.genres().values()]
    solutions = [solvers.load_marks(PACKAGE / source) for source in SOURCES]
    assert len({*solutions, *examples}) == len(SOURCES) + len(examples)


def test_the_round_has_sixteen_puzzles_worth_two_hundred_points():
    points = [puzzle["points"] for puzzle in ROUND["puzzles"]]
    assert [puzzle["slug"] for puzzle in ROUND["puzzles"]] == [f"{n:02}" for n in range(1, 17)]
    assert (sum(points), min(points), max(points)) == (200, 10, 15)


def test_the_practice_has_one_unscored_puzzle_for_each_set_of_rules():
    found = [(load(each["source"]).genre.slug, each["points"]) for each in PRACTICE["puzzles"]]
    assert found == [(slug, 0) for slug in SLUGS]


@each_section
def test_a_section_keeps_to_the_genre_of_its_example_and_grows_harder(section):
    puzzles = [load(p["source"]) for p in ROUND["puzzles"] if p["section"] == section["slug"]]
    sizes = [len(puzzle.grid.cells) for puzzle in puzzles]
    levels = [level_of(puzzle) for puzzle in puzzles]
    assert {puzzle.genre for puzzle in puzzles} == {load(section["example"]).genre}
    assert len(puzzles) == (2 if puzzles[0].genre.slug == PLAIN else 3)
    assert (sizes, levels) == (sorted(set(sizes)), sorted(levels))


@each_section
def test_a_walkthrough_reaches_every_cell_and_is_right_about_each(section):
    text, table = section["walkthrough"], load(section["example"]).grid.table
    claims = re.findall(r"(r\dc\d) is ([\d/\\])", text)
    lines = {"Row": table, "Column": list(zip(*table, strict=True))}
    for axis, number, values in re.findall(r"(Row|Column) (\d) reads ([^.]+)", text):
        claims += zip(lines[axis][int(number) - 1], values.split(), strict=True)
    solution = solvers.load_marks(PACKAGE / section["example"])
    assert set(claims) == {(place, str(value)) for _, place, value in solution}
