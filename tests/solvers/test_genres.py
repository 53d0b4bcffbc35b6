"""What holds for every genre.

Each family has a module `tests/solvers/catalog/<family>_boards.py` whose `TINY` maps each slug to a
function from a `Random` to the text of a tiny puzzle file. Every answer of such a puzzle is put
through the checker, so it may have a few thousand at most; and some must have a solution.
Where one answer can be written in several orders, `IN_ORDER` picks the one that the solver gives.
"""

import json
import re
from contextlib import closing
from functools import cache
from importlib import import_module
from itertools import islice, product
from math import prod
from random import Random
from xml.etree import ElementTree

import pytest

import solvers
from solvers.catalog import FAMILIES, example_path, members
from solvers.checking import Completing, completed, violations_of
from solvers.drawing import scene_of
from solvers.notation import validate
from solvers.notation.notated import Notated
from solvers.notation.reading import answer_of, marks_of
from solvers.notation.validation import pens_of
from solvers.solving import answers
from tests.support.sampling import FULL, sample

ANSWERS_TRIED = 40_000 if FULL else 4_000  # by brute force, for each genre in THOROUGH
MOST_ANSWERS = 20_000  # of one tiny puzzle

# Nonograms have these tests of their own, beside a second checker.
FAMILY_OF = {slug: name for name in FAMILIES for slug in members(name) if name != "nonograms"}

# Every genre has every test. Those outside this sample get fewer turns of the costly ones.
THOROUGH = sample(FAMILY_OF, 12)

each_genre = pytest.mark.parametrize("slug", FAMILY_OF)


@cache
def example(slug):
    genre = solvers.genres()[slug]
    solution = solvers.load_marks(example_path(genre))
    return genre.example, solution, answer_of(genre.example, solution)


def tiny_puzzles(slug):
    make = import_module(f"tests.solvers.catalog.{FAMILY_OF[slug]}_boards").TINY[slug]
    return (solvers.load(make(Random(seed))) for seed in range(300))


def in_order(puzzle, answer):
    slug = puzzle.genre.slug
    boards = import_module(f"tests.solvers.catalog.{FAMILY_OF[slug]}_boards")
    picks = getattr(boards, "IN_ORDER", {}).get(slug)
    return picks is None or picks(puzzle, answer["cells"])


def choices(puzzle):
    """The values that each place of the answer can have."""
    return {
        (layer.name, place): [fixed[place]] if place in fixed else list(layer.values(puzzle))
        for layer in puzzle.genre.answer
        for fixed in [layer.fixed(puzzle)]
        for place in layer.places_in(puzzle)
    }


def as_answer(puzzle, values):
    answer = {layer.name: {} for layer in puzzle.genre.answer}
    for (layer, place), value in values:
        answer[layer][place] = value
    return answer


def frozen(answer):
    return frozenset((layer, *item) for layer, values in answer.items() for item in values.items())


def changed(puzzle, answer, random, places):
    free = [(key, values) for key, values in choices(puzzle).items() if len(values) > 1]
    other = {layer: dict(values) for layer, values in answer.items()}
    for (layer, place), values in random.sample(free, min(places, len(free))):
        other[layer][place] = random.choice([v for v in values if v != other[layer][place]])
    return other


@each_genre
def test_the_solver_finds_exactly_the_answers_that_the_checker_passes(slug):
    """Also, in THOROUGH, each rule rejects some board: of a tiny puzzle or of the example."""
    tried, puzzles, solvable, rejecting = 0, 0, 0, set()

    def note_rejections(puzzle, answer):
        whole = completed(puzzle, answer)
        for rule in set(puzzle.genre.rules) - rejecting:
            if any(any(rule.check(part, whole)) for part in rule.parts(puzzle)):
                rejecting.add(rule)

    for puzzle in tiny_puzzles(slug):
        options = choices(puzzle)
        assert prod(map(len, options.values())) <= MOST_ANSWERS, solvers.dump(puzzle)
        passed, parts = set(), [(rule, list(rule.parts(puzzle))) for rule in puzzle.genre.rules]
        for values in product(*options.values()):
            answer = as_answer(puzzle, zip(options, values, strict=True))
            tried += 1
            if not any(violations_of(parts, Completing(puzzle, answer))):
                assert solvers.check(puzzle, marks_of(puzzle, answer)).correct
                if in_order(puzzle, answer):
                    passed.add(frozen(answer))
            elif tried % 16 == 0:
                note_rejections(puzzle, answer)
        with closing(answers(puzzle)) as search:
            found = [frozen(answer) for answer in islice(search, len(passed) + 1)]
        assert len(found) == len(passed), solvers.dump(puzzle)
        assert set(found) == passed, solvers.dump(puzzle)
        puzzles, solvable = puzzles + 1, solvable + bool(passed)
        if tried >= ANSWERS_TRIED and puzzles >= 4 and solvable >= 2:
            break
        if solvable and slug not in THOROUGH:
            return
    assert solvable >= 2

    puzzle, _, answer = example(slug)
    worded, random = {rule for rule in puzzle.genre.rules if rule.text}, Random(1)
    for turn in range(3000):
        if worded <= rejecting:
            break
        note_rejections(puzzle, changed(puzzle, answer, random, 1 + turn % 40))
    assert [rule.text for rule in worded - rejecting] == []


@each_genre
def test_a_wrong_board_is_told_its_rule_and_places_and_counts_as_wrong(slug):
    puzzle, solution, answer = example(slug)
    random = Random(1)
    for turn in range(20):
        marks = marks_of(puzzle, changed(puzzle, answer, random, 1 + turn // 10))
        verdict = solvers.check(puzzle, marks)
        assert not verdict.correct
        assert 1 <= solvers.distance(puzzle, marks, solution) <= 2 * (1 + turn // 10)
        for violation in verdict.violations:
            assert re.fullmatch("[a-z0-9-]+", violation.rule)
            assert violation.message.endswith(".")
            assert violation.places
            assert set(violation.places) <= {*puzzle.grid.points, *pens_of(puzzle)["tick"].places}


def spellings(puzzle, answer):
    """The answer with one layer in each notation that can express it, and the rest in the main."""
    for layer in puzzle.genre.answer:
        others = (each for each in puzzle.genre.answer if each is not layer)
        rest = [mark for each in others for mark in each.write(puzzle, answer[each.name])]
        for notation in layer.notations if isinstance(layer, Notated) else ():
            if (written := notation.write(puzzle, answer[layer.name])) is not None:
                yield notation, solvers.Marks([*written, *rest])


@each_genre
def test_each_notation_passes_or_is_flagged_for_a_judge(slug):
    puzzle, solution, answer = example(slug)
    written = list(spellings(puzzle, answer))
    assert written
    for notation, marks in written:
        validate(puzzle, list(marks))
        verdict = solvers.check(puzzle, marks)
        if notation.accepted:
            assert verdict.correct, notation.name
            assert solvers.distance(puzzle, marks, solution) == 0
        else:
            assert not verdict.correct
            assert notation.name in verdict.other_notation


@each_genre
def test_a_mistake_is_as_large_in_any_notation_that_can_hold_it(slug):
    puzzle, solution, answer = example(slug)
    random = Random(1)
    for _ in range(10):
        wrong = changed(puzzle, answer, random, 1)
        size = solvers.distance(puzzle, marks_of(puzzle, wrong), solution)
        for notation, marks in spellings(puzzle, wrong):
            if notation.accepted and answer_of(puzzle, marks) == wrong:
                assert solvers.distance(puzzle, marks, solution) == size, notation.name
                assert not solvers.check(puzzle, marks).correct


def random_notes(puzzle, main, random, solution=()):
    """Marks of each pen that neither answer uses, "not here" marks of the rest, and a trial."""
    used = {layer for layer, _, _ in [*main, *solution]}
    taken = {(layer, place) for layer, place, _ in main}
    answering = {next(iter(layer.pens(puzzle))).layer for layer in puzzle.genre.answer}
    notes = [("scratch", "spare-r1c1", "7")]
    for pen in pens_of(puzzle).values():
        values = ["1", "2 A"] if isinstance(pen.values, re.Pattern) else list(pen.values[:9])
        values = [value for value in values if pen.takes(value)] or list(pen.keypad)
        for place in random.sample(sorted(pen.places), len(pen.places) // 3):
            notes.append((f"trial.1.{pen.layer}", place, random.choice(values)))
            if pen.layer not in used | answering:
                notes.append((pen.layer, place, random.choice(values)))
            elif (
                pen.layer in ("shade", "line", "edge", "border") and (pen.layer, place) not in taken
            ):
                notes.append((pen.layer, place, 0))
    return notes


@each_genre
def test_notes_neither_spoil_a_right_answer_nor_rescue_a_wrong_one(slug):
    puzzle, solution, answer = example(slug)
    random = Random(1)
    for _ in range(15 if slug in THOROUGH else 2):
        notes = random_notes(puzzle, solution, random)
        validate(puzzle, notes)
        assert solvers.check(puzzle, solvers.Marks([*notes, *solution])).correct

        wrong = marks_of(puzzle, changed(puzzle, answer, random, 2))
        noted = solvers.Marks([*random_notes(puzzle, wrong, random, solution), *wrong])
        assert solvers.check(puzzle, noted).violations == solvers.check(puzzle, wrong).violations


@each_genre
def test_a_file_round_trips_with_its_solution(slug):
    puzzle, solution, _ = example(slug)
    text = solvers.dump(puzzle, solution)
    assert (solvers.load(text), solvers.load_marks(text)) == (puzzle, solution)
    for tiny in islice(tiny_puzzles(slug), 20):
        assert solvers.load(solvers.dump(tiny)) == tiny


@each_genre
def test_a_damaged_file_is_refused_or_else_solved_and_drawn(slug):
    text, random = example_path(solvers.genres()[slug]).read_text("utf-8"), Random(1)
    pieces = ["", "0", "1", "9", "99", "?", "#", ".", "a", "Z", ",", " ", "\n", ">", "\\", "-1"]
    seen = []  # much damage, such as to white space, gives a puzzle that has been tried
    for _ in range(400 if FULL else 40 if slug in THOROUGH else 5):
        at = random.randrange(text.index("\n", text.index("genre")), text.index("[solution]"))
        damaged = text[:at] + random.choice(pieces) + text[at + 1 :]
        try:
            puzzle = solvers.load(damaged)
        except solvers.PuzzleError:
            continue
        if puzzle in seen:
            continue
        seen.append(puzzle)
        result = solvers.solve(puzzle, time_limit=0.2)
        assert all(solvers.check(puzzle, found).correct for found in result.solutions)
        assert solvers.render(puzzle).startswith("<svg")
        assert solvers.load(solvers.dump(puzzle)) == puzzle


@each_genre
def test_the_example_is_drawn_and_every_mark_of_its_solution_has_a_look(slug):
    puzzle, solution, _ = example(slug)
    looks = json.loads(json.dumps(scene_of(puzzle)))["drawing"]["looks"]
    for layer, _, value in solution:
        assert any(look["layer"] == layer and look["value"] in (None, value) for look in looks)
    blank, solved = (ElementTree.fromstring(solvers.render(puzzle, m)) for m in (None, solution))
    assert len(solved) > len(blank)
