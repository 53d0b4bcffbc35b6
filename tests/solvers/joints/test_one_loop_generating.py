"""Generated knots, and the one that is shipped."""

from pathlib import Path

import pytest

import solvers
from solvers import PuzzleError, Status
from solvers.generation.sampling import searching
from solvers.joints import solve_linked
from solvers.joints.one_loop import RULE
from solvers.joints.one_loop.generation import knotted
from solvers.joints.rule import Slot
from solvers.notation.reading import marks_of
from tests.solvers.joints.knot_walking import is_solution
from tests.solvers.joints.threaded_grids import (
    EIGHT,
    crossings_of,
    rights,
)
from tests.support.sampling import FULL

SHIPPED = sorted((Path(__file__).parents[3] / "fixtures/championship/puzzles").glob("A-*.toml"))


def shipped():
    texts = {path.stem: path.read_text() for path in SHIPPED}
    puzzles = {slug: solvers.load(text) for slug, text in texts.items()}
    return puzzles, {slug: solvers.load_marks(text) for slug, text in texts.items()}


def require_a_true_knot(puzzles):
    """Unique together, but no grid alone, nor if there could be several loops."""
    result = solve_linked(puzzles)
    assert result.status == Status.UNIQUE
    [boards] = result.solutions
    assert is_solution(puzzles, {slug: set(board.on("line")) for slug, board in boards.items()})
    assert all(solvers.solve(each, None).status == Status.MULTIPLE for each in puzzles.values())
    used = [end in boards[s].on("line") for s, p in puzzles.items() for end in p.clues("threads")]
    assert 0.4 < sum(used) / len(used) < 0.85
    assert any(has_a_way_with_more_loops(puzzles, boards, slug) for slug in puzzles)
    return boards


def has_a_way_with_more_loops(puzzles, boards, slug):
    puzzle, own = puzzles[slug], boards[slug].on("line")
    with searching(puzzle) as search:
        for end in puzzle.clues("threads"):
            search.engine.model.add([search.unknowns.equals("lines", end, own.get(end, 0))])
        while answer := search.find():
            search.engine.model.add(search.other_than(answer))
            found = RULE.violations(puzzles, boards | {slug: marks_of(puzzle, answer)})
            if {each.rule for _, each in found} == {"one-loop"}:
                return True
    return False


def test_the_shipped_round_is_a_true_knot_of_the_eight_genres():
    puzzles, boards = shipped()
    assert [puzzle.genre.slug for puzzle in puzzles.values()] == EIGHT
    assert require_a_true_knot(puzzles) == boards
    assert 0 < crossings_of(puzzles) <= 25
    for slug, puzzle in puzzles.items():
        assert not any(rights(puzzle, [], boards[slug]))


def test_a_seed_gives_one_knot_and_progress_is_told():
    genres, steps = (
        {slug: solvers.genres()[slug] for slug in ("masyu", "tapa-like-loop", "detour")},
        [],
    )
    puzzles = knotted(genres, 6, "4", lambda *step: steps.append(step))
    require_a_true_knot(puzzles)
    assert steps[-1] == (3, 3)
    assert not FULL or puzzles == knotted(genres, 6, "4", lambda *step: None)


@pytest.mark.skipif(not FULL, reason="It takes a minute.")
def test_a_round_like_the_shipped_one_is_generated():
    puzzles = shipped()[0]
    slots = [Slot(slug, solvers.genres()[p.genre.slug], 500) for slug, p in puzzles.items()]
    require_a_true_knot(RULE.generate(slots, "championship", lambda *step: None))


@pytest.mark.parametrize(
    ("genres", "said"),
    [(["masyu"], "2 to 8 puzzles, not 1"), (["masyu", "koburin"], "Puzzle 1 .* can.*: barns, ")],
)
def test_slots_that_cannot_be_generated_are_refused(genres, said):
    slots = [Slot(str(n), solvers.genres()[genre], 500) for n, genre in enumerate(genres)]
    with pytest.raises(PuzzleError, match=said):
        RULE.generate(slots, "1", lambda *step: None)
