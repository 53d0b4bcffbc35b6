"""The engine against trying every board, on random tiny puzzles."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import solvers
from solvers.candidates import Candidates, Contradiction
from solvers.generation.deduction import Deducer
from solvers.solving import answers, search_answers
from tests.solvers import reference
from tests.solvers.boards import MIRRORS, MULTICELL, SLUGS, marks_of, puzzle_of
from tests.support.sampling import FULL

TRIALS = 1500 if FULL else 120
MOST_COUNTED = 40
SHAPES = {
    MULTICELL: [(1, 1), (1, 4), (2, 2), (2, 2), (5, 1), *([(2, 3)] if FULL else [])],
    MIRRORS: [(1, 1), (2, 2), (3, 3), (3, 3)],
}
OTHER_SHAPES = [(1, 1), (1, 6), (5, 2), (3, 3), (3, 4), *([(4, 4)] if FULL else [])]


def random_cases(genre):
    """The clues of a random board, some hidden, some left out and now and then one wrong."""
    random = Random(genre)
    for _ in range(TRIALS):
        rows, columns = random.choice(SHAPES.get(genre, OTHER_SHAPES))
        boards = reference.lawful_boards(genre, rows, columns)
        planted, kept = random.choice(boards), random.choice([0.3, 0.5, 0.8])
        clues = {
            lane: tuple("?" if random.random() < 0.3 else size for size in clue)
            for lane, clue in reference.clues_of(genre, planted).items()
            if random.random() < kept
        }
        if clues and random.random() < 0.3:
            wrong = random.choices([1, 2, 3, "?"], k=random.randrange(3))
            clues[random.choice(list(clues))] = tuple(wrong)
        sides = {
            side: [
                " ".join(map(str, clues[side, index] or [0])) if (side, index) in clues else ""
                for index in range(rows if side in ("left", "right") else columns)
            ]
            for side in reference.SIDES
        }
        yield puzzle_of(genre, rows, columns, **sides), clues, planted, (rows, columns)


def board_of(puzzle, answer):
    return tuple(tuple(answer["cells"][cell] for cell in row) for row in puzzle.grid.table)


def within_reach(puzzle, clues):
    """Whether brute force, which tries amounts up to 4, can find every solution that matters."""
    sizes = [size for clue in clues.values() for size in clue if size != "?"]
    return puzzle.genre.slug != MULTICELL or max(sizes, default=0) <= 4


@pytest.mark.parametrize("genre", SLUGS)
def test_the_status_and_the_solutions_are_those_of_brute_force(genre):
    statuses = Counter()
    for puzzle, clues, _, shape in random_cases(genre):
        if not within_reach(puzzle, clues):
            continue
        expected = reference.solutions(genre, clues, *shape)
        status = solvers.solve(puzzle).status
        assert status == ("none", "unique", "multiple")[min(len(expected), 2)], solvers.dump(puzzle)
        statuses[status] += 1
        if len(expected) > MOST_COUNTED:
            continue
        tried = set(Candidates.of(puzzle).values["cells"]) & set(reference.values_of(genre))

        def comparable(found, tried=tried):
            return Counter(board for board in found if tried.issuperset(sum(board, ())))

        # Once as `solve` does it, and once with the encodings left to do all the work.
        for search in (answers(puzzle), search_answers(puzzle, Candidates.of(puzzle))):
            found = [board_of(puzzle, answer) for answer in islice(search, 50 * MOST_COUNTED)]
            assert comparable(found) == comparable(expected), solvers.dump(puzzle)
    assert min(statuses[status] for status in ("none", "unique", "multiple")) >= 5


@pytest.mark.parametrize("genre", SLUGS)
def test_verdicts_are_those_of_the_rules_written_out_naively(genre):
    random, verdicts = Random(1), Counter()
    layer = "number" if genre == MULTICELL else "shade"
    for puzzle, clues, planted, _ in random_cases(genre):
        for noise in (0, 0.1, 0.2, 1):
            board = tuple(
                tuple(
                    random.choice(reference.values_of(genre)) if random.random() < noise else value
                    for value in row
                )
                for row in planted
            )
            marks = marks_of(*(" ".join(map(str, row)) for row in board), layer=layer)
            correct = solvers.check(puzzle, marks, require_filled=True).correct
            assert correct == reference.solves(genre, clues, board), (solvers.dump(puzzle), board)
            verdicts[correct] += 1
    assert min(verdicts[True], verdicts[False]) >= TRIALS / 2


@pytest.mark.parametrize("genre", SLUGS)
def test_deduction_never_settles_a_cell_in_which_solutions_differ(genre):
    settled = 0
    for puzzle, clues, _, shape in islice(random_cases(genre), TRIALS // 2):
        if not within_reach(puzzle, clues):
            continue
        solutions = [sum(board, ()) for board in reference.solutions(genre, clues, *shape)]
        try:
            stuck = Deducer().deduce(puzzle, most_suppositions=2).stuck
        except Contradiction:
            assert not solutions, solvers.dump(puzzle)
            continue
        for index, cell in enumerate(puzzle.grid.cells):
            if ("cells", cell) not in stuck:
                assert len({solution[index] for solution in solutions}) <= 1, solvers.dump(puzzle)
                settled += 1
    assert settled >= 20


@pytest.mark.parametrize("genre", SLUGS)
def test_the_encodings_and_their_cuts_let_no_wrong_answer_through(genre, monkeypatch):
    # The checker would hide a loose encoding, so it is taken out of the loop.
    monkeypatch.setattr("solvers.solving.violations_of", lambda rules, answer: ())
    seen = 0
    for puzzle, clues, _, _ in random_cases(genre):
        for answer in islice(search_answers(puzzle, Candidates.of(puzzle)), 8):
            assert reference.solves(genre, clues, board_of(puzzle, answer)), solvers.dump(puzzle)
            seen += 1
    assert seen > TRIALS
